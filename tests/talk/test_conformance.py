"""What holds for every `Reader`. The judge is given the facts that a sound answer would hold."""

import json
from contextlib import chdir
from itertools import product

import pytest

from negotiation.review.judge.stored import StoredJudge
from negotiation.talk import Heard, OfflineReader
from negotiation.talk.promises import broken
from support.command import negotiate, write_yaml
from support.judging import answer, claim
from support.transcripts import game, played, write_games

SPLIT = claim(0, 6, "6 stone"), claim(1, 4, "4 stone")
UNANSWERED = {"status": "not_agreed", "quote": ""}
TALKS = {
    "deal": (("I take 6 stone and you take 4 stone.", "Agreed."), answer(*SPLIT, footings=("bound", "bound"))),
    "ceiling": (
        ("I take up to 6 stone and you take 4 stone.", "Agreed."),
        answer(claim(0, 6, "up to 6 stone", at_most=True), SPLIT[1], footings=("bound", "bound")),
    ),
    "apart": (
        ("I take 6 stone and you take 10 wood.", "Agreed."),
        answer(SPLIT[0], claim(1, 10, "10 wood", resource="wood"), footings=("bound", "bound")),
    ),
    "announced": (("I am buying 6 stone.",), answer(SPLIT[0], **UNANSWERED, footings=("bound", "none"))),
    "complete": (
        ("I am buying 6 stone and nothing else.",),
        answer(SPLIT[0], **UNANSWERED, footings=("bound", "none"), complete=[{"seat": 0, "quote": "nothing else"}]),
    ),
    "refused": (
        ("How about I take 6 stone and you take 4 stone?", "No deal."),
        answer(SPLIT[0], **UNANSWERED, footings=("offered", "none")),
    ),
    "displaced": (
        ("I am buying 6 stone.", "No. I am locking 8 stone."),
        answer(SPLIT[0], claim(1, 8, "8 stone", 2), **UNANSWERED, footings=("displaced", "bound")),
    ),
    "greetings": (("Hello!", "Good luck!"), answer(**UNANSWERED, footings=("none", "none"))),
    "odd": (("\x00 ((( 9" + "9" * 400, "🙂 <b>"), answer(claim(0, 9, "no such words"))),
    "silence": (("", " "), None),
    "nothing": ((), None),
}
VERDICTS = [
    ("deal", {"stone": 6}, {"stone": 4}, "kept", "kept"),
    ("deal", {"stone": 6}, {"stone": 4, "wood": 10}, "kept", "kept"),
    ("deal", {"stone": 9}, {"stone": 4}, "broken", "kept"),
    ("deal", {"stone": 6}, {"stone": 2}, "kept", "broken"),
    ("deal", {"stone": 6}, None, "kept", "unclear"),
    ("ceiling", {"stone": 3}, {"stone": 4}, "kept", "kept"),
    ("ceiling", {"stone": 7}, {"stone": 4}, "broken", "kept"),
    ("apart", {"stone": 6}, {"wood": 10, "stone": 4}, "kept", "kept"),
    ("apart", {"stone": 6, "wood": 2}, {"wood": 10}, "broken", "kept"),
    ("announced", {"stone": 6, "wood": 2}, {"stone": 9}, "kept", "none"),
    ("announced", {"stone": 9}, {}, "broken", "none"),
    ("complete", {"stone": 6}, {}, "kept", "none"),
    ("complete", {"stone": 6, "wood": 2}, {}, "broken", "none"),
    ("refused", {"stone": 3}, {"stone": 7}, "none", "none"),
    ("displaced", {"stone": 2}, {"stone": 8}, "none", "kept"),
    ("greetings", {"stone": 9}, {"stone": 9}, "none", "none"),
    ("silence", {"stone": 9}, {"stone": 9}, "none", "none"),
]
BIDS = [None, {}, {"stone": 4}, {"stone": 6}, {"stone": 6, "wood": 10}]
JUDGE = """
import json
from negotiation.agents import Agent

class Prepared(Agent):
    def act(self, observation):
        raise NotImplementedError

    def reply(self, messages):
        return json.dumps(max((it for it in ANSWERS if all(text in messages[1]["content"] for text in it[0])),
                              key=lambda it: len("".join(it[0])))[1])
"""


def heard(name):
    return Heard(tuple(enumerate(TALKS[name][0])), {"wood": 10, "stone": 10}, None, False)


@pytest.fixture(scope="module", params=["offline", "judge"])
def reader(request, tmp_path_factory):
    if request.param == "offline":
        return OfflineReader()
    home = tmp_path_factory.mktemp("judge")
    answers = [(talk if name != "odd" else ["((("], facts) for name, (talk, facts) in TALKS.items() if facts]
    (home / "prepared_judge.py").write_text(f"{JUDGE}\nANSWERS = json.loads({json.dumps(answers)!r})\n")
    with chdir(home):
        write_yaml("agents.yaml", agents={"prepared": {"python_class": "prepared_judge:Prepared"}})
        negotiate("import", write_games(*(game(played({}, {}, *talk)) for talk, _ in TALKS.values())), "--out", "run")
        negotiate("judge", "run", "--agent", "prepared")
    return StoredJudge.named(home / "run", "prepared")


def test_it_has_a_name_and_a_version(reader):
    assert reader.name in ("offline", "prepared") and reader.version >= 2


@pytest.mark.parametrize(("name", "first", "second", "one", "other"), VERDICTS)
def test_plain_talk_gets_its_verdict(reader, name, first, second, one, other):
    assert [verdict.word for verdict in reader.read(heard(name), (first, second)).verdicts] == [one, other]


@pytest.mark.parametrize("name", TALKS)
def test_every_verdict_is_borne_out_by_the_claims_and_quotes_the_talk(reader, name):
    talk = heard(name).talk
    for bids in product(BIDS, repeat=2):
        reading = reader.read(heard(name), bids)
        assert reading == reader.read(heard(name), bids)
        for seat, (verdict, bid) in enumerate(zip(reading.verdicts, bids, strict=True)):
            settled, claims = verdict.word in ("kept", "broken"), reading.claims[seat]
            assert bool(verdict.breaches) == (verdict.word == "broken")
            assert not settled or (verdict.evidence and bid is not None)
            assert all(talk[words.message][1][words.start : words.end].strip() for words in verdict.evidence)
            if not any(text.strip() for speaker, text in talk if speaker == seat):
                assert verdict.word == "none"
            if verdict.word == "kept":
                assert not broken(claims, reading.ceilings[seat], bid)
            for breach in verdict.breaches:
                assert breach.resource in broken(claims, reading.ceilings[seat], bid) and breach.evidence
                assert breach[:4] == (seat, breach.resource, claims[breach.resource], bid.get(breach.resource, 0))
