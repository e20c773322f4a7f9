"""From a function that plans a launch to the one that a Python user calls."""

import inspect
from collections.abc import Callable
from functools import wraps
from typing import TYPE_CHECKING, ParamSpec

from negotiation.api.forecast import Forecast
from negotiation.api.launch import Caller, Launch
from negotiation.errors import blaming_files
from negotiation.files.environment import load_dotenv
from negotiation.screen.terminal import note

if TYPE_CHECKING:
    from negotiation_analysis import Run

P = ParamSpec("P")
_RETURNS = """
    Returns:
        The `Run`, or with `dry_run` the estimate. A run that stops early, as at `max_cost`, is returned with what
        it has, and `run.stopped` says why. The same call again plays only what is missing.

    Raises:
        BadInput: With the command's message. Nothing has been spent.
        KeyboardInterrupt: Once the calls in flight are on record. The run can be resumed.
    """


def entry_point(plan: Callable[P, Launch]) -> "Callable[P, Run | Forecast]":
    @wraps(plan)
    def call(*arguments: P.args, **options: P.kwargs) -> "Run | Forecast":
        with blaming_files():
            load_dotenv()
            launch, caller = plan(*arguments, **options), Caller((f"negotiation.{plan.__name__}",), repeatable=True)
            if launch.options.dry_run:
                return launch.forecast(caller)
            played = launch.play(caller)
        if played.stopped:
            cap = " with a higher max_cost" * played.status.capped
            note(f"{played.stopped} To go on, make the same call again{cap}.", "red")
            if played.status.interrupted:
                raise KeyboardInterrupt
        if played.advice:
            note(played.advice, "red")
        return launch.result(played)

    call.__doc__ = f"{plan.__doc__}".rstrip() + "\n" + _RETURNS
    call.__signature__ = inspect.signature(plan).replace(return_annotation="Run | Forecast")  # type: ignore[attr-defined]
    return call
