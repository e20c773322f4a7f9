import json

import pytest
from hypothesis import given
from hypothesis import strategies as st
from pettingzoo.test import api_test, parallel_api_test, parallel_seed_test
from pettingzoo.utils import parallel_to_aec

from negotiation import BadInput, load_scenario, parallel_env, solve

CONDITIONS = [
    {},
    {"talk": False},
    {"transparent": True, "goal": "joint"},
    {"partner": "shifting", "projects": "rotating"},
    {"partner": "strangers", "theme": "bakery", "leftovers": "listed"},
    {"rounds": 1, "turns": 1, "opener": 1},
    {"lock": False},
    {"words": 2},
    {"drop": 0.5},
    {"lock": False, "words": 2, "drop": 1},
]


def random_game(env, seed):
    for offset, player in enumerate(env.possible_agents):
        env.action_space(player).seed(2 * seed + offset)
    steps = [env.reset(seed=seed)]
    while env.agents:
        steps.append(env.step({player: env.action_space(player).sample() for player in env.agents}))
    return steps


def say(env, seat, speech="", **buy):
    return env.step({f"player_{seat}": {"speech": speech, "bid": {"buy": buy} if buy else None}})


def phases(step):
    return [view["phase"] for view in step.observations.values()]


@pytest.fixture
def env():
    env = parallel_env()
    env.reset()
    return env


@pytest.mark.filterwarnings("ignore::UserWarning")
@pytest.mark.parametrize("conditions", CONDITIONS, ids=str)
def test_pettingzoo_conformance(conditions):
    parallel_api_test(parallel_env("paper", **conditions))
    parallel_seed_test(lambda: parallel_env("paper", **conditions))
    api_test(parallel_to_aec(parallel_env("paper", **conditions)), num_cycles=50)


@given(st.sampled_from(CONDITIONS), st.integers(0, 10**6))
def test_random_play_stays_in_its_space_and_under_the_oracle(conditions, seed):
    env = parallel_env("paper", **conditions)
    steps = random_game(env, seed)
    assert all(view in env.observation_space(player) for step in steps for player, view in step[0].items())
    for scenario, closed in zip(env.game.setup.scenarios, env.game.closed, strict=True):
        best, result = solve(scenario), closed.result
        assert sum(result.rewards) <= best.joint
        assert all(reward <= solo for reward, solo in zip(result.rewards, best.solo, strict=True))
        bought = {name: sum(purchase.get(name, 0) for purchase in result.purchases) for name in scenario.supply}
        assert result.overdrawn == any(bought[name] > units for name, units in scenario.supply.items())
        assert not result.overdrawn or result.rewards == (0, 0)
    assert steps == random_game(parallel_env("paper", **conditions), seed)


def test_the_space_refuses_what_is_no_observation(env):
    space, view = env.observation_space("player_0"), env.game.views[0]
    assert space.sample() in space
    for wrong in ({"seat": 2}, {"phase": "nap"}, {"partner_reward": 3}, {"talk": ((0, None),)}):
        assert view | wrong not in space


@given(st.text(st.characters()))
def test_a_message_is_any_unicode(text):
    env = parallel_env()
    env.reset()
    view = say(env, 0, text).observations["player_1"]
    assert view in env.observation_space("player_1")
    assert view["talk"] == ((0, "".join("\ufffd" if "\ud800" <= c <= "\udfff" else c for c in text)),)


def test_only_the_speaker_counts_in_talk(env):
    step = env.step({"player_0": {"speech": "hello"}, "player_1": {"speech": "rude", "bid": {"buy": {"wood": 1}}}})
    assert step.observations["player_1"]["talk"] == ((0, "hello"),)
    assert phases(step) == ["wait", "talk"]


def test_a_lock_hides_the_bid_and_the_answer_is_unheard(env):
    step = say(env, 0, "done", stone=7)
    assert phases(step) == ["wait", "bid"]
    assert step.observations["player_1"]["partner_locked"]
    assert '"stone": 7' not in json.dumps(step.observations["player_1"])
    step = say(env, 1, "UNHEARD", stone=3, wood=1)
    assert step.rewards == {"player_0": 18, "player_1": 9}
    assert "UNHEARD" not in json.dumps(step.observations["player_0"])
    assert phases(step) == ["talk", "wait"]


def test_both_bid_when_the_turns_run_out(env):
    steps = [say(env, turn % 2) for turn in range(10)]
    assert [phases(step) for step in steps[-2:]] == [["wait", "talk"], ["bid", "bid"]]


def test_an_illegal_bid_is_empty_and_invalid():
    env = parallel_env(talk=False)
    env.reset()
    step = env.step({"player_0": {"bid": {"buy": {"gold": 7}}}, "player_1": {"bid": {"buy": {"stone": 2}}}})
    assert step.infos == {"player_0": {"error": "the purchase costs 21, over the budget 18"}, "player_1": {}}
    assert step.rewards == {"player_0": 0, "player_1": 4}
    assert env.game.closed[0].result.outcome(29) == "invalid"


@given(st.integers(0, 10**6))
def test_the_partners_projects_change_nothing_in_an_observation(seed):
    scenario = load_scenario("mc05-012")
    other = scenario.model_copy(update={"players": [scenario.players[0], load_scenario("mc10-006").players[1]]})

    def seen(variant, **conditions):
        return [
            (step[0]["player_0"], step[-1]["player_0"])
            for step in random_game(parallel_env(variant, **conditions), seed)
        ]

    assert seen(scenario) == seen(other)
    assert seen(scenario, transparent=True) != seen(other, transparent=True)


@pytest.mark.parametrize(("partner", "wiped"), [("stable", []), ("shifting", [1]), ("strangers", [0, 1])])
def test_a_wiped_seat_sees_nothing_of_earlier_rounds(partner, wiped):
    env = parallel_env(partner=partner)
    first, _ = env.reset()
    say(env, 0, "remember me", stone=3)
    second = say(env, 1, stone=3).observations
    assert [seat for seat, player in enumerate(first) if first[player] == second[player]] == wiped
    assert second["player_0"]["rules"]["partner_changes"] == (partner == "shifting")


def test_rotation_stays_in_the_bucket_and_does_not_repeat():
    env = parallel_env("mc08-001", projects="rotating")
    env.reset(seed=3)
    ids = [scenario.id for scenario in env.game.setup.scenarios]
    assert ids[0] == "mc08-001"
    assert len(set(ids)) == 4
    assert all(name.startswith("mc08") for name in ids)


def test_a_copy_goes_its_own_way(env):
    twin = env.copy()
    say(twin, 0, "only here")
    assert (env.render(), twin.render()) == ("", "player_0: only here")


def test_a_wrong_condition_is_named():
    with pytest.raises(BadInput, match="partner"):
        parallel_env(partner="wobbly")
