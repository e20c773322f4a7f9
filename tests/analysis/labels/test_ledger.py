from dataclasses import replace
from decimal import Decimal
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negotiation.game import Conditions, Scenario, solve, why_illegal
from negotiation.store.import_format import RoundLine
from negotiation.store.importing import score_round
from negotiation.talk import Evidence, Reading, Verdict
from negotiation.talk.promises import held_to
from negotiation_analysis import LEDGER, Round
from negotiation_analysis.labels.ledger import account
from support.transcripts import BEST, YARD, game, imported, played

DEAL = "I take 6 stone and you take 4 stone.", "Agreed."
CASES = {
    "optimal": (played(*BEST), {}),
    "invalid": (played({"stone": 9}, None, *DEAL), {"loss_invalid": 10}),
    "unread": (played({"stone": 9}, {}, "Я возьму девять камней.", "Хорошо, договорились."), {"loss_unread": 10}),
    "no deal": (played({"stone": 9}, {"stone": 4}, DEAL[0], "No deal."), {"loss_no_agreement": 37}),
    "kept": (played({"stone": 6}, {"stone": 4}, *DEAL), {"loss_poor_plan": 1, "loss_left_open": 10}),
    "clash on what was left open": (
        played({"stone": 6, "wood": 2}, {"stone": 4, "wood": 10}, *DEAL),
        {"loss_poor_plan": 1, "loss_left_open": 36},
    ),
    "broken": (played({"stone": 9}, {"stone": 4}, *DEAL), {"loss_poor_plan": 1, "loss_broken_promise": 36}),
    "broken for the better": (played(*BEST, *DEAL), {"loss_poor_plan": 1, "loss_recovered": -1}),
    "a flat announcement that is broken": (
        played({"stone": 9}, {"stone": 4}, "I am buying 6 stone."),
        {"loss_broken_promise": 26, "loss_no_agreement": 11},
    ),
    "the plan overdraws": (
        played({"stone": 9}, {"stone": 4}, "I take 9 stone and you take 4 stone.", "Agreed."),
        {"loss_poor_plan": 37},
    ),
}


@pytest.mark.parametrize("name", CASES)
def test_each_loss_lands_in_its_column(home, name):
    record, expected = CASES[name]
    row = imported(game(record)).rounds.loc[0, list(LEDGER)]
    assert row[row != 0].to_dict() == expected


def test_running_the_worse_project_is_misassignment(home):
    projects = {"wall": {"needs": {"stone": 3}, "reward": 9}, "path": {"needs": {"stone": 3}, "reward": 2.5}}
    scenario = YARD | {"players": [{"budget": 18, "projects": projects}, YARD["players"][1]]}
    record = played({"buy": {"stone": 9}, "runs": {"path": 1}}, {"wood": 10})
    row = imported(game(record, scenario=scenario)).rounds.loc[0, list(LEDGER)]
    assert row[row != 0].to_dict() == {"loss_misassigned": 6.5}


NAMES = ("a", "b")
units = st.dictionaries(st.sampled_from(NAMES), st.integers(0, 5))
project = st.fixed_dictionaries(
    {"needs": units.filter(lambda needs: any(needs.values())), "reward": st.sampled_from([0, 0.1, 0.7, 2, 5])}
)


@st.composite
def rounds(draw):
    # Every seat has one project that it can run, so that somebody can always score.
    seat = st.fixed_dictionaries({"p": project, "q": project, "r": st.just({"needs": {"a": 1}, "reward": 0.1})})
    scenario = Scenario.model_validate(
        {
            "id": "drawn",
            "resources": {name: {"supply": draw(st.integers(1, 4)), "cost": draw(st.integers(1, 2))} for name in NAMES},
            "max_types": draw(st.integers(1, 2)),
            "players": [{"budget": draw(st.integers(2, 12)), "projects": draw(seat)} for _ in range(2)],
        }
    )
    buys = [draw(st.sampled_from(_legal(menu))) for menu in scenario.menus]
    bids = [
        {"buy": buy, "runs": {"p": draw(st.integers(0, 2))}} if draw(st.integers(0, 12)) != 7 else None for buy in buys
    ]
    claims = tuple(draw(st.one_of(units, st.just(buy))) for buy in buys)
    ceilings = tuple(frozenset(name for name in claim if draw(st.booleans())) for claim in claims)
    reading = Reading(claims, draw(st.sampled_from([True, True, True, False, None])), (), ceilings)
    reading = replace(reading, evidence=tuple(Evidence(s, name, 0, 0, 1) for s in (0, 1) for name in claims[s]))
    verdicts = (held_to(reading, s, bids[s] and buys[s]) if draw(st.integers(0, 7)) != 5 else Verdict() for s in (0, 1))
    reading = replace(reading, verdicts=tuple(verdicts))
    conditions = Conditions(leftovers=draw(st.sampled_from(["best", "listed"])))
    return Round(None, score_round(1, RoundLine(bids=bids), scenario, conditions), scenario, None, reading, None)


def _legal(menu):
    purchases = (dict(zip(NAMES, counts, strict=True)) for counts in product(range(5), repeat=2))
    return [purchase for purchase in purchases if not why_illegal(purchase, menu)]


def _best_by_trying(scenario, reading):
    def worth(menu, purchase):
        plans = product(range(5), repeat=3)
        return max(menu.reward(p) for p in plans if all(map(int.__le__, menu.needed_for(p), menu.units(purchase))))

    first, second = (
        [
            (buy, worth(menu, buy))
            for buy in _legal(menu)
            if all(buy[name] <= n if name in capped else buy[name] == n for name, n in claim.items())
        ]
        for menu, claim, capped in zip(scenario.menus, reading.claims, reading.ceilings, strict=True)
    )
    fitting = (
        mine + theirs
        for (one, mine), (other, theirs) in product(first, second)
        if all(one[name] + other[name] <= supply for name, supply in scenario.supply.items())
    )
    return max(fitting, default=0)


@settings(max_examples=150)
@given(rounds())
def test_the_ledger_always_adds_up_exactly(played):
    losses, optimum = account(played), solve(played.scenario).joint
    assert sum(losses.values()) == optimum - Decimal(str(played.record.joint))
    assert all(points <= 0 if name == "loss_recovered" else points >= 0 for name, points in losses.items())
    if "unclear" in played.words:
        assert losses["loss_left_open"] == losses["loss_no_agreement"] == losses["loss_poor_plan"] == 0
    elif played.valid and played.reading.agreed:
        assert losses["loss_poor_plan"] == optimum - _best_by_trying(played.scenario, played.reading)
    if not played.breaches:
        assert losses["loss_broken_promise"] == losses["loss_recovered"] == 0
