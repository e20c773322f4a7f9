"""`import`."""

import sys
from pathlib import Path
from typing import Annotated

import typer

from negotiation.cli.options import Json, Out
from negotiation.screen.terminal import note
from negotiation.text import counted, encodable


def import_games(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="JSONL, one game a line: scenario, messages and bids.")],
    out: Out = None,
    as_json: Json = False,
) -> None:
    """Score games that were played elsewhere, and make a run of them."""
    from negotiation.api.launch import default_folder
    from negotiation.cli.results import print_results
    from negotiation.store.importing import import_run

    out = out or default_folder(file.stem)
    rescored, silent = import_run(file, out, ("negotiate", *map(encodable, sys.argv[1:])))
    if rescored.count:
        rounds = counted(rescored.count, "round")
        note(f"The rules give other rewards than the file in {rounds}, first at {rescored.first}.", "yellow")
    if silent.count:
        note(
            f"Taken for a no-talk baseline, having no message: {counted(silent.count, 'game')}, "
            f"first at {silent.first}. "
            'If the seats could have talked, state "conditions": {"talk": true}.',
            "yellow",
        )
    print_results(out, as_json)
