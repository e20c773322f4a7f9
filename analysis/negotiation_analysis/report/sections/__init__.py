"""The report's sections, in reading order. Each is one function that yields blocks, or only hints if it has no data."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from negotiation_analysis.report.blocks import Block, Part, Prose, Section
from negotiation_analysis.report.sections.alone import alone
from negotiation_analysis.report.sections.comparison import comparison
from negotiation_analysis.report.sections.conversations import conversation
from negotiation_analysis.report.sections.explore import explore
from negotiation_analysis.report.sections.factors import factors
from negotiation_analysis.report.sections.finding import finding
from negotiation_analysis.report.sections.forks import forks
from negotiation_analysis.report.sections.health import health
from negotiation_analysis.report.sections.interviews import common_ground, explanations
from negotiation_analysis.report.sections.ladder import ladder
from negotiation_analysis.report.sections.ledger import ledger
from negotiation_analysis.report.sections.pairs import pairs
from negotiation_analysis.report.sections.partners import partners
from negotiation_analysis.report.sections.play import play
from negotiation_analysis.report.sections.profile import profile
from negotiation_analysis.report.sections.published import published
from negotiation_analysis.report.sections.repairs import repairs
from negotiation_analysis.report.sections.taxonomy import taxonomy
from negotiation_analysis.report.subject import Subject, names_across


def _all(subjects: Sequence[Subject]) -> list[Subject]:
    return list(subjects)


def _playing(subjects: Sequence[Subject]) -> list[Subject]:
    return [subject for subject in subjects if len(subject.main)]


def _unpicked(subjects: Sequence[Subject]) -> list[Subject]:
    return [subject for subject in subjects if subject.is_fair_sample]


def _designs(subjects: Sequence[Subject]) -> list[Subject]:
    return list(dict.fromkeys(subject.design for subject in _unpicked(subjects)))


def _said_once(parts: Sequence[Part]) -> list[Part]:
    def is_repeat(block: Block, earlier: Sequence[Part]) -> bool:
        return isinstance(block, Prose) and block.intro and any(block in part.blocks for part in earlier)

    return [
        part._replace(blocks=[block for block in part.blocks if not is_repeat(block, parts[:place])])
        for place, part in enumerate(parts)
    ]


class ForEach(NamedTuple):
    """A section with a part for each run that `about` picks. If any has data, those with only hints are left out."""

    id: str
    title: str
    write: Callable[[Subject], Iterable[Block]]
    about: Callable[[Sequence[Subject]], list[Subject]]

    def parts(self, subjects: Sequence[Subject]) -> list[Part]:
        parts = [Part(list(self.write(one)), one.names.note, one.label, one.prefix) for one in self.about(subjects)]
        filled = [part for part in parts if not part.is_empty]
        return _said_once(filled) or parts or [Part([subject.no_games for subject in subjects], "")]


class ForAll(NamedTuple):
    id: str
    title: str
    write: Callable[[Sequence[Subject]], Iterable[Block]]

    def parts(self, subjects: Sequence[Subject]) -> list[Part]:
        return [Part(list(self.write(subjects)), names_across(subjects).note)]


OUTLINE = (
    ForAll("comparison", "Side by side", comparison),
    ForEach("finding", "The finding", finding, _all),
    ForEach("explained", "Where it was lost", explanations, _playing),
    ForEach("forks", "Forked endings", forks, _all),
    ForEach("ladder", "The ladder", ladder, _designs),
    ForEach("ledger", "The loss ledger", ledger, _unpicked),
    ForEach("taxonomy", "The taxonomy", taxonomy, _playing),
    ForEach("common-ground", "Common ground", common_ground, _playing),
    ForEach("factors", "Your factors", factors, _all),
    ForEach("repairs", "Repairs", repairs, _designs),
    ForEach("pairs", "Pairs and ratings", pairs, _playing),
    ForEach("play", "How they played", play, _playing),
    ForEach("partners", "Stable against shifting", partners, _designs),
    ForEach("oracle", "One model alone", alone, _all),
    ForEach("sharded", "Probe: sharded", partial(conversation, "sharded"), _all),
    ForEach("evolving", "Probe: evolving", partial(conversation, "evolving"), _all),
    ForEach("explore", "Probe: explore", explore, _all),
    ForAll("profile", "Agent profiles", profile),
    ForEach("published", "Published figures", published, _unpicked),
    ForEach("health", "Health and provenance", health, _all),
)


def build_sections(subjects: Sequence[Subject]) -> list[Section]:
    sections = (Section(topic.id, topic.title, topic.parts(subjects)) for topic in OUTLINE)
    return [section for section in sections if any(part.blocks for part in section.parts)]
