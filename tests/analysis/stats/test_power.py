import numpy as np
import pytest

from negotiation.game import Conditions
from negotiation.store.manifest import Cell, Design, Manifest
from negotiation_analysis.stats.intervals import Bounds, Sample, difference_interval
from negotiation_analysis.stats.power import smallest_effect
from support.command import negotiate
from support.synthetic_rounds import cell, run_of

BETWEEN, WITHIN = 0.06, 0.2


def study(games, scenarios):
    groups = (tuple(f"s{number}" for number in range(scenarios)),)
    design = Design(pairs=(("a", "a"),), cells=(Cell(conditions=Conditions(), games=games),), groups=groups)
    return Manifest(kind="study", name="study", agents={}, design=design)


def noisy(random, scale=1, **conditions):
    luck = random.normal(size=200)
    return cell(
        lambda row: 0.5 + scale * (BETWEEN * luck[row["repeat"] % 200] + WITHIN * random.normal()),
        games=3000,
        scenarios=200,
        rounds=1,
        **conditions,
    )


@pytest.mark.parametrize("paired", [True, False])
def test_an_effect_of_the_stated_size_is_found_four_times_in_five(paired):
    random = np.random.default_rng(0)
    pilot = run_of(noisy(random, 0), noisy(random, partner="shifting")) if paired else noisy(random, 0.5**0.5)
    found = smallest_effect(pilot, study(games=120, scenarios=12))
    games = np.arange(120)

    def detected():
        noise = BETWEEN * random.normal(size=12)[games % 12] + WITHIN * random.normal(size=120)
        return difference_interval(Sample(found.effect + noise, games, games % 12), Bounds(-1, 1)).p < 0.05

    assert (found.games, found.scenarios, found.paired) == (120, 12, paired)
    assert np.mean([detected() for _ in range(1000)]) == pytest.approx(0.8, abs=0.06)


def test_a_pilot_without_noise_promises_no_unlimited_precision():
    assert smallest_effect(cell(1), study(games=40, scenarios=1)).effect == pytest.approx(
        1 - 0.025 ** (1 / 40), abs=1e-4
    )


def test_the_dry_run_says_it_or_says_why_not(home):
    for name, games in (("pilot", 12), ("tiny", 1)):
        negotiate("run", "--pair", "drifter,drifter", "--games", games, "--out", name)

    def forecast(games, pilot, *options):
        return negotiate("run", "--scenario", "traps", "--games", games, "--dry-run", "--pilot", pilot, *options)

    small, large = (forecast(games, "pilot", "--json").json["detectable"]["effect"] for games in (20, 80))
    assert small > 1.5 * large
    assert f"Smallest detectable effect: {small:.1%}" in forecast(20, "pilot").out
    assert forecast(20, "tiny", "--json").json["detectable"] is None
    negotiate("run", "--games", 6, "--out", "flat")
    assert ("came out alike" in forecast(20, "flat").out, "came out alike" in forecast(20, "pilot").out) == (
        True,
        False,
    )
    assert "unknown" in forecast(1, "pilot").out
