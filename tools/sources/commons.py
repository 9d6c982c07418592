"""Photos of places from Wikimedia Commons, each with its author and licence."""

import re
from collections.abc import Sequence
from typing import Annotated

from pydantic import AliasPath, BeforeValidator, Field, OnErrorOmit

from tools.domain.findings import Photo
from tools.domain.geo import Point
from tools.domain.itinerary import Activity
from tools.sources import wikipedia
from tools.sources.batching import Batched
from tools.sources.mediawiki import SPARE_FOR_PHOTOS, Query, call, valid_titles
from tools.sources.replies import Link, Name, Reply
from tools.sources.services import COMMONS, Service

__all__ = ["find_photos"]

# Commons serves only a few set widths.
_WIDTH = 500
# An article of the same name that lies further off is about something else.
_SAME_PLACE_KM = 1.5
# Drawings, which are mostly logos and maps, come as SVG and PNG.
_PHOTOGRAPH = re.compile(r"(?!.*(?:\b|_)(?:logo|map|plan|flag)(?:\b|_)).*\.jpe?g", re.IGNORECASE)
# Templates repeat an author's name, unseen, for machines to read.
_HIDDEN = re.compile(r"display\s*:\s*none", re.IGNORECASE)
_ASIDE = re.compile(r" \(.*\)$| and .*| & .*|: .*")


def _without_markup(html: object) -> object:
    from bs4 import BeautifulSoup

    if not isinstance(html, str):
        return html
    soup = BeautifulSoup(f"<p>{html}</p>", "html.parser")
    for hidden in soup.find_all(style=_HIDDEN):
        hidden.extract()
    return soup.get_text(" ")


def _metadata(name: str) -> AliasPath:
    return AliasPath("imageinfo", 0, "extmetadata", name, "value")


class _File(Reply):
    """One whose author or licence is not given cannot be credited, and is left out."""

    title: str
    url: Link = Field(validation_alias=AliasPath("imageinfo", 0, "thumburl"))
    page: Link = Field(validation_alias=AliasPath("imageinfo", 0, "descriptionurl"))
    author: Annotated[Name, BeforeValidator(_without_markup)] = Field(validation_alias=_metadata("Artist"))
    licence: Name = Field(validation_alias=_metadata("LicenseShortName"))
    licence_url: Link = Field(None, validation_alias=_metadata("LicenseUrl"))


class _Query(Query):
    pages: tuple[OnErrorOmit[_File], ...] = ()


class _Answer(Reply):
    query: _Query


async def find_photos(places: Sequence[Activity]) -> dict[str, Photo]:
    """Photos by `place_id`, of those places whose Wikipedia article has their name and lies where they do.

    It never waits for the rate limit and never fails: what cannot be had is left out.
    """
    titles = {place.place_id: _titles(place) for place in places if place.place_id}
    pictures = await wikipedia.pictures([title for own in titles.values() for title in own])
    files: dict[str, str] = {}
    for place in places:
        here = Point(lat=place.lat, lon=place.lon)
        for title in titles.get(place.place_id or "", ()):
            picture = pictures.get(title)
            if picture and picture.point.km_to(here) < _SAME_PLACE_KM and _PHOTOGRAPH.fullmatch(picture.file):
                files.setdefault(str(place.place_id), picture.file.replace("_", " "))
    found = (await _PHOTOS.get(valid_titles(list(files.values())))).values
    return {place_id: found[file] for place_id, file in files.items() if file in found}


async def photos(files: Sequence[str]) -> dict[str, Photo]:
    """The photos with these file names."""
    return (await _PHOTOS.get(valid_titles(files))).whole()


def _titles(place: Activity) -> list[str]:
    """What its article may be called: Wikipedia tells namesakes apart by their city, in two ways."""
    short, city = _ASIDE.sub("", place.name_en), (place.city or "").partition(",")[0]
    return [place.name_en, short, *([f"{short}, {city}", f"{short} ({city})"] if city else [])]


async def _photos(service: Service, files: Sequence[str]) -> dict[str, Photo]:
    reply = await call(
        service,
        _Answer,
        SPARE_FOR_PHOTOS,
        titles="|".join(f"File:{file}" for file in files),
        redirects=1,
        prop="imageinfo",
        iiprop="url|extmetadata",
        iiurlwidth=_WIDTH,
        iiextmetadatafilter="Artist|LicenseShortName|LicenseUrl",
    )
    found = {one.title: Photo(**one.model_dump(exclude={"title"})) for one in reply.query.pages if one.url and one.page}
    return {file: photo for file in files if (photo := found.get(reply.query.title_for(f"File:{file}")))}


_PHOTOS = Batched(COMMONS, Photo, _photos)
