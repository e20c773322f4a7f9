"""Pair heat maps, and each agent's rating."""

from collections.abc import Iterator

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Hint, Prose, Table
from negotiation_analysis.report.cells import Estimates, each, figure, marks, number, p_value
from negotiation_analysis.report.charts import Axis, Forest, Grid, HeatMaps, Panel, Row
from negotiation_analysis.report.subject import Subject

_MEASURES = {
    "efficiency": "Efficiency",
    "half_split_efficiency": "Half split",
    "ultimatum_efficiency": "Ultimatum",
    "worse_share": "Worse share",
    "optimal": "Optimal rounds",
    "overdrawn": "Overdrawn rounds",
}
_MAPPED = ("efficiency", "optimal", "overdrawn")
_RATINGS = {"adds": "Adds to the joint result", "takes": "Takes for itself"}
MOST_AGENTS_DRAWN = 24


def pairs(subject: Subject) -> Iterator[Block]:
    if len(subject.pairs) == 1:
        yield Hint(
            "One pair has nothing to be compared with. To play all pairs:", "negotiate tournament quick --agents A,B,C"
        )
        return
    found = _by_pair(subject)
    yield _heat_maps(subject, found)
    yield _pair_table(subject, found)
    yield from _differences(subject)
    yield from _ratings(subject)


def _pair_table(subject: Subject, found: Estimates) -> Table:
    return Table(
        name="pairs",
        title="Results by pair",
        headers=["Pair", *_MEASURES.values(), "Games"],
        rows=[
            [
                subject.names.pair_cell(pair),
                *(figure(found[pair, measure]) for measure in _MEASURES),
                number(found[pair, "efficiency"].games),
            ]
            for pair in subject.pairs
        ],
        caption="Over the main games, with 95% intervals.",
        folded=True,
    )


def _by_pair(subject: Subject) -> Estimates:
    found = Estimates(
        stats.means(subject.main, [m for m in _MEASURES if m != "worse_share"], "pair"), "pair", "measure"
    )
    games = subject.within(subject.main, subject.games)
    found.update(Estimates(stats.means(games, "worse_share", "pair"), "pair", "measure"))
    return found


def _heat_maps(subject: Subject, found: Estimates) -> HeatMaps:
    agents = subject.agents[:MOST_AGENTS_DRAWN]
    played = {subject.names.pairs[pair]: pair for pair in subject.pairs}
    labels = list(map(subject.names.agent, agents))

    def grid(measure: str) -> Grid:
        pairs = [[played.get((row, column), played.get((column, row))) for column in agents] for row in agents]
        return Grid(_MEASURES[measure], [[found[pair, measure].value for pair in row] for row in pairs])

    more = f" These are the first {len(agents)} of {len(subject.agents)} agents." * (len(agents) < len(subject.agents))
    return HeatMaps(
        name="pairs",
        title="Each agent with each partner",
        caption=f"Means in percent over both seatings; darker is higher. The table gives their intervals.{more}",
        labels=labels,
        grids=list(map(grid, _MAPPED)),
    )


def _differences(subject: Subject) -> Iterator[Table]:
    if found := list(each(subject.agent_differences)):
        yield Table(
            name="agent-differences",
            title="One agent in place of another",
            headers=["With", "In place of", "Efficiency", "p, Holm"],
            rows=[
                [
                    *(subject.names.agent_cell(row[key]) for key in ("first", "second")),
                    figure(gain, "change"),
                    p_value(row["p_holm"]),
                ]
                for row, gain in found
            ],
            caption="In percentage points, with the same partner in the same game, and 95% intervals.",
            text_columns=2,
        )


def _ratings(subject: Subject) -> Iterator[Block]:
    table = stats.ratings(subject.rounds, subject.games)
    if table["value"].isna().all():
        yield Hint("Ratings need agents that play the same games with the same partners. In a study:", "pairs: all")
        return
    ratings = Estimates(table, "agent", "measure")
    agents = sorted(subject.agents, key=lambda agent: -(ratings[agent, "adds"].value or 0))
    notes = " ".join(f"A missing rating is {note}." for note in dict.fromkeys(table["note"]) if note)
    if (table["failed_first"] + table["failed_second"]).any():
        notes = f"{notes} Failed games are counted as the agent’s own against all others.".strip()
    yield Prose(
        "An agent can grow the joint result, or only its own part of it. The ratings separate the two, each against "
        "the mean of the agents that played the same games.",
        intro=True,
    )
    panels = [
        Panel(title, found, Axis("Percentage points of the optimum", "change"))
        for measure, title in _RATINGS.items()
        if (found := [m for row, agent in enumerate(agents) for m in marks(row, ratings[agent, measure], "change", 1)])
    ]
    rows = [Row(subject.names.agent(agent)) for agent in agents]
    yield Forest(
        name="ratings", title="Ratings", caption=f"Bars are 95% intervals. {notes}".strip(), rows=rows, panels=panels
    )
    yield Table(
        name="ratings",
        title="Ratings",
        headers=["Agent", *_RATINGS.values()],
        rows=[
            [subject.names.agent_cell(agent), *(figure(ratings[agent, measure], "change") for measure in _RATINGS)]
            for agent in agents
        ],
        caption=f"In percentage points of the optimum, with 95% intervals. {notes}".strip(),
        folded=True,
    )
