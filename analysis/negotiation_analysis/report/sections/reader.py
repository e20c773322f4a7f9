"""Which reader read the talk, and how far it can be trusted."""

from collections.abc import Iterator

from negotiation.experiments.tally import Tally
from negotiation_analysis import load
from negotiation_analysis.agreement import between_readers
from negotiation_analysis.readers import OFFLINE, StoredJudge
from negotiation_analysis.report.blocks import Block, Cell, Heading, Hint, Prose, Table
from negotiation_analysis.report.cells import number
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import counted, dollars, sentence


def reader(subject: Subject) -> Iterator[Block]:
    talked = subject.rounds[subject.rounds["turns_used"] > 0]
    if talked.empty:
        return
    unread = int(talked["agreed"].isna().sum())
    doubt = f"In {unread:,} of {counted(len(talked), 'round')} with talk it could not tell whether the seats agreed."
    yield Heading("The reader")
    yield from _offline(doubt) if subject.run.reader == OFFLINE else _judge(subject, doubt)
    yield Hint("To measure a reader on this run’s own talk:", "negotiate audit")


def _offline(doubt: str) -> Iterator[Block]:
    yield Prose(f"The talk was read by the offline reader, which calls no model. {doubt}")


def _judge(subject: Subject, doubt: str) -> Iterator[Block]:
    name = subject.run.reader
    folder = StoredJudge(subject.run.path, name).folder
    spend = Tally(folder.calls()).of(name)
    yield Prose(
        f"The talk was read by {name} ({folder.manifest.agents[name].description}) in {counted(spend.calls, 'call')}; "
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
