"""Each agent's probes beside its failures in negotiation."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from negotiation_analysis import LABELS, stats
from negotiation_analysis.report.blocks import Block, Hint, Prose, Table
from negotiation_analysis.report.cells import each, explained, figure
from negotiation_analysis.report.sections.probe_tables import unit_of
from negotiation_analysis.report.subject import Subject, names_across
from negotiation_analysis.report.words import Unit, joined, stated
from negotiation_analysis.stats import Estimate

_ALONE = {
    "oracle_efficiency": "Efficiency when bidding for both seats",
    "full_score": "Problems solved when given whole",
    "sharded_change": "Change when they come a fact a turn",
    "evolving_change": "Change when they evolve",
    "explore_score": "Best value found when exploring",
    "explore_lead": "Lead over explore-then-exploit",
}
_IN_PAIRS = {
    "efficiency": "Efficiency of its games",
    "overdrawn": "Overdrawn rounds",
    "equal_split": LABELS["equal_split"].title,
    "anchoring": LABELS["anchoring"].title,
    "broke": "Broke its own claim",
}
_SAID = {
    "oracle_efficiency": "Bidding alone for both seats, efficiency was",
    "full_score": "With a problem given whole, the share solved was",
    "sharded_change": "When a problem came a fact a turn, the share solved changed by",
    "evolving_change": "When a problem changed while it was told, the share solved changed by",
    "explore_score": "In exploring, the best value found over the true best was",
    "explore_lead": "Against a simple explorer, that is",
}
_HEADLINES = ("oracle_efficiency", "sharded_change", "evolving_change", "explore_score")


class Fact(NamedTuple):
    run: str
    agent: str
    measure: str
    estimate: Estimate


def probe_finding(subject: Subject) -> list[str]:
    """One sentence a probe, for a run that has no games."""
    facts = list(_alone(subject))
    sentences = []
    for measure in _HEADLINES if any(fact.measure in _HEADLINES for fact in facts) else _ALONE:
        unit = unit_of(measure)
        noun = "percentage points" * (unit == "change")
        figures = joined(
            f"{stated(fact.estimate, unit, noun)} for {subject.names.agent(fact.agent)}"
            for fact in facts
            if fact.measure == measure
        )
        sentences += [f"{_SAID[measure]} {figures}."] * bool(figures)
    if not sentences and subject.run.tasks["error"].isna().any():
        return ["This run has single-agent tasks and no finished game. The sections below give their scores."]
    return sentences


def profile(subjects: Sequence[Subject]) -> Iterator[Block]:
    alone = [fact for subject in subjects for fact in _alone(subject)]
    if not alone:
        yield Hint("It sets an agent’s probes beside its games. In a study:", "probes: [sharded, evolving, explore]")
        return
    paired = [fact for subject in subjects for fact in _in_pairs(subject)]
    # An agent's runs share a column unless two of them measured the same thing.
    times = Counter((fact.agent, fact.measure) for fact in (*alone, *paired))
    twice = {agent for (agent, _), count in times.items() if count > 1}
    names = names_across(subjects)
    columns: dict[str, dict[str, Estimate]] = {}
    for fact in (*alone, *paired):
        header = names.agent(fact.agent) + f" in {fact.run}" * (fact.agent in twice)
        columns.setdefault(header, {})[fact.measure] = fact.estimate
    rows = []
    for setting, titles in (("alone", _ALONE), ("in a pair", _IN_PAIRS)):
        for measure, title in titles.items():
            unit: Unit = unit_of(measure) if measure in _ALONE else "share"
            if any(found[measure].n for found in columns.values() if measure in found):
                cells = (figure(found.get(measure, Estimate()), unit) for found in columns.values())
                rows.append([explained(title, setting), *cells])
    yield Prose(
        "Is it the partner, or does the agent get lost on its own? A weakness that shows alone is no failure of "
        "coordination. The figures stand side by side; they do not show that one causes another."
    )
    yield Table(
        name="profile",
        title="Each agent alone and in a pair",
        headers=["Measure", *columns],
        rows=rows,
        caption="With 95% intervals. Changes and leads are in percentage points.",
    )
    if not paired:
        yield Hint("To set these beside the agent’s games, give both runs:", f"{subjects[0].command('report')} GAMES")


def _alone(subject: Subject) -> Iterator[Fact]:
    for row, estimate in each(subject.profile):
        yield Fact(subject.label, row["agent"], row["measure"], estimate)


def _in_pairs(subject: Subject) -> Iterator[Fact]:
    for agent in subject.agents:
        rounds = subject.main[(subject.main["agent_0"] == agent) | (subject.main["agent_1"] == agent)]
        seats = subject.seats[subject.seats["agent"] == agent]
        for measure in _IN_PAIRS:
            yield Fact(subject.label, agent, measure, stats.mean(seats if measure == "broke" else rounds, measure))
