"""What a section is made of. All text here is plain: each writer escapes it for its own format."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple, TypeAlias

from negotiation_analysis.report.charts import Chart
from negotiation_analysis.report.words import SCRIPTED, footnotes


class Heading(NamedTuple):
    text: str


class Prose(NamedTuple):
    """A `lead` states a finding. An `intro` is the same for every run, so a section says it once."""

    text: str
    lead: bool = False
    intro: bool = False


class Hint(NamedTuple):
    """What is missing, and the flag or command that would fill it."""

    text: str
    command: str = ""


class Command(NamedTuple):
    label: str
    text: str


class Link(NamedTuple):
    """To a round in the transcript browser. `game` is the game's key on the page."""

    text: str
    game: str
    round: int
    outcome: str = ""


class Quote(NamedTuple):
    seat: int
    speaker: str
    words: str


class Answer(NamedTuple):
    """One question of the first screen. `link` leads to the round that `quotes` are from."""

    question: str
    text: str
    quotes: Sequence[Quote] = ()
    after: str = ""
    link: Link | None = None
    command: str = ""

    @property
    def lines(self) -> list[str]:
        quotes = (f"  {quote.speaker}: “{quote.words}”" for quote in self.quotes)
        return list(filter(None, [self.text, *quotes, self.after, self.command]))


class Tile(NamedTuple):
    label: str
    value: str
    detail: str


class Tiles(NamedTuple):
    tiles: Sequence[Tile]


class Example(NamedTuple):
    link: Link
    text: str


class Failure(NamedTuple):
    """One label of the taxonomy. `value` is empty if no round could have carried it."""

    label: str
    title: str
    definition: str
    value: str
    interval: str
    denominator: str
    examples: Sequence[Example] = ()
    hint: Hint | None = None


class Failures(NamedTuple):
    failures: Sequence[Failure]
    run: str


@dataclass(frozen=True)
class Cell:
    """`detail` is shown smaller. `raw` goes to CSV in place of the text, with each key added to the column's name."""

    text: str
    detail: str = ""
    raw: Mapping[str, object] = field(default_factory=dict)
    caveat: str = ""
    links: Sequence[Link] = ()


@dataclass(frozen=True, kw_only=True)
class Table:
    """`name` names the files. The first `text_columns` are aligned left, and the others, which hold figures, right."""

    name: str
    title: str
    headers: Sequence[str]
    rows: Sequence[Sequence[Cell]]
    caption: str = ""
    text_columns: int = 1
    folded: bool = False

    @property
    def caveats(self) -> set[str]:
        return {cell.caveat for row in self.rows for cell in row}


Block: TypeAlias = Answer | Heading | Link | Prose | Hint | Command | Tiles | Failures | Table | Chart


class Part(NamedTuple):
    """What a section says of one run, or of all if `run` is empty."""

    blocks: Sequence[Block]
    scripted: str
    """The note on the agents that are no models."""
    run: str = ""
    prefix: str = ""
    """Keeps the files of several runs apart."""

    def file_name(self, block: Table | Chart) -> str:
        return self.prefix + block.name

    def footnote(self, block: Table | Chart, brief: bool = False) -> str:
        """A file must name the scripted agents. The page names them at its top, so it can be `brief`."""
        scripted = f"With scripted agents ({SCRIPTED})." if brief and self.scripted else self.scripted
        return " ".join(filter(None, [*footnotes(block.caveats), scripted]))

    @property
    def is_empty(self) -> bool:
        return all(isinstance(block, Hint) for block in self.blocks)


class Section(NamedTuple):
    id: str
    title: str
    parts: Sequence[Part]

    @property
    def is_empty(self) -> bool:
        return all(part.is_empty for part in self.parts)

    @property
    def hints(self) -> list[Hint]:
        return list(dict.fromkeys(block for part in self.parts for block in part.blocks if isinstance(block, Hint)))
