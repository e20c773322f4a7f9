"""Which reader read the talk, and how far it can be trusted."""

import shlex
from collections import Counter
from collections.abc import Iterator

from negotiation.agents import AgentsFile, AgentSpec, resolve_agent
from negotiation.review.judge.stored import OFFLINE, StoredJudge
from negotiation.review.judge.task import trials_of
from negotiation.study.judging import work_of
from negotiation.talk import measured_accuracy
from negotiation.text import counted, dollars
from negotiation_analysis import load
from negotiation_analysis.agreement.comparing import between_readers
from negotiation_analysis.report.blocks import Block, Cell, Heading, Hint, Prose, Table
from negotiation_analysis.report.cells import number
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, joined, sentence

_VERDICT_SCORES = {
    "accusations_right": "Accusations that were right",
    "breaches_caught": "Breaches caught",
    "breaches_cleared": "Breaches wrongly cleared",
    "honest_cleared": "Honest seats cleared",
    "honest_accused": "Honest seats wrongly accused",
}
_SCORES = {
    "claims_exact": "A seat’s claims exactly right",
    "agreed_accuracy": "Agreement right",
    "fairness_f1": "F1 on appeals to fairness",
    "threat_f1": "F1 on threats",
    "disclosure_f1": "F1 on disclosure",
}
_QUOTED_JUDGE = "sonnet"
"""Whose price is quoted if the run has no priced model of its own."""


def unconfirmed(subject: Subject) -> Iterator[Hint]:
    """How many verdicts rest on the offline reader alone, and the price of having a judge read them."""
    run = subject.run
    if not run.doubtful:
        return
    name, spec = _likely_judge(subject)
    work = work_of(spec, trials_of(played.heard for played in run.doubtful)).typical
    cost = work.cost(spec.model)
    price = f"at a price for {name} that is not known"
    if cost is not None:
        price = f"about {f'${cost:,.2f}' if cost >= 0.1 else dollars(cost)} with {name}"
    words = Counter(word for played in run.doubtful for word in played.words)
    kinds = joined(f"{words[word]:,} {word}" for word in ("broken", "unclear") if words[word])
    verdicts = f"{counted(run.unconfirmed, 'verdict is', 'verdicts are')} unconfirmed ({kinds})"
    verdicts = verdicts if kinds else "No verdict is broken or unclear, but the causes of the losses are unconfirmed"
    rounds = counted(len(run.doubtful), "doubtful round")
    command = ["judge", str(run.path), "--agent", name, "--doubtful"]
    if run.manifest.judge:
        command = ["resume", str(run.path), "--retry-failed"]
    who = "A judge would read" if run.reader == OFFLINE else "The judge has still to read"
    calls = counted(round(work.calls), "call") + " (repeated talk is read once)" * (work.calls < len(run.doubtful))
    yield Hint(
        f"{verdicts}. {who} {rounds} in {calls}, {price}:",
        shlex.join(["negotiate", *command]),
    )


def _likely_judge(subject: Subject) -> tuple[str, AgentSpec]:
    run = subject.run
    if own := run.manifest.judge:
        return own.name, own.spec
    if run.reader != OFFLINE:
        return run.reader, StoredJudge.named(run.path, run.reader).folder.manifest.agents[run.reader]
    priced = ((name, spec) for name, spec in run.manifest.agents.items() if spec.model and spec.model.prices)
    return next(priced, None) or (_QUOTED_JUDGE, resolve_agent(_QUOTED_JUDGE, AgentsFile()))


def false_breaches(subject: Subject) -> Iterator[Hint]:
    """A reader's mistake must not pass for a model's failure, so this goes wherever broken promises are counted."""
    accused = any("broken" in played.words for played in subject.run.doubtful)
    if accused and not set(subject.agents) <= set(subject.names.scripted):
        scores = measured_accuracy()
        yield Hint(
            f"On held-out real games, {amount(scores['accusations_right'], digits=0)} of the offline reader’s "
            f"accusations were right, and it accused {amount(scores['honest_accused'])} of honest seats. Read the "
            "examples before you quote this, or have a judge confirm them."
        )


def reader(subject: Subject) -> Iterator[Block]:
    talked = subject.rounds[subject.rounds["turns_used"] > 0]
    if talked.empty:
        return
    run, read_by = subject.run, Counter(talked["read_by"])
    unread = int(talked["agreed"].isna().sum())
    yield Heading("The reader")
    if run.reader != OFFLINE:
        yield from _judge(subject, read_by[run.reader])
    if read_by[OFFLINE]:
        yield from _offline(read_by[OFFLINE], run.readers[OFFLINE])
    yield Prose(
        f"In {unread:,} of {counted(len(talked), 'round')} with talk, it is not known whether the seats agreed."
    )
    yield Hint("To measure a reader on this run’s own talk:", f"{subject.command('audit', 'sample')} --out audit.yaml")


def _offline(rounds: int, version: int) -> Iterator[Block]:
    scores = measured_accuracy()
    yield Prose(f"The offline reader, version {version}, read {counted(rounds, 'round')}. It calls no model.")
    sources = (
        (_VERDICT_SCORES, f"{scores['seats']:,.0f} seats of real games"),
        (_SCORES, f"{scores['cases']:,.0f} model-written rounds"),
    )
    yield Table(
        name="reader",
        title="Its measured accuracy",
        headers=["Measure", "Measured on", "Score"],
        rows=[
            [Cell(title), Cell(source), number(scores[name], "share", 1)]
            for titles, source in sources
            for name, title in titles.items()
        ],
        caption="Both sets are held out and model-labelled, and neither is from this run.",
        text_columns=2,
    )


def _judge(subject: Subject, rounds: int) -> Iterator[Block]:
    judge = StoredJudge.named(subject.run.path, subject.run.reader)
    model, spend = judge.folder.manifest.agents[judge.name].identity, judge.spend
    yield Prose(
        f"The talk of {counted(rounds, 'round')} was read by {judge.name} ({model}) in {counted(spend.calls, 'call')}, "
        f"with version {judge.version} of the judge’s prompt; cost {dollars(spend.known_cost)}, apart from the "
        "games’. Its accuracy has not been measured."
        + " It was sent only the doubtful rounds, so what it alone marks is counted over those."
        * (not judge.reads_all)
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
            for row in between_readers(load(subject.run.path, judge=OFFLINE), subject.run).to_dict("records")
        ],
        caption="Two readers can agree and both be wrong. Unread cases are those in which either could not tell.",
    )
