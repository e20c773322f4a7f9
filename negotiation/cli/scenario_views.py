"""The scenario commands' results, for a person."""

from collections.abc import Sequence

from negotiation.cli.scenario_plots import front_as_text
from negotiation.game import Number, Scenario, plain
from negotiation.game.facts import Explained, Row, SeatPlan, Solved
from negotiation.screen.terminal import console, percent, print_table, say
from negotiation.text import counted, listing

SHOWN_OPTIMA = 10


def print_list(rows: Sequence[Row], themes: Sequence[str]) -> None:
    cells = (
        [
            row["id"],
            row["pool"],
            f"{row['mc_ratio']:.2f}",
            _pair(row["solo"]),
            row["joint"],
            _share(row["half_split"], row["joint"]),
            _share(row["ultimatum"], row["joint"]),
        ]
        for row in rows
    )
    print_table(["scenario", "pool", "M/C", "solo", "optimum", "half split", "ultimatum"], cells, text_columns=2)
    if themes:
        say(f"\nThemes: plain, {', '.join(themes)}.")


def print_solution(facts: Solved) -> None:
    say(f"{facts['id']}: optimum {facts['joint']}, solo scores {_pair(facts['solo'])}, M/C {facts['mc_ratio']:.2f}\n")
    _print_optima(facts)


def print_explanation(scenario: Scenario, facts: Explained) -> None:
    first, second = (plain(player.budget) for player in scenario.players)
    budgets = f"a budget of {first} each" if first == second else f"budgets of {first} and {second}"
    say(f"{scenario.id}: {budgets}, for at most {counted(scenario.max_types, 'kind')} of resource\n")
    resources = ([name, resource.supply, plain(resource.cost)] for name, resource in scenario.resources.items())
    print_table(["resource", "supply", "cost"], resources, text_columns=1)
    say()
    projects = (
        [seat, name, listing(project.needs), plain(project.reward)]
        for seat, player in enumerate(scenario.players)
        for name, project in player.projects.items()
    )
    print_table(["seat", "project", "needs", "pays"], projects, text_columns=3)
    say(
        f"\nAlone, the seats would score {_pair(facts['solo'])}. "
        f"Together they can score {facts['joint']}: M/C is {facts['mc_ratio']:.2f}.\n"
    )
    _print_optima(facts)
    greedy = facts["greedy"]
    baselines = {
        "the half split": facts["half_split"],
        "the ultimatum, on average": facts["ultimatum"],
        "two greedy seats" + " (they overdraw)" * greedy["overdrawn"]: greedy["rewards"],
    }
    say()
    cells = (
        [name, *(f"{round(points, 4):.10g}" for points in rewards), _share(rewards, facts["joint"])]
        for name, rewards in baselines.items()
        if rewards
    )
    print_table(["baseline", "seat 0", "seat 1", "of the optimum"], cells, text_columns=1)
    say()
    console().print(front_as_text(facts), soft_wrap=True)


def _print_optima(facts: Solved) -> None:
    optima = facts["optima"]
    cells = (
        [number if seat == 0 else "", seat, listing(plan["buy"]), _runs(plan), plan["reward"]]
        for number, plans in enumerate(optima[:SHOWN_OPTIMA], 1)
        for seat, plan in enumerate(plans)
    )
    print_table(["optimum", "seat", "buys", "runs", "points"], cells, text_columns=4)
    if not facts["optima_complete"]:
        say(f"The optima are too many to list, or too slow to find. --json gives the {len(optima):,} found.")
    elif len(optima) > SHOWN_OPTIMA:
        say(f"These are {SHOWN_OPTIMA} of {len(optima):,} optima. --json gives them all.")


def _runs(plan: SeatPlan) -> str:
    return ", ".join(f"{count} × {name}" for name, count in plan["runs"].items()) or "nothing"


def _pair(numbers: Sequence[Number]) -> str:
    return f"{numbers[0]} and {numbers[1]}"


def _share(rewards: Sequence[Number] | None, optimum: Number) -> str:
    return percent(sum(rewards) / optimum if rewards else None)
