"""The one way out to the network: limits, timeouts, retries, the size cap, the cache, and keeping keys secret."""

import asyncio
import json
import logging
import re
import ssl
from collections.abc import Callable, Iterator, Mapping
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from datetime import UTC, datetime
from email.utils import parsedate_to_datetime
from functools import cache
from importlib.metadata import PackageNotFoundError, version
from typing import TypeVar
from urllib.parse import urlencode

from pydantic import BaseModel, ValidationError

from tools.settings import current_settings
from tools.sources.cache import recall, store
from tools.sources.failures import Reason, SourceFailure
from tools.sources.pacing import Gate, Spent
from tools.sources.services import Service

# Thirty district pages of a very large city come to about 3 MB.
MAX_REPLY_BYTES = 10_000_000
_BACKOFF_SECONDS = (0.25, 0.75)
_LONGEST_WAIT_SECONDS = 5
# Long enough to cover the rest of one plan, short enough for a conversation to recover.
_SHUT_SECONDS = 30
_MINUTE_SECONDS = 60
_LASTING: tuple[Reason, ...] = ("unreachable", "slow", "key", "forbidden", "limit")
_SHORTEST_KEY = 8
_KEY_IN_URL = re.compile(r"(?<=key=)[^&\s\"]+")

_probing = ContextVar("probing", default=False)
_Reply = TypeVar("_Reply", bound=BaseModel)


@dataclass(frozen=True)
class Request:
    """A GET, or with `body` a POST of JSON. It may hold a key, so only its path is ever printed."""

    path: str
    params: Mapping[str, str | int | float] = field(default_factory=dict, repr=False)
    headers: Mapping[str, str] = field(default_factory=dict, repr=False)
    body: Mapping[str, object] | None = field(default=None, repr=False)
    fault_in: Callable[[bytes], Reason | None] = field(default=lambda _: None, repr=False)
    """Finds an error that was sent with status 200, so that it is retried and remembered like any other."""
    spare: int | None = None
    """For what can be done without: it fails at once as "busy" unless it leaves so much of the minute's allowance."""


async def fetch(service: Service, request: Request, reply: type[_Reply]) -> _Reply:
    """The service's answer as a `reply`. Whatever goes wrong is a `SourceFailure`."""
    if not service.enabled:
        raise SourceFailure(service, "off")
    if not is_cached(service):
        return _read(service, await _download(service, request), reply)
    address = f"{service.url}{request.path}?{urlencode(request.params)}{json.dumps(request.body or '')}"
    async with _gate_of(service).alone(address):
        if kept := recall(address, service.cache_seconds):
            with suppress(SourceFailure):
                return _read(service, kept, reply)
        content = await _download(service, request)
        answer = _read(service, content, reply)
        store(address, content)
        return answer


def is_cached(service: Service) -> bool:
    """Whether its replies are to be read from the disk and written to it."""
    return bool(service.cache_seconds) and not _probing.get()


@contextmanager
def probing() -> Iterator[None]:
    """Within this, requests really reach the service: the cache and recent failures are set aside."""
    token = _probing.set(True)
    try:
        yield
    finally:
        _probing.reset(token)


def forget_failures() -> None:
    """Starts afresh with every service."""
    _gate.cache_clear()


def _read(service: Service, content: bytes, reply: type[_Reply]) -> _Reply:
    with suppress(ValidationError):
        return reply.model_validate_json(content)
    raise SourceFailure(service, "malformed")


async def _download(service: Service, request: Request) -> bytes:
    pool = _pool_of(service)
    for backoff in (*_BACKOFF_SECONDS, None):
        _refuse_if_shut(service)
        try:
            async with pool.turn(request.spare):
                _refuse_if_shut(service)
                outcome = await _exchange(service, request)
        except Spent:
            raise SourceFailure(service, "busy") from None
        if isinstance(outcome, bytes):
            return outcome
        reason, asked_wait = outcome
        may_pass = reason == "down" or (reason == "limit" and (asked_wait > 0 or not service.limit_lasts))
        if backoff is None or not may_pass or asked_wait > _LONGEST_WAIT_SECONDS:
            break
        pool.pause(max(asked_wait, backoff))
    if reason in _LASTING or asked_wait:
        # A spent allowance is spent for all the services that share it.
        gate = pool if reason == "limit" else _gate_of(service)
        is_minute_spent = reason == "limit" and service.limit_lasts
        gate.shut(reason, asked_wait or (_MINUTE_SECONDS if is_minute_spent else _SHUT_SECONDS))
    raise SourceFailure(service, reason)


def _refuse_if_shut(service: Service) -> None:
    if (reason := _gate_of(service).shut_for or _pool_of(service).shut_for) and not _probing.get():
        raise SourceFailure(service, reason)


async def _exchange(service: Service, request: Request) -> bytes | tuple[Reason, float]:
    """The body, or why there is none and how long the service asks us to wait."""
    import httpx

    key = service.key
    if not (key.isascii() and key.isprintable()):
        return "key", 0
    content = bytearray()
    try:
        client = httpx.AsyncClient(
            verify=_prepare_httpx(),
            timeout=httpx.Timeout(None, connect=service.connect_timeout),
            headers={"User-Agent": _user_agent(), "Accept": "application/json"},
            # A redirect would hand the key to another host.
            follow_redirects=not key,
        )
        method, url = "GET" if request.body is None else "POST", service.url + request.path
        async with (
            asyncio.timeout(current_settings().trip_timeout or service.timeout),
            client,
            client.stream(method, url, params=request.params, headers=request.headers, json=request.body) as response,
        ):
            async for chunk in response.aiter_bytes():
                content += chunk
                if len(content) > MAX_REPLY_BYTES:
                    return "malformed", 0
    except TimeoutError:
        return "slow", 0
    except (httpx.ReadError, httpx.RemoteProtocolError):
        return "down", 0
    except httpx.DecodingError:
        return "malformed", 0
    # The last three come from a proxy or certificate setting that httpx cannot use.
    except (httpx.HTTPError, httpx.InvalidURL, ImportError, ValueError, OSError):
        return "unreachable", 0
    body = bytes(content.replace(key.encode(), b"") if len(key) >= _SHORTEST_KEY else content)
    reason = request.fault_in(body) if response.is_success else _reason(service, response.status_code, body)
    return (reason, _asked_wait(response.headers.get("Retry-After", ""))) if reason else body


def _reason(service: Service, status: int, content: bytes) -> Reason:
    # Google answers a wrong or expired key with 400.
    if service.key_setting and (status == 401 or re.search(rb"API_KEY_INVALID|API key (not valid|expired)", content)):
        return "key"
    if status in (401, 403):
        return "forbidden"
    return "limit" if status == 429 else "down" if status >= 500 else "rejected"


def _asked_wait(header: str) -> float:
    """`Retry-After` is a number of seconds or a date."""
    with suppress(ValueError, TypeError, OverflowError):
        if header.isdecimal():
            return float(header)
        return max(0, (parsedate_to_datetime(header) - datetime.now(UTC)).total_seconds())
    return 0


def _gate_of(service: Service) -> Gate:
    identity = (service.name, service.url, hash(service.key))
    return _gate(identity, service.at_once, service.allowance, service.apart_seconds)


def _pool_of(service: Service) -> Gate:
    """The gate that counts its requests. Services that share an allowance otherwise fail one by one."""
    if service.pool is None:
        return _gate_of(service)
    return _gate(service.pool, service.at_once, service.allowance, service.apart_seconds)


@cache
def _gate(_identity: object, at_once: int, per_minute: int, apart_seconds: float) -> Gate:
    return Gate(at_once, per_minute, apart_seconds)


def _user_agent() -> str:
    contact = current_settings().contact or "open-source trip planner"
    return f"trip-agent/{_version()} ({contact})"


@cache
def _version() -> str:
    with suppress(PackageNotFoundError):
        return version("trip-agent")
    return "0"


@cache
def _prepare_httpx() -> ssl.SSLContext:
    """Loads the certificates, which is slow, once; and censors httpx's log, which quotes every URL."""
    import httpx

    logging.getLogger("httpx").addFilter(_censor)
    return httpx.create_ssl_context()


def _censor(record: logging.LogRecord) -> bool:
    record.msg, record.args = _KEY_IN_URL.sub("…", record.getMessage()), ()
    return True
