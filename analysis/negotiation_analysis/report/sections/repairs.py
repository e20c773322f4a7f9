"""What each repair wins back, and at what price."""

from collections.abc import Iterator

import pandas as pd

from negotiation.text import dollars
from negotiation_analysis import LEDGER, stats
from negotiation_analysis.report.blocks import Block, Cell, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, each, failures, figure, marks, number, p_value
from negotiation_analysis.report.charts import Axis, Forest, Panel, Row
from negotiation_analysis.report.sections.ledger import COLOURS
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import MISSING, Unit, direction, joined

_RATES = {"efficiency": "Efficiency", "overdrawn": "Overdrawn rounds"}


def repairs(subject: Subject) -> Iterator[Block]:
    table = subject.repair_effects
    if table.empty:
        yield Hint("Give this report the same games played with and without", "--repair NAME")
        yield Hint("Or cross them in a study:", "repairs: [none, commit-check]")
        return
    ranked = list(each(table[table["measure"] == "efficiency"].sort_values("value", ascending=False, kind="stable")))
    names = [row["repair"] for row, _ in ranked]
    effects = Estimates(table, "repair", "measure")
    moved = [column for column in COLOURS if any(effects[name, column].value for name in names)]
    signs = {row["repair"]: direction(estimate, row["p_holm"]) for row, estimate in ranked}
    verdicts = [
        f"{joined(chosen, len(chosen))} {verb}"
        for sign, verb in ((1, "raised efficiency"), (-1, "lowered efficiency"))
        if (chosen := [name for name in names if signs[name] == sign])
    ]
    yield Prose(
        "Each repair is compared with the same games without it. After Holm’s correction, "
        + (", and ".join(verdicts) or "no effect on efficiency can be told from zero")
        + "."
        + " With scripted agents this shows a mechanism, not its effect on any model." * bool(subject.names.scripted)
    )
    yield from failures({f"{name} − no repair": effects[name, "efficiency"] for name in names})

    def panel(measure: str) -> Panel:
        unit: Unit = "change" if measure in _RATES else "gain"
        found = [mark for row, name in enumerate(names) for mark in marks(row, effects[name, measure], unit, digits=1)]
        if measure in _RATES:
            return Panel(_RATES[measure], found, Axis("Percentage points", "change"))
        return Panel(LEDGER[measure].title, found, Axis("Points lost a round", "gain"))

    yield Forest(
        name="repairs",
        title="Each repair’s paired effect",
        caption="With the repair minus without. Bars are 95% intervals. Ledger columns that never moved are left out.",
        rows=list(map(Row, names)),
        panels=[panel(measure) for measure in (*_RATES, *moved)],
    )
    costs = stats.repair_costs(subject.rounds, subject.games).set_index("repair").reindex(names).to_dict("index")
    yield Table(
        name="repairs",
        title="What each repair wins, and what it costs",
        headers=["Repair", "Efficiency", "Holm p", "Overdraws", "Points won", "Extra tokens", "Extra cost",
                 "Tokens per point", "Dollars per point", "Games"],
        rows=[
            [
                Cell(name),
                figure(estimate, "change"),
                p_value(row["p_holm"]),
                figure(effects[name, "overdrawn"], "change"),
                number(cost["points_won"], "gain", 1),
                number(cost["extra_tokens"], "gain"),
                _money(cost["extra_cost"]),
                number(cost["tokens_per_point"]),
                _money(cost["cost_per_point"]),
                number(estimate.n),
            ]
            for name, (row, estimate) in zip(names, ranked, strict=True)
            for cost in [costs[name]]
        ],
        caption="Effects are in percentage points; points, tokens and cost are per game. A price is missing where "
        "nothing was won or the cost is unknown, and is no surer than the effect that it divides by.",
    )  # fmt: skip
    yield Table(
        name="repairs-ledger",
        title="Each repair’s effect on the ledger",
        headers=["Repair", *(LEDGER[column].title for column in COLOURS)],
        rows=[[Cell(name), *(figure(effects[name, column], "gain", 2) for column in COLOURS)] for name in names],
        caption="Points lost a round, with the repair minus without, and 95% intervals. Below zero is better.",
        folded=True,
    )


def _money(value: float) -> Cell:
    if pd.isna(value):
        return Cell(MISSING, raw={"": None})
    return Cell("−" * (value < 0) + dollars(abs(value)), raw={"": value})
