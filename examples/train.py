"""Train a policy by self-play with NumPy alone, and seat it in a run.

    python train.py                                  # prints the learning curve and writes policy.npz
    negotiate run --pair train:Trained,sonnet        # in the same folder

One small network plays both seats. It learns by actor-critic to raise its own reward in the round at hand.
"""

import argparse
import os
import time
from functools import cache

os.environ.setdefault("OMP_NUM_THREADS", "1")  # The matrices are small: more threads only get in each other's way.

import numpy as np

import negotiation

POOL = "paper"
HIDDEN, GAMES, LEARNING_RATE, ENTROPY, REWARD_SCALE = 128, 512, 3e-3, 0.05, 0.1


def new_policy(env, rng):
    """`high` scales observations. `traits` describes each action by its kind and amounts, so that the network
    scores some ninety traits, and what it learns of one purchase carries over to similar ones."""
    high, actions = env.single_observation_space["observation"].high, env.actions
    kinds = actions.kinds[:, None] == np.unique(actions.kinds)
    amounts = np.hstack([units[:, None] == np.unique(units) for units in actions.units.T])
    traits = np.hstack([kinds, *(amounts & (actions.kinds == kind)[:, None] for kind in ("claim", "offer", "bid"))])
    policy = {
        "high": high,
        "traits": traits.T,
        "hidden": rng.normal(0, 0.4, (len(high), HIDDEN)),
        "bias": np.zeros(HIDDEN),
        "actor": np.zeros((HIDDEN, traits.shape[1])),
        "critic": np.zeros(HIDDEN),
    }
    return {name: np.ascontiguousarray(values, np.float32) for name, values in policy.items()}


def perceive(policy, observations):
    return np.maximum(observations / policy["high"] @ policy["hidden"] + policy["bias"], 0)


def chances(policy, hidden, masks):
    logits = hidden @ policy["actor"] @ policy["traits"] - np.float32(1e4) * (1 - masks)
    odds = np.exp(np.maximum(logits - logits.max(axis=-1, keepdims=True), -30)) * masks
    return odds / odds.sum(axis=-1, keepdims=True)


def draw(odds, rng):
    totals = odds.cumsum(axis=-1)
    return (totals >= (1 - rng.random((*odds.shape[:-1], 1), np.float32)) * totals[..., -1:]).argmax(axis=-1)


def gradients(policy, env, seen, rng, entropy):
    """Play one step of every game. Returns the next observations, and the direction in which to move each weight."""
    observations, phase = seen["observation"], seen["observation"][..., env.features["phase"]]
    moving, round_ends = phase[..., 2] == 0, phase[..., 1].any(axis=0)
    hidden = perceive(policy, observations)
    odds = chances(policy, hidden[moving], seen["action_mask"][moving])
    actions = np.zeros((2, env.games), int)
    actions[moving] = draw(odds, rng)
    seen, rewards, *_ = env.step(actions)

    target = np.where(round_ends, rewards * REWARD_SCALE, perceive(policy, seen["observation"]) @ policy["critic"])
    advantage = target - hidden @ policy["critic"]
    surprise = -np.log(odds + 1e-20)
    d_logits = odds * (entropy * (surprise - (odds * surprise).sum(axis=1, keepdims=True)) - advantage[moving, None])
    d_logits[np.arange(len(odds)), actions[moving]] += advantage[moving]
    d_traits = d_logits @ policy["traits"].T
    d_hidden = advantage[..., None] * policy["critic"]
    d_hidden[moving] += d_traits @ policy["actor"].T
    d_hidden *= hidden > 0
    return seen, {
        "hidden": np.tensordot(observations / policy["high"], d_hidden, ([0, 1], [0, 1])),
        "bias": d_hidden.sum(axis=(0, 1)),
        "actor": hidden[moving].T @ d_traits,
        "critic": np.tensordot(advantage, hidden),
    }


def efficiency(env, players, rng):
    """The joint reward as a share of the optimum, over one game in each slot of `env`. None plays at random."""
    seen, _ = env.reset(seed=0)
    best = [sum(negotiation.solve(one).joint for one in env.setup(game).scenarios) for game in range(env.games)]
    earned, playing = np.zeros(env.games), np.ones(env.games, bool)
    while playing.any():
        odds = [
            masks if policy is None else chances(policy, perceive(policy, observations), masks)
            for policy, observations, masks in zip(players, seen["observation"], seen["action_mask"], strict=True)
        ]
        seen, rewards, over, *_ = env.step(draw(np.array(odds, np.float32), rng))
        earned += rewards.sum(axis=0) * playing
        playing &= ~over
    return np.mean(earned / np.array(best, float))


def train(updates, seed):
    rng = np.random.default_rng(seed)
    env, trial = (negotiation.batched_env(POOL, games=games, opener=None) for games in (GAMES, 1000))
    policy, (seen, _) = new_policy(env, rng), env.reset(seed=seed)
    mean, square = dict.fromkeys(policy, 0), dict.fromkeys(policy, 0)
    print(f"Random play reaches {efficiency(trial, [None, None], rng):.1%} of the optimum.")
    print("    steps  CPU seconds  with itself  with a random partner")
    for update in range(1, updates + 1):
        left = 1 - update / updates
        seen, directions = gradients(policy, env, seen, rng, ENTROPY * left)
        for name, direction in directions.items():  # Adam
            mean[name] = 0.9 * mean[name] + 0.1 * direction
            square[name] = 0.99 * square[name] + 0.01 * direction**2
            policy[name] += LEARNING_RATE * min(1, 4 * left) * mean[name] / (np.sqrt(square[name]) + 1e-6)
        if update % 800 == 0 or update == updates:
            paired, mixed = (efficiency(trial, [policy, partner], rng) for partner in (policy, None))
            print(f"{update * GAMES:9,}  {time.process_time():11.0f}  {paired:11.1%}  {mixed:21.1%}", flush=True)
    return policy


@cache
def saved_policy():
    return dict(np.load("policy.npz"))


class Trained(negotiation.PolicyAgent):
    trained_on = POOL

    def choose(self, observation):
        policy = saved_policy()
        odds = chances(policy, perceive(policy, observation["observation"]), observation["action_mask"])
        return self.random.choices(range(len(odds)), odds.tolist())[0]


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description="Train a policy by self-play and write it to policy.npz.")
    parser.add_argument("--updates", type=int, default=6400, help="how long to train (default: %(default)s)")
    parser.add_argument("--seed", type=int, default=0)
    np.savez("policy.npz", **train(**vars(parser.parse_args())))
