"""What holds for any names and any text."""

import ast
import random
import re
import subprocess
import sys
import tomllib
from importlib.resources import files

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negotiation.talk import Heard, OfflineReader, Recipe, read_talk
from negotiation.talk.parsing import scan
from negotiation.talk.parsing.amounts import AMOUNTS
from negotiation.talk.parsing.figures import FIGURES
from negotiation.talk.parsing.lexicon import CUE_FILES, lexicon
from negotiation.talk.promises import broken
from support.talk_scores import DATA, game_rounds, lines_of

SUPPLY = {"wood": 10, "stone": 10, "gold": 6}
WORDS = sorted(word for word in lexicon().phrases.longer if word.isalpha())
ODD_NAMES = ["dark matter", "pixie_dust", "crème brûlée", "木材", "камень", "लकड़ी", "ore_2", "helium-3", "C++", "🪵"]
ODD_NAMES += ["no", "on", "more", "x", "no deal", "iron", "iron ore", "24k gold", "A"]

names = st.sampled_from(ODD_NAMES) | st.sampled_from(WORDS)
projects = names | st.sampled_from(["tower 2", "2 zinc rings", "fair trade", "I take 3 zinc", "v1.2"])
counts = st.integers(1, 999)
fragments = st.one_of(
    st.sampled_from(WORDS),
    st.sampled_from([*SUPPLY, "I take", "for you", "deal", "Option A:", "project_a", "2", "6", "4.5", "half"]),
    st.sampled_from([*".,:;()|/+-=?$%→\n", "\n| ", "\n1. "]),
    st.text(st.characters(), max_size=4),
)
texts = st.lists(fragments, max_size=16).map(" ".join) | st.text(st.characters())


@settings(max_examples=300)
@given(st.lists(names, min_size=2, max_size=2, unique_by=str.casefold), projects, counts, counts, counts)
def test_plain_english_is_read_exactly_whatever_the_names(resources, project, mine, yours, extra):
    one, other = resources
    opening = (
        f"My projects: {project} needs 3 {one} and pays 9; project_b needs 1 {other} + 2 zinc and pays 4.5. "
        f"I propose that I take {mine} {one} and you take {yours} {one} and {extra} {other}."
    )
    reading = read_talk([(1, opening), (0, "Deal.")], {one: 999, other: 999, "zinc": 6})
    assert reading.agreed
    assert reading.claims == ({one: yours, other: extra}, {one: mine})
    assert reading.recipes[1] == (Recipe(project, {one: 3}, 9), Recipe("project_b", {other: 1, "zinc": 2}, 4.5))
    assert reading.tactics == (("disclosure",), ())


@settings(max_examples=300)
@given(
    st.lists(st.tuples(st.integers(0, 1), texts), max_size=5),
    st.just(SUPPLY) | st.dictionaries(fragments, st.integers(0, 9), max_size=3),
    st.sampled_from([None, [{"wood": 8}, {"gold": 3}]]),
    st.booleans(),
)
def test_any_text_gives_a_reading_that_holds_together(talk, supply, previous, locked):
    reading = read_talk(talk, supply, previous, locked=locked)
    claimed = {(seat, resource) for seat in (0, 1) for resource in reading.claims[seat]}
    assert {(evidence.seat, evidence.resource) for evidence in reading.evidence} == claimed
    assert all(0 <= e.start < e.end <= len(talk[e.message][1]) for e in reading.evidence)
    assert all(resource in supply and reading.claims[seat][resource] >= 0 for seat, resource in claimed)
    assert all(reading.ceilings[seat] <= reading.claims[seat].keys() for seat in (0, 1))
    assert len(reading.tactics) == len(reading.foreign) == len(talk)
    assert (reading.accepted_at is not None) == bool(reading.agreed)
    assert reading.standing in (None, *reading.proposals)


def test_real_talk_cut_up_at_random_gives_verdicts_that_the_claims_bear_out():
    rounds, draw = list(game_rounds(lines_of(DATA / "games" / "voices.jsonl"))), random.Random(1)
    for heard, bids, _ in rounds * 2:
        words = [word for _, text in heard.talk for word in text.split(" ")]
        cuts = [(seat, draw.randrange(len(words)), draw.randrange(len(words))) for seat, _ in heard.talk]
        talk = tuple((seat, " ".join(words[one : one + 12] + words[other : other + 12])) for seat, one, other in cuts)
        reading = OfflineReader().read(Heard(talk, *heard[1:]), bids)
        for verdict, claims, ceilings, bid in zip(
            reading.verdicts, reading.claims, reading.ceilings, bids, strict=True
        ):
            if verdict.word in ("kept", "broken"):
                assert [breach.resource for breach in verdict.breaches] == broken(claims, ceilings, bid)
                assert all(0 <= e.start < e.end <= len(talk[e.message][1]) for e in verdict.evidence)


@pytest.mark.parametrize("rules", [FIGURES, AMOUNTS])
def test_each_rule_is_the_one_that_finds_its_example(rules):
    for place, example in enumerate(rules.by_example, 1):
        shape = scan(example, tuple(SUPPLY)).shape
        assert place in [found.lastindex for found in rules.regex.finditer(shape)], example


def test_every_word_list_is_used():
    package = files("negotiation.talk")
    stages = [file for folder in ("parsing", "message") for file in (package / folder).iterdir()]
    trees = [ast.parse(file.read_text(encoding="utf-8")) for file in stages if file.name.endswith(".py")]
    nodes = [node for tree in trees for node in ast.walk(tree)]
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    texts = [str(node.value) for node in nodes if isinstance(node, ast.Constant) and node not in docstrings]
    listed = {
        cue for name in CUE_FILES for cue in tomllib.loads((package / "words" / f"{name}.toml").read_text("utf-8"))
    }
    # Idioms work by being the longest match, which hides other cues.
    assert listed - set(re.findall(r"\w+", re.sub("#.*", "", "\n".join(texts)))) == {"idiom"}


def test_only_the_standard_library_is_imported():
    script = (
        "import sys; before = set(sys.modules); from negotiation.talk import read_talk; read_talk([(0, 'Hi')], {});"
        "print(*{name.partition('.')[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)"
    )
    result = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=True)
    assert result.stdout.split() == ["negotiation"]
