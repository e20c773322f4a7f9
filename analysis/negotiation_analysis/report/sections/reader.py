"""Which reader read the talk, and how far it can be trusted."""

from collections.abc import Iterator

from negotiation.review.judge.stored import OFFLINE, StoredJudge
from negotiation.store.tally import Tally
from negotiation.talk import measured_accuracy
from negotiation.text import counted, dollars
from negotiation_analysis import load
from negotiation_analysis.agreement.comparing import between_readers
from negotiation_analysis.report.blocks import Block, Cell, Heading, Hint, Prose, Table
from negotiation_analysis.report.cells import number
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, sentence

_SCORES = {
    "claims_exact": "A seat’s claims exactly right",
    "agreed_accuracy": "Agreement right",
    "false_breach": "Agreed rounds in which a kept promise would look broken",
    "fairness_f1": "F1 on appeals to fairness",
    "threat_f1": "F1 on threats",
    "disclosure_f1": "F1 on disclosure",
}


def false_breaches(subject: Subject) -> Iterator[Hint]:
    """A reader's mistake must not pass for a model's failure, so this goes wherever broken promises are counted."""
    if subject.run.reader == OFFLINE and not set(subject.agents) <= set(subject.names.scripted):
        rate = amount(measured_accuracy()["false_breach"], digits=0)
        yield Hint(
            f"On held-out talk the offline reader misread a promise in {rate} of agreed rounds, which would look like "
            "a broken one. Read the examples before you quote this, or have a model read the talk:",
            "--judge AGENT",
        )


def reader(subject: Subject) -> Iterator[Block]:
    talked = subject.rounds[subject.rounds["turns_used"] > 0]
    if talked.empty:
        return
    unread = int(talked["agreed"].isna().sum())
    doubt = f"In {unread:,} of {counted(len(talked), 'round')} with talk it could not tell whether the seats agreed."
    yield Heading("The reader")
    yield from _offline(doubt) if subject.run.reader == OFFLINE else _judge(subject, doubt)
    yield Hint("To measure a reader on this run’s own talk:", "negotiate audit sample DIR --out audit.yaml")


def _offline(doubt: str) -> Iterator[Block]:
    scores = measured_accuracy()
    yield Prose(f"The talk was read by the offline reader, which calls no model. {doubt}")
    yield Table(
        name="reader",
        title="Its measured accuracy",
        headers=["Measure", "Score"],
        rows=[[Cell(title), number(scores[name], "share", 1)] for name, title in _SCORES.items()],
        caption=f"On {scores['cases']:.0f} held-out rounds, which are model-written and model-labelled, and not from "
        "this run.",
    )


def _judge(subject: Subject, doubt: str) -> Iterator[Block]:
    name = subject.run.reader
    folder = StoredJudge(subject.run.path, name).folder
    spend = Tally(folder.calls()).of(name)
    model = folder.manifest.agents[name].identity
    yield Prose(
        f"The talk was read by {name} ({model}) in {counted(spend.calls, 'call')}; "
        f"cost {dollars(spend.known_cost)}, apart from the run’s. Its accuracy has not been measured. {doubt}"
    )
    yield Table(
        name="readers",
        title="Its agreement with the offline reader",
        headers=["Fact", "Cases", "Unread", "Same", "Kappa"],
        rows=[
            [
                Cell(sentence(row["fact"].replace("_", " "))),
                *(number(row[column]) for column in ("n", "unread")),
                number(row["same"], "share", 1),
                number(row["kappa"], digits=2),
            ]
            for row in between_readers(load(subject.run.path), subject.run).to_dict("records")
        ],
        caption="Two readers can agree and both be wrong. Unread cases are those in which either could not tell.",
    )
