"""How long `rules` takes over the longest message, in Chinese, and whether it reads to the end."""

import random
import time
from datetime import date
from statistics import median

from tools.domain.request import MAX_MESSAGE_CHARACTERS, Wishes
from trip_agent.rules.situation import Situation
from trip_agent.rules.turn import read_for_planner, route

MAX_SECONDS, MAX_GROWTH = 2, 6
_OPENING, _CLOSING = "5月1日去杭州玩3天。", "预算8000元，不吃辣。"
# A sentence is one of each, so that few come twice.
_PARTS = (
    ("平时", "最近", "这一年", "放假以后", "说起来", "前些日子", "入冬以来", "不知不觉"),
    ("工作太忙，", "一直待在家里，", "事情特别多，", "天天加班，", "心里惦记着，", "睡得很晚，", "总也闲不下来，"),
    ("好不容易", "总算", "大家都说", "想来想去", "商量了很久", "左思右想", "这回终于"),
    (
        "该出去走走。",
        "要好好休息。",
        "想看看西湖。",
        "喜欢清静。",
        "不想太累。",
        "馋那边的小吃。",
        "凑出了时间。",
    ),
)
_RUNS = 3


def run() -> bool:
    """Prints the figures, and says whether they meet the targets."""
    _seconds(MAX_MESSAGE_CHARACTERS // 4, seed=0)
    lengths = (MAX_MESSAGE_CHARACTERS // 4, MAX_MESSAGE_CHARACTERS)
    short, long = (median(_seconds(length, seed) for seed in range(1, _RUNS + 1)) for length in lengths)
    print(f"  {lengths[1]:,} characters: {long:.2f} s CPU, warm (target {MAX_SECONDS})")
    print(f"  {long / short:.1f} times as long as {lengths[0]:,} (linear is 4; target {MAX_GROWTH})")
    return long <= MAX_SECONDS and long / short <= MAX_GROWTH


def _seconds(length: int, seed: int) -> float:
    draw, text = random.Random(seed), _OPENING
    while len(text + (sentence := "".join(map(draw.choice, _PARTS))) + _CLOSING) <= length:
        text += sentence
    situation = Situation(agent="root", message=text + _CLOSING, language="zh-Hans", today=date(2027, 1, 1))
    started = time.process_time()
    route(situation, {}, [])
    wishes = read_for_planner(situation)
    seconds = time.process_time() - started
    if not (isinstance(wishes, Wishes) and wishes.days == 3 and wishes.budget and wishes.diets):
        raise SystemExit(f"The first or the last sentence of {length} characters was not read.")
    return seconds
