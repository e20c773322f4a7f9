"""`show`."""

from typing import TYPE_CHECKING, Annotated

import typer

from negotiation.cli.options import Folder, Json
from negotiation.errors import BadInput
from negotiation.screen.terminal import percent, print_json, print_table, say

if TYPE_CHECKING:
    from negotiation.store.folder import RunFolder

_LISTED = 40


def show(
    folder: Folder,
    game: Annotated[str | None, typer.Argument(metavar="GAME", help="A game's id, its start, or its number.")] = None,
    private: Annotated[bool, typer.Option("--private", help="Add thinking, unheard speech and whole notes.")] = False,
    notes: Annotated[
        bool, typer.Option("--notes", help="Print the last partner notes, for partner-notes=FILE.")
    ] = False,
    as_json: Json = False,
) -> None:
    """Show a run's games and results, or one game's transcript."""
    from negotiation.cli.results import print_results
    from negotiation.screen.transcript import Transcript
    from negotiation.store.folder import RunFolder, in_full

    run = RunFolder(folder)
    if notes:
        print_json(_last_notes(run))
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


def _last_notes(run: "RunFolder") -> dict[str, dict[str, list[str]]]:
    """By writer, partner and seat, from their game with the highest repeat."""
    latest: dict[tuple[str, str, int], tuple[int, str, int, str]] = {}
    for record in run.games():
        for played in record.rounds:
            for entry in (entry for entry in played.afterword if entry.source == "partner-notes"):
                place = record.agents[entry.seat], record.agents[1 - entry.seat], entry.seat
                found = record.repeat, record.game_id, played.round, entry.text.partition("\n")[2]
                latest[place] = max(found, latest.get(place, found))
    if not latest:
        raise BadInput(f"{run.path} holds no partner notes. Play it with --repair partner-notes.")
    saved: dict[str, dict[str, list[str]]] = {}
    for (writer, partner, seat), found in sorted(latest.items()):
        saved.setdefault(writer, {}).setdefault(partner, ["", ""])[seat] = found[-1]
    return saved
