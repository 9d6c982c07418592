"""A folder of itineraries is checked with rules, and with a model's answers."""

from evals.itineraries import check_folder
from evals.relay.recording import Answer, Call

DIARY = "We get to Paris on 2027-05-04 and, jet lag allowing, make straight for the Louvre."
LOUVRE = {"kind": "stop", "name": "Louvre", "quote": "for the Louvre", "day": 1, "date": "2027-05-04", "city": "Paris"}
UNFOUNDED = LOUVRE | {"name": "Panthéon"}


def test_a_request_is_written_out_and_its_answer_gives_the_models_report(tmp_path):
    (tmp_path / "diary.txt").write_text(DIARY)
    out = tmp_path / "out"

    assert check_folder(tmp_path, out, {}) == ["diary.txt"]
    assert DIARY in (out / "requests.txt").read_text(encoding="utf-8")
    assert not (out / "diary.txt.model.md").exists()

    call = Call(name="record_transcript", args={"kind": "plan", "entries": [LOUVRE, UNFOUNDED]})
    assert check_folder(tmp_path, out, {"diary.txt": Answer(id="diary.txt", calls=(call,))}) == []
    with_model, with_rules = ((out / f"diary.txt.{by}.md").read_text(encoding="utf-8") for by in ("model", "rules"))
    assert "closed" in with_model
    assert "Panthéon" in with_model
    assert "Panthéon" not in with_rules
