"""Building blocks for reading what a service sends, none of which can be taken on trust."""

import re
import unicodedata
from typing import Annotated

from pydantic import AfterValidator, BaseModel, ConfigDict, Field
from pydantic.alias_generators import to_camel

from tools.domain.geo import Point

_LONGEST_NAME = 120
_WEB_ADDRESS = re.compile(r'https?://[^\s<>"]{1,2000}')


class Reply(BaseModel):
    """Part of a reply. Fields that are not named are ignored."""

    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)


class CamelReply(Reply):
    """A reply in camel case. Google's also leave out zeros and empty lists."""

    model_config = ConfigDict(alias_generator=to_camel)


def plain(text: str, limit: int = _LONGEST_NAME) -> str:
    """One line with no control characters, cut at `limit`."""
    line = "".join(c for c in " ".join(text.split()) if unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    return line if len(line) <= limit else line[: limit - 1].rsplit(" ", 1)[0].rstrip(",;:") + "…"


def web_address(url: str | None) -> str | None:
    """The address, if it is one that a browser may safely be sent to."""
    return url if url and url.isprintable() and _WEB_ADDRESS.fullmatch(url) else None


def _name(text: str) -> str:
    if not (name := plain(text)):
        raise ValueError("a name must not be blank")
    return name


Name = Annotated[str, AfterValidator(_name)]
Link = Annotated[str | None, AfterValidator(web_address)]
Latitude = Annotated[float, Field(ge=-90, le=90)]
Longitude = Annotated[float, Field(ge=-180, le=180)]


class LatLng(Reply):
    """A position as Google and SerpApi write it."""

    latitude: Latitude = 0
    longitude: Longitude = 0

    @property
    def point(self) -> Point:
        """The same position."""
        return Point(lat=self.latitude, lon=self.longitude)
