"""The docs' examples run, and their links lead somewhere."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from negotiation_analysis import COLUMNS
from support.command import negotiate

ROOT = Path(__file__).parents[2]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
EXAMPLE = re.compile(r"(?<!<!-- not run -->\n)^```(python|bash)\n(.*?)^```", re.MULTILINE | re.DOTALL)


@pytest.mark.slow
@pytest.mark.parametrize(
    "page", [page for page in PAGES if EXAMPLE.search(page.read_text("utf-8"))], ids=lambda page: page.name
)
def test_examples(page, tmp_path):
    """In order and in one folder. A page's Python blocks share one namespace."""
    steps = ["import subprocess"]
    for language, code in EXAMPLE.findall(page.read_text("utf-8")):
        steps.append(code if language == "python" else f"subprocess.run(['bash', '-euc', {code!r}], check=True)")
    environment = os.environ | {"PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"}
    done = subprocess.run(
        [sys.executable, "-c", "\n".join(steps)], cwd=tmp_path, env=environment, capture_output=True, text=True
    )
    assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links(page):
    for target, anchor in re.findall(r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")):
        path = page.parent / target if target else page
        assert path.exists(), target
        if anchor:
            headings = re.findall(r"^#+ (.*)", path.read_text("utf-8"), re.MULTILINE)
            assert anchor in [re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    readme = PAGES[0].read_text("utf-8")
    assert [page.name for page in PAGES[1:] if f"(docs/{page.name})" not in readme] == []


def test_the_generated_pages_are_current():
    pages = runpy.run_path(str(ROOT / "docs" / "generate.py"))["pages"]()
    assert [path.name for path, text in pages.items() if path.read_text("utf-8") != text] == [], "run docs/generate.py"
    columns = pages[ROOT / "docs" / "columns.md"]
    assert [name for table in COLUMNS.values() for name in table if f"`{name}`" not in columns] == []


def test_the_worked_round_quotes_real_output(home):
    page = (ROOT / "docs" / "round.md").read_text("utf-8")
    commands = re.findall(r"^negotiate ((?:scenario|run) .*)", page, re.MULTILINE)
    printed = "".join(negotiate(*command.split()).out for command in commands)
    quoted = "".join(re.findall(r"^```text\n(.*?)^```", page, re.MULTILINE | re.DOTALL)).splitlines()
    said = [" ".join(message.split()) for message in re.findall("“(.*?)”", page, re.DOTALL)]
    assert quoted
    assert len(said) == 4
    assert [line for line in quoted + said if line not in printed] == []
