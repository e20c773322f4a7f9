"""Scenarios with far too many plans to list."""

from negotiation.game import Scenario


def large_scenario(pay=lambda seat, project: 5 + (7 * project + 3 * seat) % 11):
    """Six resources, supplies of 100 and ten projects a seat."""
    resources = {f"r{index}": {"supply": 100, "cost": 1 + index / 2} for index in range(6)}
    players = [
        {
            "budget": 400,
            "projects": {
                f"p{j}": {
                    "needs": {f"r{j % 6}": 2 + j % 3, f"r{(j + 1 + seat) % 6}": 1 + j % 4},
                    "reward": pay(seat, j),
                }
                for j in range(10)
            },
        }
        for seat in (0, 1)
    ]
    return Scenario.model_validate({"id": "large", "resources": resources, "max_types": 4, "players": players})


def interchangeable(projects, supply):
    """Every project turns one unit of wood into one point, so every way to use all the wood is an optimum."""
    player = {"budget": supply, "projects": {f"p{j}": {"needs": {"wood": 1}, "reward": 1} for j in range(projects)}}
    resources = {"wood": {"supply": supply, "cost": 1}}
    return Scenario.model_validate({"id": "same", "resources": resources, "max_types": 1, "players": [player] * 2})
