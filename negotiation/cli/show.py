"""`show`."""

from typing import TYPE_CHECKING, Annotated

import typer

from negotiation.cli.options import Folder, Json
from negotiation.screen.terminal import percent, print_json, print_table, say

if TYPE_CHECKING:
    from negotiation.store.folder import RunFolder

_LISTED = 40


def show(
    folder: Folder,
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="A game's id, its start, or its number.")] = None,
    private: Annotated[bool, typer.Option("--private", help="Add private notes and all that went unheard.")] = False,
    notes: Annotated[
        bool, typer.Option("--notes", help="Print the last partner notes, for partner-notes=FILE.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Show a run's games and results, or one game's transcript."""
    from negotiation.api.results import last_notes
    from negotiation.cli.results import print_results
    from negotiation.screen.transcript import Transcript
    from negotiation.store.folder import RunFolder, in_full

    run = RunFolder(folder)
    if notes:
        print_json(last_notes(run))
    elif game is not None:
        record = run.game(game)
        if as_json:
            print_json(in_full(record))
        else:
            Transcript(record, run.manifest, private).print(record)
    else:
        if not as_json:
            _list_games(run, private)
        print_results(folder, as_json)


def _list_games(run: "RunFolder", private: bool) -> None:
    from negotiation.screen.transcript import Transcript
    from negotiation.store.summary import describe_cell

    rows = []
    for record in run.games():
        if run.manifest.planned_games == 1 and not record.abandoned:
            Transcript(record, run.manifest, private).print(record)
            return
        shares = [played.joint / played.optimum for played in record.rounds if not played.replayed]
        result = record.status if record.error else percent(sum(shares) / len(shares))
        rows.append([record.game_id, " + ".join(record.agents), describe_cell(record), result])
    if rows:
        numbered = ([number, *row] for number, row in enumerate(sorted(rows)[:_LISTED], 1))
        print_table(["#", "game", "seats", "conditions", "efficiency"], numbered, text_columns=4)
    if len(rows) > _LISTED:
        say(f"… and {len(rows) - _LISTED:,} more. `negotiate export {run.path} --table games` lists them all.")
