"""A request for generated scenarios. The defaults are the study's, or with `hard` those of the pool `hard`."""

from decimal import Decimal
from typing import Annotated, Any, Self

from pydantic import Field, field_validator, model_validator

from negotiation import limits
from negotiation.game.amounts import AmountField
from negotiation.game.scenario import Frozen, Resource, Resources


def _study_resources() -> dict[str, Resource]:
    return {
        "wood": Resource(supply=10, cost=1),
        "stone": Resource(supply=10, cost=Decimal("1.5")),
        "gold": Resource(supply=6, cost=3),
    }


_HARD_MARKET = {
    "wood": Resource(supply=14, cost=1),
    "clay": Resource(supply=12, cost=1),
    "stone": Resource(supply=13, cost=2),
    "glass": Resource(supply=10, cost=2),
    "iron": Resource(supply=9, cost=3),
    "gold": Resource(supply=8, cost=3),
}


class GeneratorSettings(Frozen):
    """A pool of generated scenarios, named by its parameters."""

    mc: float | None = Field(
        default=None, description="The target M/C ratio, from 0.5 (full conflict) to 1 (none). `hard` needs none."
    )
    count: int = Field(default=30, ge=1, le=limits.GENERATED_SCENARIOS)
    seed: int = 0
    trap: bool = Field(default=False, description="The half split pays both seats, but at most 80% of the optimum.")
    resources: Resources = Field(default_factory=_study_resources)
    budgets: Annotated[tuple[AmountField, ...], Field(min_length=1, max_length=2)] = Field(
        default=(18, 18), description="Each seat's budget, or one for both."
    )
    max_types: int = Field(default=2, ge=1, le=limits.SUPPLY)
    projects: int = Field(default=3, ge=1, le=limits.PROJECTS, description="How many projects each seat has.")
    hard: bool = Field(
        default=False, description="A larger market, where the half split pays at most 75% and the ultimatum 85%."
    )
    equal_solo: bool | None = Field(
        default=None, description="Whether the solo scores must be equal. If not given, they must for equal budgets."
    )

    @property
    def wants_equal_solo(self) -> bool:
        return self.budgets[0] == self.budgets[1] if self.equal_solo is None else self.equal_solo

    @property
    def identity(self) -> object:
        """What the scenarios depend on. Later options are left out unless in use, so that earlier pools keep ids."""
        options = self.model_dump(mode="json", exclude={"count", "hard", "equal_solo"})
        options |= {"hard": True} if self.hard else {} if self.wants_equal_solo else {"equal_solo": False}
        return options, list(self.resources)

    @model_validator(mode="before")
    @classmethod
    def _hard_defaults(cls, given: Any) -> Any:
        if not isinstance(given, dict) or given.get("hard") is not True:
            return given
        given = {"resources": _HARD_MARKET, "budgets": 70, "projects": 5} | given
        return {"max_types": len(given["resources"])} | given if isinstance(given["resources"], dict) else given

    @model_validator(mode="after")
    def _one_kind(self) -> Self:
        if self.hard and (self.trap or self.equal_solo):
            raise ValueError("`hard` has conditions of its own, so leave out `trap` and `equal_solo`")
        if self.mc is None and not self.hard:
            raise ValueError("give `mc`, the target M/C from 0.5 to 1, or `hard`")
        return self

    @field_validator("mc")
    @classmethod
    def _reachable(cls, mc: float | None) -> float | None:
        if mc is not None and not 0.5 <= mc <= 1:
            raise ValueError(
                f"M/C {mc:g} is impossible: it lies between 0.5 and 1, "
                "since two seats can always earn the better solo score and never more than both"
            )
        return mc

    @field_validator("budgets", mode="before")
    @classmethod
    def _one_for_both(cls, budgets: object) -> object:
        listed = budgets if isinstance(budgets, list | tuple) else [budgets]
        return [*listed, *listed] if len(listed) == 1 else listed
