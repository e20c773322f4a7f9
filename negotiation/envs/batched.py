"""Thousands of numeric games at once, in NumPy. A property test holds it to the single env, step for step."""

from typing import Any, NamedTuple

import numpy as np
from gymnasium import spaces
from numpy.typing import ArrayLike, NDArray

from negotiation.envs.actions import KINDS, PHASES
from negotiation.envs.encoding import Encoding, NumericObservation
from negotiation.envs.numeric import numeric_dealer
from negotiation.envs.pool import Pool
from negotiation.envs.text import Dealer, Source
from negotiation.errors import BadInput
from negotiation.game import SEATS, Setup

MOST_STEP_BYTES = 1_000_000_000

_PASS, _ACCEPT, _CLAIM, _OFFER, _BUY = (np.int8(place) for place in range(len(KINDS)))
_TALK, _BID, _WAIT = (np.int8(PHASES.index(phase)) for phase in ("talk", "bid", "wait"))
_SEAT = np.array(SEATS, np.int8)[:, None]


class BatchStep(NamedTuple):
    observations: NumericObservation
    rewards: NDArray[np.float32]
    terminations: NDArray[np.bool_]
    truncations: NDArray[np.bool_]
    infos: dict[str, NDArray[np.bool_]]


class BatchedEnv:
    """`games` copies of the numeric env, with the same observations, actions and rewards.

    | array                                       | shape                  |
    | ------------------------------------------- | ---------------------- |
    | `observations["observation"]`               | `(2, games, features)` |
    | `observations["action_mask"]`               | `(2, games, actions)`  |
    | actions, rewards and `infos["illegal"]`     | `(2, games)`           |
    | terminations and truncations (always false) | `(games,)`             |

    The first axis is the seat. A game that ends starts anew in the same step: the rewards and the termination are
    the old game's, the observations the new one's. Every array that is returned is the caller's to keep.
    """

    # Every array of state is `(2, games)` or `(games,)`, so `[::-1]` turns a seat's value into its partner's.

    def __init__(self, dealer: Dealer, games: int) -> None:
        encoding = Encoding(list(dealer.scenarios.values()))
        self.actions, self.features = encoding.actions, encoding.features
        self.single_observation_space = encoding.space(dealer.conditions)
        self.single_action_space: spaces.Space[Any] = spaces.Discrete(len(self.actions))
        self._width = max(part.stop for part in self.features.values())
        self._messages = 2 * dealer.conditions.turns if dealer.conditions.drop else 0
        draws = 4 * dealer.conditions.rounds * self._messages
        most = MOST_STEP_BYTES // (2 * (len(self.actions) + 4 * self._width) + draws)
        if isinstance(games, bool) or not isinstance(games, int | np.integer) or not 1 <= games <= most:
            raise BadInput(
                f"`games` must be a whole number from 1 to {most:,}, at which one step's observations of this market "
                f"take {MOST_STEP_BYTES / 1e9:g} GB."
            )
        self.games = games = int(games)
        self._dealer, self._conditions = dealer, dealer.conditions
        self._pool = Pool(dealer, encoding)
        self._kinds = np.array([KINDS.index(kind) for kind in self.actions.kinds], np.int8)
        self._units = np.ascontiguousarray(self.actions.units.T, np.float32)
        self._supply = np.array(encoding.terms.supply, np.float32)[:, None]
        masks = self.actions.masks if self._conditions.lock else self.actions.masks_without_lock
        self._masks = masks.reshape(-1, len(self.actions))
        self._fresh = np.array([[dealer.conditions.is_fresh(seat, dealer.fresh_seat)] for seat in SEATS])
        self._random: np.random.Generator | None = None

        self._sequence = np.zeros((games, self._conditions.rounds), np.intp)
        self._scenario, self._round = np.zeros((2, games), np.intp)
        self._overdrew = np.zeros(games, bool)
        self._drops = np.zeros((games, self._conditions.rounds, self._messages), bool)
        self._opens, self._partner_locked, self._ready = np.zeros((3, 2, games), bool)
        # The table as each seat knows it. The two agree unless a message was dropped.
        self._backs, self._partner_backs = np.zeros((2, 2, games), bool)
        self._share, self._partner_share = np.zeros((2, 2, games), np.intp)
        self._phase, self._turns_left, self._mask_row = np.zeros((3, 2, games), np.int8)
        # A purchase is held as the number of the action that named it. 0, the pass, stands for none and buys nothing.
        self._bid, self._last_bid = np.zeros((2, 2, games), np.intp)
        self._last_reward = np.zeros((2, games), np.float32)

    def reset(self, seed: int | None = None) -> tuple[NumericObservation, dict[str, NDArray[np.bool_]]]:
        if seed is not None or self._random is None:
            self._random = np.random.default_rng(seed)
        everyone = np.arange(self.games)
        self._start_game(everyone, self._random)
        self._open_round(everyone)
        return self._observe(), {}

    def step(self, actions: ArrayLike) -> BatchStep:
        if self._random is None:
            raise RuntimeError("No game is in progress: call reset() first.")
        given = np.asarray(actions)
        if given.shape != (2, self.games) or given.dtype.kind not in "iu":
            raise BadInput(f"Actions must be integers of shape (2, {self.games}), not {given.dtype} {given.shape}.")
        known = (given >= 0) & (given < len(self.actions))
        chosen = (given * known).astype(np.intp, copy=False)
        legal = known & self._masks.take(self._mask_row * np.intp(len(self.actions)) + chosen).view(bool)
        illegal = ~legal & (self._phase != _WAIT)
        closing = np.flatnonzero((self._phase == _BID).any(axis=0))
        self._play(chosen * legal, legal)

        rewards, over = np.zeros((2, self.games), np.float32), np.zeros(self.games, bool)
        paid = self._settle(closing)
        rewards[:, closing] = paid.sum(axis=0) if self._conditions.goal == "joint" else paid
        self._round[closing] += 1
        ended = np.flatnonzero(self._round == self._conditions.rounds)
        over[ended] = True
        self._start_game(ended, self._random)
        self._open_round(closing)
        return BatchStep(self._observe(), rewards, over, np.zeros_like(over), {"illegal": illegal})

    def setup(self, game: int) -> Setup:
        """The scenarios and seating of a game in progress. It is for referees, never for agents."""
        scenarios = tuple(self._pool.scenarios[place] for place in self._sequence[game])
        drops = frozenset((number, place) for number, place in (np.argwhere(self._drops[game]) + 1).tolist())
        return Setup(scenarios, self._conditions, int(self._opens[1, game]), self._dealer.fresh_seat, drops)

    def _play(self, action: NDArray[np.intp], legal: NDArray[np.bool_]) -> None:
        """Talk and bid. The phases of a round that closes are left for `_open_round` to overwrite."""
        kind, talking = self._kinds.take(action), self._phase == _TALK
        self._table_after(action, kind, heard=(kind * self._arrives() if self._messages else kind)[::-1])
        buys = kind == _BUY
        locks, listening = talking & buys, ~talking
        self._bid += action * buys
        self._turns_left -= talking
        self._partner_locked = locks[::-1]
        done = self._turns_left == 0
        if not self._conditions.lock:
            self._ready = (talking & legal & (kind <= _ACCEPT)) | (listening & self._ready)
            done |= self._ready.all(axis=0)
        bids = (talking & done[::-1] & ~locks) | (listening & (done | self._partner_locked))
        self._phase = _phases(talks=listening & ~bids, bids=bids)

    def _arrives(self) -> NDArray[np.bool_]:
        """By game, whether the message now due would be heard."""
        place = np.minimum(self._messages - self._turns_left.sum(axis=0), self._messages - 1)
        arrives: NDArray[np.bool_] = ~self._drops[np.arange(self.games), self._round, place]
        return arrives

    def _table_after(self, action: NDArray[np.intp], own: NDArray[np.int8], heard: NDArray[np.int8]) -> None:
        """`own` is the kind of each seat's action, and `heard` that of its partner's as it arrived."""
        named = action * (own == _CLAIM) + action[::-1] * (heard == _OFFER)
        self._share = named + self._share * (named == 0)
        named = action * (own == _OFFER) + action[::-1] * (heard == _CLAIM)
        self._partner_share = named + self._partner_share * (named == 0)
        proposes, hears_one = (own == _CLAIM) | (own == _OFFER), (heard == _CLAIM) | (heard == _OFFER)
        seconded = (heard == _ACCEPT) & self._backs
        self._backs = (self._backs | proposes | (own == _ACCEPT)) & ~hears_one
        self._partner_backs = (self._partner_backs | hears_one | seconded) & ~proposes

    def _settle(self, games: NDArray[np.intp]) -> NDArray[np.float64]:
        bids = self._bid.take(games, axis=1)
        overdrawn = (self._units.take(bids, axis=1).sum(axis=1) > self._supply).any(axis=0)
        paid = np.where(overdrawn, 0, self._pool.paid(self._scenario[games], bids))
        self._last_bid[:, games], self._last_reward[:, games], self._overdrew[games] = bids, paid, overdrawn
        return paid

    def _start_game(self, games: NDArray[np.intp], random: np.random.Generator) -> None:
        opener = self._dealer.opener
        self._sequence[games] = self._pool.draw(len(games), random)
        self._opens[:, games] = (random.integers(2, size=len(games)) if opener is None else opener) == _SEAT
        self._round[games] = 0
        if self._messages:
            shape = (len(games), *self._drops.shape[1:])
            self._drops[games] = random.random(shape, np.float32) < self._conditions.drop

    def _open_round(self, games: NDArray[np.intp]) -> None:
        self._scenario[games] = self._sequence[games, self._round[games]]
        going_on = np.ones(self.games, bool)
        going_on[games] = False
        for purchase in (self._share, self._partner_share, self._bid):
            purchase *= going_on
        for flag in (self._backs, self._partner_backs, self._partner_locked, self._ready):
            flag &= going_on
        talk = self._conditions.talk
        self._phase *= going_on
        self._phase += _phases(talks=self._opens & talk, bids=np.bool_(not talk)) * ~going_on
        self._turns_left *= going_on
        self._turns_left += np.int8(self._conditions.turns if talk else 0) * ~going_on

    def _observe(self) -> NumericObservation:
        lasts = ~self._fresh
        remembers = lasts & (self._round > 0)
        share = self._units.take(self._share, axis=1)
        partner_share = self._units.take(self._partner_share, axis=1) if self._messages else share[:, ::-1]
        last = self._units.take(self._last_bid, axis=1)
        parts: dict[str, Any] = {
            "phase": [self._phase == phase for phase in (_TALK, _BID, _WAIT)],
            "opens": self._opens,
            "round": self._round * lasts + 1,
            "rounds_left": (self._conditions.rounds - 1 - self._round) * lasts,
            "turns_left": self._turns_left,
            "partner_locked": self._partner_locked,
            "share_named": self._share > 0,
            "share": share,
            "partner_share_named": self._partner_share > 0,
            "partner_share": partner_share,
            "backs": self._backs,
            "partner_backs": self._partner_backs,
            "remembers": remembers,
            "last_purchase": last * remembers,
            "last_partner_purchase": last[:, ::-1] * remembers,
            "last_overdrawn": self._overdrew & remembers,
            "last_reward": self._last_reward * remembers,
        }
        # Writing each feature as one long row and transposing once is much faster than writing columns.
        # The padding keeps the rows from all falling on the same cache lines when `games` is a power of two.
        rows = np.empty((self._width, 2, self.games + 8), np.float32)[..., : self.games]
        for name, values in parts.items():
            rows[self.features[name]] = values
        observation = self._pool.openings.take(self._scenario, axis=1)
        changing = self.features["phase"].start
        observation[..., changing:] = rows[changing:].transpose(1, 2, 0)
        self._mask_row = (_SEAT * len(PHASES) + self._phase) * 2 + (self._partner_backs & ~self._backs)
        return {"observation": observation, "action_mask": self._masks.take(self._mask_row, axis=0)}


def _phases(talks: NDArray[np.bool_], bids: NDArray[np.bool_] | np.bool_) -> NDArray[np.int8]:
    """Arithmetic, here as elsewhere, because `np.where` is several times slower on unpredictable conditions."""
    return talks * _TALK + bids * _BID + ~(talks | bids) * _WAIT


def batched_env(
    scenario: Source = "mc05-012", *, games: int = 4096, opener: int | None = 0, fresh_seat: int = 1, **conditions: Any
) -> BatchedEnv:
    """`games` numeric games that step together. The other arguments are those of `numeric_env`."""
    return BatchedEnv(numeric_dealer("batched_env", scenario, opener, fresh_seat, conditions), games)
