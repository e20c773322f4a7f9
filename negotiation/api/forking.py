"""`fork`: choose the rounds, and plan their fresh endings."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path
from typing import get_args

from pydantic import Field

from negotiation.api.arguments import Folder, GivenAgent, Roster, several
from negotiation.api.launch import Launch, Options, default_folder
from negotiation.errors import BadInput, unknown
from negotiation.files import validate_flags
from negotiation.game import Frozen, Outcome
from negotiation.repairs import in_order
from negotiation.screen.terminal import note
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Change
from negotiation.store.records import GameRecord, RoundRecord
from negotiation.study.forking import fork_point, plan_fork
from negotiation.text import counted, encodable


class _Request(Frozen):
    round: int | None
    message: int | None = Field(ge=0)
    label: str | None
    repair: list[str] | None
    reword: str | None
    games: int = Field(ge=1)
    seed: int


def fork(
    folder: Folder,
    game: str | int | None = None,
    *,
    round: int | None = None,
    message: int | None = None,
    at_bid: bool = False,
    label: str | None = None,
    repair: str | Sequence[str] | None = None,
    agent: Mapping[int, GivenAgent] | str | Sequence[str] | None = None,
    reword: str | None = None,
    games: int = 10,
    seed: int = 0,
    out: Folder | None = None,
    concurrency: int | None = None,
    workers: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
) -> Launch:
    """Replay recorded games up to a point, then play fresh endings. The arguments are the flags of `negotiate fork`.

    Args:
        folder: The source run's folder, or the `Run`.
        game: A game's id, its start, or its number.
        agent: Who takes over a seat, such as `{1: "sonnet"}`.
    """
    arguments, command = dict(locals(), repair=several(repair)), "negotiate fork"
    options, roster = Options.among(arguments, command), Roster()
    asked = validate_flags(_Request, {name: arguments[name] for name in _Request.model_fields}, command)
    if at_bid and asked.message is not None:
        raise BadInput("--message and --at-bid each say where in the round to fork. Give one of them.")
    source = RunFolder(folder)
    if (options.out or default_folder("fork")).resolve().is_relative_to(source.path.resolve()):
        raise BadInput(f"A fork never alters its source. Give --out a folder outside {source.path}.")
    change = Change(
        repairs=in_order(set(asked.repair or ()) - {"none"}),
        agents=_seats(agent, roster),
        reword=None if asked.reword is None else encodable(asked.reword),
    )
    chosen, kept = _chosen(source, None if game is None else str(game), asked.round, asked.label), asked.message or 0
    # In a game that already has the change both arms are the same, which would pull the effect towards zero.
    chosen = _narrowed(chosen, lambda game, _: change.alters(game), "of games that already have this change")
    if asked.label:
        chosen = _narrowed(
            chosen, lambda game, n: len(game.rounds[n - 1].messages) >= kept, f"without a message {kept}"
        )
        if _label_name(asked.label) == "poor_plan":
            _note_made_good([game.rounds[number - 1] for game, number in chosen])
    points = [fork_point(record, number, "all" if at_bid else kept) for record, number in chosen]
    manifest = plan_fork(source, (record for record, _ in chosen), points, change, asked.games, asked.seed, roster.file)
    # The source is the best pilot there could be for its own forks.
    return Launch(manifest, roster.file, options.changed(pilot=source.path if dry_run else None))


def _seats(given: object, roster: Roster) -> dict[int, str]:
    if isinstance(given, Mapping):
        given = [f"{seat}={name}" for seat, name in zip(given, roster.names(given.values()), strict=True)]
    seats = {}
    for text in map(str, several(given)):
        seat, _, name = (part.strip() for part in text.partition("="))
        seat = seat.removeprefix("player_")
        if seat not in ("0", "1") or not name:
            raise BadInput(f"--agent takes a seat, 0 or 1, and an agent, such as 1=sonnet; not {text!r}.")
        if int(seat) in seats:
            raise BadInput(f"--agent names seat {seat} twice.")
        seats[int(seat)] = name
    return dict(sorted(seats.items()))


def _chosen(source: RunFolder, game: str | None, number: int | None, label: str | None) -> list[tuple[GameRecord, int]]:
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
    chosen: list[tuple[GameRecord, int]], suits: Callable[[GameRecord, int], bool], others: str
) -> list[tuple[GameRecord, int]]:
    """If no round suits, all are kept, so that planning can say what is wrong with them."""
    kept = [(game, number) for game, number in chosen if suits(game, number)]
    if 0 < len(kept) < len(chosen):
        note(f"Left out: {counted(len(chosen) - len(kept), 'round')} {others}.")
    return kept or chosen


def _note_made_good(rounds: list[RoundRecord]) -> None:
    """The report counts a poor plan only where it cost points, and so has fewer such rounds."""
    if whole := sum(played.outcome == "optimal" for played in rounds):
        note(f"Included: {counted(whole, 'round')} that lost nothing, since a seat did not keep to the poor plan.")


def _label_name(label: str) -> str:
    return label.replace("-", "_").removeprefix("loss_")


def _labelled(path: Path, label: str) -> list[tuple[str, int]]:
    from negotiation_analysis import LEDGER, load
    from negotiation_analysis.stats.selection import played

    run, name = load(path), _label_name(label)
    rounds = played(run.rounds)
    choices = {outcome: rounds["outcome"] == outcome for outcome in get_args(Outcome)}
    choices |= {loss.removeprefix("loss_"): rounds[loss] > 0 for loss in LEDGER if loss != "loss_invalid"}
    choices["recovered"] = rounds["loss_recovered"] < 0
    choices |= {known: rounds[known] for known in run.labels}
    if name not in choices:
        raise unknown("label", label, choices)
    found = rounds[choices[name].fillna(False)]
    return sorted(zip(found["game_id"].tolist(), found["round"].tolist(), strict=True))
