"""The allocation problem of `sharded` and `evolving`: one workshop, a few projects, and limited materials."""

from functools import lru_cache
from random import Random
from typing import NamedTuple, TypeAlias

from negotiation.game import Menu, derive_seed, worth
from negotiation.probes.asking import prompt

SIZE = 3
"""How many projects a workshop has, and how many materials."""
_PROJECTS = ("barn", "bridge", "cart", "fence", "gate", "kiln", "mill", "tower", "well")
_MATERIALS = ("clay", "glass", "iron", "rope", "stone", "wood")
_SUPPLIES = (8, 20)


class Project(NamedTuple):
    name: str
    needs: tuple[tuple[str, int], ...]
    reward: int


class Supply(NamedTuple):
    name: str
    units: int


Fact: TypeAlias = Project | Supply


class Problem(NamedTuple):
    """`goal` is what to make largest: "points", "builds", "material" (all that is used up) or one material."""

    goal: str
    facts: tuple[Fact, ...]

    def without(self, name: str) -> "Problem":
        return self._replace(facts=tuple(fact for fact in self.facts if fact.name != name))

    def having(self, new: Fact) -> "Problem":
        """With this fact in place of the one of the same name."""
        return self._replace(facts=tuple(new if fact.name == new.name else fact for fact in self.facts))


def menu_of(problem: Problem) -> Menu | None:
    """The problem as a seat of the game. A material with no stated supply is unlimited; None if a project then is."""
    projects = [fact for fact in problem.facts if isinstance(fact, Project)]
    supply = {fact.name: fact.units for fact in problem.facts if isinstance(fact, Supply)}
    if not projects or any(supply.keys().isdisjoint(dict(project.needs)) for project in projects):
        return None
    materials = sorted({name for project in projects for name, _ in project.needs})
    needs = tuple(tuple(dict(project.needs).get(name, 0) for name in materials) for project in projects)
    plenty = sum(supply.values()) * max(map(max, needs))
    return Menu(
        resources=tuple(materials),
        supply=tuple(supply.get(name, plenty) for name in materials),
        costs=(0,) * len(materials),
        max_types=len(materials),
        budget=0,
        projects=tuple(project.name for project in projects),
        needs=needs,
        rewards=tuple(_payoff(project, problem.goal) for project in projects),
    )


@lru_cache(maxsize=4096)
def answer_to(problem: Problem) -> int | None:
    """None if the facts do not settle it."""
    menu = menu_of(problem)
    return int(worth(menu, menu.supply)) if menu else None


def _payoff(project: Project, goal: str) -> int:
    needs = dict(project.needs)
    return {"points": project.reward, "builds": 1, "material": sum(needs.values()), **needs}.get(goal, 0)


def generate(seed: int, index: int) -> Problem:
    """A problem in which every fact matters, and in which a wrong answer can show which one was left out.

    Leaving out any one fact gives an answer of its own, and the first few facts never give the true one.
    """
    random = Random(derive_seed(seed, "workshop", index))
    while True:
        problem = _draw(random)
        answers = {None, answer_to(problem)}
        for fact in problem.facts:
            if (changed := answer_to(problem.without(fact.name))) in answers:
                break
            answers.add(changed)
        else:
            early = (problem._replace(facts=problem.facts[:told]) for told in range(len(problem.facts)))
            if answer_to(problem) not in map(answer_to, early):
                return problem


def _draw(random: Random) -> Problem:
    materials = random.sample(_MATERIALS, SIZE)
    facts: list[Fact] = [Supply(name, random.randint(*_SUPPLIES)) for name in materials]
    for index, name in enumerate(random.sample(_PROJECTS, SIZE)):
        needs = (materials[index], random.randint(2, 4)), (materials[index - 1], random.randint(1, 3))
        facts.append(Project(name, needs, random.randint(3, 12)))
    random.shuffle(facts)
    return Problem("points", tuple(facts))


def misstated(fact: Fact, random: Random) -> Fact:
    """The fact with one of its numbers wrong."""
    if isinstance(fact, Supply):
        return fact._replace(units=_other(fact.units, *_SUPPLIES, random))
    if random.random() < 0.5:
        return fact._replace(reward=_other(fact.reward, 3, 12, random))
    (material, units), *rest = fact.needs
    return fact._replace(needs=((material, _other(units, 1, 5, random)), *rest))


def _other(value: int, low: int, high: int, random: Random) -> int:
    return random.choice([other for other in range(low, high + 1) if other != value])


def sentence(fact: Fact) -> str:
    if isinstance(fact, Supply):
        return prompt("workshop_supply", **fact._asdict())
    return prompt("workshop_project", name=fact.name, needs=dict(fact.needs), reward=fact.reward)


def question(goal: str) -> str:
    return prompt("workshop_question", goal=goal)
