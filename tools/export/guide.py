"""Saves a city from the open sources as a guide that can be edited and used offline."""

import asyncio
import hashlib
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import yaml

from tools.domain.base import TripError
from tools.domain.guide import Guide, Provenance
from tools.language.script import fold
from tools.locate.arguments import today_in
from tools.locate.cities import locate_city, no_places
from tools.settings import current_settings
from tools.sources import open_meteo
from tools.sources.failures import Attempts
from tools.sources.guides import read_guide
from tools.sources.open_guide import open_guide
from tools.sources.services import WIKIVOYAGE

_HEADER = "# Saved by `trip-agent guide`. Edit freely: a changed file is never overwritten. sha256 {}\n"


async def save_guide(city: str, folder: Path) -> Path:
    """Writes the guide into `folder`, whole or not at all, and returns its path. Nothing in it is Google's.

    Raises:
        TripError: The sources have no sights there or could not be read, or the file exists and has been edited.
    """
    if current_settings().trip_offline:
        raise TripError("lookup.guide_offline")
    where, attempts = await locate_city(city, open_only=True), Attempts()
    path = folder / f"{'-'.join(map(fold, where.label.split(', ')))}.yaml"
    _refuse_if_edited(path)
    today = today_in(where)
    guide, climate = await asyncio.gather(open_guide(where, attempts), Attempts().of(open_meteo.climate(where, today)))
    if not guide.sights:
        raise no_places(where, attempts)
    # A plan says when a source failed. A file would go on looking complete.
    if attempts.failures:
        raise TripError("lookup.guide_incomplete", city=where.name, reasons=attempts.problems)
    update = {
        "written": Provenance(by=WIKIVOYAGE.name, date=today),
        "climate": climate,
        "credits": (*guide.credits, *([open_meteo.CREDIT] if climate else ())),
    }
    _write(path, _text(guide.model_copy(update=update)))
    return path


def _text(guide: Guide) -> str:
    data: dict[str, Any] = {"format": guide.format} | guide.model_dump(mode="json", exclude_defaults=True)
    for field in ("sights", "eateries", "hotels"):
        for entry, place in zip(data.get(field, ()), getattr(guide, field), strict=True):
            # The reader adds the city to each id, and takes a bare price to be in the city's currency.
            entry["id"] = place.id.partition("/")[2]
            if place.price and place.price.currency == guide.city.currency:
                entry["price"] = yaml.safe_load(entry["price"]["amount"])
    body = yaml.safe_dump(data, allow_unicode=True, sort_keys=False, default_flow_style=None, width=120)
    return _header(body) + body


def _header(body: str) -> str:
    return _HEADER.format(hashlib.sha256(body.encode()).hexdigest()[:16])


def _refuse_if_edited(path: Path) -> None:
    try:
        first, _, body = path.read_text(encoding="utf-8", errors="replace").partition("\n")
    except FileNotFoundError:
        return
    except OSError as error:
        raise TripError("lookup.guide_unwritable", folder=path.parent, problem=error.strerror) from None
    if f"{first}\n" != _header(body):
        raise TripError("lookup.guide_edited", file=path)


def _write(path: Path, text: str) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=path.parent) as scratch:
            draft = Path(scratch, path.name)
            draft.write_text(text, encoding="utf-8")
            read_guide(draft)
            _refuse_if_edited(path)
            draft.replace(path)
    except OSError as error:
        raise TripError("lookup.guide_unwritable", folder=path.parent, problem=error.strerror) from None
