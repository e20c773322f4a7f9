"""Write the glossary and the column reference from the code: `python docs/generate.py`."""

from collections.abc import Iterator, Mapping
from pathlib import Path

from negotiation_analysis import COLUMNS, LABELS, LEDGER
from negotiation_analysis.report.glossary import GLOSSARY
from negotiation_analysis.tables.columns import GAME, ROUND, Column

ROWS = {
    "rounds": "a round",
    "games": "a recorded game",
    "seats": "a seat and round",
    "messages": "a message",
    "breaches": "a broken claim",
    "promises": "a promise and round in which it fell due",
    "evidence": "a label and message behind it",
    "calls": "a request, failed games included",
    "tasks": "a trial of a probe",
}


def glossary() -> Iterator[str]:
    yield "# Glossary"
    yield "\n".join(f"- **{term.name}.** {term.meaning}" for term in GLOSSARY)


def columns() -> Iterator[str]:
    yield "# Columns"
    yield "[Measures](measures.md) says how to load these tables. A column that recurs is defined at its first use."
    yield from ("## Shared", "`games`, `rounds`, `seats` and `messages` begin with these.", _listed(GAME))
    yield from ("All but `games` go on with these.", _listed(ROUND))
    defined = {*GAME.items(), *ROUND.items()}
    for table in sorted(COLUMNS, key=list(ROWS).index):
        own = COLUMNS[table]
        shared = [name for group in (GAME, ROUND) if group.items() <= own.items() for name in group]
        apart = {*shared, *((*LABELS, *LEDGER) if table == "rounds" else ())}
        own = {name: column for name, column in own.items() if name not in apart}
        again = ", ".join(f"`{name}`" for name, column in own.items() if (name, column) in defined)
        yield from (f"## {table}", f"One row {ROWS[table]}." + f" As above: {again}." * bool(again))
        yield _listed({name: column for name, column in own.items() if (name, column) not in defined})
        defined |= own.items()
    yield from ("## Labels", "These are columns of `rounds`. Each is missing outside the rounds in brackets.")
    yield "\n".join(f"- `{name}` ({label.denominator}): {label.definition}" for name, label in LABELS.items())
    yield from ("## Ledger", "These are columns of `rounds`, in points.")
    yield _listed({name: COLUMNS["rounds"][name] for name in LEDGER})


def _listed(columns: Mapping[str, Column]) -> str:
    return "\n".join(f"- `{name}`: {column.meaning}" for name, column in columns.items())


def pages() -> dict[Path, str]:
    head = "<!-- Written by docs/generate.py. -->"
    folder = Path(__file__).parent
    return {folder / f"{page.__name__}.md": "\n\n".join([head, *page()]) + "\n" for page in (glossary, columns)}


if __name__ == "__main__":
    for path, text in pages().items():
        path.write_text(text, encoding="utf-8")
