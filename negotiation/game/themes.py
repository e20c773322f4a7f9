"""Other names for the same resources and projects."""

from negotiation.errors import BadInput
from negotiation.game.scenario import Frozen, Name, Scenario


class Theme(Frozen):
    """Names are given out by position."""

    resources: tuple[Name, ...]
    projects: tuple[tuple[Name, ...], tuple[Name, ...]]

    def apply(self, scenario: Scenario) -> Scenario:
        sizes = [len(scenario.resources), *(len(player.projects) for player in scenario.players)]
        if any(size > len(names) for size, names in zip(sizes, [self.resources, *self.projects], strict=True)):
            raise BadInput(f"The theme has too few names for the scenario {scenario.id}.")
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
