"""The chat reply gives each thing one line, under a name that can be found."""

from tools.domain.request import Wishes
from tools.export.brief import brief_markdown
from tools.trip import plan_trip


async def reply(city, language="en", **wishes):
    plan = await plan_trip(Wishes(destinations=(city,), start_date="2027-05-12", days=1, **wishes), language)
    return brief_markdown(plan)


async def test_a_day_in_a_theme_park_is_one_line():
    text = await reply("Osaka", must_see=["Universal Studios"])
    (line,) = [line for line in text.splitlines() if line[2:4].isdigit() and "Universal" in line]
    assert "with a break for lunch" in line


async def test_an_evening_of_their_own_has_its_line():
    assert "- 16:00 **Wedding**" in await reply("Rome", busy=[{"day": "1", "start": "16:00", "label": "Wedding"}])


async def test_a_translated_restaurant_has_the_name_on_its_door_once():
    lunch = {"place": "La Casa del Abuelo", "role": "lunch", "label": "吃蒜香虾"}
    text = await reply("Madrid", "zh-Hans", outline=[{"day": "1", "items": [lunch]}])
    (line,) = [line for line in text.splitlines() if "La Casa del Abuelo" in line]
    assert line.count("吃蒜香虾") == 1
