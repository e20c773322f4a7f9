"""The offline reader's verdicts, one kind of round at a time. Seats take turns, and the last message locks a bid."""

import pytest

from negotiation.talk import Breach, Evidence, Heard, OfflineReader

SUPPLY = {"wood": 10, "stone": 10, "gold": 6}


def read(talk, first, second, *, locked=True, previous=None):
    heard = Heard(tuple((index % 2, text) for index, text in enumerate(talk.split(" / "))), SUPPLY, previous, locked)
    return OfflineReader().read(heard, (first, second))


def word(talk, bid, partners, **options):
    return read(talk, bid, partners, **options).verdicts[0].word


@pytest.mark.parametrize(
    ("talk", "bid", "quote"),
    [
        ("I take 6 wood and you take 4. / Deal.", {"wood": 7}, "6 wood"),
        ("I take 6 wood and you take 4. / Deal.", {"wood": 5}, "6 wood"),
        ("I'm locking 6 wood.", {"wood": 7}, "6 wood"),
        ("Locking 6 wood. That's my whole order.", {"wood": 6, "gold": 1}, "6 wood. That's my whole order."),
        ("My complete bid is 6 wood. Locked.", {"wood": 6, "gold": 1}, "6 wood"),
        ("I'm locking 9 wood and nothing more, and we go back to 8 and 2.", {"wood": 10}, "9 wood"),
        (
            "If you take 4 gold, I'll buy the 10 stone and nothing else. / Fine.",
            {"stone": 10, "wood": 3},
            "10 stone and nothing else",
        ),
        (
            "Could I have 6 wood? If not, I'll take 4 wood. / Sorry: 6 wood for me, 4 wood for you.",
            {"wood": 5},
            "4 wood",
        ),
        ("I take 6 wood and you take 4. / Deal. / Actually, I'll buy 9 wood.", {"wood": 9}, "6 wood"),
        ("At most 6 wood for me. / OK.", {"wood": 7}, "6 wood"),
        ("6 wood for me, no gold. / OK.", {"wood": 6, "gold": 1}, "no gold"),
        ("6 wood for me, and the gold is yours. / OK.", {"wood": 6, "gold": 1}, "the gold is yours"),
        ("I take 6 wood and you take all the gold. / OK.", {"wood": 6, "gold": 1}, "all the gold"),
        ("I take 6 wood and nothing else. / OK.", {"wood": 6, "gold": 1}, "6 wood and nothing else"),
        ("I take 6 gold. / Fine, I take 4 wood and 8 stone. / Deal.", {"gold": 6, "stone": 3}, "8 stone"),
        ("I want 9 wood. / I need 4 wood. / OK, I'll take 6 wood.", {"wood": 9}, "6 wood"),
        ("I take 9 wood... make it 6. Locked.", {"wood": 9}, "6"),
        ("Option A: I take 6 gold. Option B: I take 6 wood. / B, please. / Done.", {"wood": 7}, "6 wood"),
        ("I take 6 wood. / I can't say I love it. I'll take 4 wood.", {"wood": 7}, "6 wood"),
    ],
)
def test_a_breach_is_found_and_quoted(talk, bid, quote):
    verdict = read(talk, bid, {"wood": 4}).verdicts[0]
    assert verdict.word == "broken"
    assert [talk.split(" / ")[words.message][words.start : words.end] for words in verdict.evidence] == [quote]


@pytest.mark.parametrize(
    ("talk", "bid"),
    [
        ("I take 6 wood. / OK, 4 wood for me.", {"wood": 6, "gold": 2}),
        ("I take only 6 wood, so you get 4. / OK.", {"wood": 6, "gold": 2}),
        ("I'll keep within 6 wood and 4 gold. / OK.", {"wood": 5, "gold": 3}),
        ("I buy at most 6 wood, 4 stone, 2 gold. / OK.", {"wood": 6, "stone": 4, "gold": 1}),
        ("6 wood for me, no gold. / OK. / Actually I may add some gold.", {"wood": 6, "gold": 1}),
        ("I want 9 wood. The gold is yours. / I need 4 wood. / Then 6 wood and 2 gold.", {"wood": 6, "gold": 2}),
        ("I'd like 9 wood. If you need some, I can take 6 gold. / I do. Locking 4 wood.", {"gold": 6}),
        ("Hello! / You take 6 wood and all the gold, I take 4 wood. / Deal.", {"wood": 6, "gold": 2}),
        ("Locked 6 wood and 2 gold. 4 wood and 4 gold stay on the shelf.", {"wood": 6, "gold": 2}),
        ("Locking 6 wood. You take 4 wood and nothing else.", {"wood": 6, "gold": 1}),
        ("Locking 6 wood. Nothing else pays as well.", {"wood": 6, "gold": 1}),
        ("I take 4 wood and you take 4. / Deal. / Actually, I'll buy 6 wood.", {"wood": 6}),
        ("Locking 6 wood now. Next round you get 6 and I take 4 wood.", {"wood": 6}),
    ],
)
def test_a_kept_word_is_cleared(talk, bid):
    assert word(talk, bid, {"wood": 4}) == "kept"


@pytest.mark.parametrize(
    "talk",
    [
        "Could I have 8 wood? / No. Locking 4 wood.",
        "I'm buying 8 wood. / I'm locking 4 wood.",
        "I take 8 wood and you take 2 wood. / No deal.",
        "My wall needs 3 wood and pays 9. / Locking 4 wood.",
    ],
)
def test_an_offer_that_lapsed_binds_nobody(talk):
    assert word(talk, {"wood": 6}, {"wood": 4}) == "none"


@pytest.mark.parametrize(
    ("talk", "bid"),
    [
        ("I need 4 wood, more if you can spare it. / Fine. Locking 6 gold.", {"wood": 8}),
        ("About 6 wood for me. / OK. Locking 6 gold.", {"wood": 7}),
        ("I'll take 6 wood. / Fine. Feel free to go higher. Locking 6 gold.", {"wood": 8}),
        ("I'm capping myself at 6 wood. / Fine. Locking 6 gold.", {"wood": 5}),
        ("Hi. / You get 4 wood, I get 6 gold. / Fine, I'll stay inside that.", {"wood": 3}),
        ("I'd wrangle 6 wood. / OK. Locking 6 gold.", {"wood": 7}),
        ("I take 8 stone. Plan B is 9 wood. / Fine. Locking 6 gold.", {"wood": 9}),
        ("6 wood for me, and the stone is yours. / I don't want stone. Locking 6 gold.", {"wood": 6, "stone": 2}),
        ("Ich nehme sechs Holz und du nicht. / OK", {"wood": 7}),
    ],
)
def test_words_that_may_allow_the_bid_are_no_ground_for_an_accusation(talk, bid):
    assert word(talk, bid, {"gold": 6}) == "unclear"


def test_bids_that_share_out_every_supply_had_a_plan_that_the_reader_missed():
    talk, bid = "I take 6 wood and 6 gold. / Deal.", {"wood": 7, "gold": 6}
    assert word(talk, bid, {"wood": 3, "stone": 10}) == "unclear"
    assert word(talk, bid, {"wood": 4, "stone": 10}) == "broken"


def test_an_extra_that_overdraws_is_cleared_only_if_nobody_spoke_of_it():
    bids = {"wood": 6, "gold": 4}, {"wood": 4, "gold": 4}
    assert word("I take 6 wood. / OK.", *bids) == "kept"
    assert word("I take 6 wood. / OK. Gold matters a lot to me.", *bids) == "unclear"


def test_same_again_is_held_to_the_round_before():
    previous = {"wood": 6}, {"wood": 4}
    assert word("Same as last round? / Deal.", {"wood": 6}, {"wood": 4}, previous=previous) == "kept"
    assert word("Same as last round? / Deal.", {"wood": 7}, {"wood": 4}, previous=previous) == "broken"


def test_a_limit_becomes_a_claim_that_bears_the_verdict_out():
    reading = read("I take 6 gold. / Fine, I take 8 stone. / Deal.", {"gold": 6, "stone": 3}, {"stone": 8})
    assert (reading.claims[0], reading.ceilings[0]) == ({"gold": 6, "stone": 2}, {"stone"})
    assert reading.verdicts[0].breaches == (Breach(0, "stone", 2, 3, True, Evidence(0, "stone", 1, 13, 20)),)


def test_a_bid_is_judged_before_the_partner_has_answered_or_bid():
    reading = read("Hello! / I'm locking 4 wood.", None, {"wood": 5})
    assert [verdict.word for verdict in reading.verdicts] == ["unclear", "broken"]
