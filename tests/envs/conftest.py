import numpy as np
import pytest


@pytest.fixture(scope="session")
def any_actions():
    """Draws for masks of any shape: mostly legal, with each kind of action alike, and now and then illegal."""

    def draw(env, masks, rng, illegal=0.1):
        kinds = np.unique(env.actions.kinds, return_inverse=True)[1]
        # Bids are held back, or few rounds would run out of turns; small purchases go first, or most would overdraw.
        liking = rng.random((*masks.shape[:-1], 5))[..., kinds] * np.where(env.actions.kinds == "bid", 0.7, 1)
        noise = rng.random(masks.shape) / (8 + env.actions.units.sum(axis=1)) / 100
        legal = np.where(masks, liking + noise, -1).argmax(axis=-1)
        wild = rng.integers(-2, len(env.actions) + 2, size=legal.shape)
        return np.where(rng.random(legal.shape) < illegal, wild, legal)

    return draw
