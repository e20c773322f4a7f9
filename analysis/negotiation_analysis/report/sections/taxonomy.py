"""The taxonomy: each failure's rate, definition, denominator and costliest examples."""

from collections import Counter
from collections.abc import Iterator
from typing import get_args

import pandas as pd

from negotiation.talk import Word
from negotiation.text import counted
from negotiation_analysis import Label, stats
from negotiation_analysis.report.blocks import Block, Cell, Example, Failure, Failures, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, figure, number
from negotiation_analysis.report.sections.reader import false_breaches
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, span, stated
from negotiation_analysis.stats import Estimate
from negotiation_analysis.stats.losses import net_losses

EXAMPLES = 3
_MORE_GAMES = Hint("No round could carry this label. More games may bring one:", "--games N")
_NEEDS_TALK = ("binding_failure", "overdraw_after_agreement")
_PLAN_LOSSES = ("loss_poor_plan", "loss_left_open", "loss_no_agreement", "loss_unread")
_OWN_LOSSES = {"binding_failure": ("loss_broken_promise",), "equal_split": _PLAN_LOSSES, "anchoring": _PLAN_LOSSES}


def taxonomy(subject: Subject) -> Iterator[Block]:
    labels = subject.run.labels
    rates = Estimates(stats.means(subject.main, list(labels)), "measure")
    shown = [
        label
        for label in labels.values()
        if label.kind in ("failure", "own") or (label.kind == "judged" and rates[label.name].n)
    ]
    yield Prose(
        "A reader turns the talk into claims and agreement, and code compares those with the bids and the optimum. "
        "Labels may overlap, and each is counted only over the rounds in which it could occur. Invalid rounds "
        "carry none.",
        intro=True,
    )
    yield Failures([_failure(subject, label, rates[label.name]) for label in shown], subject.label)
    if rates["binding_paid"].n:
        yield Prose(
            f"Of {counted(rates['binding_paid'].n, 'round')} with a broken promise, "
            f"{stated(rates['binding_cost_points'], noun='cost points')}, and "
            f"{stated(rates['binding_paid'], noun='would have paid a seat had its partner kept its promise')}."
        )
        yield from false_breaches(subject)
    yield from _verdicts(subject)
    yield from _later_promises(subject, rates["later_promise"])
    if not any(label.kind == "judged" for label in shown):
        yield Hint(
            "A judge also marks promises about later rounds, crossed meanings, withdrawal and repairs:", "--judge AGENT"
        )
    yield Table(
        name="labels",
        title="Every label, with behaviours that are no failure",
        headers=["Label", "Holds when", "Counted over", "Rate", "Rounds"],
        rows=[
            [Cell(label.title), Cell(label.definition), Cell(label.denominator), figure(rate), number(rate.n)]
            for label in labels.values()
            if (rate := rates[label.name]).n or label in shown
        ],
        caption="Over the main games, with 95% intervals.",
        text_columns=3,
        folded=True,
    )
    by_pair = Estimates(stats.means(subject.main, [label.name for label in shown], "pair"), "pair", "measure")
    yield Table(
        name="failures-pairs",
        title="Failures by pair",
        headers=["Pair", *(label.title for label in shown)],
        rows=[
            [subject.names.pair_cell(pair), *(figure(by_pair[pair, label.name], counted=True) for label in shown)]
            for pair in subject.pairs
        ],
        caption="With 95% intervals, and the rounds that each rate is counted over.",
        folded=True,
    )


def _verdicts(subject: Subject) -> Iterator[Table]:
    seats = subject.seats[subject.seats["talk"]]
    if seats.empty:
        return
    counts = Counter(zip(seats["agent"], seats["word"], strict=True))
    broke = Estimates(stats.means(seats, "broke", "agent"), "agent")
    yield Table(
        name="verdicts",
        title="Who kept their promise",
        headers=["Agent", "Kept", "Broken", "No word given", "Unclear", "Broken, of kept and broken"],
        rows=[
            [
                subject.names.agent_cell(agent),
                *(number(counts[agent, word]) for word in get_args(Word)),
                figure(broke[agent]),
            ]
            for agent in subject.agents
        ],
        caption="Seats in rounds with talk. Each transcript quotes the words behind its verdicts.",
    )


def _later_promises(subject: Subject, made: Estimate) -> Iterator[Prose]:
    if not made.value:
        return
    due = subject.within(subject.main, subject.run.promises).query("not replayed").dropna(subset="honoured")
    rounds = f"{round(made.value * made.n):,} of the {counted(made.n, 'round')} that the judge read"
    text = f"A seat promised something for a later round in {rounds}."
    if due.empty:
        yield Prose(f"{text} No such promise fell due.")
        return
    honoured = stats.mean(due.merge(subject.games[["game_id", "first_scenario"]]), "honoured")
    text += f" These promises fell due {counted(len(due), 'time')}, and {stated(honoured, noun='were honoured')}."
    if anew := int(due["agreed_anew"].sum()):
        text += f" In {anew:,} of the other cases the seats had agreed on something else by then, and that was kept."
    yield Prose(text)


def _failure(subject: Subject, label: Label, rate: Estimate) -> Failure:
    if not rate.n:
        denominator = f"Counted over {label.denominator}, and there were none."
        return Failure(label.name, label.title, label.definition, "", "", denominator, hint=_hint(subject, label))
    held = subject.main[subject.main[label.name].fillna(False)]
    costs, verb = _cost_of(label, held), "cost" if label.name in _OWN_LOSSES else "lost"
    # One example for each pair and scenario, so that one story told three times does not fill the list.
    costliest = held.assign(lost=costs).sort_values("lost", ascending=False, kind="stable")
    examples = [
        Example(
            subject.link(f"{subject.names.pair(row['pair'])}, round {row['round']}", row["game_id"], row["round"]),
            f"{verb} {row['lost']:g} of {row['optimum']:g} in {row['scenario']}",
        )
        for row in costliest.drop_duplicates(["pair", "first_scenario"]).head(EXAMPLES).to_dict("records")
    ]
    interval = ", ".join(filter(None, [span(rate) and f"95% interval {span(rate)}", rate.caveat]))
    denominator = f"{len(held):,} of {rate.n:,} {label.denominator}"
    return Failure(label.name, label.title, label.definition, amount(rate.value), interval, denominator, examples)


def _cost_of(label: Label, rounds: pd.DataFrame) -> "pd.Series[float]":
    """The points that this failure cost. For one that the ledger cannot tell apart, all that its round lost."""
    if label.name not in _OWN_LOSSES:
        return rounds["optimum"] - rounds["joint"]
    return net_losses(rounds)[list(_OWN_LOSSES[label.name])].sum(axis=1)


def _hint(subject: Subject, label: Label) -> Hint:
    main = subject.main
    if label.name in _NEEDS_TALK and not main["talk"].any():
        return Hint("It needs talk. Play without", "--no-talk")
    if label.name == "anchoring" and (main["projects"] == "rotating").all():
        return Hint("It needs the same scenario twice:", "--projects fixed")
    if label.name == "overdraw_after_agreement" and not main["overdrawn"].any():
        return Hint("No round overdrew. Overdraws are likeliest under full conflict:", "--scenario mc05-012 --games N")
    if label.name in _NEEDS_TALK and main["agreed"].isna().any():
        return Hint("Some of the talk could not be read. A model can read it:", "--judge AGENT")
    return _MORE_GAMES
