from collections import Counter
from itertools import permutations

import numpy as np
import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from negotiation import BadInput, batched_env, numeric_env
from negotiation.envs.text import PLAYERS, Dealer
from negotiation.files import load_scenarios
from negotiation.game import Scenario

CONDITIONS = st.fixed_dictionaries(
    {
        "talk": st.sampled_from([True, True, False]),
        "transparent": st.booleans(),
        "partner": st.sampled_from(["stable", "shifting", "strangers"]),
        "goal": st.sampled_from(["own", "joint"]),
        "rounds": st.integers(1, 4),
        "turns": st.integers(1, 4),
        "leftovers": st.sampled_from(["best", "listed"]),
        "lock": st.booleans(),
        "drop": st.sampled_from([0, 0.4, 1]),
        "opener": st.sampled_from([0, 1, None]),
        "fresh_seat": st.integers(0, 1),
    }
)


@st.composite
def pools(draw):
    """Small markets with odd costs, unequal budgets and project lists of different lengths."""
    names = ["wood", "stone", "gold"][: draw(st.integers(1, 3))]
    costs = st.sampled_from([0, 0.1, 1, 1.5])
    resources = {name: {"supply": draw(st.integers(1, 6)), "cost": draw(costs)} for name in names}
    budgets = [draw(st.sampled_from([0.3, 3, 7.5])) for _ in range(2)]
    project = st.fixed_dictionaries(
        {
            "needs": st.dictionaries(st.sampled_from(names), st.integers(1, 3), min_size=1),
            "reward": st.sampled_from([0.1, 1, 2.5, 7]),
        }
    )
    projects = st.dictionaries(st.sampled_from("abc"), project, min_size=1)
    market = {"resources": resources, "max_types": draw(st.integers(1, len(names)))}
    pool = []
    for number in range(draw(st.integers(1, 3))):
        players = [{"budget": budget, "projects": draw(projects)} for budget in budgets]
        try:
            pool.append(Scenario.model_validate({"id": f"drawn-{number}", **market, "players": players}))
        except ValueError:
            assume(False)
    return pool


def hold_to_single_envs(source, conditions, seed, any_actions):
    rng = np.random.default_rng(seed)
    batch = batched_env(source, games=3, **conditions)
    singles = [numeric_env(source, **conditions) for _ in range(batch.games)]

    def deal_alike(game):
        with pytest.MonkeyPatch.context() as patch:
            patch.setattr(Dealer, "__call__", lambda *_: batch.setup(game))
            return singles[game].reset()[0]

    seen, _ = batch.reset(seed=seed)
    views = [deal_alike(game) for game in range(batch.games)]
    for _ in range(40):
        for key, values in seen.items():
            expected = np.array([[view[player][key] for view in views] for player in PLAYERS])
            assert values.dtype == expected.dtype
            assert np.array_equal(values, expected)
        assert all(view[player] in batch.single_observation_space for view in views for player in PLAYERS)
        actions = any_actions(batch, seen["action_mask"], rng)
        seen, rewards, over, truncated, infos = batch.step(actions)
        for game, single in enumerate(singles):
            step = single.step(dict(zip(PLAYERS, actions[:, game], strict=True)))
            assert rewards[:, game].tolist() == pytest.approx(list(step.rewards.values()))
            assert infos["illegal"][:, game].tolist() == ["error" in info for info in step.infos.values()]
            assert (over[game], truncated[game]) == (step.terminations["player_0"], False)
            views[game] = deal_alike(game) if over[game] else step.observations


@settings(max_examples=20)
@given(pools(), CONDITIONS, st.integers(0, 10**6))
def test_it_matches_the_single_env_on_any_small_market(any_actions, pool, conditions, seed):
    hold_to_single_envs(pool, conditions, seed, any_actions)


@settings(max_examples=5)
@given(CONDITIONS, st.sampled_from(["fixed", "rotating"]), st.integers(0, 10**6))
def test_it_matches_the_single_env_on_the_papers_pool(any_actions, conditions, projects, seed):
    hold_to_single_envs("paper", conditions | {"projects": projects}, seed, any_actions)


@pytest.mark.parametrize(("leftovers", "most"), [("best", 15), ("listed", 10)])
def test_every_purchase_pays_what_the_rules_say(leftovers, most):
    conditions = {"talk": False, "rounds": 1, "leftovers": leftovers}
    single = numeric_env("mc08-001", **conditions)
    bids = np.flatnonzero(single.actions.kinds == "bid")
    batch = batched_env("mc08-001", games=len(bids), **conditions)
    batch.reset()
    paid = batch.step([bids, np.full_like(bids, bids[0])]).rewards[0]
    for bid, reward in zip(bids, paid, strict=True):
        single.reset()
        assert single.step({"player_0": bid, "player_1": bids[0]}).rewards["player_0"] == reward
    assert paid.max() == most


def test_rotation_draws_every_order_of_a_bucket_alike_and_cycles():
    env = batched_env("mc08-001", games=4800, projects="rotating", rounds=7)
    env.reset(seed=0)
    drawn = Counter(tuple(scenario.id for scenario in env.setup(game).scenarios) for game in range(env.games))
    others = ["mc08-006", "mc08-017", "mc08-021", "mc08-022"]
    assert drawn.keys() == {("mc08-001", *order, "mc08-001", order[0]) for order in permutations(others)}
    assert 150 < min(drawn.values()) <= max(drawn.values()) < 250


def test_a_pool_is_drawn_evenly_and_rotates_within_buckets():
    env = batched_env("paper", games=4000, projects="rotating", rounds=6, opener=None)
    env.reset(seed=0)
    setups = [env.setup(game) for game in range(env.games)]
    firsts = Counter(setup.scenarios[0].id for setup in setups)
    assert firsts.keys() == {scenario.id for scenario in load_scenarios("paper")}
    assert 150 < min(firsts.values()) <= max(firsts.values()) < 250
    assert 1850 < sum(setup.opener for setup in setups) < 2150
    for setup in setups:
        ids = [scenario.id for scenario in setup.scenarios]
        assert len({name[:4] for name in ids}) == 1
        assert len(set(ids)) == (5 if ids[0].startswith("mc08") else 6)


def test_a_seed_repeats_a_run_and_what_was_returned_is_never_overwritten(any_actions):
    env = batched_env("paper", games=16, opener=None)

    def run(seed, keep):
        rng, seen = np.random.default_rng(0), env.reset(seed=seed)[0]
        kept = list(map(keep, seen.values()))
        for _ in range(30):
            seen, rewards, over, _, infos = env.step(any_actions(env, seen["action_mask"], rng))
            kept += map(keep, [*seen.values(), rewards, over, infos["illegal"]])
        return kept

    first = run(1, np.asarray)
    assert all(map(np.array_equal, first, run(1, np.copy)))
    assert not all(map(np.array_equal, first, run(2, np.copy)))


@pytest.mark.parametrize("dtype", [np.int8, np.uint8, np.int32, np.uint64])
def test_actions_may_be_any_integers(dtype):
    env = batched_env(games=2)
    env.reset()
    step = env.step(np.array([[5, 1], [0, 0]], dtype))
    assert step.infos["illegal"].tolist() == [[False, True], [False, False]]


@pytest.mark.parametrize("actions", [np.zeros((4, 2), int), np.zeros((2, 4)), [0, 0], None])
def test_actions_of_the_wrong_shape_or_type_are_refused(actions):
    env = batched_env(games=4)
    with pytest.raises(RuntimeError, match="reset"):
        env.step(actions)
    env.reset()
    with pytest.raises(BadInput, match=r"integers of shape \(2, 4\)"):
        env.step(actions)


@pytest.mark.parametrize("games", [0, -1, 2.5, "8", True, 10**9])
def test_a_wrong_number_of_games_is_refused(games):
    with pytest.raises(BadInput, match="`games` must be a whole number from 1 to"):
        batched_env(games=games)
