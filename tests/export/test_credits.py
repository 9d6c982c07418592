"""The credits that the sources' terms ask for go wherever the plan goes."""

import pytest

from tests.own_trip import own_trip
from tools.audit import audit
from tools.export.brief import brief_markdown
from tools.export.files import render
from tools.export.markdown import itinerary_markdown, revision_markdown
from tools.export.page import itinerary_page
from tools.export.told.reply import tell
from tools.sources import motis, valhalla, wikivoyage

LINK = "https://www.openstreetmap.org/fixthemap"


@pytest.fixture
def credited():
    return own_trip().model_copy(update={"credits": ("Wikidata (CC0)", valhalla.CREDIT)})


@pytest.mark.parametrize("language", ["en", "zh-Hant"])
@pytest.mark.parametrize("format", ["calendar", "csv", "text"])
async def test_a_file_holds_the_credit_and_is_still_read_as_the_same_trip(credited, format, language):
    plans = (plan.model_copy(update={"language": language, "spares": ()}) for plan in (credited, own_trip()))
    data, bare = (render(plan, format).data for plan in plans)
    assert LINK.encode() in data.replace(b"\r\n ", b"")
    assert await audit(data) == await audit(bare)


def test_a_chat_gives_each_credit_once(credited):
    line = f"fix the map at [openstreetmap.org]({LINK})\n"
    assert brief_markdown(credited).endswith(line)
    assert tell(credited, own_trip(), "Done.").markdown.endswith(line)
    assert LINK not in brief_markdown(credited, credited)
    assert "Wikidata" not in brief_markdown(credited)


def test_the_full_text_of_a_change_gives_the_credits(credited):
    assert "fixthemap" in revision_markdown(credited, [], credited.itinerary[:1], [])


def test_each_link_leads_to_the_address_in_the_credit(monkeypatch):
    monkeypatch.setenv("TRIP_MOTIS_URL", "https://api.transitous.org")
    pages = [wikivoyage.Page(title, "") for title in ("Rhodes (city)", "Washington, D.C.")]
    plan = own_trip().model_copy(update={"credits": (motis.credit(), *map(wikivoyage.credit, pages))})
    for address in (
        "https://transitous.org/sources/",
        "https://en.wikivoyage.org/wiki/Rhodes_%28city%29",
        "https://en.wikivoyage.org/wiki/Washington%2C_D.C%2E",
    ):
        assert f"]({address})" in brief_markdown(plan)
        assert f"]({address})" in itinerary_markdown(plan)
        assert f'href="{address}"' in itinerary_page(plan)
