"""The report's sections, in reading order. Each is one function that yields blocks, or only hints if it has no data."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from negotiation_analysis.report.blocks import Block, Part, Section
from negotiation_analysis.report.sections.alone import alone
from negotiation_analysis.report.sections.comparison import comparison
from negotiation_analysis.report.sections.conversations import conversation
from negotiation_analysis.report.sections.explore import explore
from negotiation_analysis.report.sections.finding import finding
from negotiation_analysis.report.sections.forks import forks
from negotiation_analysis.report.sections.health import health
from negotiation_analysis.report.sections.ladder import ladder
from negotiation_analysis.report.sections.ledger import ledger
from negotiation_analysis.report.sections.pairs import pairs
from negotiation_analysis.report.sections.play import play
from negotiation_analysis.report.sections.profile import profile
from negotiation_analysis.report.sections.published import published
from negotiation_analysis.report.sections.repairs import repairs
from negotiation_analysis.report.sections.taxonomy import taxonomy
from negotiation_analysis.report.subject import Subject, names_across


class ForEach(NamedTuple):
    """A section with a part for each run. One that needs games has no part for a run of probes alone."""

    id: str
    title: str
    write: Callable[[Subject], Iterable[Block]]
    needs_games: bool = True

    def parts(self, subjects: Sequence[Subject]) -> list[Part]:
        able = [subject for subject in subjects if len(subject.main) or not self.needs_games]
        parts = [Part(list(self.write(one)), one.names.note, one.label, one.prefix) for one in able]
        return parts or [Part([subject.no_games for subject in subjects], "")]


class ForAll(NamedTuple):
    id: str
    title: str
    write: Callable[[Sequence[Subject]], Iterable[Block]]

    def parts(self, subjects: Sequence[Subject]) -> list[Part]:
        return [Part(list(self.write(subjects)), names_across(subjects).note)]


OUTLINE = (
    ForAll("comparison", "Side by side", comparison),
    ForEach("finding", "The finding", finding, needs_games=False),
    ForEach("ladder", "The ladder", ladder),
    ForEach("ledger", "The loss ledger", ledger),
    ForEach("taxonomy", "The taxonomy", taxonomy),
    ForEach("repairs", "Repairs", repairs),
    ForEach("forks", "Forked endings", forks),
    ForEach("pairs", "Pairs and ratings", pairs),
    ForEach("play", "How they played", play),
    ForEach("oracle", "One model alone", alone, needs_games=False),
    ForEach("sharded", "Probe: sharded", partial(conversation, "sharded"), needs_games=False),
    ForEach("evolving", "Probe: evolving", partial(conversation, "evolving"), needs_games=False),
    ForEach("explore", "Probe: explore", explore, needs_games=False),
    ForAll("profile", "Agent profiles", profile),
    ForEach("published", "Published figures", published),
    ForEach("health", "Health and provenance", health, needs_games=False),
)


def build_sections(subjects: Sequence[Subject]) -> list[Section]:
    sections = (Section(topic.id, topic.title, topic.parts(subjects)) for topic in OUTLINE)
    return [section for section in sections if any(part.blocks for part in section.parts)]
