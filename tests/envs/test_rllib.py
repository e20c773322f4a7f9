"""RLlib's own wrapper and checks. They need neither a running Ray nor a deep-learning framework."""

import numpy as np
import pytest

from negotiation import numeric_env

pytestmark = pytest.mark.ray


@pytest.fixture
def env():
    from ray.rllib.env.wrappers.pettingzoo_env import ParallelPettingZooEnv

    return ParallelPettingZooEnv(numeric_env("paper", opener=None, render_mode="ansi"))


def test_it_passes_rllibs_check(env):
    from ray.rllib.utils.pre_checks.env import check_multiagent_environments

    check_multiagent_environments(env)
    assert set(env.possible_agents) == {"player_0", "player_1"}


def test_rllib_records_whole_games(env, any_actions):
    from ray.rllib.env.multi_agent_episode import MultiAgentEpisode

    rng = np.random.default_rng(0)
    for seed in range(5):
        episode = MultiAgentEpisode(
            observation_space=env.observation_space,
            action_space=env.action_space,
            agent_to_module_mapping_fn=lambda *_: "shared",
        )
        seen, infos = env.reset(seed=seed)
        episode.add_env_reset(observations=seen, infos=infos)
        while not episode.is_done:
            assert seen in env.observation_space
            actions = {player: any_actions(env.par_env, view["action_mask"], rng) for player, view in seen.items()}
            seen, rewards, over, truncated, infos = env.step(actions)
            episode.add_env_step(seen, actions, rewards, infos, terminateds=over, truncateds=truncated)
        assert episode.get_return() == sum(sum(closed.result.rewards) for closed in env.par_env.game.closed)
        assert "round 4" in env.render()
