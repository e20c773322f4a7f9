"""Plan a fork: recorded games, copied up to a point and then played on afresh."""

from collections.abc import Collection, Iterable, Sequence
from typing import Literal

from negotiation import limits
from negotiation.agents import AgentsFile, AgentSpec, resolve_agent
from negotiation.agents.specs import BUILT_IN
from negotiation.errors import BadInput
from negotiation.game.moves import count_words
from negotiation.repairs import check_together
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Change, ForkPoint, Forks, Manifest
from negotiation.store.records import GameRecord, variant_name
from negotiation.study.continuing import Unlike, current_agents
from negotiation.study.planning import complete


def fork_point(game: GameRecord, round_number: int, messages: int | Literal["all"]) -> ForkPoint:
    """The point after `messages` of a round's talk. With "all", both bids are made afresh."""
    if game.error:
        raise BadInput(f"{game.game_id} failed, so it has no result to fork: {game.error}")
    if not 1 <= round_number <= len(game.rounds):
        raise BadInput(f"{game.game_id} ends with round {len(game.rounds)}, so there is no round {round_number}.")
    spoken = len(game.rounds[round_number - 1].messages)
    if messages != "all" and messages > spoken:
        talk = f"ends with message {spoken}" if spoken else "has no talk"
        raise BadInput(f"Round {round_number} of {game.game_id} {talk}, so there is no message {messages}.")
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
    _check_change(change, list(originals.values()), ordered)
    forks = Forks(
        source=source.path.resolve().name, originals=originals, points=ordered, change=change, endings=endings
    )
    manifest = inherited(old, originals.values()).changed(seed=seed, forks=forks)
    try:
        # The control must be played by the agents that played the original, and with the same prompts.
        manifest = manifest.changed(agents=current_agents(manifest, file))
    except Unlike as difference:
        raise BadInput(f"Cannot fork {source.path}: {difference}. Restore that: the control needs it.") from None
    # What the source recorded stands for the control, even if the same name would now resolve to something else.
    new_agents = [name for name in change.agents.values() if name not in manifest.agents]
    manifest = manifest.changed(agents=_taking_over(manifest, change, file) | manifest.agents)
    manifest = complete(manifest, new_agents, [text for text in change.repairs if text not in manifest.repairs], file)
    for game in originals.values():
        check_together({text: manifest.repairs[text] for text in (*game.repairs, *change.repairs)}, game.agents)
    return manifest.changed(providers=old.providers | file.providers)


def inherited(old: Manifest, games: Collection[GameRecord]) -> Manifest:
    """A fork's manifest with all that it takes to play these games on, as their run recorded it."""
    repairs = {text: old.repairs[text] for game in games for text in game.repairs}
    names = {name for game in games for name in (*game.agents, *game.seated)}
    names |= {name for spec in repairs.values() for name in spec.load()(spec.setting).consults()}
    scenarios = {name for game in games for name in game.scenarios}
    used = ("agents/", "repairs/") if repairs else "agents/"
    return Manifest(
        kind="fork",
        name="fork",
        concurrency=old.concurrency,
        agents={name: spec for name, spec in old.agents.items() if name in names},
        repairs=repairs,
        factors=old.factors,
        scenarios={name: scenario for name, scenario in old.scenarios.items() if name in scenarios},
        themes=old.themes,
        prompts={name: text for name, text in old.prompts.items() if name.startswith(used)},
    )


def _taking_over(manifest: Manifest, change: Change, file: AgentsFile) -> dict[str, AgentSpec]:
    """Whoever takes over a seat gets its levels, so that the arms differ in the agent alone."""
    levels = {
        variant_name(name, game.variants[seat]): (name, manifest.agents[game.seated[seat]].changes)
        for game in manifest.originals.values()
        for seat, name in change.agents.items()
        if game.variants[seat] and name not in BUILT_IN
    }
    return {
        new: resolve_agent(name, file, changes) for new, (name, changes) in levels.items() if new not in manifest.agents
    }


def _check_change(change: Change, games: Sequence[GameRecord], points: Sequence[ForkPoint]) -> None:
    if change.reword is not None:
        if any(point.messages == 0 for point in points):
            raise BadInput("--reword replaces the last message before the fork, so name that one with --message.")
        if len(change.reword) > limits.MESSAGE_CHARACTERS:
            raise BadInput(f"--reword is over the limit of {limits.MESSAGE_CHARACTERS:,} characters a message.")
        for game in games:
            if (words := game.conditions.words) and count_words(change.reword) > words:
                raise BadInput(f"--reword has {count_words(change.reword)} words, and {game.game_id} allows {words}.")
    elif change and not any(map(change.alters, games)):
        raise BadInput("That changes nothing: the original already has those agents and repairs.")
