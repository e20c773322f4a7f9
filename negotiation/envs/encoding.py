"""A seat's `Observation` as a fixed number of floats. Nothing else goes in, so nothing else can leak."""

from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import NamedTuple, TypedDict

import numpy as np
from gymnasium import spaces
from numpy.typing import NDArray

from negotiation.envs.actions import PHASES, Actions
from negotiation.envs.table import Table
from negotiation.errors import BadInput
from negotiation.game import Amount, Conditions, Menu, Observation, Scenario, Units, menu_from
from negotiation.game.observations import ProjectView


class NumericObservation(TypedDict):
    observation: NDArray[np.float32]
    action_mask: NDArray[np.int8]


class Terms(NamedTuple):
    """The numbers of a market. Names play no part: resources are matched by position."""

    supply: Units
    costs: tuple[Amount, ...]
    max_types: int
    budgets: tuple[Amount, Amount]

    @classmethod
    def of(cls, first: Menu, second: Menu) -> "Terms":
        return cls(first.supply, first.costs, first.max_types, (first.budget, second.budget))

    def difference(self, other: "Terms") -> str:
        return ", ".join(name for name, mine, theirs in zip(self._fields, self, other, strict=True) if mine != theirs)


class Encoding:
    """The actions and the observation layout that scenarios with one market share, under any conditions."""

    def __init__(self, scenarios: Sequence[Scenario]) -> None:
        self.terms = Terms.of(*scenarios[0].menus)
        for scenario in scenarios:
            if difference := self.terms.difference(Terms.of(*scenario.menus)):
                raise BadInput(
                    f"Numbered actions need one market, but {scenarios[0].id} and {scenario.id} differ in {difference}."
                )
        self.actions = Actions(scenarios[0].menus)
        self._menus = [menu for scenario in scenarios for menu in scenario.menus]
        self._slots = max(len(menu.projects) for menu in self._menus)
        widths = {name: len(tops) for name, tops in self._tops(Conditions()).items()}
        self.features = {
            name: slice(end - widths[name], end) for name, end in zip(widths, accumulate(widths.values()), strict=True)
        }
        """Where each named part lies in the observation."""

    def space(self, conditions: Conditions) -> spaces.Dict:
        # No bound is 0, so that dividing by `high` always scales an observation to between 0 and 1.
        high = np.maximum(np.concatenate(list(self._tops(conditions).values())), 1).astype(np.float32)
        return spaces.Dict(
            observation=spaces.Box(np.zeros_like(high), high),
            action_mask=spaces.Box(0, 1, (len(self.actions),), np.int8),
        )

    def seat_of(self, view: Observation) -> int:
        """The seat of this market whose budget `view` has. A view of any other market is refused."""
        own, partner = menu_from(view, view["projects"], view["budget"]), menu_from(view, {}, view["partner_budget"])
        seat = int(own.budget != self.terms.budgets[0])
        if difference := self.terms.difference(Terms.of(partner, own) if seat else Terms.of(own, partner)):
            raise BadInput(f"This game's market differs in {difference} from the one that the policy was trained on.")
        if (count := max(len(view["projects"]), len(view["partner_projects"] or ()))) > self._slots:
            raise BadInput(f"A seat has {count} projects, but the policy was trained on at most {self._slots}.")
        return seat

    def encode(self, view: Observation, seat: int, table: Table) -> NumericObservation:
        last = view["previous"]
        parts: dict[str, Sequence[float]] = {
            "budget": [view["budget"]],
            "partner_budget": [view["partner_budget"]],
            "projects": self._projects(view, view["projects"]),
            "partner_projects": self._projects(view, view["partner_projects"] or {}),
            "phase": [view["phase"] == phase for phase in PHASES[:3]],
            "opens": [view["rules"]["opens"]],
            "round": [view["round"]],
            "rounds_left": [view["rules"]["rounds"] - view["round"]],
            "turns_left": [view["turns_left"]],
            "partner_locked": [view["partner_locked"]],
            "share_named": [table.share is not None],
            "share": _units(view, table.share),
            "partner_share_named": [table.partner_share is not None],
            "partner_share": _units(view, table.partner_share),
            "backs": [table.backs],
            "partner_backs": [table.partner_backs],
            "remembers": [last is not None],
            "last_purchase": _units(view, last["purchases"][view["seat"]] if last else None),
            "last_partner_purchase": _units(view, last["purchases"][1 - view["seat"]] if last else None),
            "last_overdrawn": [last["overdrawn"] if last else 0],
            "last_reward": [last["reward"] if last else 0],
        }
        masks = self.actions.masks if view["rules"]["lock"] else self.actions.masks_without_lock
        mask = masks[seat, PHASES.index(view["phase"]), int(table.partner_backs and not table.backs)]
        numbers = [number for name in self.features for number in parts[name]]
        return {"observation": np.array(numbers, np.float32), "action_mask": mask.copy()}

    def _projects(self, view: Observation, projects: Mapping[str, ProjectView]) -> list[float]:
        numbers: list[float] = []
        for project in projects.values():
            numbers += [*(project["needs"].get(name, 0) for name in view["supply"]), project["reward"]]
        return numbers + [0] * ((self._slots - len(projects)) * (len(view["supply"]) + 1))

    def _tops(self, conditions: Conditions) -> dict[str, Sequence[float]]:
        """Each part's largest values, in the order of the observation."""
        supply, budget = self.terms.supply, float(max(self.terms.budgets))
        needs = np.concatenate([menu.needs for menu in self._menus])
        rewards = np.array([reward for menu in self._menus for reward in menu.rewards], float)
        projects = [*needs.max(axis=0), rewards.max()] * self._slots
        # No purchase pays more than its units would at the best reward for a unit.
        most_earned = np.ceil((rewards / needs.sum(axis=1)).max() * self.actions.units.sum(axis=1).max())
        return {
            "budget": [budget],
            "partner_budget": [budget],
            "projects": projects,
            "partner_projects": projects,
            "phase": [1, 1, 1],
            "opens": [1],
            "round": [conditions.rounds],
            "rounds_left": [conditions.rounds - 1],
            "turns_left": [conditions.turns],
            "partner_locked": [1],
            "share_named": [1],
            "share": supply,
            "partner_share_named": [1],
            "partner_share": supply,
            "backs": [1],
            "partner_backs": [1],
            "remembers": [1],
            "last_purchase": supply,
            "last_partner_purchase": supply,
            "last_overdrawn": [1],
            "last_reward": [most_earned],
        }


def _units(view: Observation, purchase: Mapping[str, int] | None) -> list[int]:
    # A partner who speaks in text can ask for more than there is.
    return [min(purchase.get(name, 0), most) if purchase else 0 for name, most in view["supply"].items()]
