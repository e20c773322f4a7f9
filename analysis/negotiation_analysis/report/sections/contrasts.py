"""The paired differences that a study is designed for."""

from collections.abc import Iterator

from negotiation_analysis.report.blocks import Block, Cell, Prose, Table
from negotiation_analysis.report.cells import each, failures, figure, marks, number, p_value
from negotiation_analysis.report.charts import Axis, Forest, Panel, Row
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import direction, joined, sentence


def contrasts(subject: Subject) -> Iterator[Block]:
    found = list(each(subject.contrasts))
    if all(estimate.low is None and not estimate.failures for _, estimate in found):
        return
    held = [f"“{row['contrast']}”" for row, estimate in found if direction(estimate, row["p_holm"])]
    verdict = f"the data tell {joined(held, len(held))} from zero" if held else "the data tell none of them from zero"
    yield Prose(f"Each difference is between games that are alike in all else. After Holm’s correction, {verdict}.")
    yield from failures({f"“{row['contrast']}”": estimate for row, estimate in found})
    points = [
        mark._replace(texts=(*mark.texts, p_value(row["p_holm"]).text))
        for index, (row, estimate) in enumerate(found)
        for mark in marks(index, estimate, "change", digits=1)
    ]
    if points:
        yield Forest(
            name="contrasts",
            title="Paired differences in efficiency",
            caption="Bars are 95% intervals, before correction.",
            rows=[Row(sentence(row["contrast"])) for row, _ in found],
            panels=[Panel("", points, Axis("Percentage points", "change"), ("mean", "Holm p"))],
        )
    yield Table(
        name="contrasts",
        title="Paired differences in efficiency",
        headers=["Contrast", "First", "Second", "Difference", "Matched games", "Holm p"],
        rows=[
            [
                Cell(sentence(row["contrast"])),
                *(number(row[side], "share", 1) for side in ("first", "second")),
                figure(estimate, "change"),
                number(estimate.n),
                p_value(row["p_holm"]),
            ]
            for row, estimate in found
        ],
        caption="Differences are in percentage points. The rows by seat are that seat’s reward over the optimum.",
        folded=True,
    )
