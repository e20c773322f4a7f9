"""Lost history: a stable against a shifting partner."""

from collections.abc import Iterator

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Hint, Prose
from negotiation_analysis.report.cells import Estimates, each
from negotiation_analysis.report.grids import Measure, chart_of, table_of
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import effect, sentence

_RESULTS = (
    Measure("efficiency", "Efficiency"),
    Measure("optimal", "Optimal rounds"),
    Measure("overdrawn", "Overdrawn rounds"),
    Measure("anchoring", "Anchoring"),
)


def partners(subject: Subject) -> Iterator[Block]:
    kinds = [partner for partner in ("stable", "shifting", "strangers") if (subject.main["partner"] == partner).any()]
    if len(kinds) < 2:
        yield Hint("It needs the same games with and without", "--partner shifting")
        yield Hint("A study crosses them with", "conditions: {partner: [stable, shifting]}")
        return
    found = Estimates(stats.means(subject.main, [m.column for m in _RESULTS], "partner"), "partner", "measure")
    rows = {partner: sentence(partner) for partner in kinds}
    yield Prose(
        "A shifting partner forgets each round, so what stable pairs gain over it is what history is worth.", intro=True
    )
    for row, change in each(subject.contrasts):
        if row["contrast"] in ("stable − shifting", "stable − strangers"):
            against = "a shifting one" if row["contrast"].endswith("shifting") else "strangers"
            yield Prose(f"Against {against}, a stable partner {effect('efficiency', change, row['p_holm'])}.")
    yield chart_of("partners", "Results by kind of partner", rows, _RESULTS, found)
    yield table_of("partners", "Results by kind of partner", "Partner", rows, _RESULTS, found)
