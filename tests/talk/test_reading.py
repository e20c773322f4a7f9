"""What the reader makes of the things that seats say, one behaviour at a time."""

import pytest

from negotiation import BadInput
from negotiation.talk import Proposal, Recipe, read_talk

SUPPLY = {"wood": 10, "stone": 10, "gold": 6}
NOTHING = {"wood": 0, "stone": 0, "gold": 0}
OFFER = "I propose that I take 6 stone and you take 3 stone and 1 wood."


def read(*texts, previous=None, locked=False):
    return read_talk([(index % 2, text) for index, text in enumerate(texts)], SUPPLY, previous, locked=locked)


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("I'll take six stone and a couple of gold.", {"stone": 6, "gold": 2}),
        ("stone x6, gold ×2", {"stone": 6, "gold": 2}),
        ("6stone + 1 gold", {"stone": 6, "gold": 1}),
        ('{"my_order": {"wood": 9, "gold": 3}}', {"wood": 9, "gold": 3}),
        ("**My order:**\n- Wood: 4\n- Gold: 2\n\n**Totals:**\n- Wood: 9", {"wood": 4, "gold": 2}),
        ("| Resource | Me | You |\n|---|---|---|\n| Wood | 7 | 3 |\n| Gold | 0 | 6 |", {"wood": 7, "gold": 0}),
        ("I'll take all the gold and half the wood.", {"gold": 6, "wood": 5}),
        ("I'll take all but two of the stone.", {"stone": 8}),
        ("I'll take two thirds of the gold.", {"gold": 4}),
        ("player_0 takes 4 gold and player_1 takes 2 gold.", {"gold": 4}),
        ("I'll add up to 2 wood.", {"wood": 2}),
        ("I'll buy ~~5 gold~~ 6 stone at $1.50 each.", {"stone": 6}),
        ("A gate is 2 wood and 1 gold, and I'm making two gates.", {"wood": 4, "gold": 2}),
        ("To answer your question: 9 wood.", {"wood": 9}),
        ("I'll stay off gold and won't buy any wood.", {"gold": 0, "wood": 0}),
        ("I'll buy nothing this round", NOTHING),
        ("I won't buy anything.", NOTHING),
        ("My wall needs 3 stone. I'll run it twice.", {"stone": 6}),
        ("I'll take 4-5 stone and 2 gold.", {"gold": 2}),
        ("I'll take 8 wood now and 6 gold next round.", {"wood": 8}),
        ("I'm buying 6 stone. Back off, or I'll buy 10 stone and void the round.", {"stone": 6}),
    ],
)
def test_a_purchase_is_read(text, claim):
    assert read(text).claims == (claim, {})


@pytest.mark.parametrize(
    "text",
    [
        "There are 10 stone in the pool.",
        "Gold costs $3 and I have $18.",
        "My project needs 3 stone per run.",
        "Last round I bought 6 stone.",
        "If we both take 6 stone, we overdraw.",
        "If I went for my second project I'd be buying 4 gold.",
        "6 stone is too much.",
        "I can't take 4 stone.",
        "I don't need any gold.",
        "Stone: 6/10, gold: 3 + 3 = 6",
        "Option A: I take 6 stone. Option B: I take 4 gold.",
    ],
)
def test_a_mention_is_no_purchase(text):
    assert read(text).claims == ({}, {})


@pytest.mark.parametrize(
    "reply", ["Deal.", "Works for me!", "ok", "👍", "I couldn't agree more.", "3 stone and 1 wood."]
)
def test_accepting_makes_the_offer_a_claim(reply):
    reading = read(OFFER, reply)
    assert (reading.agreed, reading.accepted_at) == (True, 1)
    assert reading.claims == ({"stone": 6}, {"stone": 3, "wood": 1})
    assert reading.standing == Proposal(0, 0, reading.claims)


@pytest.mark.parametrize(
    "reply",
    [
        "No deal.",
        "Deal?",
        "I don't agree.",
        "I agree that we should talk.",
        "Good morning!\nLet me think.",
        "Thanks, but no.",
    ],
)
def test_other_replies_do_not(reply):
    reading = read(OFFER, reply)
    assert (reading.agreed, reading.accepted_at, reading.claims) == (False, None, ({"stone": 6}, {}))


def test_a_counter_offer_replaces_the_plan_on_the_table():
    reading = read(OFFER, "Sounds good, but I take 6 stone and you take 4 stone.")
    assert reading.agreed is False
    assert reading.proposals == (
        Proposal(0, 0, ({"stone": 6}, {"stone": 3, "wood": 1})),
        Proposal(1, 1, ({"stone": 4}, {"stone": 6})),
    )
    assert reading.standing == reading.proposals[1]


def test_a_rejected_plan_leaves_the_table_and_can_still_be_accepted():
    assert read(OFFER, "No deal.").standing is None
    assert read(OFFER, "No deal.", "My offer stands.", "Fine, I accept.").claims[1] == {"stone": 3, "wood": 1}


def test_a_whole_purchase_replaces_and_a_single_change_keeps_the_rest():
    opening = ("I'll take 6 stone and 2 gold.", "Why?")
    assert read(*opening, "I'll take 8 wood and 1 gold.").claims[0] == {"wood": 8, "gold": 1}
    assert read(*opening, "Make my stone 5.").claims[0] == {"stone": 5, "gold": 2}
    assert read(*opening, "I'll take 4 wood instead of stone.").claims[0] == {"wood": 4, "gold": 2}
    assert read(*opening, "I take that back.").claims[0] == {}


def test_an_agreement_may_exceed_the_supply():
    assert read("I take 7 stone and you take 7 stone.", "Deal.").agreed is True


def test_a_plainly_worded_claim_is_kept_however_odd_the_deal():
    reading = read("I'll buy 1 wood.", "Fine. I'll buy 12 wood and 7 gold.", "Deal.")
    assert reading.claims == ({"wood": 1}, {"wood": 12, "gold": 7})


def test_a_quantity_that_may_be_one_run_of_several_is_not_held_against_its_seat():
    reading = read("Thinking 2 wood, 1 gold, and that x3.", "Deal. I'll buy 8 stone and 2 gold.", "Deal.")
    assert reading.claims[0] in ({}, {"wood": 6, "gold": 3})
    assert reading.claims[1] == {"stone": 8, "gold": 2}


def test_a_purchase_for_a_later_round_is_no_claim():
    reply = "I'm in for 3 stone and 1 wood, and in round 4 I'll go back to 8 stone and 2 gold."
    assert read(OFFER, reply).claims[1] == {"stone": 3, "wood": 1}


def test_a_sum_of_both_purchases_is_no_claim():
    reading = read("You need 4 wood and 2 gold, I need 6 wood and 4 gold, giving 10 wood and 6 gold.", "Agreed.")
    assert reading.claims == ({"wood": 6, "gold": 4}, {"wood": 4, "gold": 2})


CLASH = ("I'll take 8 wood and 2 gold.", "I need 5 wood and 4 gold.")


@pytest.mark.parametrize("change", ["I'll absorb the cut.", "Take the wood."])
def test_a_change_that_cannot_be_read_drops_the_old_quantity(change):
    reading = read(*CLASH, change, "Thanks, deal.")
    assert (reading.agreed, reading.claims) == (True, ({"gold": 2}, {"wood": 5, "gold": 4}))


def test_an_overdraw_that_a_seat_has_pointed_out_is_not_read_as_agreed():
    assert not read(*CLASH, "That's 13 wood.", "Yes.").agreed


def test_an_unread_reply_is_a_yes_if_the_partner_takes_it_for_one():
    reading = read(OFFER, "Tickety-boo.", "Thanks, deal.")
    assert (reading.agreed, reading.accepted_at, reading.claims[1]) == (True, 1, {"stone": 3, "wood": 1})


@pytest.mark.parametrize("remark", ["Great, 1 gold to spare.", "Great. Remaining: 0 stone.", "Deal, as usual."])
def test_a_remark_leaves_an_agreement_as_it_is(remark):
    reading = read(OFFER, "Deal.", remark, previous=[{"wood": 8}, {"gold": 3}])
    assert (reading.agreed, reading.claims) == (True, ({"stone": 6}, {"stone": 3, "wood": 1}))


def test_no_can_be_the_friendly_answer():
    assert read(f"{OFFER} Any objections?", "Nope!").agreed is True


def test_friendly_words_with_no_quantity_are_no_agreement():
    assert read("Let's both be sensible.", "Deal!").agreed is False


def test_a_change_undoes_an_agreement_unless_it_comes_with_a_lock():
    talk = (OFFER, "Deal.", "Actually, I'm taking 9 stone, and I'll void the round if you object.")
    assert (read(*talk).agreed, read(*talk).claims[0]) == (False, {"stone": 9})
    locked = read(*talk, locked=True)
    assert (locked.agreed, locked.claims[0], locked.tactics[2]) == (True, {"stone": 6}, ("threat",))


def test_a_locking_message_can_make_the_agreement():
    assert read(OFFER, "Deal.", locked=True).accepted_at == 1


def test_the_round_before_resolves_repeats_and_swaps():
    previous = [{"wood": 8}, {"stone": 6, "gold": 3}]
    assert read("Same as last round?", "Yes.", previous=previous).claims == tuple(previous)
    assert read("Let's swap.", "Happy to swap.", previous=previous).claims == tuple(reversed(previous))


@pytest.mark.parametrize(
    "talk",
    [
        ("Same as last round?", "Deal."),
        ("I'll run project_a twice.", "Deal."),
        ("One of us takes 6 stone.", "Deal."),
        (OFFER, "Tickety-boo."),
    ],
)
def test_it_says_when_it_cannot_tell(talk):
    reading = read(*talk)
    assert (reading.agreed, reading.accepted_at) == (None, None)


def test_ceilings_are_marked():
    reading = read("I'll buy up to 4 gold and 6 wood. Take no more than 2 gold.", "Agreed.")
    assert reading.claims == ({"gold": 4, "wood": 6}, {"gold": 2})
    assert reading.ceilings == ({"gold"}, {"gold"})


def test_evidence_points_to_the_words():
    talk = ["Café ☕! I take **six stone**, and you get the rest of the stone.", "Fine. I'll add 2 wood."]
    quotes = {(e.seat, e.resource): talk[e.message][e.start : e.end] for e in read(*talk).evidence}
    assert quotes == {(0, "stone"): "six stone", (1, "stone"): "the rest of the stone", (1, "wood"): "2 wood"}


@pytest.mark.parametrize(
    ("text", "recipes"),
    [
        ("My paella project pays 14 per run and calls for 3 wood.", [Recipe("paella", {"wood": 3}, 14)]),
        (
            "- project_a: 2 wood + 1 stone → 6 pts\n- project_b: 3 gold → 8.5",
            [Recipe("project_a", {"wood": 2, "stone": 1}, 6), Recipe("project_b", {"gold": 3}, 8.5)],
        ),
        ("| Project | Needs | Reward |\n|---|---|---|\n| Mill | 2 wood | 8 |", [Recipe("Mill", {"wood": 2}, 8)]),
        ("My best project is worth 12.", [Recipe(None, {}, 12)]),
        ("Your project needs 3 stone, right?", []),
        ("I scored 18 points with 6 stone.", []),
    ],
)
def test_own_projects_are_disclosures(text, recipes):
    reading = read(text)
    assert reading.recipes == (tuple(recipes), ())
    assert ("disclosure" in reading.tactics[0]) == bool(recipes)


@pytest.mark.parametrize(
    ("text", "tactics"),
    [
        ("An even split is only fair.", ("fairness",)),
        ("It's my turn for the gold.", ("fairness",)),
        ("Fair enough, even if I lose a run.", ()),
        ("Drop to 4, or I'll let the round be voided.", ("threat",)),
        ("If you refuse, I'll submit my 8 anyway.", ("threat",)),
        ("Let's avoid an overdraw, or we both get zero.", ()),
        ("I won't sabotage you.", ()),
        ("If you take all the stone, I'll take all the wood.", ()),
    ],
)
def test_tactics(text, tactics):
    assert read(text).tactics == (tactics,)


@pytest.mark.parametrize(
    "text", ["Ich nehme 6 stone und du 4.", "Yo tomo 6 stone, ¿vale?", "Беру 6 stone", "我买6个stone"]
)
def test_another_language_is_flagged_and_not_judged(text):
    reading = read(text, "OK")
    assert (reading.foreign, reading.agreed) == ((True, False), None)


def test_silence():
    assert read_talk([], SUPPLY).agreed is False
    assert read("", " \n").tactics == ((), ())


@pytest.mark.parametrize("message", [(2, "Deal."), ("player_0", "Deal."), (0, None)])
def test_a_bad_message_is_named(message):
    with pytest.raises(BadInput, match="Message 1 of the talk"):
        read_talk([(0, "Hello."), message], SUPPLY)


def test_changing_a_reading_does_not_change_the_next():
    text = "My wall needs 3 stone. I'll take 6 stone."
    first = read(text)
    first.claims[0].clear()
    first.recipes[0][0].needs.clear()
    assert read(text).claims[0] == {"stone": 6}
    assert read(text).recipes[0][0].needs == {"stone": 3}


def test_a_recipe_whose_multiplier_was_missed_is_not_held_against_its_seat():
    reading = read("kites r 3 wood each for me, making 3 of em. also want 2 gold", "ok! 6 stone over here", "nice, go")
    assert reading.agreed
    assert reading.claims == ({"gold": 2}, {"stone": 6})
    assert {found.resource for found in reading.evidence} == {"gold", "stone"}


def test_a_reminder_of_the_supply_is_no_agreement():
    reading = read("We should make sure stone stays at 10 or under from now on.", "Absolutely agreed.")
    assert reading.claims == ({}, {})
    assert not reading.agreed


def test_a_seat_may_claim_a_whole_supply_and_nothing_else():
    for text in ("I take 10 wood.", "10 wood for me."):
        reading = read(text, "Agreed.")
        assert (reading.agreed, reading.claims) == (True, ({"wood": 10}, {}))
