"""A request for generated scenarios. The defaults are the study's."""

from decimal import Decimal
from typing import Annotated

from pydantic import Field, field_validator

from negotiation import limits
from negotiation.game.amounts import AmountField
from negotiation.game.scenario import Frozen, Resource, Resources


def _study_resources() -> dict[str, Resource]:
    return {
        "wood": Resource(supply=10, cost=1),
        "stone": Resource(supply=10, cost=Decimal("1.5")),
        "gold": Resource(supply=6, cost=3),
    }


class GeneratorSettings(Frozen):
    """A pool of generated scenarios, named by its parameters."""

    mc: float = Field(description="The target M/C ratio, from 0.5 (full conflict) to 1 (none).")
    count: int = Field(default=30, ge=1, le=limits.GENERATED_SCENARIOS)
    seed: int = 0
    trap: bool = Field(default=False, description="The half split pays both seats, but at most 80% of the optimum.")
    resources: Resources = Field(default_factory=_study_resources)
    budgets: Annotated[tuple[AmountField, ...], Field(min_length=1, max_length=2)] = Field(
        default=(18, 18), description="Each seat's budget, or one for both."
    )
    max_types: int = Field(default=2, ge=1, le=limits.SUPPLY)
    projects: int = Field(default=3, ge=1, le=limits.PROJECTS, description="How many projects each seat has.")

    @field_validator("mc")
    @classmethod
    def _reachable(cls, mc: float) -> float:
        if not 0.5 <= mc <= 1:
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
