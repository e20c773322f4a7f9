"""What each level of the study's own factors changes."""

from collections.abc import Iterator

from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Cell, Hint, Prose, Table
from negotiation_analysis.report.cells import Found, each, failures, figure, marks, number, p_value
from negotiation_analysis.report.charts import Axis, Forest, Panel, Row
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import Unit, direction, joined, one_line, sentence

_MEASURES = {
    "efficiency": "efficiency",
    "share_0": "seat 0’s share",
    "share_1": "seat 1’s share",
    "own_share": "its own share",
    "broken": "broken promises",
    "unclear": "unclear words",
    "cost": "cost",
}


def factors(subject: Subject) -> Iterator[Block]:
    if not subject.run.manifest.factors or subject.run.manifest.forks:
        return
    table = stats.factor_effects(subject.run)
    if table.empty:
        yield Hint("No game has been played at two levels of a factor. Add a level, or go on:", subject.resume_command)
        return
    effects: dict[str, dict[str, Found]] = {}
    for found in each(table):
        name = one_line("{factor}: {level} − {against}".format_map(found.row))
        effects.setdefault(name, {})[found.row["measure"]] = found
    verdicts = [f"“{name}” {changes}" for name, own in effects.items() if (changes := _changes(own))]
    yield Prose(
        "Each level is compared with its factor’s first level, in games that are alike in all else. After Holm’s "
        f"correction, {'; '.join(verdicts) or 'no effect can be told from zero'}."
    )
    if any(_sign(own["unclear"]) for own in effects.values() if "unclear" in own):
        yield Hint("Where more words are unclear, fewer can be found broken. A model can read them:", "--judge AGENT")
    yield from failures({f"“{name}”": own["efficiency"].estimate for name, own in effects.items()})
    drawn = [name for name in _MEASURES if name not in ("share_1", "unclear") and (table["measure"] == name).any()]
    yield Forest(
        name="factors",
        title="Each level’s paired effect",
        caption="Bars are 95% intervals, before correction. Seat 1’s share moves as far the other way as seat 0’s.",
        rows=list(map(Row, effects)),
        panels=[_panel(measure, list(effects.values())) for measure in drawn],
    )
    yield Table(
        name="factors",
        title="What each level changes",
        headers=["Level", "Measure", "At this level", "At the first", "Difference", "Holm p", "Matched games"],
        rows=[_row(name, found) for name, own in effects.items() for found in own.values()],
        caption="Cost is in dollars a game, and is left out if unknown. The other differences are in percentage "
        "points. “Its own share” is that of the seat with the level, in games where only one has it. Words are counted "
        "among all of a game’s verdicts. Holm’s correction is over all levels, within each measure.",
        text_columns=2,
    )


def _sign(found: Found) -> int:
    return direction(found.estimate, found.row["p_holm"])


def _changes(effects: dict[str, Found]) -> str:
    moved = {
        verb: [_MEASURES[measure] for measure, found in effects.items() if _sign(found) == sign]
        for sign, verb in ((1, "raised"), (-1, "lowered"))
    }
    return ", and ".join(f"{verb} {joined(names, len(names))}" for verb, names in moved.items() if names)


def _panel(measure: str, effects: list[dict[str, Found]]) -> Panel:
    unit: Unit = "gain" if measure == "cost" else "change"
    digits, label = (4, "Dollars a game") if measure == "cost" else (1, "Percentage points")
    points = [
        mark
        for row, own in enumerate(effects)
        if measure in own
        for mark in marks(row, own[measure].estimate, unit, digits)
    ]
    return Panel(sentence(_MEASURES[measure]), points, Axis(label, unit))


def _row(name: str, found: Found) -> list[Cell]:
    row, is_money = found.row, found.row["measure"] == "cost"
    return [
        Cell(name),
        Cell(sentence(_MEASURES[row["measure"]])),
        *(
            number(row[side], "number", 4) if is_money else number(row[side], "share", 1)
            for side in ("first", "second")
        ),
        figure(found.estimate, "gain", 4) if is_money else figure(found.estimate, "change"),
        p_value(row["p_holm"]),
        number(found.estimate.n),
    ]
