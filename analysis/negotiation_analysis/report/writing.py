"""From runs to the report's files."""

import os
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from negotiation.errors import BadInput
from negotiation.text import path_of
from negotiation_analysis import Run
from negotiation_analysis.report.blocks import Answer, Block, Failures, Hint, Link, Prose, Section, Table
from negotiation_analysis.report.charts import Chart
from negotiation_analysis.report.embedding import embed
from negotiation_analysis.report.sections import build_sections
from negotiation_analysis.report.subject import names_across, subjects_of
from negotiation_analysis.report.tables import WRITERS
from negotiation_analysis.stats import Estimate

PAGE = "report.html"
_INDEX = ".report-files"
_OURS = re.compile(r"(figures|tables)/[a-z0-9-]+\.[a-z]+")


class Finding(NamedTuple):
    folder: Path
    efficiency: Estimate
    sentences: list[str]
    blocks: Sequence[Block] = ()


class Report(NamedTuple):
    """What was written, and what it says first. `scripted` is the note on the agents that are no models."""

    page: Path
    figures: list[Path]
    tables: list[Path]
    findings: list[Finding]
    comparison: list[str]
    scripted: str
    transcripts: int
    games: int


def write_report(
    runs: Sequence[Run], out: str | os.PathLike[str], *, page_only: bool = False, public: bool = False
) -> Report:
    """Write report.html, figures/ and tables/ into the folder `out`. Several runs are compared side by side.

    Args:
        page_only: Write no files for the figures and tables.
        public: Leave out the seats' private notes, whatever else their partners did not hear, and people's ids.

    Raises:
        BadInput: A run is given twice, or the folder cannot be written.
    """
    # Whoever wants only the report's words, as a fork's summary does, need not wait for matplotlib to load.
    from negotiation_analysis.report.drawing import Pictures, draw
    from negotiation_analysis.report.page import render_page

    folder = Path(path_of(out))
    if not runs or len({run.path.resolve() for run in runs}) < len(runs):
        raise BadInput("A report needs at least one run folder, and each only once.")
    _save(folder, {})
    subjects = subjects_of(runs, public)
    sections = build_sections(subjects)
    files: dict[str, bytes] = {}
    pictures: dict[str, Pictures] = {}
    for part in (part for section in sections for part in section.parts):
        for block in part.blocks:
            if isinstance(block, Chart):
                name = part.file_name(block)
                drawn = pictures[name] = draw(block, name, None if page_only else part.footnote(block))
                files |= {} if page_only else {f"figures/{name}.png": drawn.png, f"figures/{name}.pdf": drawn.pdf}
            elif isinstance(block, Table) and not page_only:
                for suffix, write in WRITERS.items():
                    files[f"tables/{part.file_name(block)}.{suffix}"] = write(block, part.footnote(block)).encode()
    transcripts = embed(subjects, list(dict.fromkeys(_linked_games(sections))))
    page = render_page(subjects, sections, pictures, transcripts, with_files=not page_only).encode()
    stale = _written_before(folder) - files.keys()
    _save(folder, files | {_INDEX: "\n".join(files).encode(), PAGE: page}, remove=stale)
    parts = {section.id: section.parts for section in sections}
    return Report(
        page=folder / PAGE,
        figures=[folder / name for name in files if name.startswith("figures/")],
        tables=[folder / name for name in files if name.startswith("tables/")],
        findings=[
            Finding(subject.run.path, subject.efficiency, list(_sentences(part.blocks)), part.blocks)
            for subject, part in zip(subjects, parts["finding"], strict=True)
        ],
        comparison=[text for part in parts.get("comparison", ()) for text in _sentences(part.blocks)],
        scripted=names_across(subjects).note,
        transcripts=len(transcripts.carried),
        games=transcripts.total,
    )


def _sentences(blocks: Iterable[object]) -> Iterator[str]:
    for block in blocks:
        if isinstance(block, Answer):
            yield from block.lines
        elif isinstance(block, Prose):
            yield block.text
        elif isinstance(block, Hint):
            yield f"{block.text} {block.command}".strip()


def _linked_games(sections: Sequence[Section]) -> Iterator[str]:
    for block in (block for section in sections for part in section.parts for block in part.blocks):
        if isinstance(block, Failures):
            yield from (example.link.game for failure in block.failures for example in failure.examples)
        elif isinstance(block, Answer) and block.link:
            yield block.link.game
        elif isinstance(block, Link):
            yield block.game
        elif isinstance(block, Table):
            yield from (link.game for row in block.rows for cell in row for link in cell.links)


def _written_before(folder: Path) -> set[str]:
    """An earlier report's figure must not pass for this one's, and the user's own files must stay."""
    index = folder / _INDEX
    names = index.read_text(encoding="utf-8", errors="replace").split() if index.is_file() else []
    return {name for name in names if _OURS.fullmatch(name) and not (folder / name).parent.is_symlink()}


def _save(folder: Path, files: Mapping[str, bytes], remove: Iterable[str] = ()) -> None:
    """Each file appears whole or not at all."""
    try:
        folder.mkdir(parents=True, exist_ok=True)
        for name, content in files.items():
            path = folder / name
            path.parent.mkdir(exist_ok=True)
            draft = path.with_name(f".{path.name}.{os.getpid()}.part")
            draft.write_bytes(content)
            draft.replace(path)
        for name in remove:
            (folder / name).unlink(missing_ok=True)
    except OSError as error:
        cause = "it is not a folder" if isinstance(error, FileExistsError) else error.strerror
        where = error.filename or folder
        raise BadInput(f"Cannot write the report to {where}: {cause}. Choose a folder with --out.") from None
