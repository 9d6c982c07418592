import asyncio
import gzip
import logging
import threading
import traceback
from dataclasses import replace

import pytest
from pydantic import BaseModel

from evals.loopback import Answer
from evals.synthetic import KEYS
from tools.sources import web as http
from tools.sources.failures import SourceFailure
from tools.sources.pacing import Gate
from tools.sources.services import COMMONS, MOTIS, PHOTON, SERPAPI, WIKIVOYAGE
from tools.sources.web import Request, fetch, probing

KEY = KEYS["SERPAPI_API_KEY"]


class Word(BaseModel):
    word: str


def ask(service=PHOTON, **params):
    return fetch(service, Request("/api", params), Word)


async def reason_of(asking):
    with pytest.raises(SourceFailure) as caught:
        await asking
    return caught.value.reason


async def test_offline_contacts_nothing(web, monkeypatch):
    monkeypatch.setenv("TRIP_OFFLINE", "1")
    assert await reason_of(ask()) == "off"
    assert not web.calls


async def test_user_agent_names_the_app_and_the_contact(web):
    web.answer("photon", {"word": "hi"})
    await ask()
    agent = web.calls[0].headers["user-agent"]
    assert agent.startswith("trip-agent/")
    assert agent.endswith("(tests@example.org)")


async def test_a_passing_fault_is_retried(web):
    web.answer("photon", Answer(status=503), Answer(status=429), {"word": "third time"})
    assert (await ask()).word == "third time"


@pytest.mark.parametrize(
    ("status", "reason", "tries"), [(500, "down", 3), (429, "limit", 3), (400, "rejected", 1), (403, "forbidden", 1)]
)
async def test_retries_are_bounded_and_only_where_they_can_help(web, status, reason, tries):
    web.answer("photon", Answer(status=status))
    assert await reason_of(ask()) == reason
    assert len(web.calls) == tries


@pytest.mark.parametrize("service", [MOTIS, WIKIVOYAGE, COMMONS], ids=lambda service: service.id)
async def test_a_spent_minute_is_tried_again_only_when_the_service_says_when(timetabled, service, monkeypatch):
    monkeypatch.setattr(Gate, "pause", lambda *_: None)
    timetabled.answer(service.id, Answer(status=429, headers={"Retry-After": "1"}), Answer(status=429), {"word": "no"})
    assert [await reason_of(ask(service, q="a")), await reason_of(ask(service, q="b"))] == ["limit", "limit"]
    assert len(timetabled.calls) == 2


async def test_a_short_retry_after_is_waited_for(web, monkeypatch):
    pauses = []
    monkeypatch.setattr(Gate, "pause", lambda _, seconds: pauses.append(seconds))
    web.answer("photon", Answer(status=429, headers={"Retry-After": "2"}), {"word": "later"})
    assert (await ask()).word == "later"
    assert pauses == [2]


@pytest.mark.parametrize("wait", ["120", "Fri, 01 Jan 2100 00:00:00 GMT"])
async def test_a_long_retry_after_leaves_the_service_alone(web, wait):
    web.answer("photon", Answer(status=503, headers={"Retry-After": wait}), {"word": "too soon"})
    assert [await reason_of(ask(q="a")), await reason_of(ask(q="b"))] == ["down", "down"]
    assert len(web.calls) == 1


@pytest.mark.parametrize(("status", "others_wait"), [(429, True), (503, False)])
async def test_one_wikis_limit_holds_back_the_others_but_its_fault_does_not(web, status, others_wait):
    web.answer("wikivoyage", Answer(status=status, headers={"Retry-After": "60"}))
    web.answer("commons", {"word": "hi"})
    await asyncio.gather(ask(WIKIVOYAGE), return_exceptions=True)
    (answer,) = await asyncio.gather(ask(COMMONS), return_exceptions=True)
    assert (isinstance(answer, SourceFailure), not web.calls_to("commons")) == (others_wait, others_wait)


def test_a_later_failure_does_not_shorten_a_wait():
    gate = Gate(1, 1)
    gate.shut("limit", 1000)
    gate.shut("slow", 0)
    assert gate.shut_for == "limit"


@pytest.mark.parametrize("contact", [" ", "张三", "me", "J.Smith", "v1.0"])
def test_a_name_is_no_contact(monkeypatch, contact):
    monkeypatch.setenv("TRIP_CONTACT", contact)
    assert WIKIVOYAGE.allowance == 10


@pytest.mark.parametrize(
    ("contact", "sent"),
    [
        ("Al <al@example.org>", "Al <al@example.org>"),
        ("me@bücher.example", "me@b%C3%BCcher.example"),
        ("https://example.org/User:A_(b)", "https://example.org/User:A_%28b%29"),
    ],
)
async def test_an_address_reaches_the_service_whole(web, monkeypatch, contact, sent):
    monkeypatch.setenv("TRIP_CONTACT", contact)
    web.answer("photon", {"word": "hi"})
    await ask()
    assert web.calls[0].headers["user-agent"].endswith(f"({sent})")
    assert WIKIVOYAGE.allowance == 200


async def test_a_hang_ends_and_is_not_waited_for_twice(web, monkeypatch):
    monkeypatch.setenv("TRIP_TIMEOUT", "0.5")
    web.answer("photon", Answer(delay=60))
    assert [await reason_of(ask(q="a")), await reason_of(ask(q="b"))] == ["slow", "slow"]
    assert len(web.calls) <= 1


async def test_the_doctor_gets_past_a_remembered_failure(web):
    web.answer("photon", Answer(status=403), {"word": "mended"})
    await reason_of(ask())
    with probing():
        assert (await ask()).word == "mended"


@pytest.mark.parametrize("url", ["not a url", "ftp://127.0.0.1", "http://"])
async def test_an_unusable_base_url_is_unreachable(web, monkeypatch, url):
    monkeypatch.setenv("TRIP_PHOTON_URL", url)
    assert await reason_of(ask()) == "unreachable"


async def test_a_server_that_has_stopped_is_unreachable(web):
    web.shutdown()
    web.server_close()
    assert await reason_of(ask()) == "unreachable"


async def test_the_size_cap_counts_the_unpacked_reply(web, monkeypatch):
    monkeypatch.setattr(http, "MAX_REPLY_BYTES", 1000)
    body = gzip.compress(b'{"word": "%s"}' % (b"a" * 5000))
    web.answer("photon", Answer(body, headers={"Content-Encoding": "gzip"}))
    assert await reason_of(ask()) == "malformed"


async def test_identical_requests_are_sent_once_even_together(web):
    web.answer("photon", Answer({"word": "kept"}, delay=0.05))
    await asyncio.gather(ask(), ask(), ask())
    assert (await ask()).word == "kept"
    assert len(web.calls) == 1


async def test_an_unreadable_reply_is_not_cached(web):
    web.answer("photon", b"<html>", {"word": "good"})
    assert await reason_of(ask()) == "malformed"
    assert (await ask()).word == "good"


async def test_a_damaged_cache_is_fetched_again(web, tmp_path):
    web.answer("photon", {"word": "first"}, {"word": "second"})
    await ask()
    (kept,) = tmp_path.rglob("*.json")
    kept.write_text("{")
    assert (await ask()).word == "second"


async def test_a_cache_that_cannot_be_written_is_done_without(web, tmp_path):
    (tmp_path / "cache").write_text("a file, where the folder would be")
    web.answer("photon", {"word": "fine"})
    assert (await ask()).word == "fine"


async def test_a_key_stays_out_of_logs_errors_and_echoes(keyed, caplog):
    caplog.set_level(logging.DEBUG)
    keyed.answer("serpapi", {"word": f"echo {KEY}"}, Answer({"error": f"Invalid key {KEY}"}, status=401))
    assert KEY not in (await ask(SERPAPI, api_key=KEY)).word
    with pytest.raises(SourceFailure) as caught:
        await ask(SERPAPI, api_key=KEY)
    assert "HTTP Request" in caplog.text
    assert KEY not in caplog.text + "".join(traceback.format_exception(caught.value)) + caught.value.note.en


async def test_a_keyed_request_follows_no_redirect(keyed):
    keyed.answer("serpapi", Answer(status=302, headers={"Location": f"{PHOTON.url}/api"}))
    assert await reason_of(ask(SERPAPI, api_key=KEY)) == "rejected"
    assert not keyed.calls_to("photon")


async def test_a_key_pasted_with_odd_characters_is_a_wrong_key(keyed, monkeypatch):
    monkeypatch.setenv("SERPAPI_API_KEY", "“pasted-with-quotes”")
    assert await reason_of(ask(SERPAPI)) == "key"


def test_the_limit_on_requests_at_once_holds_across_event_loops(web):
    service, busy, most = replace(PHOTON, at_once=2), [], []

    def respond(call):
        busy.append(call)
        most.append(len(busy))
        web.closing.wait(0.02)
        busy.remove(call)
        return {"word": "ok"}

    async def several(loop):
        await asyncio.gather(*(ask(service, q=f"{loop}-{number}") for number in range(4)))

    web.responders["photon"] = respond
    asyncio.run(several("first"))
    threads = [threading.Thread(target=asyncio.run, args=(several(name),)) for name in "ab"]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    assert len(most) == 12
    assert max(most) <= 2


async def test_a_request_over_the_minutes_allowance_waits():
    gate = Gate(at_once=5, per_minute=2)
    for _ in range(2):
        async with gate.turn():
            pass
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.05), gate.turn():
            pass


async def test_a_request_that_can_be_done_without_leaves_room_and_does_not_wait(web):
    web.answer("photon", {"word": "ok"})
    service = replace(PHOTON, per_minute=3, cache_seconds=0)
    await fetch(service, Request("/api", spare=2), Word)
    assert await reason_of(fetch(service, Request("/api", spare=2), Word)) == "busy"
    assert (await ask(service)).word == "ok"


async def test_requests_keep_the_least_time_apart():
    gate = Gate(at_once=5, per_minute=60, apart_seconds=30)
    async with gate.turn():
        pass
    with pytest.raises(TimeoutError):
        async with asyncio.timeout(0.05), gate.turn():
            pass


async def test_posts_with_different_bodies_are_cached_apart(web):
    web.responders["photon"] = lambda call: call.body
    words = [(await fetch(PHOTON, Request("/api", body={"word": word}), Word)).word for word in "aba"]
    assert (words, len(web.calls)) == (["a", "b", "a"], 2)
