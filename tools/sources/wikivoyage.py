"""Wikivoyage: the source of a city's page and of its district pages."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from urllib.parse import quote

from babel import Locale
from pydantic import AliasPath, Field, OnErrorOmit

from tools.domain.geo import City
from tools.language.names import likeness
from tools.sources.batching import Batched
from tools.sources.failures import Attempts, SourceFailure
from tools.sources.mediawiki import Query, call, geosearch, valid_titles
from tools.sources.replies import Name, Reply
from tools.sources.services import WIKIVOYAGE, Service
from tools.sources.wikitext import districts_of, is_region, position_of, towns_of

_SAME_CITY_KM = 30
_NEARBY_PAGES = 50
# These bound the requests that one city can cause.
_MOST_DISTRICTS, _MOST_PARTS = 100, 5


@dataclass(frozen=True)
class Page:
    """A page's title and its source."""

    title: str
    source: str


class _Page(Reply):
    title: Name
    source: str = Field(validation_alias=AliasPath("revisions", 0, "slots", "main", "content"))


class _Query(Query):
    # A missing page has no revisions, and so is left out.
    pages: tuple[OnErrorOmit[_Page], ...] = ()


class _Answer(Reply):
    """Pages that did not fit in the reply come without their source, and `rest` says how to ask for them."""

    query: _Query
    rest: dict[str, str | int] = Field(default_factory=dict, alias="continue")


async def city_pages(city: City, attempts: Attempts) -> list[Page]:
    """The city's page and then its districts', or a region's and then its towns'; none if there is no page for it."""
    country = Locale("en").territories.get(city.country, city.country)
    titles = [city.name.en, f"{city.name.en} ({country})", f"{city.name.en} (city)", f"{city.name.en} City"]
    if city.region:
        titles.append(f"{city.name.en} ({city.region})")
    page = _about(city, await read_pages(titles)) or await _page_nearby(city)
    if page is None:
        return []
    parts = [*districts_of(page.title, page.source), *towns_of(page.source)]
    found = await _PAGES.get(valid_titles(parts)[:_MOST_DISTRICTS])
    if found.failure:
        attempts.failures.append(found.failure)
    return [page, *(part for part in _in_order(found.values) if part.title != page.title)]


async def read_pages(titles: Sequence[str]) -> list[Page]:
    """Those of the pages that exist, with redirects followed."""
    return _in_order((await _PAGES.get(valid_titles(titles))).whole())


def credit(page: Page, *, with_districts: bool = False) -> str:
    """The attribution that the licence asks for."""
    title = quote(page.title.replace(" ", "_"))
    # A last full stop, as in "Washington, D.C.", would be taken for the end of a sentence.
    link = "https://en.wikivoyage.org/wiki/" + re.sub(r"\.$", "%2E", title)
    districts = " and the district or town pages that it lists" if with_districts else ""
    return f"Wikivoyage contributors, {link} (CC BY-SA 4.0){districts}"


async def _sources(service: Service, titles: Sequence[str]) -> dict[str, Page]:
    found: dict[str, Page] = {}
    params: dict[str, str | int] = {"redirects": 1, "prop": "revisions", "rvprop": "content", "rvslots": "main"}
    rest: dict[str, str | int] = {}
    for _ in range(_MOST_PARTS):
        part = await call(service, _Answer, None, titles="|".join(titles), **params, **rest)
        pages = {page.title: Page(page.title, page.source) for page in part.query.pages}
        found |= {title: page for title in titles if (page := pages.get(part.query.title_for(title)))}
        if not (rest := {name: value for name, value in part.rest.items() if name.endswith("continue")}):
            return found
    raise SourceFailure(service, "malformed")


_PAGES = Batched(WIKIVOYAGE, Page, _sources)


def _in_order(pages: dict[str, Page]) -> list[Page]:
    return sorted(set(pages.values()), key=lambda page: page.title)


def _about(city: City, pages: Sequence[Page]) -> Page | None:
    """Of the pages that lie at the city, the one with most to say. A province may bear the city's name."""
    here = [page for page in pages if (point := position_of(page.source)) and point.km_to(city) < _SAME_CITY_KM]
    return max(here, key=lambda page: (not is_region(page.source), len(page.source)), default=None)


async def _page_nearby(city: City) -> Page | None:
    """A page under another title: "Portland (Oregon)", or the town's name in another spelling."""
    # A district page may lie closer to the centre than its city's does.
    titles = [title.partition("/")[0] for title in await geosearch(WIKIVOYAGE, city, _NEARBY_PAGES)]
    names = [*city.name.spellings(), *city.aliases]
    return _about(city, await read_pages([title for title in titles if likeness(title.partition(" (")[0], names)]))
