"""A scenario: the public market, and each seat's budget and private projects."""

from collections.abc import Mapping
from functools import cached_property
from typing import Annotated, Any, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from negotiation.game.amounts import AmountField
from negotiation.game.menu import Menu

Name = Annotated[str, Field(min_length=1, max_length=80)]


class Frozen(BaseModel):
    """An immutable record that refuses fields it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Resource(Frozen):
    supply: int = Field(ge=0)
    cost: AmountField


class Project(Frozen):
    needs: dict[Name, Annotated[int, Field(ge=0)]]
    reward: AmountField

    @model_validator(mode="after")
    def _needs_something(self) -> Self:
        if not any(self.needs.values()):
            raise ValueError("a project must need at least one unit of something")
        return self


class Player(Frozen):
    budget: AmountField
    projects: dict[Name, Project] = Field(min_length=1)


class Scenario(Frozen):
    id: Name
    resources: dict[Name, Resource] = Field(min_length=1)
    max_types: int = Field(ge=1)
    players: tuple[Player, Player]

    @model_validator(mode="after")
    def _needs_are_resources(self) -> Self:
        for seat, player in enumerate(self.players):
            for name, project in player.projects.items():
                for resource in project.needs.keys() - self.resources.keys():
                    raise ValueError(f"players[{seat}].projects.{name} needs {resource!r}, which is not a resource")
        return self

    @cached_property
    def supply(self) -> dict[str, int]:
        return {name: resource.supply for name, resource in self.resources.items()}

    @cached_property
    def menus(self) -> tuple[Menu, Menu]:
        first, second = (
            Menu(
                resources=tuple(self.resources),
                supply=tuple(self.supply.values()),
                costs=tuple(resource.cost for resource in self.resources.values()),
                max_types=self.max_types,
                budget=player.budget,
                projects=tuple(player.projects),
                needs=tuple(tuple(p.needs.get(name, 0) for name in self.resources) for p in player.projects.values()),
                rewards=tuple(project.reward for project in player.projects.values()),
            )
            for player in self.players
        )
        return first, second

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Rebuild instead of copying, so that the cached properties cannot go stale."""
        return self.model_validate({**self.model_dump(), **(update or {})})
