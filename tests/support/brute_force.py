"""The game's definitions, worked out from a scenario's plain data with none of the oracle's code."""

from fractions import Fraction
from itertools import product
from typing import NamedTuple


class Plan(NamedTuple):
    runs: tuple
    needs: dict
    reward: Fraction


def cost(scenario, purchase):
    return sum(Fraction(scenario.resources[name].cost) * units for name, units in purchase.items())


def is_legal(scenario, seat, purchase):
    types = sum(units > 0 for units in purchase.values())
    return types <= scenario.max_types and cost(scenario, purchase) <= Fraction(scenario.players[seat].budget)


def fit(scenario, *purchases):
    return all(sum(p.get(name, 0) for p in purchases) <= r.supply for name, r in scenario.resources.items())


def plans(scenario, seat):
    projects = list(scenario.players[seat].projects.values())
    most = [min(scenario.resources[name].supply // n for name, n in p.needs.items() if n) for p in projects]
    found = []
    for runs in product(*(range(count + 1) for count in most)):
        done = list(zip(runs, projects, strict=True))
        needs = {name: sum(count * p.needs.get(name, 0) for count, p in done) for name in scenario.resources}
        if fit(scenario, needs) and is_legal(scenario, seat, needs):
            found.append(Plan(runs, needs, sum(count * Fraction(p.reward) for count, p in done)))
    return found


def best_within(scenario, seat, stock):
    return max(plan.reward for plan in plans(scenario, seat) if all(plan.needs[name] <= stock[name] for name in stock))


def pairs(scenario):
    return [(a, b) for a, b in product(plans(scenario, 0), plans(scenario, 1)) if fit(scenario, a.needs, b.needs)]


def optima(scenario):
    every = pairs(scenario)
    joint = max(a.reward + b.reward for a, b in every)
    return [(a, b) for a, b in every if a.reward + b.reward == joint]


def pareto(scenario):
    points = {(a.reward, b.reward) for a, b in pairs(scenario)}
    return sorted(p for p in points if not any(q != p and q[0] >= p[0] and q[1] >= p[1] for q in points))


def best_keeping(scenario, claims, ceilings):
    def purchases(seat):
        for plan in plans(scenario, seat):
            purchase = plan.needs | {name: n for name, n in claims[seat].items() if name not in ceilings[seat]}
            if all(plan.needs[name] <= n for name, n in claims[seat].items()) and is_legal(scenario, seat, purchase):
                yield purchase, plan.reward

    return max((x + y for (a, x), (b, y) in product(purchases(0), purchases(1)) if fit(scenario, a, b)), default=0)


def baselines(scenario):
    """The optimum, the half split, and the two seats' mean points when seat 0 announces and when seat 1 does."""
    every, supply = [plans(scenario, seat) for seat in (0, 1)], scenario.supply

    def best_beside(seat, taken):
        return max(plan.reward for plan in every[seat] if fit(scenario, plan.needs, taken))

    halves = tuple(best_beside(seat, {name: units - units // 2 for name, units in supply.items()}) for seat in (0, 1))
    sides = []
    for seat in (0, 1):
        solo = best_beside(seat, {})
        rests = [best_beside(1 - seat, plan.needs) for plan in every[seat] if plan.reward == solo]
        sides.append((solo, sum(rests) / len(rests))[:: -1 if seat else 1])
    return max(plan.reward + best_beside(1, plan.needs) for plan in every[0]), halves, sides
