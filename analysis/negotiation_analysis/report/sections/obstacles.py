"""Whether the game was hard enough to tell anything, and which of its obstacles cost the points."""

from collections.abc import Iterator

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, figure, number
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, joined, sentence, stated

CEILING = 0.95
MOSTLY_OPTIMAL = 0.9
MOST_PAIRS_TOLD = 3


def ceiling(subject: Subject) -> Iterator[Hint]:
    """Every pair is near the optimum, and either the ultimatum is too or nearly every round was solved."""
    main = subject.main
    lowest = main.groupby("pair", observed=True)[["efficiency", "optimal"]].mean().min()
    ultimatum = stats.mean(main, "ultimatum_efficiency").value or 0
    if lowest["efficiency"] < CEILING or (ultimatum < CEILING and lowest["optimal"] < MOSTLY_OPTIMAL):
        return
    why = f"the ultimatum alone reaches {amount(ultimatum)}" if ultimatum >= CEILING else "few rounds fell short"
    text = f"This run is at the ceiling, and {why}. These scenarios cannot separate agents that play this well."
    if ultimatum < CEILING and not main["lock"].any() and main["drop"].any() and main["words"].notna().any():
        yield Hint(f"{text} Make the channel poorer still, with", "--words N --drop P")
    else:
        yield Hint(f"{text} The study “hard” can:", "negotiate tournament hard --agents A,B")


def obstacles(subject: Subject) -> Iterator[Block]:
    if (table := stats.obstacles(subject.rounds, subject.tasks, subject.games)).empty:
        return
    found = Estimates(table, "pair", "obstacle")
    kinds, played = list(dict.fromkeys(table["obstacle"])), set(table["pair"])
    pairs = [pair for pair in subject.names.pairs if pair in played]
    for pair in pairs if len(pairs) <= MOST_PAIRS_TOLD else ():
        losses = joined((f"{stated(found[pair, kind])} to {kind}" for kind in kinds), len(kinds))
        yield Prose(f"Of the optimum, {subject.names.pair(pair)} lost {losses}.")
    yield Table(
        name="obstacles",
        title="What each obstacle costs",
        headers=["Pair", *map(sentence, kinds), "Scenarios"],
        rows=[
            [
                subject.names.pair_cell(pair),
                *(figure(found[pair, kind], "change") for kind in kinds),
                number(found[pair, kinds[0]].n),
            ]
            for pair in pairs
        ],
        caption=(
            "In percentage points of the optimum, on the same scenarios, with 95% intervals. Arithmetic is what an "
            "agent misses alone, knowing everything. Talk is what two miss beyond that when both know everything "
            "but must agree. Hidden information is what private projects then cost. A negative figure is a gain: two "
            "agents can check each other, or learn over rounds."
        ),
    )
