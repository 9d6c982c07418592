import pytest
from hypothesis import given
from hypothesis import strategies as st
from opening_hours import validate

from evals import hours as measure
from tools.atlas.cities import find_city
from tools.domain.money import Money
from tools.language.datafile import read_yaml
from tools.sources.prose.hotel_times import read_hotel_times
from tools.sources.prose.hours import read_hours
from tools.sources.prose.kinds import diets_of, kind_of
from tools.sources.prose.prices import read_price


@pytest.mark.parametrize(
    ("phrase", "hours"),
    [
        ("Tu–Su 9:15AM–5:45PM", "Tu-Su 09:15-17:45"),
        ("M-F noon-2PM, 6-10PM", "Mo-Fr 12:00-14:00,18:00-22:00"),
        ("Su-Th 18:00-23:00, F Sa 18:00-02:00", "Mo-Th,Su 18:00-23:00, Fr-Sa 18:00-02:00"),
        ("Tu-Su 10:00-17:00, W until 21:00", "Tu,Th-Su 10:00-17:00; We 10:00-21:00"),
        ("10:15-18:00 daily, except Th 10:15-20:00", "Mo-We,Fr-Su 10:15-18:00; Th 10:15-20:00"),
        ("Apr-Sep 08:15-19:00; Oct-Mar 09:15-16:00", "Apr-Sep 08:15-19:00; Oct-Mar 09:15-16:00"),
        ("8:15AM-6PM (May to October), 9AM-4PM (November to April)", "May-Oct 08:15-18:00; Nov-Apr 09:00-16:00"),
        ("09:15-17:00, closed Tu, 25 Dec and holidays", "09:15-17:00; Tu off; PH off; Dec 25 off"),
        ("Daily except M 10:15-16:00", "10:15-16:00; Mo off"),
        ("M-Sa 10:15-17:00; first Friday until 21:00", "Mo-Sa 10:15-17:00; Fr[1] 10:15-21:00"),
        ("Museum: W-Su 11:15-17:00; café 10:00-18:00", "We-Su 11:15-17:00"),
        ("Dawn to dusk", "sunrise-sunset"),
        ("Open 24 hrs", "24/7"),
    ],
)
def test_hours_are_read(phrase, hours):
    assert read_hours(phrase).hours == hours


@pytest.mark.parametrize(
    "phrase",
    [
        "",
        "from 18:15",
        "18:15-late",
        "9-5",
        "9:15AM-6PM, shorter in winter",
        "Summer 09:15-19:00",
        "M-F 10:15-16:00 by appointment",
        "10:15-18:00, closed Su afternoon",
        "10:15-18:00, closed F 12:00-14:00",
        "Grounds 06:15-22:00; tower 10:00-17:00",
        "9:15AM-5PM M-F, Sa 10AM-2PM",
        "Apr-Oct 09:15-18:00, Oct-Mar 09:15-16:00",
        "Concerts 19:15-21:00",
        "21:15-17:00",
    ],
)
def test_doubtful_hours_are_unknown(phrase):
    assert read_hours(phrase) is None


def test_last_entry_is_counted_back_from_closing():
    assert read_hours("09:15-17:00 (last admission 16:15)") == ("09:15-17:00", 45)


def test_thanksgiving_depends_on_the_country():
    phrase = "10:15-17:00, closed Thanksgiving"
    assert read_hours(phrase, "CA").hours.endswith("Oct Mo[2] off")
    assert read_hours(phrase, "FR") is None


PIECES = "M|Tu-Su|daily|9AM|17:00|-|closed|except|until|Apr|31|,|;|(|)|holidays|first Friday|10:00-18:00|last entry|bar"


@given(st.lists(st.sampled_from(PIECES.split("|")), max_size=9).map(" ".join) | st.text(max_size=40))
def test_any_text_gives_valid_hours_or_none(phrase):
    reading = read_hours(phrase)
    assert reading is None or validate(reading.hours)


@pytest.mark.usefixtures("shared")
def test_the_labelled_sample_meets_its_targets():
    result = measure.score(read_yaml(measure.LABELS)["sample"], measure.phrases())
    assert result.phrases == 300
    assert result.passes, result


@pytest.mark.parametrize(
    ("text", "city", "price"),
    [
        ("Adults €12.50, children €6", "Paris", "12.5 EUR"),
        ("12,50 €", "Paris", "12.5 EUR"),
        ("Free", "Paris", "0 EUR"),
        ("c. ¥1,300", "Tokyo", "1300 JPY"),
        ("Mains 100-200 kr", "Copenhagen", "150 DKK"),
        ("50.000 dong", "Hanoi", "50000 VND"),
        ("US$15", "Hanoi", "15 USD"),
        ("$18", "Sydney", "18 AUD"),
        ("250 Kč", "Prague", "250 CZK"),
        ("$15", "Hanoi", None),
        ("12", "Paris", None),
        ("Children €6, adults €12", "Paris", None),
        ("Free for children", "Paris", None),
        ("Free, tower €8", "Paris", None),
        ("€4 per hour", "Paris", None),
        ("€€€", "Paris", None),
    ],
)
def test_only_the_ordinary_price_is_read(text, city, price):
    assert read_price(text, find_city(city)) == (Money.of(*price.split()) if price else None)


def test_the_most_telling_clue_gives_the_kind():
    assert kind_of("Castle Museum of Art", "park").tags == ("museum", "art")
    assert kind_of("St Olaf's", "", "A medieval church.").indoor
    assert kind_of("Parkinson House") is None


def test_a_diet_is_not_read_from_its_denial():
    assert diets_of("Vegetarian") == ("vegetarian",)
    assert diets_of("Non-vegetarian") == ()


def test_an_implausible_hotel_time_gives_way_to_the_usual():
    assert [str(time) for time in read_hotel_times("4:00\u202fAM", "07:00-10:00")] == ["15:00:00", "10:00:00"]
