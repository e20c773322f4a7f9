"""How the games went: outcomes by round, turns used and tactics."""

from collections.abc import Iterator

import pandas as pd

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Hint
from negotiation_analysis.report.cells import Estimates
from negotiation_analysis.report.charts import Axis, Bars, Colour, Row, Series
from negotiation_analysis.report.grids import Measure, chart_of, table_of
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, sentence

_OUTCOMES: dict[str, Colour] = {"optimal": "blue", "suboptimal": "orange", "overdrawn": "red", "invalid": "ink"}
_TURNS = (Measure("turns_used", "Messages a round", "number"), Measure("locked", "Locks its bid in the talk"))
_TACTICS = (
    Measure("fairness", "Appeals to fairness"),
    Measure("threat", "Threatens"),
    Measure("disclosure", "Discloses projects"),
)
MOST_ROUNDS_DRAWN = 20


def play(subject: Subject) -> Iterator[Block]:
    yield from _by_round(subject)
    yield from _by_agent(subject)


def _by_round(subject: Subject) -> Iterator[Block]:
    found = Estimates(stats.means(subject.main, [*_OUTCOMES, "efficiency"], "round"), "round", "measure")
    numbers = sorted({number for number, _ in found})
    drawn = numbers[:MOST_ROUNDS_DRAWN]
    yield Bars(
        name="outcomes",
        title="Outcomes by round",
        caption="The figure at the right is the round’s efficiency."
        + f" These are the first {len(drawn)} rounds; the table has all." * (len(drawn) < len(numbers)),
        series=[Series(sentence(outcome), colour) for outcome, colour in _OUTCOMES.items()],
        rows=[Row(f"Round {number}") for number in drawn],
        values=[[found[number, outcome].value or 0 for outcome in _OUTCOMES] for number in drawn],
        axis=Axis("Share of the main games", limits=(0, 1)),
        totals=[amount(found[number, "efficiency"].value) for number in drawn],
    )
    measures = [Measure(name, sentence(name)) for name in (*_OUTCOMES, "efficiency")]
    yield table_of("outcomes", "Outcomes by round", "Round", {n: str(n) for n in numbers}, measures, found)


def _by_agent(subject: Subject) -> Iterator[Block]:
    seats = subject.seats[subject.seats["talk"]]
    if seats.empty:
        yield Hint("Turns and tactics need talk. Play without", "--no-talk")
        return
    copied = (seats["round"] == seats["fork_round"]) & (seats["fork_message"] > 0)
    seats = seats[~copied.fillna(False)]
    if seats.empty:
        yield Hint("The talk was copied from the source, so it has the turns and tactics:", subject.source_report)
        return
    tables = [
        stats.means(seats, "turns_used", "agent", bounds=(0, int(seats["turns"].max()))),
        stats.means(seats, [measure.column for measure in (*_TURNS[1:], *_TACTICS)], "agent"),
    ]
    found = Estimates(pd.concat(tables), "agent", "measure")
    labels = {agent: subject.names.agent(agent) for agent in subject.agents}
    yield chart_of("turns", "Turns used", labels, _TURNS, found)
    if any(found[agent, "fairness"].n for agent in labels):
        caption = "The share of rounds in which the agent did so at least once."
        yield chart_of("tactics", "Tactics per agent", labels, _TACTICS, found, caption)
    else:
        yield Hint("No message was read, so there are no tactics. A model can read other languages:", "--judge AGENT")
    cells = {agent: subject.names.agent_cell(agent) for agent in labels}
    yield table_of("tactics", "Turns and tactics per agent", "Agent", cells, (*_TURNS, *_TACTICS), found)
