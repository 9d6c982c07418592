"""What a keyless plan on the command line is spared, and that what was postponed still works."""

import json
import subprocess
import sys
from pathlib import Path

from trip_agent.startup import Postponed

SCRIPT = """
import atexit, sys
from trip_agent.cli import main
names = ("authlib", "aiohttp", "pyvrp", "yaml")
atexit.register(lambda: print("Loaded:", *filter(sys.modules.get, names), file=sys.stderr))
main()
"""


def test_a_keyless_day_of_tours_loads_no_sign_in_second_http_client_or_solver(monkeypatch):
    monkeypatch.setenv("TRIP_MODEL", "rules")
    command = [sys.executable, "-c", SCRIPT, "plan", "1 day in Rome", "--json"]
    done = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, encoding="utf-8")
    assert done.stderr.splitlines()[-1] == "Loaded: yaml"
    assert len(json.loads(done.stdout)["itinerary"]) == 1


def test_a_postponed_module_is_imported_by_the_first_call(monkeypatch):
    monkeypatch.setitem(sys.modules, "colorsys", Postponed("colorsys"))
    from colorsys import rgb_to_hsv

    assert isinstance(sys.modules["colorsys"], Postponed)
    assert rgb_to_hsv(1, 0, 0) == (0, 1, 1)
    assert not isinstance(sys.modules["colorsys"], Postponed)
