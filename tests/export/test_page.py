"""The page in Chromium, opened from a file. Every request is answered or refused here; none leaves the machine."""

import re
import shutil
from datetime import timedelta
from types import SimpleNamespace

import pytest
import pytest_asyncio
from playwright.async_api import async_playwright, expect

from tests.own_trip import SECRETS, at, own_trip
from tools.domain.findings import Photo
from tools.export.files import write_exports
from tools.export.page import TILES
from tools.export.stops import numbered
from tools.export.text import day_text
from tools.language.words import show

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser") or shutil.which("google-chrome")
PHONE, DESKTOP = 360, 1280
PICTURE = '<svg xmlns="http://www.w3.org/2000/svg" width="500" height="333"/>'
pytestmark = [
    pytest.mark.skipif(not CHROMIUM, reason="Chromium is not installed"),
    pytest.mark.asyncio(loop_scope="module"),
]


def field(number, payload):
    return bytes([number << 3 | 2, len(payload)]) + payload


# A synthetic vector tile 16 units wide, whose western half is a wood.
_WOOD = field(2, bytes([0, 0])) + bytes([3 << 3, 3]) + field(4, bytes([9, 0, 0, 26, 16, 0, 0, 32, 15, 0, 15]))
_NAMES = field(3, b"class") + field(4, field(1, b"wood"))
TILE = field(3, field(1, b"landcover") + field(2, _WOOD) + _NAMES + bytes([5 << 3, 16]))


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def browser():
    async with async_playwright() as playwright:
        flags = ["--no-sandbox", "--disable-background-networking"]
        browser = await playwright.chromium.launch(executable_path=CHROMIUM, args=flags)
        yield browser
        await browser.close()


@pytest_asyncio.fixture(loop_scope="module")
async def browse(browser, tmp_path):
    """Each page has a context of its own, so nothing that one stores reaches another."""

    async def open_page(plan, width=DESKTOP, tile=TILE, now=None, photos=None, **options):
        page = await browser.new_page(viewport={"width": width, "height": 800}, **options)
        seen = SimpleNamespace(page=page, errors=[], requests=[])

        async def answer(route):
            seen.requests.append(url := route.request.url)
            headers = {"access-control-allow-origin": "*"}
            if options.get("offline"):
                await route.abort()
            elif "wikimedia" in url:
                await route.fulfill(body="" if "gone" in url else PICTURE, content_type="image/svg+xml")
            elif url == f"{TILES}/planet":
                await route.fulfill(json={"tiles": [TILES + "/planet/v/{z}/{x}/{y}.pbf"]}, headers=headers)
            else:
                await route.fulfill(body=tile, headers=headers)

        await page.route(re.compile("^https?:"), answer)
        page.on("console", lambda message: seen.errors.append(message.text))
        page.on("pageerror", seen.errors.append)
        await page.clock.set_fixed_time(now or "2026-12-01T09:00:00Z")
        await page.goto(write_exports(plan, tmp_path, ["page"], photos)[0].as_uri())
        return seen

    yield open_page
    for context in browser.contexts:
        await context.close()


async def overflows(page):
    return await page.evaluate("document.documentElement.scrollWidth > innerWidth")


@pytest.mark.parametrize("width", [PHONE, DESKTOP])
@pytest.mark.parametrize("name", ["japan", "beijing", "paris"])
async def test_whole_plan_shows_offline_with_no_errors(browse, trip, name, width):
    plan = await trip(name)
    seen = await browse(plan, width, offline=True)
    for number, day in enumerate(plan.itinerary, 1):
        section, stops = seen.page.locator(f"#day-{number}"), [stop for stop in numbered(day) if stop.number]
        await section.scroll_into_view_if_needed()
        text, numbers = await section.inner_text(), [str(stop.number) for stop in stops]
        assert all(stop.activity.name in text for stop in stops)
        assert await section.locator(".number").all_inner_texts() == numbers
        assert sorted(await section.locator(".pin text").all_text_contents(), key=int) == numbers
        links = section.locator(f".hop a[href*={'amap' if name == 'beijing' else 'google'}]")
        assert await links.count() == sum(bool(activity.travel_mode) for activity in day.activities)
    assert show(plan.total, plan.language) in await seen.page.inner_text("#costs")
    assert await seen.page.get_attribute("html", "lang") == plan.language
    assert not await overflows(seen.page)
    assert (seen.errors, seen.requests) == ([], [])


async def test_streets_are_drawn_with_credit_only_for_maps_in_view(browse, plan):
    seen = await browse(plan)
    await expect(seen.page.locator(".cover .credit")).to_be_visible()
    assert await seen.page.locator(".day canvas").count() == 0
    row = await seen.page.eval_on_selector(
        ".cover canvas", "canvas => [...canvas.getContext('2d').getImageData(0, 9, canvas.width, 1).data]"
    )
    assert {"dbe5c8", "f1ede4"} <= {bytes(row[at : at + 3]).hex() for at in range(0, len(row), 4)}
    assert all(url.startswith(TILES) for url in seen.requests)
    assert seen.errors == []


async def test_unreadable_tiles_cost_only_the_background(browse, plan):
    seen = await browse(plan, tile=b"\x1a\x7f<html>Not a tile</html>")
    await seen.page.wait_for_load_state("networkidle")
    await expect(seen.page.locator(".cover .pin").first).to_be_visible()
    if len(seen.requests) < 2:
        await seen.page.wait_for_event("requestfinished")
    assert len(seen.requests) > 1
    assert seen.errors == []


@pytest.mark.parametrize("fact", ["source", "travel_source"])
async def test_day_with_facts_from_google_gets_no_other_map(browse, plan, altered, visits, fact):
    theirs = visits(plan)[0]
    seen = await browse(altered(plan, lambda a: {fact: "Google Maps"} if a is theirs else {}))
    day = seen.page.locator(f"[data-date='{theirs.start.date()}']")
    await day.locator(".map").first.scroll_into_view_if_needed()
    other = seen.page.locator(".day [data-view]").last
    await other.scroll_into_view_if_needed()
    await expect(other.locator("canvas")).to_be_visible()
    assert await day.locator("canvas").count() == await seen.page.locator(".cover canvas").count() == 0
    await expect(day.locator("figcaption").first).to_contain_text("Google Maps")


async def test_local_name_fills_the_screen_without_scripts(browse, plan):
    page = (await browse(plan, PHONE, offline=True, java_script_enabled=False)).page
    await page.locator(".bed .sign").first.click()
    sign = page.locator(".card:visible strong")
    assert await sign.inner_text() == plan.lodgings[0].name_local
    assert (await sign.get_attribute("lang")).startswith("ja")
    await page.locator(".card:visible button").click()
    assert await page.locator(".card:visible").count() == 0


async def test_day_is_copied_as_a_message(browse, plan):
    page = (await browse(plan, permissions=["clipboard-read", "clipboard-write"])).page
    await page.click("#day-2 .copy")
    await expect(page.locator("#day-2 .copy")).to_have_text("Copied")
    assert await page.evaluate("navigator.clipboard.readText()") == day_text(plan, plan.itinerary[1])


async def test_page_opens_at_today_by_the_clock_of_the_trip(browse, plan):
    just_after_midnight = plan.itinerary[2].activities[0].start.replace(hour=0) + timedelta(minutes=1)
    seen = await browse(plan, PHONE, now=just_after_midnight, timezone_id="America/New_York")
    await expect(seen.page.locator("#day-3 h2")).to_be_in_viewport()


async def test_dark_screen_still_prints_on_white(browse, plan):
    page = (await browse(plan, color_scheme="dark")).page
    await expect(page.locator("body")).to_have_css("background-color", "rgb(25, 24, 22)")
    await page.emulate_media(media="print")
    await expect(page.locator("body")).to_have_css("background-color", "rgb(255, 255, 255)")
    await expect(page.locator("nav")).to_be_hidden()


async def test_markup_and_endless_words_in_names_neither_run_nor_widen_the_page(browse, plan, renamed):
    name = "</script><script>console.error(1)</script>" + "W" * 200
    seen = await browse(renamed(plan, name), PHONE)
    assert await seen.page.inner_text("h1") == name
    assert not await overflows(seen.page)
    assert seen.errors == []


async def test_now_and_next_follow_the_clock_offline_in_any_zone(browse):
    seen = await browse(own_trip(), PHONE, now=at(11, "11:40"), offline=True, timezone_id="Asia/Tokyo")
    card = seen.page.locator("#now")
    await expect(card).to_be_in_viewport()
    await expect(card.locator(".name")).to_have_text(["Vatican Museums", "Pantheon", "Catacombs"])
    await expect(card).to_contain_text("VAT-4471")
    await expect(card).to_contain_text("Leave by 12:45, in 65 min")
    for now, names in (
        (at(13, "02:00"), ["Night train: Intercity to Venice (ICN 774)", "Doge's Palace"]),
        (at(15, "09:00"), []),
        (at(10, "09:00"), []),
    ):
        await seen.page.clock.set_fixed_time(now)
        await seen.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        await expect(card.locator(".name:visible")).to_have_text(names)
    assert not await overflows(seen.page)
    assert seen.errors == []


async def test_ticks_are_kept_tabs_are_big_and_a_copied_day_holds_no_reference(browse):
    page = (await browse(own_trip(), PHONE, offline=True)).page
    await page.locator(".chores label").last.click()
    await page.reload()
    await expect(page.locator(".chores :checked")).to_have_count(1)
    await expect(page.locator(".chores input").last).to_be_checked()
    for tab in await page.locator("nav a:visible").all():
        box = await tab.bounding_box()
        assert min(box["width"], box["height"]) >= 48
    copied = await page.get_attribute("#day-1 .copy", "data-text")
    assert not any(secret in copied for secret in SECRETS)


@pytest.mark.parametrize("offline", [False, True])
async def test_photo_shows_with_its_credit_or_leaves_no_gap(browse, offline):
    credit = {"page": "https://commons.wikimedia.org/wiki/File:A.jpg", "author": "<b>A</b>", "licence": "CC BY 4.0"}
    photos = {
        "rome/Vatican Museums": Photo(url="https://upload.wikimedia.org/a.jpg", **credit),
        "rome/Bar Mattina": Photo(url="https://upload.wikimedia.org/gone.jpg", **credit),
    }
    seen = await browse(own_trip(), photos=photos, offline=offline)
    await seen.page.locator("#stop-1-3").scroll_into_view_if_needed()
    await expect(seen.page.locator(".photo:visible")).to_have_text([] if offline else ["Photo: <b>A</b> · CC BY 4.0"])
    assert any("wikimedia" in url for url in seen.requests) != offline
