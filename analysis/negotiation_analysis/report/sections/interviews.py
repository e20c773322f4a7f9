"""What `interview` and `explain` found."""

from collections.abc import Iterator

from negotiation_analysis import stats
from negotiation_analysis.explaining.common_ground import CommonGround
from negotiation_analysis.explaining.story import cause_of, story
from negotiation_analysis.labels.accounts import CAUSES, Cause
from negotiation_analysis.report.blocks import Block, Cell, Heading, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, explained, figure, number
from negotiation_analysis.report.charts import Axis, Bars, Colour, Row, Series
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import sentence

_COLOURS: dict[Cause, Colour] = {
    "misunderstanding": "pink",
    "slip": "orange",
    "defection": "red",
    "poor_plan": "blue",
    "no_agreement": "green",
    "unknown": "grey",
}
_RATES = {"misunderstood": "Was misunderstood", "slipped": "Slipped", "defected": "Defected"}
_EXAMPLES = 2


def explanations(subject: Subject) -> Iterator[Block]:
    if not subject.run.explanations:
        yield Hint("To find the message at which the costliest rounds were lost:", subject.command("explain"))
    for found in subject.run.explanations:
        first, *rest = story(found)
        yield Heading(first)
        yield from map(Prose, rest)
        yield subject.link("Read the round with its curve, beliefs and endings", found.game_id, found.round)


def common_ground(subject: Subject) -> Iterator[Block]:
    if not subject.run.interviews:
        yield Hint("To ask the seats what they took the talk to have settled:", subject.command("interview"))
        return
    found = CommonGround.of(subject.run)
    yield Prose(" ".join(found.sentences))
    yield _rates(subject)
    if not found.causes:
        return
    yield Bars(
        name="causes",
        title="Lost points, by the seats' own accounts",
        caption="A slip or a defection is set down to its seat. Every other loss is split between the two.",
        series=[Series(CAUSES[cause].title, _COLOURS[cause]) for cause in found.causes],
        rows=[Row(subject.names.agent(agent)) for agent in found.lost],
        values=[[own[cause] / sum(found.causes.values()) for cause in found.causes] for own in found.lost.values()],
        axis=Axis("Share of the points that these rounds lost"),
        totals=[f"{round(sum(own.values()), 1):g} points" for own in found.lost.values()],
    )
    yield Table(
        name="causes",
        title="Lost points by agent and cause",
        headers=["Cause", *map(subject.names.agent, found.lost)],
        rows=[
            [
                explained(CAUSES[cause].title, CAUSES[cause].definition),
                *(number(own[cause], digits=1) for own in found.lost.values()),
            ]
            for cause in found.causes
        ],
    )
    yield _examples(subject, [cause for cause in found.causes if cause != "unknown"])


def _rates(subject: Subject) -> Table:
    seats = subject.run.seats[subject.run.seats["interview"].notna()]
    seats = seats.assign(slipped=seats["self_breach"] == "slip", defected=seats["self_breach"] == "defection")
    rates = Estimates(stats.means(seats, list(_RATES), "agent"), "agent", "measure")
    return Table(
        name="accounts",
        title="Each agent by the seats' own accounts",
        caption="Shares of the seats for which that can be told, with 95% intervals.",
        headers=["Agent", *_RATES.values()],
        rows=[
            [subject.names.agent_cell(agent), *(figure(rates[agent, rate], counted=True) for rate in _RATES)]
            for agent in sorted(set(seats["agent"]))
        ],
    )


def _examples(subject: Subject, causes: list[Cause]) -> Table:
    rows = []
    for cause in causes:
        chief = (found for found in subject.run.interviews.values() if found.losses and found.cause == cause)
        for found in sorted(chief, key=lambda found: -sum(found.losses[cause]))[:_EXAMPLES]:
            link = subject.link(f"Round {found.played.number}", found.played.game.game_id, found.played.number)
            where = Cell("", raw={"": found.played.game.game_id, "round": found.played.number}, links=[link])
            rows.append(
                [where, Cell(sentence(cause_of(found).partition(": ")[2])), number(sum(found.losses[cause]), digits=1)]
            )
    return Table(
        name="cause-examples",
        title="The costliest examples",
        headers=["Where", "What", "Points"],
        rows=rows,
        text_columns=2,
    )
