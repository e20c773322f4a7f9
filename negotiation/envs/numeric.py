"""The game as a PettingZoo ParallelEnv with fixed-size observations and numbered actions."""

from collections.abc import Mapping
from functools import reduce
from random import Random
from typing import Any

from gymnasium import spaces
from pettingzoo import ParallelEnv

from negotiation.envs.encoding import Encoding, NumericObservation
from negotiation.envs.table import Table, said_in
from negotiation.envs.text import PLAYERS, Dealer, NegotiationEnv, Source, Step
from negotiation.errors import BadInput
from negotiation.files import validate
from negotiation.game import FORFEIT, Conditions, State, Unusable


class NumericEnv(ParallelEnv):  # type: ignore[misc]
    """The text env, seen and played through numbers.

    An observation is `{"observation": float32 vector, "action_mask": int8 vector}`; `features` names the vector's
    parts. Talk is about a table that holds a share for each seat. An action is a number, listed in `actions`:

    | kind     | legal in   | effect                                                            |
    | -------- | ---------- | ----------------------------------------------------------------- |
    | `pass`   | talk, wait | Uses a turn of talk. While the seat waits, any action is ignored. |
    | `accept` | talk       | Backs the table, if so far only the partner does.                 |
    | `claim`  | talk       | Sets the seat's own share. Only the seat then backs the table.    |
    | `offer`  | talk       | Sets the partner's share. Only the seat then backs the table.     |
    | `bid`    | talk, bid  | Buys. In talk it locks the bid, and the partner must bid next.    |

    | reward                                                    | when                                       |
    | --------------------------------------------------------- | ------------------------------------------ |
    | the seat's project rewards; both seats' if `goal="joint"` | on the step that completes both bids       |
    | 0                                                         | on every other step, and after an overdraw |

    With `lock=False` no bid is legal in talk, which ends early when two actions in a row are `pass` or `accept`.
    With `drop`, each seat has a table of its own: a dropped action changes only its speaker's.

    The table binds nobody. An illegal action is silence in talk and an empty purchase in bidding;
    `infos[player]["error"]` says why.
    """

    metadata = NegotiationEnv.metadata | {"name": "negotiation_numeric_v0"}

    def __init__(self, dealer: Dealer, render_mode: str | None = None) -> None:
        self._encoding = Encoding(list(dealer.scenarios.values()))
        self._text = NegotiationEnv(dealer, render_mode)
        self._seeded = False
        self._masks: dict[str, Any] = {}
        self.possible_agents = list(PLAYERS)
        self.agents: list[str] = []
        self.render_mode = render_mode
        self.actions = self._encoding.actions
        self.features = self._encoding.features
        self.observation_spaces = {player: self._encoding.space(dealer.conditions) for player in PLAYERS}
        self.action_spaces: dict[str, spaces.Space[Any]] = {
            player: spaces.Discrete(len(self.actions)) for player in PLAYERS
        }

    @property
    def game(self) -> State:
        """The whole state, private projects included. It is for referees, never for agents."""
        return self._text.game

    def reset(
        self, seed: int | None = None, options: Mapping[str, Any] | None = None
    ) -> tuple[dict[str, NumericObservation], dict[str, dict[str, str]]]:
        if seed is None and not self._seeded:
            # Vector wrappers copy an env before its first reset, and the copies must not all draw the same games.
            seed = Random().getrandbits(64)
        self._seeded = True
        _, infos = self._text.reset(seed)
        self.agents = list(PLAYERS)
        return self._observe(), infos

    def step(self, actions: Mapping[str, Any]) -> Step[NumericObservation]:
        moves, errors = {}, {}
        for seat in self.game.movers if self.agents else ():
            player = PLAYERS[seat]
            try:
                moves[player] = self.actions.move(actions.get(player), self.game.views[seat], self._masks[player])
            except Unusable as reason:
                moves[player], errors[player] = FORFEIT, {"error": str(reason)}
        _, rewards, terminations, truncations, infos = self._text.step(moves)
        self.agents = list(self._text.agents)
        if self.game.setup.conditions.goal == "joint":
            rewards = dict.fromkeys(PLAYERS, sum(rewards.values()))
        return Step(self._observe(), rewards, terminations, truncations, infos | errors)

    def observation_space(self, agent: str) -> spaces.Dict:
        return self.observation_spaces[agent]

    def action_space(self, agent: str) -> spaces.Space[Any]:
        return self.action_spaces[agent]

    def render(self, mode: str | None = None) -> str:
        """The public record, in English. `mode` is ignored; RLlib passes one."""
        return self._text.render()

    def _observe(self) -> dict[str, NumericObservation]:
        seen = {
            player: self._encoding.encode(view, view["seat"], reduce(Table.after, said_in(view), Table()))
            for player, view in zip(PLAYERS, self.game.views, strict=True)
        }
        # Copies, because a caller may narrow the masks that it was given.
        self._masks = {player: seen[player]["action_mask"].copy() for player in PLAYERS}
        return seen


def numeric_dealer(
    caller: str, source: Source, opener: int | None, fresh_seat: int, conditions: Mapping[str, Any]
) -> Dealer:
    checked = validate(Conditions, conditions, caller)
    if checked.theme != "plain":
        raise BadInput(f"{caller}: a theme changes only names, and a numeric observation has none. Leave `theme` out.")
    if checked.words is not None:
        raise BadInput(f"{caller}: a numbered action has no words to count. Leave `words` out, or use parallel_env.")
    return Dealer(source, checked, opener, fresh_seat)


def numeric_env(
    scenario: Source = "mc05-012",
    *,
    opener: int | None = 0,
    fresh_seat: int = 1,
    render_mode: str | None = None,
    **conditions: Any,
) -> NumericEnv:
    """The numeric env for a scenario, or for a pool, folder or list of scenarios with one market.

    Each reset draws a scenario and, if `opener` is None, the seat that opens.
    """
    return NumericEnv(numeric_dealer("numeric_env", scenario, opener, fresh_seat, conditions), render_mode)
