"""What every command that plays has in common: the dry run, the results and the exit status."""

import shlex
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

import typer

from negotiation.cli.options import INTERRUPTED, STOPPED
from negotiation.screen.terminal import last_word, note
from negotiation.text import encodable

if TYPE_CHECKING:
    from negotiation.api.launch import Launch, Played


def launch(
    plan: "Callable[..., Launch]", context: typer.Context, show: Callable[[Path, bool], None] | None = None
) -> None:
    """Hand the command's flags to the Python function that takes the same, and show the results."""
    from negotiation.cli.results import print_results

    flags = dict(context.params)
    as_json = flags.pop("as_json")
    carry_out(plan(**flags), as_json, lambda path: (show or print_results)(path, as_json), "pilot" in flags)


def carry_out(planned: "Launch", as_json: bool, show: Callable[[Path], None], takes_pilot: bool = False) -> None:
    """Price it, or play it and `show` its folder. Exits unless it is complete."""
    from negotiation.api.launch import Caller
    from negotiation.cli.forecast import print_forecast

    caller = Caller(("negotiate", *map(encodable, sys.argv[1:])), live=not as_json)
    if planned.options.dry_run:
        print_forecast(planned.forecast(caller), as_json, takes_pilot)
        return
    # What a user's class prints must not spoil the JSON.
    with redirect_stdout(sys.stderr if as_json else sys.stdout):
        played = planned.play(caller)
    show(played.path)
    if played.stopped:
        _say_how_to_go_on(played)
    if played.advice:
        last_word(played.advice)
    if played.stopped or played.advice:
        raise typer.Exit(INTERRUPTED if played.status.interrupted else STOPPED)


def _say_how_to_go_on(played: "Played") -> None:
    capped = played.status.capped
    if played.goes_on_by_repeating:
        note(f"{played.stopped} To go on, give the same command again{' with a higher --max-cost' * capped}.", "red")
        return
    note(f"{played.stopped} Go on with:", "red")
    note(shlex.join(["negotiate", "resume", str(played.path), *["--max-cost", "USD"] * capped]))
