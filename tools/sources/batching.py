"""Joins the look-ups that several tasks make at about the same time into as few requests as will hold them.

Which keys share a request differs from run to run, so each key's answer is cached by itself.
"""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Generic, TypeVar
from weakref import WeakKeyDictionary

from pydantic import TypeAdapter, ValidationError

from tools.sources.cache import recall, store
from tools.sources.failures import SourceFailure
from tools.sources.services import Service
from tools.sources.web import is_cached

_GATHERING_SECONDS = 0.05
# The limit of MediaWiki's API on titles and ids.
_KEYS_A_REQUEST = 50

_Value = TypeVar("_Value")


@dataclass
class _Batch(Generic[_Value]):
    keys: list[str]
    reply: "asyncio.Task[Mapping[str, _Value] | SourceFailure]" = field(init=False)
    sent: bool = False


@dataclass(frozen=True)
class Found(Generic[_Value]):
    """The keys that have a value, and why some could not be asked about."""

    values: dict[str, _Value]
    failure: SourceFailure | None = None

    def whole(self) -> dict[str, _Value]:
        """The values, unless a part failed."""
        if self.failure:
            raise self.failure
        return self.values


class Batched(Generic[_Value]):
    """A look-up by key. `ask` makes one request of the service that it is given, and leaves out unknown keys."""

    def __init__(
        self,
        service: Service,
        value: type[_Value],
        ask: Callable[[Service, Sequence[str]], Awaitable[Mapping[str, _Value]]],
    ) -> None:
        self._service, self._value, self._ask = service, value, ask
        self._under_way: WeakKeyDictionary[asyncio.AbstractEventLoop, list[_Batch[_Value]]] = WeakKeyDictionary()

    async def get(self, keys: Iterable[str]) -> Found[_Value]:
        """What the service has for these keys. The first are the first to be asked about."""
        if not self._service.enabled:
            return Found({}, SourceFailure(self._service, "off"))
        kept = {key: self._recall(key) for key in keys}
        batches = {key: self._batch_for(key) for key, values in kept.items() if values is None}
        found, failure = {key: values[0] for key, values in kept.items() if values}, None
        for key, batch in batches.items():
            # Other tasks wait for the same reply, so this one's cancellation must not end it.
            reply = await asyncio.shield(batch.reply)
            if isinstance(reply, SourceFailure):
                failure = reply
            elif key in reply:
                found[key] = reply[key]
        return Found(found, failure)

    def _batch_for(self, key: str) -> _Batch[_Value]:
        batches = self._under_way.setdefault(asyncio.get_running_loop(), [])
        if asked := next((batch for batch in batches if key in batch.keys), None):
            return asked
        if not batches or batches[-1].sent or len(batches[-1].keys) == _KEYS_A_REQUEST:
            batch: _Batch[_Value] = _Batch([])
            batch.reply = asyncio.create_task(self._send(batch))
            batch.reply.add_done_callback(lambda _: batches.remove(batch))
            batches.append(batch)
        batches[-1].keys.append(key)
        return batches[-1]

    async def _send(self, batch: _Batch[_Value]) -> Mapping[str, _Value] | SourceFailure:
        await asyncio.sleep(_GATHERING_SECONDS)
        batch.sent = True
        try:
            reply = await self._ask(replace(self._service, cache_seconds=0), batch.keys)
        except SourceFailure as failure:
            return failure
        for key in batch.keys if is_cached(self._service) else ():
            store(self._address(key), self._on_disk.dump_json([reply[key]] if key in reply else []))
        return reply

    def _recall(self, key: str) -> list[_Value] | None:
        """The value in a list, which is empty if the key is known to have none."""
        if is_cached(self._service) and (kept := recall(self._address(key), self._service.cache_seconds)):
            with suppress(ValidationError):
                return self._on_disk.validate_json(kept)
        return None

    def _address(self, key: str) -> str:
        return f"{self._service.url} {self._ask.__name__} {key}"

    @cached_property
    def _on_disk(self) -> TypeAdapter[list[_Value]]:
        return TypeAdapter(list[self._value])  # type: ignore[name-defined]
