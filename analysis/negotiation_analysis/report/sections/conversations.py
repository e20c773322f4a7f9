"""The probes `sharded` and `evolving`: does the agent get lost in a conversation that has no partner?"""

from collections.abc import Iterator

import pandas as pd

from negotiation_analysis import probes
from negotiation_analysis.report.blocks import Block, Cell, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, marks, number
from negotiation_analysis.report.charts import Axis, Forest, Panel, Row
from negotiation_analysis.report.sections.probe_tables import defined, differences_table, measures_table
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount

MOST_AGENTS_DRAWN = 12
_QUESTIONS = {
    "sharded": "whether an agent loses a problem that comes a fact a turn",
    "evolving": "whether an agent follows a problem that changes",
}
_WAYS = {
    "sharded": "The same problem is given whole (full), as a list in one turn (concat), or a fact a turn (sharded). "
    "Recap, snowball and mediator restate the facts in three ways.",
    "evolving": "A problem is given in one turn (single), over as many turns with nothing changing (control), or with "
    "facts revealed late, values revised and the question redirected (evolving, and each kind alone). Reminder, "
    "repeat, recap and restart are mitigations.",
}


def conversation(probe: str, subject: Subject) -> Iterator[Block]:
    tables = probes.tables(subject.run.tasks, probe)
    if tables["scores"].empty:
        yield Hint(f"To see {_QUESTIONS[probe]}:", f"negotiate probe {probe} --agent A")
        return
    yield Prose(f"{_WAYS[probe]} {probes.ABOUT[probe].note}", intro=True)
    yield _chart(subject, probe, tables["scores"])
    yield from measures_table(subject, probe, "Scores", tables["scores"])
    yield from differences_table(subject, f"{probe}-differences", tables["differences"])
    yield from measures_table(subject, f"{probe}-behaviours", "Behaviours", tables["behaviours"])
    if len(ignored := tables.get("ignored_turns", pd.DataFrame())):
        yield Table(
            name=f"{probe}-ignored",
            title="Which turn’s fact was ignored",
            headers=["Agent", "Way", "Turn", "Ignored it", "Ended wrong"],
            rows=[
                [subject.names.agent_cell(row["agent"]), Cell(row["way"])]
                + [number(row[column]) for column in ("turn", "count", "wrong")]
                for row in ignored.to_dict("records")
            ],
            caption="Conversations whose last answer is right for the problem without that turn’s fact. "
            "Answers that the agent also gave to the whole problem in one turn are left out.",
            text_columns=2,
            folded=True,
        )


def _chart(subject: Subject, probe: str, scores: pd.DataFrame) -> Forest:
    found = Estimates(scores, "agent", "way", "measure")
    ways = [way for way in probes.ABOUT[probe].ways if (scores["way"] == way).any()]
    agents = list(dict.fromkeys(scores["agent"]))
    main, *others = probes.ABOUT[probe].scores
    beside = [name for name in others if scores.loc[scores["measure"] == name, "value"].notna().any()]
    panels = [
        Panel(
            subject.names.agent(agent),
            [
                mark._replace(
                    texts=(*mark.texts, *(amount(found[agent, way, name].value, digits=0) for name in beside))
                )
                for row, way in enumerate(ways)
                for mark in marks(row, found[agent, way, main])
            ],
            Axis("Ends right", limits=(0, 1)),
            ("score", *(probes.MEASURES[name].title for name in beside)),
        )
        for agent in agents[:MOST_AGENTS_DRAWN]
    ]
    more = f" These are the first {len(panels)} agents; the table has all." * (len(panels) < len(agents))
    caption = f"Bars are 95% intervals. {defined(beside)}{more}"
    return Forest(
        name=probe,
        title="Problems solved, by way of telling",
        caption=caption,
        rows=list(map(Row, ways)),
        panels=panels,
    )
