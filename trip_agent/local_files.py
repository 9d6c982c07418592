"""Reads a file that the traveller names."""

from pathlib import Path

from tools.domain.base import TripError

# Our own longest plans pass the 1 MB limit, so each reader applies that limit itself; this only bounds memory.
_MOST_BYTES = 16_000_000


def read_file(path: Path) -> bytes:
    """The file's bytes, or a plain reason why not."""
    try:
        with path.open("rb") as file:
            data = file.read(_MOST_BYTES + 1)
    except OSError as error:
        raise TripError("cli.unreadable", path=path, reason=error.strerror) from None
    if len(data) > _MOST_BYTES:
        raise TripError("cli.too_large", path=path, megabytes=_MOST_BYTES // 1_000_000)
    return data
