"""Other names for the same resources and projects."""

from typing import Annotated

from pydantic import AfterValidator, Field

from negotiation.errors import BadInput
from negotiation.game.names import Name, refuse_lookalikes
from negotiation.game.scenario import Frozen, Scenario


def _distinct(names: tuple[str, ...]) -> tuple[str, ...]:
    refuse_lookalikes(names)
    return names


Names = Annotated[tuple[Name, ...], Field(min_length=1), AfterValidator(_distinct)]


class Theme(Frozen):
    """Names are given out by position. `projects` holds a list for each seat."""

    resources: Names
    projects: tuple[Names, Names]

    def apply(self, scenario: Scenario) -> Scenario:
        wanted = [len(scenario.resources), *(len(player.projects) for player in scenario.players)]
        kinds = ["resources", "projects of seat 0", "projects of seat 1"]
        for kind, size, new in zip(kinds, wanted, [self.resources, *self.projects], strict=True):
            if size > len(new):
                raise BadInput(f"The theme has too few names: {len(new)} for the {size} {kind} in {scenario.id}.")
        renamed = dict(zip(scenario.resources, self.resources, strict=False))
        players = [
            {
                "budget": player.budget,
                "projects": {
                    name: {"needs": {renamed[old]: n for old, n in project.needs.items()}, "reward": project.reward}
                    for name, project in zip(names, player.projects.values(), strict=False)
                },
            }
            for player, names in zip(scenario.players, self.projects, strict=True)
        ]
        resources = {renamed[old]: resource for old, resource in scenario.resources.items()}
        return scenario.model_copy(update={"resources": resources, "players": players})
