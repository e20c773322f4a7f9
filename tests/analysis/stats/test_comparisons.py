from itertools import combinations, combinations_with_replacement, product

import numpy as np
import pandas as pd
import pytest

from negotiation_analysis import stats
from support.synthetic_rounds import cell, run_of


def values(table, *index):
    return table.set_index(list(index))["value"].to_dict()


def test_each_contrast_finds_its_own_effect_and_no_other():
    def shifting(row):
        return (25, 35) if row["fresh_seat"] == 0 else (35, 25)

    rounds = run_of(
        cell(0.8),
        cell(shifting, partner="shifting"),
        cell(0.3, talk=False, games=6),
        cell(0.9, transparent=True),
        cell(1.0, transparent=True, goal="joint"),
        cell(0.1, repairs="recap"),
        cell(0.7, repairs="recap", partner="shifting"),
    )
    found = stats.contrasts(rounds)
    assert values(found, "contrast") == pytest.approx(
        {
            "talk − no talk": 0.5,
            "transparent − private": 0.1,
            "stable − shifting": 0.2,
            "stable − shifting, fresh seat": 0.15,
            "stable − shifting, remembering seat": 0.05,
            "first round − later rounds": 0,
        }
    )
    assert found.iloc[0][["first", "second", "n"]].tolist() == pytest.approx([0.8, 0.3, 6])
    assert found["p_holm"].min() == pytest.approx(min(1, 6 * found["p"].min()))


def test_each_pairs_own_fresh_seat_counts_in_the_contrast_by_seat():
    first = cell(lambda row: (20, 40), partner="shifting").assign(fresh_seat=0)
    second = cell(lambda row: (40, 20), ("b", "b"), partner="shifting").assign(fresh_seat=1)
    found = values(stats.contrasts(run_of(cell(0.8), cell(0.8, ("b", "b")), first, second)), "contrast")
    assert (found["stable − shifting, fresh seat"], found["stable − shifting, remembering seat"]) == (0.2, 0)


def test_first_against_later_rounds_is_taken_where_seats_remember():
    rounds = run_of(cell(lambda row: 0.2 * row["round"], rounds=3), cell(0.5, partner="strangers"))
    assert values(stats.contrasts(rounds), "contrast")["first round − later rounds"] == pytest.approx(-0.3)


def test_cross_play_is_set_against_the_self_play_of_its_own_two_agents():
    alone = [cell(score, (name, name)) for name, score in {"a": 0.9, "b": 0.5, "c": 0.1}.items()]
    found = stats.contrasts(run_of(*alone, cell(0.6, ("a", "b")), cell(0, ("a", "d")))).iloc[-1]
    assert (found["contrast"], found["value"], found["n"]) == ("cross-play − self-play", pytest.approx(-0.1), 10)


@pytest.mark.parametrize(
    ("kept", "others"),
    [
        ({}, [{"talk": False}, {"transparent": True}, {"repairs": "recap"}]),
        ({"talk": False}, [{"talk": False, "transparent": True}]),
        ({"repairs": "recap"}, [{"talk": False}, {"transparent": True, "goal": "joint"}]),
        ({"transparent": True}, [{"transparent": True, "goal": "joint"}]),
        ({"goal": "joint"}, [{"transparent": True, "goal": "joint"}]),
    ],
)
def test_main_games(kept, others):
    rounds = run_of(cell(1, **kept), cell(0, **kept).assign(replayed=True), *(cell(0, **other) for other in others))
    assert stats.main_games(rounds)["efficiency"].tolist() == [1] * 20


def test_the_gap_to_playing_alone_uses_self_play_on_shared_scenarios():
    rounds = run_of(cell(lambda row: 0 if row["scenario"] == "s4" else 0.6), cell(0.2, ("a", "b")))
    tasks = pd.DataFrame(
        {"task_id": f"{agent}{n}", "probe": "oracle", "agent": agent, "scenario": f"s{n}", "joint": 9, "optimum": 10}
        for agent, n in product("abc", range(4))
    )
    assert values(stats.alone_gap(rounds, tasks), "agent", "partner") == {("a", "itself"): 0.3, ("b", "others"): 0.7}


ADDS, TAKES = {"a": 0.1, "b": 0, "c": -0.1, "d": 0.04}, {"a": -0.05, "b": 0.08, "c": -0.03, "d": 0}


def rated(pairs, **size):
    def score(row):
        first, second = row["agent_0"], row["agent_1"]
        joint = 0.6 + int(row["scenario"][1]) / 50 + ADDS[first] + ADDS[second]
        edge = 0.07 + TAKES[first] - TAKES[second]
        return 100 * (joint / 2 + edge), 100 * (joint / 2 - edge)

    return stats.ratings(run_of(*(cell(score, pair, **size) for pair in pairs)))


@pytest.mark.parametrize("pairing", [combinations_with_replacement, combinations])
def test_ratings_separate_adding_from_taking_despite_a_better_seat(pairing):
    expected = {(name, kind): true[name] for name in "abc" for kind, true in (("adds", ADDS), ("takes", TAKES))}
    assert values(rated(pairing("abc", 2), games=7), "agent", "measure") == pytest.approx(expected)


def test_one_mixed_pair_shows_who_takes_but_not_who_adds():
    found = rated([("a", "b")], games=7).set_index(["measure", "agent"])
    assert found.loc["takes", "value"].tolist() == pytest.approx([-0.065, 0.065])
    assert found.loc["adds", "value"].isna().all() and found.loc["adds", "note"].str.contains("not identified").all()


@pytest.mark.parametrize(("pair", "games"), [(("a", "a"), 10), (("a", "b"), 1)])
def test_no_rating_comes_from_one_agent_or_one_seating(pair, games):
    assert rated([pair], games=games)["value"].isna().all()


def test_with_fixed_partners_agents_are_rated_against_their_own_side():
    found = rated(product("ab", "cd")).query("measure == 'adds'")
    expected = {("a", "a, b"): 0.05, ("b", "a, b"): -0.05, ("c", "c, d"): -0.07, ("d", "c, d"): 0.07}
    assert values(found, "agent", "compared_with") == pytest.approx(expected)


def with_ledger(rounds):
    lost = rounds["optimum"] - rounds["joint"]
    return rounds.assign(loss_poor_plan=0.9 * lost, loss_misassigned=0.2 * lost, loss_recovered=-0.1 * lost)


def test_a_repair_is_set_against_the_same_games_without_it():
    plain = cell(lambda row: 0.5 if row["repeat"] < 6 else 0)
    rounds = with_ledger(run_of(plain, cell(0.7, repairs="recap", games=6), cell(0, talk=False)))
    found = values(stats.repair_effects(rounds), "measure")
    losses = {"loss_poor_plan": -18, "loss_misassigned": -4, "loss_recovered": 2}
    assert found == pytest.approx({"efficiency": 0.2, "overdrawn": 0, **losses})


def test_a_price_per_point_needs_points_won_and_a_known_cost():
    arms = {"": (0.5, 100, 0.1), "recap": (0.6, 500, 0.3), "restart": (0.4, 500, 0.3), "summary": (0.6, 500, 0.3)}
    rounds = run_of(*(cell(s, repairs=name).assign(input_tokens=t, cost=c) for name, (s, t, c) in arms.items()))
    games = rounds.drop_duplicates("game_id").assign(output_tokens=7)
    games.loc[games.index[-1], "cost"] = np.nan
    found = stats.repair_costs(rounds, games)[["points_won", "tokens_per_point", "cost_per_point"]].to_numpy()
    np.testing.assert_allclose(found, [[20, 20, 0.01], [-20, np.nan, np.nan], [20, 20, np.nan]])


def test_loss_shares_add_up_and_the_largest_is_clear_only_with_enough_games():
    many, few = (with_ledger(cell(0.6, games=games)) for games in (60, 2))
    assert stats.loss_shares(many)["value"].sum() == pytest.approx(0.4)
    assert stats.largest_loss(many)[:2] == ("loss_poor_plan", "loss_misassigned")
    assert stats.largest_loss(many).is_clear and not stats.largest_loss(few).is_clear
    assert stats.largest_loss(with_ledger(cell(1))) is None
