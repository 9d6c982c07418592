"""The relay carries conversations on from a model's answers."""

import json

from evals.relay.__main__ import carry_on


async def test_a_shared_beginning_is_asked_once_and_long_parts_are_not_repeated(tmp_path):
    now = "2027-01-15T09:00:00+00:00"
    cases = [{"id": name, "after": "Hello", "now": now, "message": f"Thanks, {name}"} for name in ("A", "B")]
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)))

    async def answer(sheet, text):
        requests = (tmp_path / f"requests-{sheet}.txt").read_text()
        ids = [line.split()[2] for line in requests.splitlines() if line.startswith("===== REQUEST")]
        (tmp_path / "given.json").write_text(json.dumps([{"id": name, "text": text} for name in ids]))
        await carry_on(tmp_path, [tmp_path / "given.json"], again=False, repeat=False)
        return ids, requests

    await carry_on(tmp_path, [], again=False, repeat=False)
    first_ids, first = await answer(1, "Hello to you.")
    second_ids, second = await answer(2, "You're welcome.")

    assert (len(first_ids), second_ids) == (1, ["A/root/1", "B/root/1"])
    assert "You are trip-agent, a travel planner who talks" in first
    assert "Hello to you." in second
    assert len(second) < len(first) / 3
    assert (tmp_path / "replies" / "B.md").read_text() == "You're welcome."
    assert {json.loads(line)["by"] for line in (tmp_path / "answers.jsonl").read_text().splitlines()} == {"model"}
