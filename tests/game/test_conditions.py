"""The rules of `lock`, `words` and `drop`."""

import pytest

from negotiation import BadInput, parallel_env
from negotiation.game import Conditions, draw_drops
from negotiation.game.moves import count_words


def started(seed=0, **conditions):
    env = parallel_env(**conditions)
    env.reset(seed=seed)
    return env


def say(env, **action):
    return env.step({f"player_{env.game.movers[0]}": action})


def phases(env):
    return [view["phase"] for view in env.game.views]


def test_without_the_lock_a_bid_in_talk_binds_nobody_and_both_bid_at_once():
    env = started(lock=False, turns=1, rounds=1)
    step = say(env, speech="Nine stone for me.", bid={"buy": {"stone": 9}})
    assert phases(env) == ["wait", "talk"] and not step.observations["player_1"]["partner_locked"]
    say(env, speech="No.")
    assert phases(env) == ["bid", "bid"]
    env.step({"player_0": {"bid": {"buy": {"stone": 3}}}, "player_1": {"bid": {"buy": {"gold": 6}}}})
    assert env.game.closed[0].result.purchases == ({"stone": 3}, {"gold": 6})


@pytest.mark.parametrize("drop", [0, 1])
def test_the_talk_ends_when_the_latest_message_of_each_seat_is_ready(drop):
    env = started(lock=False, drop=drop)
    for ready in (True, False, "False", "true"):
        say(env, speech="Well.", ready=ready)
        assert "talk" in phases(env)
    say(env, speech="Well.", bid={"buy": {"gold": 99}})
    assert phases(env) == ["bid", "bid"]
    env.step({player: {"bid": {"buy": {}}} for player in env.agents})
    say(env, ready=True)
    assert phases(env) == ["wait", "talk"], "readiness does not outlast its round"


def test_with_the_lock_readiness_ends_nothing():
    env = started()
    say(env, ready=True), say(env, ready=True)
    assert phases(env) == ["talk", "wait"]


@pytest.mark.parametrize(
    ("text", "count"),
    [("", 0), (" I’ll take\n1.5 dark_matter. ", 4), ("wood\u00a03", 2), ("木材を3つ", 5), ("w3," * 20, 3)],
)
def test_what_counts_as_a_word(text, count):
    assert count_words(text) == count


def test_a_message_over_the_limit_is_not_heard_and_unheard_speech_has_no_limit():
    env = started(words=3, turns=1)
    assert say(env, speech="one two three four").infos["player_0"] == {
        "error": '"speech" has 4 words, over the limit of 3'
    }
    say(env, speech="one two three")
    assert env.game.heard == ((0, ""), (1, "one two three"))
    step = env.step({player: {"speech": "word " * 9, "bid": {"buy": {}}} for player in env.agents})
    assert step.infos == {"player_0": {}, "player_1": {}}


def test_a_dropped_message_is_silence_to_the_listener_and_unchanged_to_its_speaker():
    lossy, silent, clear = started(drop=1), started(drop=1), started(drop=1e-12)
    action = {"speech": "Nine stone.", "bid": {"buy": {"stone": 9}}}
    dropped, heard = say(lossy, **action), say(clear, **action)
    assert dropped.observations["player_1"] == say(silent, bid=action["bid"]).observations["player_1"]
    assert dropped.observations["player_1"]["partner_locked"]
    assert dropped.observations["player_0"] | {"rules": None} == heard.observations["player_0"] | {"rules": None}
    assert dropped.infos == heard.infos
    assert ("Nine" in lossy.render(), "Nine" in clear.render()) == (False, True)


def test_the_seed_fixes_the_drops_at_the_stated_rate():
    few, many = (Conditions(drop=drop, rounds=100, turns=20) for drop in (0.1, 0.3))
    assert len(draw_drops(many, 1)) / 4000 == pytest.approx(0.3, abs=0.02)
    assert draw_drops(few, 1) < draw_drops(many, 1) != draw_drops(many, 2)
    assert draw_drops(Conditions(drop=0.3), 1) == {(r, m) for r, m in draw_drops(many, 1) if r <= 4 and m <= 10}
    first, again, other = (started(seed, drop=0.5).game.setup.drops for seed in (1, 1, 2))
    assert first == again != other


@pytest.mark.parametrize("given", [{"words": 0}, {"words": 1.5}, {"drop": 30}, {"drop": -0.1}, {"drop": float("nan")}])
def test_a_level_that_makes_no_sense_is_refused_by_name(given):
    with pytest.raises(BadInput, match=next(iter(given))):
        parallel_env(**given)
