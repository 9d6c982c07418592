"""The command line: results on standard output, everything else on standard error, and no traceback."""

import json
import logging
import re
import subprocess
import sys
from pathlib import Path

import pytest

from trip_agent.cli import main


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    monkeypatch.chdir(tmp_path)

    def command(*arguments):
        monkeypatch.setattr("sys.argv", ["trip-agent", *map(str, arguments)])
        with pytest.raises(SystemExit) as stop:
            main()
        return (stop.value.code, *capsys.readouterr())

    yield command
    logging.disable(logging.NOTSET)


def test_plan_prints_json_with_progress_apart(run):
    code, out, err = run("plan", "2 days in Rome for two", "--json")
    plan = json.loads(out)
    assert (code, plan["format"], len(plan["itinerary"]), plan["request"]["travellers"]) == (0, 1, 2, 2)
    assert len(err.splitlines()) == 3


def test_blueprint_stops_after_the_planner(run):
    code, out, err = run("plan", "2 days in Rome", "--blueprint")
    assert (code, json.loads(out)["request"]["destinations"], len(err.splitlines())) == (0, ["Rome"], 1)


def test_a_request_file_needs_only_locations_interests_and_pace(run, tmp_path):
    (tmp_path / "trip.yaml").write_text("locations: [Kyoto, Osaka]\ninterests: [food]\npace: relaxed\n")
    code, out, _ = run("plan", "--request", "trip.yaml")
    assert code == 0
    assert "No dates were given" in out
    assert "No length was given" in out


def test_a_saved_trip_is_checked_revised_and_exported(run, tmp_path):
    assert run("plan", "2 days in Rome", "--out", "trip")[0] == 0
    (saved,) = (tmp_path / "trip").glob("*.json")
    assert run("check", saved)[0] == 0
    code, out, _ = run("plan", "--trip", saved, "drop the Colosseum", "--out", "trip")
    assert code == 0
    assert re.search("Taken out: .*Colosseum", out)
    assert json.loads(saved.read_text())["revision"] == 2
    assert run("export", saved, "--out", "again")[0] == 0
    assert len(list((tmp_path / "again").iterdir())) == len(list((tmp_path / "trip").iterdir()))


def test_check_exits_1_on_faults_and_fix_mends_them(run, tmp_path):
    (tmp_path / "plan.txt").write_text(
        "Day 1, 2027-05-04, Paris\n10:00 Louvre\nDay 2, 2027-05-05\n10:00 Eiffel Tower\n"
    )
    code, out, _ = run("check", "plan.txt", "--json")
    assert (code, [fault["date"] for fault in json.loads(out)["faults"]]) == (1, ["2027-05-04"])
    code, out, _ = run("check", "plan.txt", "--fix", "--json")
    (tmp_path / "fixed.json").write_text(out)
    assert (code, run("check", "fixed.json")[0]) == (0, 0)


@pytest.mark.parametrize(
    ("arguments", "said"),
    [
        (["plan", "3 days in Xqzzy", "--json"], "Xqzzy"),
        (["plan", "去巴黎玩500天"], "1 到 90 天"),
        (["plan"], "--request FILE"),
        (["plan", "--request", "absent.json"], "absent.json cannot be read"),
        (["check", "."], "cannot be read"),
    ],
)
def test_no_result_is_a_plain_message_and_exit_2(run, arguments, said):
    code, out, err = run(*arguments)
    assert (code, out) == (2, "")
    assert said in err


def test_a_bad_setting_is_named(run, monkeypatch):
    monkeypatch.setenv("TRIP_NOW", "yesterday")
    code, _, err = run("plan", "2 days in Rome")
    assert (code, "TRIP_NOW" in err) == (2, True)


def test_doctor_names_the_model_and_each_source(run):
    code, out, _ = run("doctor")
    assert code == 0
    assert all(name in out for name in ("Model: rules", "Open-Meteo", "SerpApi"))


def test_brief_prints_the_chat_reply(run):
    _, full, _ = run("plan", "2 days in Rome for two")
    code, brief, _ = run("plan", "2 days in Rome for two", "--brief")
    assert code == 0
    assert "Open " in full
    assert "Open " not in brief
    assert len(brief) < len(full) / 2


@pytest.mark.parametrize("encoding", ["utf-16", "utf-8-sig"])
def test_a_dot_env_is_read_as_windows_saves_it(run, tmp_path, monkeypatch, encoding):
    (tmp_path / ".env").write_text("TRIP_MODEL_TIMEOUT=soon\r\n", encoding=encoding)
    monkeypatch.setenv("TRIP_MODEL_TIMEOUT", "")
    monkeypatch.delenv("TRIP_MODEL_TIMEOUT")
    code, _, err = run("doctor")
    assert (code, err.split(" cannot")[0]) == (2, "The setting TRIP_MODEL_TIMEOUT")


def test_half_an_emoji_is_no_error(run):
    assert run("plan", "1 day in Rome \ud83d", "--json")[0] == 0


def test_ctrl_c_during_the_first_imports_leaves_no_traceback():
    script = """
import sys
from trip_agent.cli import main
class Impatient:
    def find_spec(self, name, *_):
        if name == "typer":
            raise KeyboardInterrupt
sys.meta_path.insert(0, Impatient())
main()
"""
    done = subprocess.run([sys.executable, "-c", script], cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (done.returncode, done.stderr) == (130, "")
