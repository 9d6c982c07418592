"""The `trip-agent` command. It imports nothing slow until Ctrl-C can be caught."""

import atexit
import gc
import os
import sys
from types import ModuleType

__all__ = ["main"]

_INTERRUPTED = 130
_OBJECTS_BETWEEN_SWEEPS = 2_000_000
_SERVERS = ("web", "chat", "mcp")


def main() -> None:
    """Run the command."""
    if not set(sys.argv[1:2]) & set(_SERVERS):
        # Nearly all that start-up makes lives to the end, so sweeping it again and again is wasted time.
        gc.set_threshold(_OBJECTS_BETWEEN_SWEEPS)
        atexit.register(_leave_memory_to_the_system)
        # Looking for plug-ins reads the metadata of every installed package.
        os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "__all__")
    # NumPy only carries matrices to the solver, and its idle threads would spin.
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
    try:
        from trip_agent.commands import run

        run()
    except KeyboardInterrupt:
        sys.exit(_INTERRUPTED)


def _leave_memory_to_the_system() -> None:
    """On its way out Python would free each object in turn. It cannot free what a frozen cycle holds."""
    held: list[object] = [dict(vars(module)) for module in list(sys.modules.values()) if type(module) is ModuleType]
    held.append(held)
    gc.freeze()
