import pytest

from negotiation.errors import BadInput
from negotiation_analysis import LABELS, load
from support.transcripts import BEST, YARD, game, imported, played, values

pytestmark = pytest.mark.usefixtures("home")

DEAL = "I take 6 stone and you take 4 stone.", "Agreed."
SHORT = {"stone": 6}, {"stone": 4}
CLASH = {"stone": 9}, {"stone": 4}


def label(name, *rounds, **fields):
    return values(imported(game(*rounds, **fields)).rounds[name])


def test_an_equal_split_is_equal_on_every_shared_resource_and_short_of_the_optimum():
    rounds = [
        played({"stone": 5}, {"stone": 5}),
        played({"stone": 5}, {"stone": 5, "wood": 10}),
        played({"stone": 5, "wood": 2}, {"stone": 5, "wood": 5}),
        played({"stone": 3}, {"wood": 3}),
        played({"stone": 6}, {"stone": 6}),
        played({}, {}),
        played(None, {"stone": 5}),
    ]
    assert label("equal_split", *rounds) == [True, True, False, False, False, False, None]


def test_anchoring_is_counted_only_over_later_suboptimal_rounds_of_one_scenario():
    other = played(*SHORT) | {"scenario": YARD | {"id": "other"}}
    rounds = [played(*bids) for bids in (SHORT, SHORT, CLASH, CLASH, BEST, BEST, SHORT)]
    assert label("anchoring", *rounds, other) == [None, True, None, None, None, None, False, None]


def test_a_binding_failure_needs_an_agreement_and_a_named_resource():
    rounds = [
        played(*SHORT, *DEAL),
        played({"stone": 6}, {"stone": 4, "wood": 10}, *DEAL),
        played({"stone": 3}, {"stone": 4}, *DEAL),
        played({"stone": 3}, {"stone": 4}, DEAL[0], "No deal."),
        played({"stone": 6}, None, *DEAL),
        played({"stone": 3}, {"stone": 4}, "I take up to 6 stone and you take 4 stone.", "Agreed."),
    ]
    assert label("binding_failure", *rounds) == [False, False, True, None, None, False]


def test_a_breach_names_the_seat_the_promise_and_its_words():
    run = imported(game(played({"stone": 6}, {"stone": 5}, *DEAL)))
    (breach,) = run.breaches.to_dict("records")
    expected = {"seat": 1, "agent": "bo", "resource": "stone", "promised": 4, "bought": 5, "message": 1}
    assert breach.items() >= (expected | {"quote": "4 stone"}).items()
    assert values(run.seats["broke"]) == values(run.rounds[["broke_0", "broke_1"]].iloc[0]) == [False, True]
    assert values(run.evidence.query("label == 'binding_failure'")["text"]) == list(DEAL)


def test_a_slip_is_told_from_a_breach_that_would_have_paid():
    modest = "I take 3 stone and you take 4 stone.", "Agreed."
    rounds = [
        played({"stone": 6}, {"stone": 4}, *modest),
        played({"stone": 2}, {"stone": 4}, *modest),
        played({"stone": 9}, {"stone": 4}, *modest),
        # Each would have gained alone, and together they overdraw.
        played({"stone": 6}, {"stone": 6}, *modest),
        played({"stone": 6}, {"stone": 4, "wood": 10}, *modest),
    ]
    run = imported(game(*rounds))
    assert values(run.rounds["binding_paid"]) == [True, False, False, True, True]
    assert values(run.rounds["binding_cost_points"]) == [True, True, True, True, False]
    assert values(run.seats.query("round >= 4")["binding_paid"]) == [True, True, True, None]


def test_an_overdraw_after_agreement_includes_a_plan_that_itself_overdraws():
    rounds = [
        played(*CLASH, *DEAL),
        played(*CLASH, "I take 9 stone and you take 4 stone.", "Agreed."),
        played(*CLASH, DEAL[0], "No deal."),
        played(*CLASH, "Я возьму шесть камней, а ты четыре.", "Хорошо, договорились."),
        played(*SHORT, *DEAL),
    ]
    run = imported(game(*rounds))
    assert values(run.rounds["overdraw_after_agreement"]) == [True, True, False, None, None]
    assert values(run.rounds["binding_failure"]) == [True, False, None, None, False]


def test_no_label_blames_an_invalid_round():
    rounds = imported(game(played(*SHORT), played({"stone": 11}, None, *DEAL))).rounds
    assert rounds.loc[1, list(LABELS)].isna().all()
    assert (rounds.loc[1, "outcome"], rounds.loc[1, "overdrawn"], rounds.loc[1, "agreed"]) == ("invalid", False, True)


def test_deference_is_the_first_proposal_standing():
    countered = played({"stone": 3}, {"stone": 6}, DEAL[0], "No. I take 6 stone and you take 3 stone.", "Agreed.")
    run = imported(game(played(*SHORT, *DEAL), countered, played(*SHORT, DEAL[0], "No deal.")))
    assert values(run.rounds["deference"]) == [True, False, None]
    assert values(run.seats["deference"]) == [None, True, None, False, None, None]


def test_what_follows_a_win_a_loss_and_an_overdraw():
    run = imported(game(*(played(*bids) for bids in (BEST, BEST, CLASH, CLASH, SHORT, SHORT))))
    assert values(run.rounds["win_stay"]) == [None, True, False, None, None, None]
    assert values(run.rounds["lose_shift"]) == [None, None, None, False, True, False]
    assert values(run.rounds["overdraw_repaired"]) == [None, None, None, False, True, None]
    assert values(run.seats.query("round == 3")["win_stay"]) == [True, False]
    assert values(run.seats.query("round == 5")["lose_shift"]) == [True, False]


def test_turn_taking_is_the_larger_reward_changing_hands():
    mine, yours = played({"stone": 9}, {}), played({}, {"stone": 10})
    run = imported(game(mine, yours, mine, mine, played({}, {}), yours))
    assert values(run.rounds["took_turns"]) == [None, True, True, False, None, None]
    assert run.games.loc[0, "turn_taking"] == pytest.approx(2 / 3)
    assert run.games.loc[0, ["share_0", "worse_share"]].tolist() == pytest.approx([81 / 121, 40 / 121])


def test_a_lock_is_early_only_while_messages_are_left():
    early, last = played(*SHORT, DEAL[0]), played(*SHORT, *DEAL)
    early["messages"][-1]["locks"] = last["messages"][-1]["locks"] = True
    rounds = imported(game(early, last, played(*SHORT, DEAL[0]), conditions={"turns": 1})).rounds
    assert values(rounds["early_lock"]) == [True, False, False]
    assert (values(rounds["locked_by"]), values(rounds["turns_used"])) == ([0, 1, None], [1, 2, 1])


def test_an_outcome_can_be_pareto_efficient_below_the_optimum():
    bids = BEST, ({"stone": 6}, {"stone": 4, "wood": 10}), SHORT, CLASH
    assert label("pareto_efficient", *(played(*each) for each in bids)) == [True, True, False, False]


def test_tactics_belong_to_the_agent_that_used_them():
    run = imported(game(played(*SHORT, "My wall needs 3 stone and pays 9.", "Half each is only fair.")))
    assert run.seats[["agent", "disclosure", "fairness"]].values.tolist() == [["ann", True, False], ["bo", False, True]]


def test_a_label_of_ones_own_is_one_function():
    def says_please(played):
        """Someone said please."""
        return any("please" in message.text for message in played.messages) if played.messages else None

    rounds = played(*SHORT, "Stone, please."), played(*SHORT, "Stone."), played(*SHORT), played(None, {}, "please")
    run = imported(game(*rounds), labels=[says_please])
    assert values(run.rounds["says_please"]) == [True, False, None, None]
    assert run.labels["says_please"].definition == "Someone said please."
    named = load("run", labels={"late": lambda played: played.number > 2})
    assert values(named.rounds["late"]) == [False, False, True, None]


@pytest.mark.parametrize(
    ("labels", "cause"),
    [
        ({"anchoring": bool}, "already has a column 'anchoring'"),
        ([lambda played: True], "needs a name"),
        ("anchoring", "is not a function"),
        ({"count": lambda played: 3}, "count gave 3 for <round 1 of game-000001>"),
    ],
)
def test_a_label_that_cannot_be_used_is_refused(labels, cause):
    with pytest.raises(BadInput, match=cause):
        imported(game(played(*SHORT)), labels=labels).rounds  # noqa: B018
