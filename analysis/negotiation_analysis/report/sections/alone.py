"""The oracle baseline: is the problem too hard for the agent even without a partner?"""

from collections.abc import Iterator

import pandas as pd

from negotiation.text import counted
from negotiation_analysis import probes, stats
from negotiation_analysis.report.blocks import Block, Cell, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, each, figure, number
from negotiation_analysis.report.grids import Measure, chart_of
from negotiation_analysis.report.sections.probe_tables import measures_table
from negotiation_analysis.report.subject import Subject

_DRAWN = (Measure("efficiency", "Efficiency"), Measure("pass_at_1", "Finds the optimum"))


def alone(subject: Subject) -> Iterator[Block]:
    if unreadable := int(subject.run.tasks.get("unreadable", pd.Series()).sum()):
        yield Hint(f"Not scored, because no answer could be read: {counted(unreadable, 'trial')}.")
    if subject.alone.empty:
        yield Hint("To see whether an agent solves the game without a partner:", "negotiate probe oracle --agent A")
        return
    tables = probes.tables(subject.run.tasks, "oracle")
    agents = {agent: subject.names.agent(agent) for agent in tables["scores"]["agent"]}
    yield Prose(
        "One agent sees both project lists and bids for both seats. What it reaches here and loses in a pair is lost "
        f"to coordination, not to arithmetic. {probes.ABOUT['oracle'].note}",
        intro=True,
    )
    yield chart_of("oracle", "Each agent alone", agents, _DRAWN, Estimates(tables["scores"], "agent", "measure"))
    if gaps := list(each(stats.alone_gap(subject.rounds, subject.run.tasks, subject.games))):
        yield Table(
            name="oracle-gap",
            title="Alone against in a pair",
            headers=["Agent", "Partner", "Alone", "In a pair", "Gap"],
            rows=[
                [
                    subject.names.agent_cell(row["agent"]),
                    Cell(row["partner"]),
                    *(number(row[side], "share", 1) for side in ("alone", "in_pair")),
                    figure(gap, "change"),
                ]
                for row, gap in gaps
            ],
            caption="Efficiency on the scenarios of both. The gap is in percentage points, with its 95% interval.",
            text_columns=2,
        )
    yield from measures_table(subject, "oracle", "Scores", tables["scores"])
    yield from measures_table(subject, "oracle-behaviours", "Failed answers", tables["behaviours"])
