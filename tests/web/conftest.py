import pytest

from support.command import write_yaml
from support.people import Served


@pytest.fixture
def serve(home):
    """Starts `negotiate` in a folder that has market.yaml, in which each seat's projects have telltale names."""
    resources = {name: {"supply": 10, "cost": cost} for name, cost in (("stone", 1), ("wood", 1.5), ("gold", 3))}
    players = [
        {"budget": 18, "projects": {"tower-of-zero": {"needs": {"stone": 3}, "reward": 7}}},
        {"budget": 18, "projects": {"boat-of-one": {"needs": {"wood": 2}, "reward": 5}}},
    ]
    write_yaml("market.yaml", id="market", resources=resources, max_types=2, players=players)
    started = []

    def start(command, *more):
        started.append(Served(*command.split(), *more))
        return started[-1]

    yield start
    for served in started:
        served.kill()
