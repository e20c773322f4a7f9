"""A run at a glance, as a notebook shows it: the report's finding and its main table."""

from negotiation_analysis import Run
from negotiation_analysis.explaining.common_ground import CommonGround
from negotiation_analysis.explaining.story import story
from negotiation_analysis.report.blocks import Answer, Block, Hint, Part, Prose, Table
from negotiation_analysis.report.page import render_fragment
from negotiation_analysis.report.sections.finding import finding
from negotiation_analysis.report.sections.forks import forks
from negotiation_analysis.report.subject import Subject


def glance_html(run: Run) -> str:
    subject = Subject(run)
    blocks: list[Block] = [Hint(run.stopped)] if run.stopped else []
    blocks += [block for block in finding(subject) if isinstance(block, Answer | Prose | Hint | Table)]
    blocks += [Prose(line) for found in run.explanations for line in story(found)]
    blocks += [Prose(" ".join(CommonGround.of(run).sentences))] if run.interviews else []
    if run.manifest.forks:
        blocks += [block for block in forks(subject) if isinstance(block, Table)][:1]
    return render_fragment(Part(blocks, subject.names.note), run.path)
