"""`interview` and `explain`: ask a recorded run more, in folders of their own inside it."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from pydantic import Field

from negotiation.agents import read_agents_file
from negotiation.api.arguments import Folder, several
from negotiation.api.explaining import Explaining
from negotiation.api.forecast import Forecast
from negotiation.api.launch import Caller, Launch, Options, Played
from negotiation.errors import BadInput
from negotiation.files import validate_flags
from negotiation.game import SEATS, Frozen
from negotiation.repairs import in_order, resolve_repair
from negotiation.review.interview.task import Moment
from negotiation.review.stored import EXPLANATIONS, INTERVIEWS, StoredReviews
from negotiation.screen.terminal import note
from negotiation.store.folder import RunFolder
from negotiation.store.records import GameRecord, RoundRecord
from negotiation.study.reviewing import Reviewer


class _Request(Frozen):
    round: int | None = Field(ge=1)
    top: int = Field(ge=1, le=100)
    games: int | None = Field(ge=1, le=1000)
    repair: list[str]


@dataclass(frozen=True)
class _Interviewing(Launch):
    """With no manifest, all has been asked already."""

    source: Path

    def forecast(self, caller: Caller) -> Forecast:
        return super().forecast(caller) if self.manifest else Forecast.of_nothing()

    def play(self, caller: Caller) -> Played:
        played = super().play(caller) if self.manifest else Played.with_nothing_to_do(self.source / INTERVIEWS)
        return played.as_review_of(self.source)


def interview(
    folder: Folder,
    *,
    lost: bool = False,
    concurrency: int | None = None,
    workers: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
) -> Launch:
    """Ask both seats of each recorded round, privately, what they took the talk to have settled.

    The answers become columns of the run's `seats` and `rounds`.

    Args:
        folder: The run's folder, or the `Run`.
        lost: Only the rounds that lost points.
    """
    options, file = Options.among(dict(locals()), "negotiate interview"), read_agents_file()
    source = RunFolder(folder)
    games = {game.game_id: game for game in sorted(source.games(), key=lambda game: game.seed)}
    reviewer, stored = Reviewer(source.manifest, games, file), StoredReviews(source.path)
    rounds = [(game, played) for game, played in _rounds(games) if played.messages]
    if not (rounds := [(game, played) for game, played in rounds if not lost or played.joint < played.optimum]):
        raise BadInput(
            f"{source.path} holds no round with talk{' that lost points' * lost}, so there is nobody to ask."
        )
    moments = [
        Moment(game.game_id, played.round, len(played.messages), seat) for game, played in rounds for seat in SEATS
    ]
    agents = {moment: games[moment.game_id].seated[moment.seat] for moment in moments if moment not in stored.accounts}
    silent = {name: why for name in dict.fromkeys(agents.values()) if (why := reviewer.why_silent(name))}
    new = [moment for moment, name in agents.items() if name not in silent]
    if silent:
        reasons = f"{', '.join(silent)}: {'; '.join(dict.fromkeys(silent.values()))}."
        if not (new or stored.accounts):
            raise BadInput(f"Cannot interview {reasons}")
        note(f"Not interviewed: {reasons}", "yellow")
    manifest = reviewer.plan(INTERVIEWS, stored.manifest(INTERVIEWS), new) if new else None
    return _Interviewing(manifest, file, options.changed(out=source.path / INTERVIEWS), source.path)


def explain(
    folder: Folder,
    game: str | int | None = None,
    *,
    round: int | None = None,
    top: int = 3,
    games: int | None = None,
    repair: str | Sequence[str] | None = None,
    concurrency: int | None = None,
    workers: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
) -> Explaining:
    """Find the message at which a round lost its points, and the repair that wins them back.

    The results are in the run's `explanations`.

    Args:
        folder: The run's folder, or the `Run`.
        game: A game's id, its start, or its number. By default, any.
        top: How many of the costliest rounds.
        games: Endings to spend on each point of the talk, on average, and on each repair.
        repair: Try these in place of the repairs that are aimed at the cause. "none" tries none.
    """
    arguments, command = dict(locals(), repair=several(repair)), "negotiate explain"
    options, file = Options.among(arguments, command), read_agents_file()
    asked = validate_flags(_Request, {name: arguments[name] for name in _Request.model_fields}, command)
    source = RunFolder(folder)
    repairs = in_order(set(asked.repair) - {"none"})
    for text in repairs:
        resolve_repair(text, source.manifest.agents)
    records = {record.game_id: record for record in (source.games() if game is None else [source.game(str(game))])}
    if game is not None and (failure := next(iter(records.values())).error):
        raise BadInput(f"That game failed, so it has no result to explain: {failure}")
    rounds = [(record, played) for record, played in _rounds(records) if asked.round in (None, played.round)]
    if not rounds:
        which = "no finished round" if asked.round is None else f"no round {asked.round}"
        raise BadInput(f"{next(iter(records)) if game is not None else source.path} has {which} to explain.")
    costly = sorted(((record, played) for record, played in rounds if played.joint < played.optimum), key=_by_cost)
    return Explaining(
        None,
        file,
        options.changed(out=source.path / EXPLANATIONS),
        source,
        rounds=[(record.game_id, played.round) for record, played in costly[: asked.top]],
        games=asked.games,
        repairs=repairs if asked.repair else None,
    )


def _rounds(games: dict[str, GameRecord]) -> list[tuple[GameRecord, RoundRecord]]:
    return [
        (game, played) for game in games.values() if not game.error for played in game.rounds if not played.replayed
    ]


def _by_cost(place: tuple[GameRecord, RoundRecord]) -> tuple[bool, bool, float, str, int]:
    """Rounds with no talk or with an unusable bid come last, since no sentence lost them."""
    game, played = place
    return played.outcome == "invalid", not played.messages, played.joint - played.optimum, game.game_id, played.round
