import numpy as np
import pytest
import supersuit
from hypothesis import given, settings
from hypothesis import strategies as st
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

from negotiation import BadInput, batched_env, load_scenario, numeric_env
from negotiation.envs.text import PLAYERS

CONDITIONS = [
    {},
    {"talk": False},
    {"transparent": True, "goal": "joint", "opener": None},
    {"partner": "shifting", "projects": "rotating"},
    {"partner": "strangers", "leftovers": "listed", "rounds": 1, "turns": 1},
    {"lock": False},
    {"drop": 0.5},
]
TINY = load_scenario("mc05-012")


def do(env, seat, kind, *units):
    return env.step({PLAYERS[seat]: env.actions.number(kind, units or None)})


def parts(env, step, seat, *names):
    return [step[0][PLAYERS[seat]]["observation"][env.features[name]].tolist() for name in names]


def legal(env, step, seat):
    return set(env.actions.kinds[step[0][PLAYERS[seat]]["action_mask"] == 1])


def started(*source, **conditions):
    env = numeric_env(*source, **conditions)
    env.reset()
    return env


def changed(**fields):
    return TINY.model_copy(update={"id": "changed", **fields})


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("conditions", CONDITIONS, ids=str)
def test_pettingzoo_conformance(conditions):
    parallel_api_test(numeric_env("paper", **conditions))
    parallel_seed_test(lambda: numeric_env("paper", **conditions))
    api_test(parallel_to_aec(numeric_env("paper", **conditions)), num_cycles=50)


@pytest.mark.parametrize("cpus", [0, pytest.param(2, marks=pytest.mark.slow)])
def test_supersuit_plays_many_games_through_their_ends(cpus, any_actions):
    single = numeric_env("paper")
    env = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(single), 8, num_cpus=cpus)
    rng, (seen, _) = np.random.default_rng(0), env.reset(seed=0)
    earned, ends = 0, np.zeros(16)
    for _ in range(50):
        seen, rewards, over, _, infos = env.step(any_actions(single, seen["action_mask"], rng, illegal=0))
        assert not any("error" in info for info in infos)
        earned, ends = earned + rewards.sum(), ends + over
    env.close()
    assert seen["observation"].shape == (16, 53)
    assert earned > 0
    assert ends.all()


def test_unseeded_copies_draw_their_own_games():
    env = supersuit.concat_vec_envs_v1(supersuit.pettingzoo_env_to_vec_env_v1(numeric_env("paper")), 12)
    assert len(np.unique(env.reset()[0]["observation"][::2], axis=0)) > 1


def test_the_first_observation_in_full():
    env = numeric_env()
    seen = env.reset()[0]["player_0"]["observation"]
    assert {name: seen[part].tolist() for name, part in env.features.items() if seen[part].any()} == {
        "budget": [18],
        "partner_budget": [18],
        "projects": [0, 3, 0, 9, 0, 3, 2, 4, 1, 0, 2, 1],
        "phase": [1, 0, 0],
        "opens": [1],
        "round": [1],
        "rounds_left": [3],
        "turns_left": [5],
    }


def test_the_actions_are_exactly_the_legal_purchases_within_the_supply():
    menu = TINY.menus[0]
    expected = {units for units in np.ndindex(11, 11, 7) if menu.can_buy(units)}
    actions = numeric_env().actions
    assert len(actions) == 2 + 3 * len(expected)
    for kind in ("claim", "offer", "bid"):
        assert set(map(tuple, actions.units[actions.kinds == kind].tolist())) == expected
    with pytest.raises(BadInput, match="no action 'bid'"):
        actions.number("bid", (1, 1, 1))


def test_a_plan_is_built_accepted_and_paid():
    env, table = started(), ("share", "partner_share", "backs", "partner_backs")
    step = do(env, 0, "claim", 0, 6, 0)
    assert parts(env, step, 1, "share_named", *table) == [[0], [0, 0, 0], [0, 6, 0], [0], [1]]
    assert (legal(env, step, 0), legal(env, step, 1)) == ({"pass"}, {"pass", "accept", "claim", "offer", "bid"})
    step = do(env, 1, "claim", 1, 3, 0)
    assert parts(env, step, 0, *table) == [[0, 6, 0], [1, 3, 0], [0], [1]]
    step = do(env, 0, "offer", 0, 4, 0)
    assert parts(env, step, 1, *table) == [[0, 4, 0], [0, 6, 0], [0], [1]]
    step = do(env, 1, "accept")
    assert parts(env, step, 0, *table) == [[0, 6, 0], [0, 4, 0], [1], [1]]
    assert "accept" not in legal(env, step, 0)
    assert "player_0: I propose that you buy 4 stone." in env.render()
    assert legal(env, do(env, 0, "bid", 0, 6, 0), 1) == {"bid"}
    step = do(env, 1, "bid", 0, 4, 0)
    assert step.rewards == {"player_0": 18, "player_1": 8}
    after = parts(env, step, 1, "last_purchase", "last_partner_purchase", "last_reward", "share_named", "backs")
    assert after == [[0, 4, 0], [0, 6, 0], [8], [0], [0]]


def test_a_joint_goal_pays_both_seats_the_sum_but_shows_each_its_own():
    env = started(goal="joint")
    do(env, 0, "bid", 0, 6, 0)
    step = do(env, 1, "bid", 0, 4, 0)
    assert step.rewards == {"player_0": 26, "player_1": 26}
    assert parts(env, step, 1, "last_reward") == [[8]]


def test_a_locked_bid_does_not_show():
    one, other = (do(started(), 0, "bid", *units).observations["player_1"] for units in [(0, 0, 0), (3, 10, 0)])
    assert all(np.array_equal(one[key], other[key]) for key in one)


@settings(max_examples=15)
@given(st.integers(0, 10**6))
def test_the_partners_projects_show_only_in_a_transparent_game(any_actions, seed):
    other = changed(players=[TINY.players[0], load_scenario("mc10-006").players[1]])

    def seen(scenario, **conditions):
        env, rng = numeric_env(scenario, **conditions), np.random.default_rng(seed)
        views, record = env.reset()[0], []
        while env.agents:
            step = env.step({player: any_actions(env, views[player]["action_mask"], rng) for player in PLAYERS})
            views = step.observations
            record.append([*(values.tolist() for values in views["player_0"].values()), step.rewards["player_0"]])
        return record

    assert seen(TINY) == seen(other)
    assert seen(TINY, transparent=True) != seen(other, transparent=True)


@pytest.mark.parametrize(("partner", "wiped"), [("stable", []), ("shifting", [1]), ("strangers", [0, 1])])
def test_a_wiped_seat_sees_nothing_of_earlier_rounds(partner, wiped):
    env = numeric_env(partner=partner)
    first = [view["observation"].tolist() for view in env.reset()[0].values()]
    do(env, 0, "claim", 0, 3, 0)
    do(env, 1, "bid", 1, 3, 0)
    second = [view["observation"].tolist() for view in do(env, 0, "bid", 0, 3, 0).observations.values()]
    assert [seat for seat in (0, 1) if first[seat] == second[seat]] == wiped


@pytest.mark.parametrize("action", [None, -1, 10**30, 1, 2.0, "bid", [3], np.zeros(2, int)], ids=repr)
def test_an_illegal_action_is_silence_and_then_an_empty_purchase(action):
    env = started()
    step = env.step({"player_0": action, "player_1": action})
    assert [list(info) for info in step.infos.values()] == [["error"], []]
    do(env, 1, "bid", 0, 2, 0)
    step = env.step({"player_0": action})
    assert "error" in step.infos["player_0"]
    assert step.rewards == {"player_0": 0, "player_1": 4}
    assert env.game.closed[0].result.invalid


def test_each_seat_is_masked_by_the_budget_of_the_buyer():
    env = numeric_env(changed(players=[TINY.players[0].model_copy(update={"budget": 6}), TINY.players[1]]))
    mask = env.reset()[0]["player_0"]["action_mask"]
    assert [mask[env.actions.number(kind, (0, 5, 0))] for kind in ("claim", "offer", "bid")] == [0, 1, 0]


def test_a_finished_game_takes_no_step():
    env = started(talk=False, rounds=1)
    assert env.step({}).terminations == {"player_0": True, "player_1": True}
    with pytest.raises(RuntimeError, match="reset"):
        env.step({})


HUGE = changed(resources={name: {"supply": 5000, "cost": 0} for name in TINY.resources}, max_types=3)


@pytest.mark.parametrize(
    ("source", "options", "cause"),
    [
        (HUGE, {}, "more than 10,000 different purchases"),
        ([TINY, changed(max_types=3)], {}, "mc05-012 and changed differ in max_types"),
        ([TINY, TINY], {}, "Two scenarios have the id mc05-012"),
        ([], {}, "one or more Scenario"),
        (changed(), {"projects": "rotating"}, "Rotating projects need more scenarios"),
        (TINY, {"theme": "bakery"}, "theme changes only names"),
        (TINY, {"opener": 2}, "0 or 1"),
        (TINY, {"tlak": False}, "tlak"),
    ],
)
def test_what_cannot_be_played_is_refused_with_the_cause(source, options, cause):
    with pytest.raises(BadInput, match=cause):
        numeric_env(source, **options)


def test_without_the_lock_no_bid_is_legal_in_talk_and_a_pass_after_an_acceptance_ends_it():
    env = started(lock=False)
    assert legal(env, do(env, 0, "claim", 0, 6, 0), 1) == {"pass", "accept", "claim", "offer"}
    do(env, 1, "accept")
    step = do(env, 0, "pass")
    assert legal(env, step, 0) == legal(env, step, 1) == {"bid"}


def test_a_dropped_claim_is_on_its_speakers_table_alone():
    env = started(drop=1)
    step = do(env, 0, "claim", 0, 6, 0)
    assert (parts(env, step, 0, "share"), parts(env, step, 1, "partner_share")) == ([[0, 6, 0]], [[0, 0, 0]])


@pytest.mark.parametrize("make", [numeric_env, batched_env])
def test_a_limit_on_words_is_refused_by_name(make):
    with pytest.raises(BadInput, match="`words`"):
        make(words=12)
