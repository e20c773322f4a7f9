"""What a fork prints when it ends, and what `resume` and `show` print for its folder. The words are its report's."""

from itertools import groupby
from pathlib import Path

from negotiation.cli.report import print_blocks
from negotiation.screen.terminal import print_table, say
from negotiation.text import counted
from negotiation_analysis import load
from negotiation_analysis.report.blocks import Table
from negotiation_analysis.report.names import Names
from negotiation_analysis.report.sections.forks import fork_answers, forks
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import footnotes


def print_fork(path: Path) -> None:
    subject = Subject(load(path))
    # The scripted agents are named below, so their names need no mark.
    subject.names = Names({})
    planned = subject.run.manifest.forks
    assert planned is not None
    endings = counted(planned.endings, "ending") + " each" * (len(planned.points) > 1)
    arms = "with the change, and as many without" if planned.change else "with no change"
    say(f"\nForked {planned.where}, from {planned.source}: {endings} {arms}.\n")
    print_blocks(list(fork_answers(subject)))
    if table := next((block for block in forks(subject) if isinstance(block, Table)), None):
        _print_effects(table)
        if planned.change:
            say("Compare with the control, not the original: a round picked for going badly improves on any replay.")


def _print_effects(table: Table) -> None:
    """With each interval under its figure, so that 80 columns hold it."""
    for span, rows in groupby(table.rows, lambda row: row[0].text):
        lines = []
        for _, measure, *cells in rows:
            lines.append([measure.text, *(cell.text for cell in cells)])
            if any(cell.detail for cell in cells):
                lines.append(["", *(cell.detail for cell in cells)])
        print_table([span, *table.headers[2:]], lines)
        say()
    say(" ".join([table.caption, *footnotes(table.caveats)]))
