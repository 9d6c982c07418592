"""Wikipedia: the articles around a point, and the picture that leads an article."""

from collections.abc import Sequence
from dataclasses import dataclass

from pydantic import AliasPath, Field, OnErrorOmit

from tools.domain.geo import Point
from tools.sources.batching import Batched
from tools.sources.mediawiki import SPARE_FOR_FACTS, SPARE_FOR_PHOTOS, Query, call, geosearch, valid_titles
from tools.sources.replies import Latitude, Longitude, Reply
from tools.sources.services import WIKIPEDIA, Service

_NEARBY_ARTICLES = 300


@dataclass(frozen=True)
class Picture:
    """The name of an article's freely licensed picture, and where the article's subject is."""

    file: str
    point: Point


class _Article(Reply):
    title: str
    pageimage: str
    lat: Latitude = Field(validation_alias=AliasPath("coordinates", 0, "lat"))
    lon: Longitude = Field(validation_alias=AliasPath("coordinates", 0, "lon"))


class _Query(Query):
    pages: tuple[OnErrorOmit[_Article], ...] = ()


class _Answer(Reply):
    query: _Query


async def titles_near(point: Point) -> list[str]:
    """The articles around a point, the nearest first."""
    return await geosearch(WIKIPEDIA, point, _NEARBY_ARTICLES, SPARE_FOR_FACTS)


async def pictures(titles: Sequence[str]) -> dict[str, Picture]:
    """For the titles that lead to an article with a picture and a position, as far as the allowance goes."""
    return (await _PICTURES.get(valid_titles(titles))).values


async def _pictures(service: Service, titles: Sequence[str]) -> dict[str, Picture]:
    wanted = {"prop": "pageimages|coordinates", "piprop": "name", "pilicense": "free", "pilimit": "max"}
    reply = await call(
        service, _Answer, SPARE_FOR_PHOTOS, titles="|".join(titles), redirects=1, colimit="max", **wanted
    )
    found = {one.title: Picture(one.pageimage, Point(lat=one.lat, lon=one.lon)) for one in reply.query.pages}
    return {title: picture for title in titles if (picture := found.get(reply.query.title_for(title)))}


_PICTURES = Batched(WIKIPEDIA, Picture, _pictures)
