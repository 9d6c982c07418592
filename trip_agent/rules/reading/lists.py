"""Lists of places that travellers have saved, and whether anything may be added to them."""

import re

from tools.atlas.cities import lookup
from tools.domain.request import MAX_PLACES, Wishes
from tools.language.spans import Span
from trip_agent.rules.reading.message import Message

_ITEM = re.compile(r"[^,，、;；\n]+")
_BULLET = re.compile(r"^\s*(?:[-*•·]|\d+[.)）]|and\b)?\s*|[\s.。!！]+$")
_LIST_END = re.compile(r"(?<![A-Z\d])(?<!St)(?<!Mt)[.!?](?: |$)|[。！？]|\n\s*\n")
_FEWEST, _LONGEST_NAME = 3, 60


def read_list(message: Message) -> Wishes:
    """The names after "my saved places:", whether or not a guide knows them. They are fitted in as room allows."""
    only = [] if message.says("trip_day") and not message.says("list_lead") else message.take("only_these")
    for lead in message.find("list_lead", claimed=True)[:1]:
        start = lead.end + len(message.text[lead.end :]) - len(message.text[lead.end :].lstrip())
        ending = _LIST_END.search(message.original, start)
        items = []
        for match in _ITEM.finditer(message.original, start, ending.start() if ending else len(message.text)):
            item = Span(*match.span())
            is_wish = message.says("length", "head_count", "not_a_place", within=item) or not message.is_free(item)
            if is_wish or len(match[0]) > _LONGEST_NAME:
                break
            items.append(item)
        names = tuple(filter(None, (_BULLET.sub("", message.said(item)) for item in items)))[:MAX_PLACES]
        cities = sum(bool(lookup(name, well_known_only=True)) for name in names)
        if len(names) >= _FEWEST and 2 * cities < len(names):
            message.claim(*items)
            message.sweep("list_word", "by_area")
            return Wishes(must_see=names, fill=False) if only else Wishes(maybe=names)
    return Wishes(fill=not only)
