"""The probe `explore`: does the agent settle for the first thing that pays?"""

from collections.abc import Iterator

import pandas as pd

from negotiation_analysis import probes
from negotiation_analysis.probes.trials import ALL_TASKS
from negotiation_analysis.report.blocks import Block, Hint, Prose
from negotiation_analysis.report.cells import Estimates, marks
from negotiation_analysis.report.charts import Axis, Colour, Curves, Forest, Line, Panel, Row, Series
from negotiation_analysis.report.sections.probe_tables import differences_table, measures_table
from negotiation_analysis.report.subject import Subject

_AGENT_COLOURS: tuple[Colour, ...] = ("blue", "orange", "green", "pink", "sky", "red")
_BASELINES = {"random": Series("Random baseline", "grey"), "explore_exploit": Series("Explore, then exploit", "ink")}


def explore(subject: Subject) -> Iterator[Block]:
    tables = probes.tables(subject.run.tasks, "explore")
    if tables["scores"].empty:
        yield Hint(
            "To see whether an agent settles for the first thing that pays:", "negotiate probe explore --agent A"
        )
        return
    agents = list(dict.fromkeys(tables["scores"]["agent"]))
    drawn = agents[: len(_AGENT_COLOURS)]
    more = f" These are the first {len(drawn)} agents; the table has all." * (len(drawn) < len(agents))
    yield Prose(
        "The agent has a budget of queries to find the best value in a space full of decoys. Threads splits the same "
        f"budget, and summary replaces the history now and then. {probes.ABOUT['explore'].note}",
        intro=True,
    )
    yield _curves(subject, tables["curves"], drawn, more)
    yield _scores(subject, tables["scores"], drawn, more)
    yield from measures_table(subject, "explore", "Scores", tables["scores"])
    yield from differences_table(subject, "explore-differences", tables["differences"])
    yield from measures_table(subject, "explore-behaviours", "Steps, and when exploring stopped", tables["behaviours"])


def _curves(subject: Subject, curves: pd.DataFrame, agents: list[str], more: str) -> Curves:
    way = next(way for way in probes.ABOUT["explore"].ways if (curves["way"] == way).any())
    shown = curves[(curves["way"] == way) & (curves["task"] != ALL_TASKS) & curves["agent"].isin(agents)]
    panels: dict[str, list[Line]] = {}
    for (task, agent), rows in shown.groupby(["task", "agent"], sort=False):
        queries = rows["query"].tolist()
        baselines = [Line(place, queries, rows[name].tolist()) for place, name in enumerate(_BASELINES, len(agents))]
        panels.setdefault(str(task), baselines).append(Line(agents.index(str(agent)), queries, rows["value"].tolist()))
    series = [Series(subject.names.agent(agent), colour) for agent, colour in zip(agents, _AGENT_COLOURS, strict=False)]
    return Curves(
        name="explore-curves",
        title=f"Best so far, over the true best ({way})",
        caption=f"Means over the problems. The next figure gives the intervals of their ends.{more}",
        series=[*series, *_BASELINES.values()],
        panels=panels,
        x_label="Queries",
    )


def _scores(subject: Subject, scores: pd.DataFrame, agents: list[str], more: str) -> Forest:
    found = Estimates(scores, "agent", "task", "way", "measure")
    places = list(dict.fromkeys(zip(scores["task"], scores["way"], strict=True)))
    panels = [
        Panel(
            subject.names.agent(agent),
            [
                mark._replace(reference=found[agent, *place, "explore_exploit_score"].value)
                for row, place in enumerate(places)
                for mark in marks(row, found[agent, *place, "score"])
            ],
            Axis("Of the true best", limits=(0, 1)),
        )
        for agent in agents
    ]
    return Forest(
        name="explore",
        title="The best value found, by task and intervention",
        caption=f"Bars are 95% intervals.{more}",
        rows=[Row(f"{task}, {way}") for task, way in places],
        panels=panels,
        reference="Explore, then exploit",
    )
