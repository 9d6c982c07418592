"""The API that Wikivoyage, Wikipedia, Wikidata and Commons share, and the order in which they get its allowance."""

import re
from collections.abc import Sequence
from typing import TypeVar

from pydantic import AliasPath, Field, OnErrorOmit, ValidationError

from tools.domain.geo import Point
from tools.sources.failures import Reason
from tools.sources.replies import Name, Reply
from tools.sources.services import Service
from tools.sources.web import Request, fetch

# What each kind of request leaves of the minute's allowance. A city's pages wait for room, since a plan needs them.
SPARE_FOR_FACTS, SPARE_FOR_PHOTOS = 2, 4
# The API's own limit.
GEOSEARCH_METRES = 10_000

_REASONS: dict[str, Reason] = {"ratelimited": "limit", "maxlag": "down", "readonly": "down", "internal": "down"}
_TITLE = re.compile(r"[^#<>\[\]|{}\x00-\x1f]{1,200}")

_Reply = TypeVar("_Reply", bound=Reply)


class _Renaming(Reply):
    asked: str = Field(alias="from")
    to: str


class Query(Reply):
    """The part of a reply that says which page each title led to."""

    normalized: tuple[_Renaming, ...] = ()
    redirects: tuple[_Renaming, ...] = ()

    def title_for(self, asked: str) -> str:
        """The title of the page that answers for this one."""
        # A redirect may lead to another, and they are listed in no set order.
        for renamings in (self.normalized, self.redirects, self.redirects):
            asked = next((one.to for one in renamings if one.asked == asked), asked)
        return asked


class _Titled(Reply):
    title: Name


class _Nearby(Reply):
    pages: tuple[OnErrorOmit[_Titled], ...] = Field((), validation_alias=AliasPath("query", "geosearch"))


class _Error(Reply):
    code: str = Field(validation_alias=AliasPath("error", "code"))


async def call(service: Service, reply: type[_Reply], spare: int | None = None, **params: str | int) -> _Reply:
    """One request, which is a query unless `action` says otherwise."""
    params = {"action": "query", "format": "json", "formatversion": 2, **params}
    return await fetch(service, Request("/w/api.php", params, fault_in=_fault, spare=spare), reply)


async def geosearch(service: Service, point: Point, most: int, spare: int | None = None) -> list[str]:
    """The titles of the pages around a point, the nearest first."""
    where = f"{point.lat:.4f}|{point.lon:.4f}"
    reply = await call(
        service, _Nearby, spare, list="geosearch", gscoord=where, gsradius=GEOSEARCH_METRES, gslimit=most
    )
    return [page.title for page in reply.pages]


def valid_titles(titles: Sequence[str]) -> list[str]:
    """Those that a page could have. A bar in one would make it two."""
    return [title for title in dict.fromkeys(titles) if _TITLE.fullmatch(title)]


def _fault(content: bytes) -> Reason | None:
    """An API error comes with status 200. A server fault's code is "internal_api_error_" and its class."""
    try:
        return _REASONS.get(_Error.model_validate_json(content).code.partition("_")[0], "rejected")
    except ValidationError:
        return None
