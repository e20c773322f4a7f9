"""report.html: one file, with everything inside it and a policy that allows no request."""

import base64
import hashlib
from collections.abc import Mapping, Sequence
from functools import cache, partial
from importlib import resources
from pathlib import Path
from typing import Any
from urllib.parse import urlencode

from jinja2 import Environment, PackageLoader, StrictUndefined
from markupsafe import Markup

from negotiation.text import counted, printable
from negotiation_analysis.report import blocks
from negotiation_analysis.report.blocks import Link, Part, Section
from negotiation_analysis.report.drawing import Pictures
from negotiation_analysis.report.embedding import Transcripts
from negotiation_analysis.report.glossary import GLOSSARY, with_terms
from negotiation_analysis.report.subject import Subject, names_across
from negotiation_analysis.report.words import joined

MOST_ROWS = 300
_SCRIPTS = ("page.js", "terms.js", "transcript.js", "explained.js", "matching.js", "address.js", "browser.js")
_KINDS = (
    blocks.Heading,
    blocks.Prose,
    blocks.Hint,
    blocks.Command,
    blocks.Tiles,
    blocks.Failures,
    blocks.Table,
    Link,
    blocks.Answer,
)


def render_page(
    subjects: Sequence[Subject],
    sections: Sequence[Section],
    pictures: Mapping[str, Pictures],
    transcripts: Transcripts,
    with_files: bool,
) -> str:
    script = '"use strict";\n' + _assets(*_SCRIPTS)
    template = _environment().get_template("page.html.j2")
    return template.render(
        title=_title(subjects),
        byline=_byline(subjects),
        scripted=names_across(subjects).note,
        filled=[section for section in sections if not section.is_empty],
        empty=[section for section in sections if section.is_empty],
        pictures=pictures,
        transcripts=transcripts,
        show_commands=[f"{subject.command('show')} GAME" for subject in subjects],
        most_rows=MOST_ROWS,
        glossary=GLOSSARY,
        with_files=with_files,
        address=_address,
        style=Markup(_assets("page.css", "browser.css", "explained.css")),
        script=Markup(script),
        script_hash=base64.b64encode(hashlib.sha256(script.encode()).digest()).decode(),
    )


def render_fragment(part: Part, folder: Path) -> str:
    """Prose and tables for a page that is not ours, such as a notebook, so with no style, script or link."""
    template = _environment().get_template("fragment.html.j2")
    return template.render(part=part, folder=str(folder), most_rows=MOST_ROWS, transcripts={"carried": ()})


def _title(subjects: Sequence[Subject]) -> str:
    if len(subjects) > 1:
        return f"{len(subjects)} runs side by side"
    return f"Where the points went: {subjects[0].run.manifest.name}"


def _byline(subjects: Sequence[Subject]) -> str:
    runs = [subject.run for subject in subjects]
    counts = {
        "game": sum(len(run.records) - run.failed - run.abandoned for run in runs),
        "pair": len({game.pair for run in runs for game in run.records.values()}),
        "scenario": len({name for run in runs for game in run.records.values() for name in game.scenarios}),
        "probe task": sum(int(run.tasks["error"].isna().sum()) for run in runs),
    }
    days = sorted({run.manifest.created[:10] for run in runs})
    parts = [joined(subject.label for subject in subjects), *(counted(n, noun) for noun, n in counts.items() if n)]
    return " · ".join(filter(None, [*parts, " to ".join(dict.fromkeys([days[0], days[-1]]))]))


def _address(link: Link) -> str:
    return "#" + urlencode({"game": link.game, "round": link.round})


def _assets(*names: str) -> str:
    folder = resources.files("negotiation_analysis.report") / "assets"
    return "\n".join((folder / name).read_text(encoding="utf-8") for name in names)


def _shown(value: object) -> object:
    return printable(value) if isinstance(value, str) and not isinstance(value, Markup) else value


def _is(kind: type, block: object) -> bool:
    return isinstance(block, kind)


@cache
def _environment() -> Environment:
    environment = Environment(
        loader=PackageLoader("negotiation_analysis.report", "assets"),
        autoescape=True,
        undefined=StrictUndefined,
        finalize=_shown,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    environment.filters["with_terms"] = with_terms
    tests: dict[str, Any] = environment.tests
    tests.update({kind.__name__.lower(): partial(_is, kind) for kind in _KINDS})
    return environment
