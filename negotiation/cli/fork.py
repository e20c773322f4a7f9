"""`fork`."""

from collections.abc import Callable
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, get_args

import typer

from negotiation.cli.launch import Launch, default_folder
from negotiation.cli.options import Concurrency, DryRun, Folder, Json, MaxCost, Out, Repairs, Workers
from negotiation.errors import BadInput, unknown
from negotiation.screen.terminal import note
from negotiation.text import counted, encodable

if TYPE_CHECKING:
    from negotiation.store.folder import RunFolder
    from negotiation.store.records import GameRecord


def fork(
    folder: Folder,
    game: Annotated[str | None, typer.Argument(metavar="[GAME]", help="A game's id, its start, or its number.")] = None,
    round_number: Annotated[
        int | None, typer.Option("--round", metavar="N", help="Play afresh from the start of this round.")
    ] = None,
    message: Annotated[
        int | None, typer.Option(metavar="M", min=0, help="Keep the round's first M messages too.")
    ] = None,
    at_bid: Annotated[bool, typer.Option("--at-bid", help="Keep all the round's talk, and bid afresh.")] = False,
    label: Annotated[
        str | None, typer.Option(metavar="NAME", help="Fork every round with this label, loss or outcome.")
    ] = None,
    repair: Repairs = None,
    agent: Annotated[
        list[str] | None, typer.Option(metavar="SEAT=AGENT", help="Another agent takes over seat 0 or 1.")
    ] = None,
    reword: Annotated[str | None, typer.Option(metavar="TEXT", help="Replaces the last message that is kept.")] = None,
    games: Annotated[
        int, typer.Option(metavar="N", min=1, help="Endings for each fork; as many again with a change.")
    ] = 10,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes scripted play in the endings.")] = 0,
    out: Out = None,
    concurrency: Concurrency = None,
    workers: Workers = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Replay recorded games up to a point with no call, then play fresh endings, with and without a change."""
    from negotiation.agents import read_agents_file
    from negotiation.repairs import in_order
    from negotiation.store.folder import RunFolder
    from negotiation.store.manifest import Change
    from negotiation.study.forking import fork_point, plan_fork

    if at_bid and message is not None:
        raise BadInput("--message and --at-bid each say where in the round to fork. Give one of them.")
    source = RunFolder(folder)
    if (out or default_folder("fork")).resolve().is_relative_to(folder.resolve()):
        raise BadInput(f"A fork never alters its source. Give --out a folder outside {folder}.")
    change = Change(
        repairs=in_order(set(repair or ()) - {"none"}),
        agents=_seats(agent or []),
        reword=None if reword is None else encodable(reword),
    )
    chosen = _chosen(source, game, round_number, label)
    # In a game that already has the change both arms are the same, which would pull the effect towards zero.
    chosen = _narrowed(chosen, lambda game, _: change.alters(game), "of games that already have this change")
    if label and message:
        chosen = _narrowed(
            chosen, lambda game, n: len(game.rounds[n - 1].messages) >= message, f"without a message {message}"
        )
    points = [fork_point(record, number, "all" if at_bid else message or 0) for record, number in chosen]
    manifest = plan_fork(source, (record for record, _ in chosen), points, change, games, seed, read_agents_file())
    # The source is the best pilot there could be for its own forks.
    Launch(out, max_cost, concurrency, workers, None, dry_run, folder if dry_run else None, as_json).go(manifest)


def _seats(texts: list[str]) -> dict[int, str]:
    seats = {}
    for text in texts:
        seat, _, name = (part.strip() for part in text.partition("="))
        seat = seat.removeprefix("player_")
        if seat not in ("0", "1") or not name:
            raise BadInput(f"--agent takes a seat, 0 or 1, and an agent, such as 1=sonnet; not {text!r}.")
        if int(seat) in seats:
            raise BadInput(f"--agent names seat {seat} twice.")
        seats[int(seat)] = name
    return dict(sorted(seats.items()))


def _chosen(
    source: "RunFolder", game: str | None, number: int | None, label: str | None
) -> "list[tuple[GameRecord, int]]":
    """The games and rounds to fork. A game or a round narrows a label."""
    if label is None:
        if game is None and source.manifest.planned_games != 1:
            raise BadInput(f"Name a game (`negotiate show {source.path}` lists them), or choose rounds with --label.")
        record = source.game(game or "1")
        if number is None:
            raise BadInput("Say where to fork with --round, or choose rounds with --label.")
        return [(record, number)]
    only = None if game is None else source.game(game).game_id
    places = [
        (game_id, found)
        for game_id, found in _labelled(source.path, label)
        if only in (None, game_id) and number in (None, found)
    ]
    if not places:
        where = f"No round{'' if number is None else f' {number}'} of {only or source.path}"
        raise BadInput(f"{where} is {label}, so there is nothing to fork.")
    wanted = {game_id for game_id, _ in places}
    records = {record.game_id: record for record in source.games() if record.game_id in wanted}
    return [(records[game_id], found) for game_id, found in places]


def _narrowed(
    chosen: "list[tuple[GameRecord, int]]", suits: "Callable[[GameRecord, int], bool]", others: str
) -> "list[tuple[GameRecord, int]]":
    """If no round suits, all are kept, so that planning can say what is wrong with them."""
    kept = [(game, number) for game, number in chosen if suits(game, number)]
    if 0 < len(kept) < len(chosen):
        note(f"Left out: {counted(len(chosen) - len(kept), 'round')} {others}.")
    return kept or chosen


def _labelled(path: Path, label: str) -> list[tuple[str, int]]:
    from negotiation.game import Outcome
    from negotiation_analysis import LEDGER, load
    from negotiation_analysis.stats.selection import played

    run, name = load(path), label.replace("-", "_").removeprefix("loss_")
    rounds = played(run.rounds)
    choices = {outcome: rounds["outcome"] == outcome for outcome in get_args(Outcome)}
    choices |= {loss.removeprefix("loss_"): rounds[loss] > 0 for loss in LEDGER if loss != "loss_invalid"}
    choices |= {known: rounds[known] for known in run.labels}
    if name not in choices:
        raise unknown("label", label, choices)
    found = rounds[choices[name].fillna(False)]
    return sorted(zip(found["game_id"].tolist(), found["round"].tolist(), strict=True))
