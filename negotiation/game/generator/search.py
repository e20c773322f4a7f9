"""Scenarios without end, under the study's conditions.

Seats are drawn one at a time, and each waits among those with its solo score until a later seat makes a scenario with
it. A seat's plans are listed once, so trying a pair costs microseconds. A seat that is paired leaves the queue.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from itertools import islice
from random import Random
from typing import NamedTuple

from negotiation import limits
from negotiation.game.amounts import Amount
from negotiation.game.generator.hard import hard_pairs
from negotiation.game.generator.project_draws import AS_IN_THE_STUDY, ProjectDraws, essence, impossible
from negotiation.game.generator.searching import Patience, joints_near
from negotiation.game.generator.settings import GeneratorSettings
from negotiation.game.menu import Menu
from negotiation.game.scenario import Scenario
from negotiation.game.seeds import derive_seed, digest
from negotiation.game.solver.baselines import half_of
from negotiation.game.solver.enumeration import Options, list_options, pairs_paying, rising_pairs, shelf_for
from negotiation.game.solver.oracle import solve_menus, worth

TRAP_PERCENT = 80
_QUEUE_LENGTH = 32
_FEW_PLANS = 100

# The conditions in the order in which they are tried.
_CONDITIONS = (
    "equal solo scores",
    "a half split that pays both seats, but at most 80% of what the target M/C allows",
    "an M/C within 0.05 of the target",
    "a half split that pays at most 80% of the optimum",
    "two optima, among which each seat is paid at least as much as its partner",
    "projects unlike those of the scenarios already found",
)
_, _HALF, _RATIO, _TRAP, _OPTIMA, _NEW = range(len(_CONDITIONS))


class _Seat(NamedTuple):
    menu: Menu
    options: Options | None
    solo: int
    half: int


def generate(settings: GeneratorSettings) -> tuple[Scenario, ...]:
    """Distinct scenarios that depend on the settings alone. A larger `count` adds to them and changes none."""
    return tuple(generate_each(settings))


def generate_each(settings: GeneratorSettings, prefix: str | None = None) -> Iterator[Scenario]:
    """As `generate`, one at a time. Ids are `prefix` and a number; by default the prefix stands for the settings."""
    kind = "hard" if settings.hard else "trap" if settings.trap else "gen"
    level = "" if settings.mc is None else f"{settings.mc:g}".replace(".", "").ljust(2, "0")
    prefix = prefix or f"{kind}{level}-{digest(settings.identity)[:8]}"
    random = Random(derive_seed(settings.identity))
    pairs = hard_pairs(settings, random) if settings.hard else _Search(settings, random).pairs()
    for number, menus in zip(range(1, settings.count + 1), pairs, strict=False):
        players = [{"budget": menu.budget, "projects": _projects(menu)} for menu in menus]
        market = {"resources": settings.resources, "max_types": settings.max_types}
        yield Scenario.model_validate({"id": f"{prefix}-{number:03}", **market, "players": players})


class _Search:
    def __init__(self, settings: GeneratorSettings, random: Random) -> None:
        assert settings.mc is not None
        self.settings, self.mc, self.equal_solo = settings, settings.mc, settings.wants_equal_solo
        self.draws = [ProjectDraws(settings, budget, random, AS_IN_THE_STUDY) for budget in settings.budgets]
        self.shelf = shelf_for(self.draws[0].blank.supply)
        if settings.trap and max(self.draws[0].blank.supply) < 2:
            raise impossible("a trap's half split must pay both seats, but half of every supply is nothing")
        self.found: set[frozenset[object]] = set()
        self.patience = Patience(settings, _CONDITIONS)

    def pairs(self) -> Iterator[tuple[Menu, Menu]]:
        queues: defaultdict[tuple[int, int], deque[_Seat]] = defaultdict(lambda: deque(maxlen=_QUEUE_LENGTH))
        while True:
            for side, draws in enumerate(self.draws):
                self.patience.check()
                if (menu := draws.draw()) and self._has_a_chance(seat := self._seat(menu)):
                    solo = seat.solo if self.equal_solo else 0
                    if pair := self._match(seat, side, queues[1 - side, solo]):
                        self.patience.renew()
                        yield pair
                    else:
                        queues[side, solo].appendleft(seat)

    def _match(self, seat: _Seat, side: int, queue: deque[_Seat]) -> tuple[Menu, Menu] | None:
        for partner in queue:
            if not seat.options or len(seat.options) > _FEW_PLANS or not partner.options:
                self.patience.check()
            first, second = (partner, seat) if side else (seat, partner)
            failed = self._first_failure(first, second, joints_near(self.mc, seat.solo + partner.solo))
            if failed is None:
                queue.remove(partner)
                return first.menu, second.menu
            self.patience.failed_at(failed)
        return None

    def _first_failure(self, first: _Seat, second: _Seat, joints: range) -> int | None:
        """The first condition that a pair fails. A pair that fails none is recorded as found."""
        if self.settings.trap and not _is_trap(first.half, second.half, joints.stop - 1):
            return _HALF
        joint = self._joint_among(joints, first, second)
        if joint is None:
            return _RATIO
        if self.settings.trap and not _is_trap(first.half, second.half, joint):
            return _TRAP
        shares = self._shares(joint, first, second)
        # Each seat's points count against its own solo score, which matters where those differ.
        solos = first.solo + second.solo
        if len(shares) < 2 or not solos * min(shares) <= first.solo * joint <= solos * max(shares):
            return _OPTIMA
        if (new := essence(first.menu, second.menu)) in self.found:
            return _NEW
        self.found.add(new)
        return None

    def _seat(self, menu: Menu) -> _Seat:
        half = half_of(menu.supply)
        if options := list_options(menu):
            in_half = self.shelf.best_in(self.shelf.room(half), options)
            return _Seat(menu, options, int(options[0].reward), int(in_half.reward))
        return _Seat(menu, None, int(worth(menu, menu.supply)), int(worth(menu, half)))

    def _has_a_chance(self, seat: _Seat) -> bool:
        """Keeps out of the queues the seats that no partner could suit."""
        most = joints_near(self.mc, 2 * seat.solo).stop - 1
        if self.settings.trap and not (_is_trap(seat.half, 1, most) if self.equal_solo else seat.half):
            self.patience.failed_at(_HALF)
            return False
        return True

    def _joint_among(self, joints: range, first: _Seat, second: _Seat) -> int | None:
        """The pair's optimum, if it is one of `joints`."""
        joint = None
        if first.options and second.options:
            for mine, theirs in rising_pairs(first.options, second.options, self.shelf, joints.start - 1):
                if (joint := int(mine.reward + theirs.reward)) not in joints:
                    return None
            return joint
        joint = int(solve_menus(first.menu, second.menu).joint)
        return joint if joint in joints else None

    def _shares(self, joint: int, first: _Seat, second: _Seat) -> list[Amount]:
        """What each optimum pays the first seat."""
        if first.options and second.options:
            pairs = pairs_paying(joint, first.options, second.options, self.shelf)
            return [mine.reward for mine, _ in islice(pairs, limits.LISTED_OPTIMA)]
        return [first.menu.reward(runs) for runs, _ in solve_menus(first.menu, second.menu).optima]


def _is_trap(first_half: int, second_half: int, joint: int) -> bool:
    return first_half > 0 and second_half > 0 and 100 * (first_half + second_half) <= TRAP_PERCENT * joint


def _projects(menu: Menu) -> dict[str, dict[str, Amount | dict[str, int]]]:
    return {
        name: {"needs": menu.purchase(needs), "reward": reward}
        for name, needs, reward in zip(menu.projects, menu.needs, menu.rewards, strict=True)
    }
