"""A scenario: the public market, and each seat's budget and private projects."""

from collections.abc import Mapping
from functools import cached_property
from operator import le
from typing import Annotated, Any, Self, TypeVar

from pydantic import AfterValidator, BaseModel, ConfigDict, Field, ValidationInfo, field_validator, model_validator

from negotiation import limits
from negotiation.errors import unknown
from negotiation.game.amounts import AmountField
from negotiation.game.menu import Menu
from negotiation.game.names import Misfit, Name, fold, refuse_lookalikes

T = TypeVar("T")
Quantity = Annotated[int, Field(ge=0, le=limits.SUPPLY)]


def _distinct(named: dict[str, T]) -> dict[str, T]:
    refuse_lookalikes(named)
    return named


class Frozen(BaseModel):
    """An immutable record that refuses fields it does not know."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)


class Resource(Frozen):
    supply: Quantity = Field(description="Units on offer each round, to both seats together.")
    cost: AmountField = Field(description="The price of one unit.")


Resources = Annotated[dict[Name, Resource], Field(min_length=1, max_length=limits.RESOURCES), AfterValidator(_distinct)]


class Project(Frozen):
    needs: Annotated[dict[Name, Quantity], AfterValidator(_distinct)] = Field(description="What one run uses up.")
    reward: AmountField = Field(description="The points that one run pays.")

    @field_validator("needs", mode="before")
    @classmethod
    def _blank_is_nothing(cls, needs: object) -> object:
        return needs or {}

    @field_validator("needs")
    @classmethod
    def _needs_something(cls, needs: dict[str, int]) -> dict[str, int]:
        if not any(needs.values()):
            raise ValueError("the project needs nothing, so it could run without end; give it at least one unit")
        return needs


class Player(Frozen):
    budget: AmountField = Field(description="What the seat may spend each round.")
    projects: Annotated[dict[Name, Project], Field(min_length=1, max_length=limits.PROJECTS), AfterValidator(_distinct)]


class Scenario(Frozen):
    """A market and two seats."""

    id: Name = Field(description="The scenario's name in results. A file without one takes the file's name.")
    resources: Resources
    max_types: int = Field(ge=1, le=limits.SUPPLY, description="The most resource types that a seat may buy at once.")
    players: tuple[Player, Player]

    @field_validator("players", mode="before")
    @classmethod
    def _two_seats(cls, players: object) -> object:
        if isinstance(players, Mapping) or (isinstance(players, list | tuple) and len(players) != 2):
            raise ValueError("must be a list of exactly two seats, each with a budget and projects")
        return players

    @field_validator("players")
    @classmethod
    def _needs_are_resources(cls, players: tuple[Player, ...], info: ValidationInfo) -> tuple[Player, ...]:
        if "resources" not in info.data:
            return players
        return tuple(_respelt(player, seat, info.data["resources"]) for seat, player in enumerate(players))

    @model_validator(mode="after")
    def _somebody_can_score(self) -> Self:
        for menu in self.menus:
            for needs, reward in zip(menu.needs, menu.rewards, strict=True):
                if reward and menu.can_buy(needs) and all(map(le, needs, menu.supply)):
                    return self
        raise Misfit(
            "nobody can score: every project pays nothing, or needs more than the supply, budget or max_types allow",
            "players",
        )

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


def _respelt(player: Player, seat: int, resources: Mapping[str, Resource]) -> Player:
    """The seat with each need spelt as its resource is: `Wood` is `wood`."""
    if all(project.needs.keys() <= resources.keys() for project in player.projects.values()):
        return player
    spelt = {fold(name): name for name in resources}
    projects = {}
    for name, project in player.projects.items():
        for need in project.needs:
            if fold(need) not in spelt:
                raise Misfit(str(unknown("resource", need, resources)), seat, "projects", name, "needs", need)
        needs = {spelt[fold(need)]: units for need, units in project.needs.items()}
        projects[name] = Project(needs=needs, reward=project.reward)
    return Player(budget=player.budget, projects=projects)
