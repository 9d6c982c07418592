"""Compares the position of every place in the bundled guides with the reference data in `../shared/data/places/`.

    python -m evals.positions [CITY ...]

A place is matched when one of its names or aliases is also the name of a reference point in the same region. Distance
plays no part in that, except to choose among points of the same name, so a place put in the wrong street is a miss and
does not pass as unmatched. Misses that were looked at and left are explained in `positions_reviewed.yaml`, and still
count. An alias is often a neighbour that people ask for ("Windsor" for the castle), so the figure by names alone is
printed too; the target applies to the one with aliases.

The guides were corrected against this same data: the result shows consistency, and is no held-out measure.
"""

import csv
import gzip
import json
import re
import sys
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from tools.domain.geo import Point
from tools.domain.guide import Guide
from tools.domain.place import Place, Sight
from tools.language.datafile import read_yaml
from tools.language.script import fold
from tools.sources.guides import BUNDLED, read_guide

REFERENCE = Path(__file__).parents[2] / "shared/data/places"
REVIEWED = Path(__file__).with_name("positions_reviewed.yaml")
CLOSE_KM, MIN_CLOSE = 0.3, 0.95
# How far from the centre a place may lie in town, and on a day trip: the same bounds that the guides are tested for.
_TOWN_KM, _DAY_TRIP_KM = 40, 160

_TABLES = {
    "taipei_attractions.csv.gz": "Taipei City Government",
    "taiwan_restaurants.csv.gz": "Taiwan Tourism Administration",
    "wikidata_japan.csv.gz": "Wikidata",
    "wikipedia_en_places.csv.gz": "Wikipedia",
    "wikipedia_geotags_ja_fr_es.csv.gz": "Wikipedia",
    "wikivoyage_points_2016.csv.gz": "Wikivoyage",
}
_NAME_TAG = re.compile(r"((alt|official|short|int)_)?name(:.+)?")
_QUALIFIER = re.compile(r"\s*\(.*\)$")


class Reference(Point):
    """A named point in somebody else's data."""

    name: str
    source: str


Gazetteer = Mapping[str, Sequence[Reference]]


@dataclass(frozen=True)
class Match:
    """A guide's place, and the nearest reference point of its name."""

    place: Place
    reference: Reference

    @property
    def km(self) -> float:
        """How far apart the two are."""
        return self.place.km_to(self.reference)

    @property
    def close(self) -> bool:
        """Whether the two positions agree."""
        return self.km <= CLOSE_KM

    @property
    def large(self) -> bool:
        """Whether it is a park, street or district, where two right positions can lie far apart."""
        return isinstance(self.place, Sight) and self.place.large


def own_places(guide: Guide) -> list[Place]:
    """The guide's places, without those that it borrows from another guide for a day trip."""
    borrowed = {area.id for area in guide.areas if area.guide}
    return [place for place in (*guide.sights, *guide.eateries, *guide.hotels) if place.area not in borrowed]


def read_gazetteer(folder: Path, guides: Iterable[Guide]) -> Gazetteer:
    """The reference points that share a name with some place in these guides, by folded name."""
    wanted = {key for guide in guides for place in own_places(guide) for key in _keys(place)}
    gazetteer = defaultdict(list)
    for name, lat, lon, source in _rows(folder):
        if (key := _key(name)) in wanted:
            gazetteer[key].append(Reference(name=name, lat=lat, lon=lon, source=source))
    return dict(gazetteer)


def compare(guide: Guide, gazetteer: Gazetteer, *, aliases: bool = True) -> list[Match]:
    """A match for each place whose name the reference data has in the city's region."""
    matches = []
    for place in own_places(guide):
        area = guide.area(place.area)
        reach = _DAY_TRIP_KM if area and area.ride else _TOWN_KM
        namesakes = (point for key in _keys(place, aliases) for point in gazetteer.get(key, ()))
        if candidates := [point for point in namesakes if guide.city.km_to(point) <= reach]:
            matches.append(Match(place, min(candidates, key=place.km_to)))
    return matches


def close_share(matches: Iterable[Match]) -> float:
    """The share of matches that agree, large places left out; 0 where there are none."""
    verdicts = [match.close for match in matches if not match.large]
    return sum(verdicts) / len(verdicts) if verdicts else 0


def _key(name: str) -> str:
    """Encyclopedias tell namesakes apart in brackets, as in "Panteón (Roma)"; here the region does that."""
    return fold(_QUALIFIER.sub("", name))


def _keys(place: Place, aliases: bool = True) -> list[str]:
    return [key for key in map(_key, (*place.name.spellings(), *(place.aliases if aliases else ()))) if key]


def _rows(folder: Path) -> Iterator[tuple[str, float, float, str]]:
    with gzip.open(folder / "osm_places.jsonl.gz", "rt", encoding="utf-8") as lines:
        for point in map(json.loads, lines):
            for name in {value for tag, value in point["tags"].items() if _NAME_TAG.fullmatch(tag)}:
                yield name, point["lat"], point["lon"], "OpenStreetMap"
    for file, source in _TABLES.items():
        with gzip.open(folder / file, "rt", encoding="utf-8", newline="") as table:
            for row in csv.DictReader(table):
                if row["lat"] and row["lon"]:
                    lat, lon = float(row["lat"]), float(row["lon"])
                    if abs(lat) <= 90 and abs(lon) <= 180:
                        yield row.get("name") or row.get("title", ""), lat, lon, source


def _summary(label: str, matches: Sequence[Match], total: int) -> str:
    def agreeing(large: bool) -> str:
        verdicts = [match.close for match in matches if match.large == large]
        return f"{sum(verdicts)}/{len(verdicts)}" + (f" ({sum(verdicts) / len(verdicts):.1%})" if verdicts else "")

    return f"{label}: {len(matches)}/{total} matched; close {agreeing(False)}; large places close {agreeing(True)}"


def _miss(match: Match, reason: str | None) -> str:
    point = match.reference
    verdict = reason or ("large" if match.large else "NOT REVIEWED")
    where = f"{point.name!r} ({point.source}, {point.lat:.4f}, {point.lon:.4f})"
    return f"    {match.place.id} is {match.km * 1000:.0f} m from {where}: {verdict}"


def main(cities: Sequence[str] = ()) -> int:
    """Prints each city's figures and misses; the exit status is 1 if the whole misses the target."""
    if not REFERENCE.is_dir():
        print(f"The reference data {REFERENCE} is absent.", file=sys.stderr)
        return 2
    paths = {path.stem: path for path in sorted(BUNDLED.glob("*.yaml"))}
    if unknown := [city for city in cities if city not in paths]:
        print(f"There is no guide named {', '.join(unknown)}. Choose from: {', '.join(paths)}.", file=sys.stderr)
        return 2
    guides = {city: read_guide(paths[city]) for city in cities or paths}
    gazetteer, reviewed = read_gazetteer(REFERENCE, guides.values()), read_yaml(REVIEWED)
    print(f"Target: at least {MIN_CLOSE:.0%} of matches close (within {CLOSE_KM * 1000:.0f} m), large places apart.")
    everything = []
    for city, guide in guides.items():
        matches = compare(guide, gazetteer)
        everything += matches
        print(_summary(city, matches, len(own_places(guide))))
        for match in sorted(matches, key=lambda match: match.large):
            if not match.close:
                print(_miss(match, reviewed.get(city, {}).get(match.place.id)))
    total = sum(len(own_places(guide)) for guide in guides.values())
    by_name = [match for guide in guides.values() for match in compare(guide, gazetteer, aliases=False)]
    print(_summary("All", everything, total), _summary("All, without aliases", by_name, total), sep="\n")
    return 0 if close_share(everything) >= MIN_CLOSE else 1


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
