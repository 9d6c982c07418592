"""Wikidata: how well known a place is, what it is, where it is, and its names in Chinese."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import AliasPath, BeforeValidator, Field, OnErrorOmit, ValidationError

from tools.domain.geo import Point
from tools.language.script import HAN, simplified
from tools.sources.batching import Batched, Found
from tools.sources.mediawiki import SPARE_FOR_FACTS, call, valid_titles
from tools.sources.replies import LatLng, Reply, plain, web_address
from tools.sources.services import WIKIDATA, Service

CREDIT = "Wikidata (CC0)"

_WANTED = {"props": "labels|descriptions|claims|sitelinks", "languages": "en|mul|zh|zh-cn|zh-hans|zh-tw"}
_POSITION, _SITE, _PULLED_DOWN, _CLOSED = "P625", "P856", "P576", "P3999"
# "Gothic church in the old town of Rhodes" is a church, and no town.
_WHERE = re.compile(r" (?:in|on|at|near|located|situated|from|by|for)\b.*|[,;(].*")
# PHP writes an empty map as an empty list.
_EMPTY_AS_MAP = BeforeValidator(lambda value: value or {})


@dataclass(frozen=True)
class Item:
    """A thing in Wikidata. `fame` is the number of Wikimedia sites with a page about it."""

    id: str
    fame: int
    point: Point | None
    name: str
    zh: str | None
    hant: str | None
    about: str
    about_zh: str | None
    site: str | None
    gone: bool

    @property
    def what(self) -> str:
        """The kind of thing that its description calls it. Its classes' names would cost another request."""
        return _WHERE.sub("", self.about)


class _Term(Reply):
    value: str


class _Claim(Reply):
    rank: str = "normal"
    value: Any = Field(None, validation_alias=AliasPath("mainsnak", "datavalue", "value"))
    """None where the value is "unknown"."""


class _Link(Reply):
    title: str


class _Entity(Reply):
    """A missing one has no `type`, and so is left out."""

    id: str
    type: str
    asked_as: str | None = Field(None, validation_alias=AliasPath("redirects", "from"))
    labels: Annotated[dict[str, _Term], _EMPTY_AS_MAP] = Field(default_factory=dict)
    descriptions: Annotated[dict[str, _Term], _EMPTY_AS_MAP] = Field(default_factory=dict)
    claims: Annotated[dict[str, list[_Claim]], _EMPTY_AS_MAP] = Field(default_factory=dict)
    sitelinks: Annotated[dict[str, _Link], _EMPTY_AS_MAP] = Field(default_factory=dict)

    def value(self, of: str) -> Any:
        """The value of the best statement of a property."""
        claims = [claim for claim in self.claims.get(of, ()) if claim.rank != "deprecated" and claim.value]
        return min(claims, key=lambda claim: claim.rank != "preferred").value if claims else None


class _Answer(Reply):
    entities: Annotated[dict[str, OnErrorOmit[_Entity]], _EMPTY_AS_MAP]


async def items(ids: Sequence[str]) -> Found[Item]:
    """The items with these ids, such as "Q243". Where the allowance is short, the first are those that are found."""
    return await _BY_ID.get(ids)


async def items_titled(titles: Sequence[str]) -> Found[Item]:
    """The items of these English Wikipedia articles."""
    return await _BY_TITLE.get(valid_titles(titles))


async def _by_id(service: Service, ids: Sequence[str]) -> dict[str, Item]:
    return {entity.asked_as or entity.id: _item(entity) for entity in await _entities(service, ids="|".join(ids))}


async def _by_title(service: Service, titles: Sequence[str]) -> dict[str, Item]:
    entities = await _entities(service, sites="enwiki", titles="|".join(titles))
    return {link.title: _item(entity) for entity in entities if (link := entity.sitelinks.get("enwiki"))}


_BY_ID, _BY_TITLE = Batched(WIKIDATA, Item, _by_id), Batched(WIKIDATA, Item, _by_title)


async def _entities(service: Service, **which: str) -> list[_Entity]:
    reply = await call(service, _Answer, SPARE_FOR_FACTS, action="wbgetentities", **_WANTED, **which)
    return list(reply.entities.values())


def _item(entity: _Entity) -> Item:
    site = entity.value(_SITE)
    return Item(
        id=entity.id,
        fame=len(entity.sitelinks),
        point=_point(entity.value(_POSITION)),
        name=_first(entity.labels, "en", "mul"),
        zh=_chinese(simplified(_first(entity.labels, "zh-cn", "zh-hans", "zh", "zh-tw"))),
        hant=_chinese(_first(entity.labels, "zh-tw")),
        about=_first(entity.descriptions, "en"),
        about_zh=_chinese(simplified(_first(entity.descriptions, "zh-cn", "zh-hans", "zh"))),
        site=web_address(site) if isinstance(site, str) else None,
        gone=bool(entity.value(_PULLED_DOWN) or entity.value(_CLOSED)),
    )


def _first(terms: dict[str, _Term], *languages: str) -> str:
    return next((plain(terms[language].value) for language in languages if language in terms), "")


def _chinese(text: str) -> str | None:
    return text if HAN.search(text) else None


def _point(value: object) -> Point | None:
    try:
        return LatLng.model_validate(value).point
    except ValidationError:
        return None
