from collections import Counter

import pytest
from google.adk.models import BaseLlm

from evals.real_model import CASES, ENVIRONMENT, run_case
from trip_agent.responses import free_response, model_text
from trip_agent.rules.model import RulesModel


class Talker(BaseLlm):
    model: str = "talker"
    words: str

    async def generate_content_async(self, llm_request, stream=False):
        yield free_response(model_text(self.words))


@pytest.fixture(autouse=True)
def pinned(monkeypatch):
    for name, value in ENVIRONMENT.items():
        monkeypatch.setenv(name, value)


@pytest.mark.parametrize("case", CASES.values(), ids=CASES)
async def test_rules_gets_each_case_right(case):
    assert all(case.judge(await run_case(case, RulesModel())).values())


async def test_steps_of_a_silent_model_count_for_rules_and_code():
    run = await run_case(CASES["english"], Talker(words=""))
    takers = Counter(step.taker for step in run.steps)
    assert set(takers) == {"rules", "code"}
    assert run.plan


async def test_a_right_figure_without_the_tool_is_wrong():
    run = await run_case(CASES["question"], Talker(words="That is 807 euros."))
    assert [step.taker for step in run.steps] == ["model"]
    assert [quality for quality, holds in CASES["question"].judge(run).items() if not holds] == ["807 from calculate"]
