"""The reader's scores on the labelled rounds in data/, and that the published ones are true."""

import json
from pathlib import Path
from statistics import fmean

import pytest

from negotiation.talk import measured_accuracy, read_talk

DATA = Path(__file__).parent / "data"
PAGE = Path(__file__).parents[2] / "docs" / "reader.md"


def bought(claim):
    return {resource: units for resource, units in claim.items() if units}


def f1(found, true):
    return 2 * len(found & true) / (len(found) + len(true)) if true else 0.0


def scores(pattern):
    files = sorted(DATA.glob(f"{pattern}.jsonl"))
    cases = [json.loads(line) for path in files for line in path.read_text(encoding="utf-8").splitlines()]
    exact, agreed, accused = [], [], []
    marks = {kind: (set(), set()) for kind in ("zeros", "fairness", "threat", "disclosure")}
    for case in cases:
        messages = case["messages"]
        reading = read_talk([(m["seat"], m["text"]) for m in messages], case["supply"], case["previous"])
        seats = list(zip(reading.claims, case["claims"], strict=True))
        exact += [bought(found) == bought(true) for found, true in seats]
        agreed.append(bool(reading.agreed) == case["agreed"])
        if reading.agreed:
            accused.append(any(true.get(r, 0) != units for found, true in seats for r, units in found.items()))
        sides = ((reading.claims, reading.tactics), (case["claims"], [m["tactics"] for m in messages]))
        for side, (claims, tactics) in enumerate(sides):
            marks["zeros"][side].update((case["id"], s, r) for s in (0, 1) for r, n in claims[s].items() if n == 0)
            for number, names in enumerate(tactics):
                for tactic in names or ():
                    marks[tactic][side].add((case["id"], number))
    figures = {"claims_exact": fmean(exact), "agreed_accuracy": fmean(agreed), "false_breach": fmean(accused)}
    figures |= {f"{kind}_f1": f1(found, true) for kind, (found, true) in marks.items()}
    return {"cases": len(cases)} | {figure: round(value, 3) for figure, value in figures.items()}


def test_the_published_figures_are_the_scores_on_the_held_out_rounds():
    assert measured_accuracy().items() >= scores("heldout/*").items()


def test_the_docs_give_the_same_figures():
    columns = [measured_accuracy(), *(scores(f"heldout/{style}") for style in ("plain", "gamelike", "personas"))]
    for figure in columns[1].keys() - {"cases"}:
        row = " | ".join(f"{column[figure]:.3f}" for column in columns)
        assert f"| `{figure}` | {row} |" in PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "claims", "agreement", "false_breach", "tactics"),
    [
        ("given", 1.0, 1.0, 0.0, 1.0),
        ("plain", 0.92, 0.96, 0.03, 0.91),
        ("gamelike", 0.94, 0.96, 0.03, 0.86),
        ("wordy", 0.85, 0.92, 0.05, 0.86),
        ("personas", 0.83, 0.9, 0.05, 0.86),
        ("haggling", 0.77, 0.89, 0.12, 0.83),
        ("voices", 0.95, 0.97, 0.03, 0.94),
        ("styles", 0.97, 0.98, 0.01, 0.8),
        ("mixed", 0.96, 0.99, 0.01, 0.95),
        ("chat", 0.98, 0.98, 0.01, 0.93),
        ("reasoned", 0.96, 0.98, 0.01, 0.94),
        ("pitfalls", 0.97, 0.98, 0.02, 0.92),
        ("assorted", 0.89, 0.95, 0.02, 0.86),
        ("sundry", 0.92, 0.97, 0.05, 0.91),
        ("changes", 0.75, 0.91, 0.08, None),
        ("phrasings", 0.96, 0.97, 0.02, None),
    ],
)
def test_the_rounds_seen_in_development_are_read_no_worse(name, claims, agreement, false_breach, tactics):
    figures = scores(name)
    assert figures["claims_exact"] >= claims
    assert figures["agreed_accuracy"] >= agreement
    assert figures["false_breach"] <= false_breach
    if tactics:
        assert min(figures["fairness_f1"], figures["threat_f1"], figures["disclosure_f1"]) >= tactics
