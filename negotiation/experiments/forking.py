"""Plan a fork: recorded games, copied up to a point and then played on afresh."""

from collections.abc import Iterable
from typing import Literal

from negotiation.agents import AgentsFile
from negotiation.errors import BadInput
from negotiation.experiments.continuing import Unlike, current_agents
from negotiation.experiments.folder import RunFolder
from negotiation.experiments.manifest import Change, ForkPoint, Forks, Manifest
from negotiation.experiments.planning import complete
from negotiation.experiments.records import GameRecord


def fork_point(game: GameRecord, round_number: int, messages: int | Literal["all"]) -> ForkPoint:
    """The point after `messages` of a round's talk. With "all", both bids are made afresh."""
    if not 1 <= round_number <= len(game.rounds):
        raise BadInput(f"{game.game_id} has {len(game.rounds)} finished rounds, so there is no round {round_number}.")
    spoken = len(game.rounds[round_number - 1].messages)
    if messages != "all" and messages > spoken:
        raise BadInput(
            f"Round {round_number} of {game.game_id} has {spoken} messages, so there is no message {messages}."
        )
    kept = spoken if messages == "all" else messages
    return ForkPoint(game_id=game.game_id, round=round_number, messages=kept, at_bid=messages == "all")


def plan_fork(
    source: RunFolder,
    games: Iterable[GameRecord],
    points: Iterable[ForkPoint],
    change: Change,
    endings: int,
    seed: int,
    file: AgentsFile,
) -> Manifest:
    old, originals, ordered = source.manifest, {game.game_id: game for game in games}, tuple(points)
    if old.kind == "import":
        raise BadInput(f"{source.path} holds imported games, whose agents cannot be asked to play on.")
    if change.reword is not None and any(point.messages == 0 for point in ordered):
        raise BadInput("--reword replaces the last message before the fork, so name that one with --message.")
    repairs = {text: old.repairs[text] for game in originals.values() for text in game.repairs}
    names = {name for game in originals.values() for name in game.agents}
    names |= {name for spec in repairs.values() for name in spec.load()(spec.setting).consults()}
    scenarios = {name for game in originals.values() for name in game.scenarios}
    manifest = Manifest(
        kind="fork",
        name="fork",
        seed=seed,
        agents={name: spec for name, spec in old.agents.items() if name in names},
        repairs=repairs,
        forks=Forks(
            source=source.path.resolve().name, originals=originals, points=ordered, change=change, endings=endings
        ),
        scenarios={name: scenario for name, scenario in old.scenarios.items() if name in scenarios},
        themes=old.themes,
    )
    try:
        # The control must be played by the agents that played the original.
        manifest = manifest.changed(agents=current_agents(manifest, file))
    except Unlike as difference:
        raise BadInput(
            f"Cannot fork {source.path}: {difference}. Restore that, and try a new one with --agent."
        ) from None
    return complete(manifest, change.agents.values(), change.repairs, file)
