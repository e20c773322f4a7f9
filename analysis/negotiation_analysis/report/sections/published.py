"""The figures that Yao, Zou and Hawkins published, beside this run's."""

from collections.abc import Iterator
from typing import NamedTuple

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Cell, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, explained, figure, marks, number
from negotiation_analysis.report.charts import Axis, Forest, Mark, Panel, Row, Series
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import Unit, amount, joined
from negotiation_analysis.stats import Estimate
from negotiation_analysis.stats.designed import contrast

SOURCE = "Yao, Zou and Hawkins, “Talk is Cheap, Communication is Hard” (arXiv:2605.01750)"
_CREDIT = f"Published figures are from {SOURCE}, and were not measured here."
_MEASURES = {"no_overdraw": "No overdraw", "efficiency": "Efficiency", "optimal": "Optimal rounds"}
BY_ROUND = {
    (0.5, "first round"): (0.621, 0.570, 0.300),
    (0.5, "later rounds"): (0.856, 0.768, 0.344),
    (0.8, "first round"): (0.783, 0.722, 0.521),
    (0.8, "later rounds"): (0.881, 0.810, 0.572),
    (1.0, "first round"): (0.896, 0.858, 0.700),
    (1.0, "later rounds"): (0.953, 0.900, 0.683),
}
"""As published, in the order of _MEASURES."""


class Comparison(NamedTuple):
    what: str
    published: str
    ours: Estimate
    difference: str = ""
    unit: Unit = "share"
    needs: str = "more rounds (--games N)"

    @property
    def note(self) -> str:
        return self.difference if self.ours.n else f"{self.difference} This run would need {self.needs}.".strip()


def published(subject: Subject) -> Iterator[Block]:
    specs = subject.run.manifest.agents
    ours = joined(f"{subject.names.agent(name)} ({specs[name].identity})" for name in subject.agents)
    if all(name in subject.names.scripted for name in subject.agents):
        ours = "scripted agents, not by models"
    yield Prose(
        f"The game is from {SOURCE}. Its figures are quoted as published: 720 games among Sonnet 4.5, GPT-5 Mini and "
        f"Qwen 3.5 Flash. This run was played by {ours}. The prompts differ, and the scenarios may. The study’s "
        "engine lets a seat talk on after its partner has locked, and its scripts read talk by keywords. So this is a "
        "comparison, not a replication."
    )
    yield Table(
        name="published",
        title="The study’s figures beside this run’s",
        headers=["Figure", "Published", "This run"],
        rows=[
            [
                explained(row.what, row.note),
                Cell(row.published),
                figure(row.ours, row.unit, counted=True),
            ]
            for row in _comparisons(subject)
        ],
        caption=f"{_CREDIT} This run’s have 95% intervals and denominators, "
        "and its “no overdraw” leaves out invalid rounds.",
    )
    yield from _by_round(subject)


def _comparisons(subject: Subject) -> list[Comparison]:
    main, conflict = subject.main, subject.rounds[subject.rounds["mc_bucket"] == 0.5]
    plain = stats.main_games(conflict, keep=["talk"])
    games = subject.games
    mute, talking = plain[~plain["talk"]], plain[plain["talk"]]
    talk = contrast(conflict, games[games["mc_bucket"] == 0.5], "overdrawn", "talk", True, False)
    history = contrast(subject.rounds, games, "optimal", "partner", "stable", "shifting")
    anchoring = Estimates(stats.means(main, "anchoring", "partner"), "partner")
    return [
        Comparison("Overdraws without talk, M/C 0.5", "near 80%", stats.mean(mute, "overdrawn"),
                   needs="--no-talk at M/C 0.5"),
        Comparison("Overdraws with talk − without, M/C 0.5", "−47.7", talk, "In percentage points.", "change",
                   needs="baselines: [no-talk] at M/C 0.5"),
        Comparison("Overdraws with talk, M/C 0.5", "10.6%", stats.mean(talking, "overdrawn"),
                   "Published for Sonnet with GPT-5 Mini; here all pairs.", needs="--scenario mc05-012, with talk"),
        Comparison("Optimal rounds, stable − shifting", "+7.7", history, "In percentage points.", "change",
                   needs="partner: [stable, shifting]"),
        Comparison("Equal splits", "12.5%", stats.mean(main, "equal_split"),
                   "The study’s script counts overdrawn rounds too."),
        Comparison("Anchoring", "29.2%", stats.mean(main, "anchoring"), "Published over 339 rounds."),
        Comparison("Anchoring, stable partner", "40.7%", anchoring["stable"],
                   needs="suboptimal rounds, --partner stable"),
        Comparison("Anchoring, shifting partner", "15.9%", anchoring["shifting"],
                   needs="suboptimal rounds, --partner shifting"),
        Comparison("Overdraws that followed an agreement", "52.3%", stats.mean(main, "overdraw_after_agreement"),
                   "The study’s script finds agreement by keywords in the last two messages.", needs="an overdraw"),
        Comparison("Appeals to fairness", "52.9%", stats.mean(subject.seats, "fairness"),
                   "Published for Sonnet, by keywords; here the rounds of all agents.", needs="talk"),
    ]  # fmt: skip


def _by_round(subject: Subject) -> Iterator[Block]:
    main = subject.main[subject.main["talk"]]
    rounds = main.assign(when=(main["round"] == 1).map({True: "first round", False: "later rounds"}))
    ours = Estimates(stats.means(rounds, list(_MEASURES), ["mc_bucket", "when"]), "mc_bucket", "when", "measure")
    if any(key[:2] in BY_ROUND for key in ours):
        yield _chart(subject, ours)
    else:
        yield Hint("The study’s figures by round are for talk at M/C 0.5, 0.8 and 1.0:", "--scenario paper")
    yield Table(
        name="published-rounds",
        title="First against later rounds, published and here",
        headers=["Rounds", *(f"{title}, {side}" for title in _MEASURES.values() for side in ("published", "this run"))],
        rows=[
            [
                Cell(f"M/C {key[0]}, {key[1]}"),
                *(
                    cell
                    for measure, value in zip(_MEASURES, values, strict=True)
                    for cell in (number(value, "share", 1), figure(ours[*key, measure]))
                ),
            ]
            for key, values in BY_ROUND.items()
        ],
        caption=_CREDIT,
        folded=True,
    )


def _chart(subject: Subject, ours: Estimates) -> Forest:
    panels = []
    for place, (measure, title) in enumerate(_MEASURES.items()):
        found = []
        for row, (key, values) in enumerate(BY_ROUND.items()):
            found.append(Mark(row, values[place], texts=(amount(values[place], digits=0),), series=1))
            found += marks(row, ours[*key, measure])
        panels.append(Panel(title, found, Axis("", limits=(0, 1))))
    return Forest(
        name="published",
        title="First against later rounds, published and here",
        caption=f"Bars are this run’s 95% intervals. {_CREDIT}",
        series=[
            Series("This run" + ", with scripted agents" * bool(subject.names.scripted), "blue"),
            Series("Published by Yao, Zou and Hawkins", "orange"),
        ],
        rows=[Row(f"M/C {bucket}, {when}") for bucket, when in BY_ROUND],
        panels=panels,
    )
