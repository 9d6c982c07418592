"""A plan as JSON, and opened again. `python -m tools.export.saved` prints the schema."""

import json
import re

from pydantic import ValidationError

from tools.domain.base import TripError
from tools.domain.itinerary import Itinerary

FORMAT = 1
# A packed day takes about 20 kB, so 90 of them fit several times over, in UTF-16 too.
MAX_SAVED_BYTES = 16_000_000
# Parsing takes memory by the record, however small. A packed day has about 100.
_MOST_RECORDS = 50_000
# These come first in every plan that we write, so even a file that was cut short shows them.
_OUR_OPENING = re.compile(r'\s*\{\s*"format"\s*:\s*\d+\s*,\s*"trip_id"')


def itinerary_json(plan: Itinerary) -> str:
    """The plan, whole."""
    return plan.model_dump_json(indent=2) + "\n"


def itinerary_schema() -> str:
    """The JSON Schema of what `itinerary_json` writes."""
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema"}
    schema |= Itinerary.model_json_schema(mode="serialization")
    return json.dumps(schema, indent=2, ensure_ascii=False) + "\n"


def read_itinerary(data: bytes) -> Itinerary | None:
    """The plan in a saved file, or None if the file is something else.

    The limit on other people's files is the caller's to apply, after this has answered None: a long trip of ours is
    larger than it.

    Raises:
        TripError: The file is ours, but damaged, too large or from a newer version.
    """
    text = data[:MAX_SAVED_BYTES].decode(json.detect_encoding(data), "replace")
    opens_as_ours = _OUR_OPENING.match(text)
    if len(data) > MAX_SAVED_BYTES and opens_as_ours:
        raise TripError("export.too_large", megabytes=MAX_SAVED_BYTES // 1_000_000)
    if '"trip_id"' not in text:
        return None
    if text.count("{") > _MOST_RECORDS:
        raise TripError("file.unfolds")
    try:
        saved = json.loads(text)
    except (ValueError, RecursionError) as error:
        if opens_as_ours:
            raise TripError("export.not_json", line=getattr(error, "lineno", 1)) from None
        return None
    if not isinstance(saved, dict) or not {"format", "trip_id"} <= saved.keys():
        return None
    if isinstance(saved["format"], int) and saved["format"] > FORMAT:
        raise TripError("export.newer", found=saved["format"], known=FORMAT)
    if "\ufffd" in text and not _decodes(data):
        raise TripError("export.encoding")
    return _validated(text)


def _decodes(data: bytes) -> bool:
    try:
        data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        return False
    return True


def _validated(text: str) -> Itinerary:
    try:
        # A later version may add fields without changing `format`.
        plan = Itinerary.model_validate_json(text, extra="ignore")
    except ValidationError as error:
        first = error.errors()[0]
        raise TripError("export.damaged", field=".".join(map(str, first["loc"])), cause=first["msg"]) from None
    if not plan.itinerary or not plan.route:
        raise TripError("export.empty")
    return plan


if __name__ == "__main__":
    print(itinerary_schema(), end="")
