"""The game as a PettingZoo ParallelEnv with free-text talk."""

import os
from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from functools import partial
from random import Random
from typing import Any, Generic, NamedTuple, Self, TypeAlias, TypeVar

from gymnasium import Space
from pettingzoo import ParallelEnv

from negotiation.envs.spaces import TypedSpace, observation_space, random_action
from negotiation.errors import BadInput
from negotiation.files import family_of, load_scenarios, load_theme, pool_of, validate
from negotiation.game import (
    FORFEIT,
    Action,
    Conditions,
    Move,
    Note,
    Observation,
    Scenario,
    Setup,
    State,
    Unusable,
    draw_drops,
    scenario_sequence,
    solve,
    turns,
)
from negotiation.game.observations import move_for
from negotiation.text import listing, printable

PLAYERS = ("player_0", "player_1")
Seen = TypeVar("Seen")
Source: TypeAlias = str | os.PathLike[str] | Scenario | Sequence[Scenario]


class Step(NamedTuple, Generic[Seen]):
    observations: dict[str, Seen]
    rewards: dict[str, float]
    terminations: dict[str, bool]
    truncations: dict[str, bool]
    infos: dict[str, dict[str, str]]


class NegotiationEnv(ParallelEnv):  # type: ignore[misc]
    """Two seats talk in turns, then bid for shared resources.

    An observation is a `negotiation.Observation`. Its `phase` says what the seat's next action does:

    | phase  | the action `{"speech": str, "bid": None or {"buy": {…}, "runs": {…}}}`          |
    | ------ | ------------------------------------------------------------------------------- |
    | `talk` | `speech` goes to the partner. A `bid` is locked, and the partner must bid next. |
    | `bid`  | `bid` is the seat's purchase. Nobody hears `speech`.                            |
    | `wait` | is ignored, and may be left out.                                                |
    | `done` | The game is over.                                                               |

    | reward                      | when                                         |
    | --------------------------- | -------------------------------------------- |
    | the seat's project rewards  | on the step that completes both bids         |
    | 0                           | on every other step, and after an overdraw   |

    With `lock=False` nobody bids in talk, which ends early once two messages in a row have `"ready": True`.
    A seat's reward is its own under either `goal`, which changes only what the seat is told.

    An illegal action, such as a message over `words`, is silence in talk and an empty purchase in bidding;
    `infos[player]["error"]` says why. Nothing tells a speaker that its message was dropped.
    """

    metadata = {"name": "negotiation_v0", "render_modes": ["ansi"], "is_parallelizable": True}  # noqa: RUF012

    def __init__(self, deal: Callable[[Random], Setup], render_mode: str | None = None) -> None:
        """`deal` gives each game's setup from the env's random generator."""
        self.possible_agents = list(PLAYERS)
        self.agents: list[str] = []
        self.render_mode = render_mode
        self._deal = deal
        self._random = Random(0)
        self._spaces: dict[tuple[str, str], Space[Any]] = {}
        self.game: State = turns.start(deal(Random(0)))
        """The whole immutable state, private projects included. It is for referees, never for agents."""

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, Observation], dict[str, dict[str, str]]]:
        if seed is not None:
            self._random = Random(int(seed))
        self.game = turns.start(self._deal(self._random))
        self.agents = list(PLAYERS)
        return dict(zip(PLAYERS, self.game.views, strict=True)), {player: {} for player in PLAYERS}

    def step(self, actions: Mapping[str, Action | Move]) -> Step[Observation]:
        if not self.agents:
            raise RuntimeError("No game is in progress: call reset() first.")
        before = self.game
        first, second = PLAYERS
        infos: dict[str, dict[str, str]] = {first: {}, second: {}}
        moves, menus = {}, before.scenario.menus
        for seat in before.movers:
            action, view = actions.get(PLAYERS[seat]), before.views[seat]
            if isinstance(action, Move):
                moves[seat] = action
                continue
            try:
                moves[seat] = move_for(view, action, menus[seat], must_bid=view["phase"] == "bid")
            except Unusable as reason:
                moves[seat] = FORFEIT
                infos[PLAYERS[seat]]["error"] = str(reason)
        self.game = game = turns.play(before, moves)
        rewards = (0, 0) if game.closed is before.closed else game.closed[-1].result.rewards
        if done := game.views[0]["phase"] == "done":
            self.agents = []
        return Step(
            {first: game.views[0], second: game.views[1]},
            {first: float(rewards[0]), second: float(rewards[1])},
            {first: done, second: done},
            {first: False, second: False},
            infos,
        )

    def tell(self, note: Note) -> None:
        """Add a referee's note to one seat's observation."""
        self.game = turns.tell(self.game, note)

    def copy(self) -> Self:
        """An env that goes on from here independently. It is cheap, because the state is immutable."""
        twin = object.__new__(type(self))
        twin.__dict__ = self.__dict__ | {"agents": list(self.agents), "_random": Random(), "_spaces": {}}
        twin._random.setstate(self._random.getstate())
        return twin

    def observation_space(self, agent: str) -> Space[Any]:
        if ("observation", agent) not in self._spaces:
            self._spaces["observation", agent] = observation_space(partial(self._opening, agent))
        return self._spaces["observation", agent]

    def action_space(self, agent: str) -> Space[Any]:
        if ("action", agent) not in self._spaces:
            self._spaces["action", agent] = TypedSpace(Action, partial(self._any_action, agent))
        return self._spaces["action", agent]

    def render(self) -> str:
        """The public record: every result so far, and this round's talk as it was heard."""
        lines = [
            f"round {number}: {' against '.join(map(listing, closed.result.purchases))}"
            + (" (overdrawn)" if closed.result.overdrawn else "")
            for number, closed in enumerate(self.game.closed, 1)
        ]
        return printable("\n".join([*lines, *(f"{PLAYERS[seat]}: {text}" for seat, text in self.game.heard)]))

    def _opening(self, agent: str, rng: Any) -> Observation:
        return turns.start(self._deal(Random(int(rng.integers(2**32))))).views[PLAYERS.index(agent)]

    def _any_action(self, agent: str, rng: Any) -> Action:
        return random_action(self.game.scenario.menus[PLAYERS.index(agent)], rng)


class Dealer:
    """Draws each game's scenarios from an id, a file, a folder, a pool or Scenarios, and an opener if none is set."""

    def __init__(self, source: Source, conditions: Conditions, opener: int | None = 0, fresh_seat: int = 1) -> None:
        if opener not in (0, 1, None) or fresh_seat not in (0, 1):
            raise BadInput("`opener` and `fresh_seat` are seats: 0 or 1.")
        given = scenarios_from(source)
        rotating = conditions.projects == "rotating"
        used: dict[str, Scenario] = {}
        self.families: list[tuple[str, tuple[str, ...]]] = []
        """Each scenario that a game can begin with, and those that it rotates among."""
        found: dict[str | float, tuple[str, ...]] = {}
        for first in given:
            # A user's scenarios of one bucket share a family, and finding it takes a pass over them all.
            kin = solve(first).bucket if rotating and not pool_of(first.id) else first.id
            if kin not in found:
                family = {mate.id: mate for mate in (family_of(first, given) if rotating else (first,))}
                used |= family
                found[kin] = tuple(family)
                # A family too small to rotate is refused now, and not by some later reset.
                scenario_sequence(first.id, found[kin], conditions, 0)
            self.families.append((first.id, found[kin]))
        used |= {scenario.id: scenario for scenario in given}
        theme = load_theme(conditions.theme)
        self.scenarios = {key: theme.apply(scenario) if theme else scenario for key, scenario in used.items()}
        self.conditions, self.opener, self.fresh_seat = conditions, opener, fresh_seat

    def __call__(self, random: Random) -> Setup:
        first, family = random.choice(self.families)
        seed = random.getrandbits(48)
        scenarios = tuple([self.scenarios[key] for key in scenario_sequence(first, family, self.conditions, seed)])
        opener = random.getrandbits(1) if self.opener is None else self.opener
        return Setup(scenarios, self.conditions, opener, self.fresh_seat, draw_drops(self.conditions, seed))


def scenarios_from(source: Source) -> tuple[Scenario, ...]:
    if isinstance(source, str | os.PathLike):
        source = load_scenarios(source)
    given: tuple[Any, ...] = tuple(source) if isinstance(source, Sequence) else (source,)
    if not given or not all(isinstance(scenario, Scenario) for scenario in given):
        raise BadInput("An env needs a scenario's id, a file, a folder, a pool, or one or more Scenario objects.")
    if repeated := [key for key, count in Counter(scenario.id for scenario in given).items() if count > 1]:
        raise BadInput(f"Two scenarios have the id {repeated[0]}.")
    return given


def parallel_env(
    scenario: Source = "mc05-012",
    *,
    opener: int | None = 0,
    fresh_seat: int = 1,
    render_mode: str | None = None,
    **conditions: Any,
) -> NegotiationEnv:
    """The text env for a scenario id or file. Given a pool or a folder, each reset draws one of its scenarios."""
    dealer = Dealer(scenario, validate(Conditions, conditions, "parallel_env"), opener, fresh_seat)
    return NegotiationEnv(dealer, render_mode)
