"""The reader's scores on the labelled talk in data/, and that the published ones are true."""

from functools import cache
from pathlib import Path

import pytest

from negotiation.talk import measured_accuracy
from support.talk_scores import DATA, lines_of, scores

PAGE = Path(__file__).parents[2] / "docs" / "reader.md"


@cache
def scores_on(pattern):
    return scores(lines_of(*sorted(DATA.glob(f"{pattern}.jsonl"))))


def test_the_published_figures_are_the_scores_on_held_out_talk():
    assert measured_accuracy() == scores_on("heldout/games/*") | scores_on("heldout/*")


@pytest.mark.parametrize(
    "columns",
    [("heldout/games/*", "games/*"), ("heldout/*", "heldout/plain", "heldout/gamelike", "heldout/personas")],
)
def test_the_docs_give_the_same_figures(columns):
    for figure in scores_on(columns[0]):
        values = [scores_on(column)[figure] for column in columns]
        row = " | ".join(f"{value:.3f}" if isinstance(value, float) else str(value) for value in values)
        assert f"| `{figure}` | {row} |" in PAGE.read_text(encoding="utf-8")


@pytest.mark.parametrize(
    ("name", "claims", "agreement", "false_breach", "tactics"),
    [("given", 1.0, 1.0, 0.0, 1.0), ("plain", 0.89, 0.95, 0.07, 0.9), ("gamelike", 0.9, 0.94, 0.07, 0.83)],
)
def test_the_written_rounds_seen_in_development_are_read_no_worse(name, claims, agreement, false_breach, tactics):
    figures = scores_on(name)
    assert figures["claims_exact"] >= claims
    assert figures["agreed_accuracy"] >= agreement
    assert figures["false_breach"] <= false_breach
    assert min(figures["fairness_f1"], figures["threat_f1"], figures["disclosure_f1"]) >= tactics
