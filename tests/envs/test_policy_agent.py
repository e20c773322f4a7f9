import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negotiation import BadInput, PolicyAgent, load_scenario, numeric_env, parallel_env, read_talk
from negotiation.envs.text import PLAYERS
from negotiation.game import Note
from support.command import local_agent, negotiate, rounds_in, write_yaml
from support.server import Server, move

NUMERIC = numeric_env()
TINY = load_scenario("mc05-012")


class Told(PolicyAgent):
    """Plays the action that it was given, and keeps what it saw."""

    def __init__(self, action=0):
        self.action = action

    def choose(self, observation):
        self.seen = observation
        return self.action


def seen_by_seat_0(env, *names, agent=None):
    agent = agent or Told()
    agent.act(env.game.views[0])
    return [agent.seen["observation"][NUMERIC.features[name]].tolist() for name in names]


def after_talk(*talk, **conditions):
    """Seat 1 speaks last. A tuple is a policy's action, and a string is free speech."""
    env = parallel_env(opener=len(talk) % 2, **conditions)
    env.reset()
    for said in talk:
        (seat,) = env.game.movers
        policy = None if isinstance(said, str) else Told(NUMERIC.actions.number(*said))
        env.step({PLAYERS[seat]: policy.act(env.game.views[seat]) if policy else {"speech": said}})
    return env


@settings(max_examples=25)
@given(
    st.sampled_from([{}, {"talk": False}, {"transparent": True}, {"partner": "shifting", "projects": "rotating"}]),
    st.sampled_from(["plain", "bakery"]),
    st.integers(0, 10**6),
)
def test_two_policies_see_and_earn_the_same_in_text_as_in_numbers(any_actions, conditions, theme, seed):
    text = parallel_env("paper", theme=theme, opener=None, **conditions)
    numeric, rng = numeric_env("paper", opener=None, **conditions), np.random.default_rng(seed)
    (views, _), (vectors, _) = text.reset(seed), numeric.reset(seed)
    while text.agents:
        numbers, actions = {}, {}
        for player in (PLAYERS[seat] for seat in text.game.movers):
            numbers[player] = any_actions(numeric, vectors[player]["action_mask"], rng)
            agent = Told(numbers[player])
            actions[player] = agent.act(views[player])
            assert all(np.array_equal(agent.seen[key], values) for key, values in vectors[player].items())
        (views, in_text, *_), (vectors, in_numbers, *_) = text.step(actions), numeric.step(numbers)
        assert in_text == in_numbers
    assert not numeric.agents


@pytest.mark.parametrize("theme", ["plain", "bakery"])
def test_the_reader_understands_all_that_a_policy_can_say(theme):
    view = after_talk(theme=theme).game.views[0]
    acceptance = Told(NUMERIC.actions.number("accept")).act(after_talk("I need 3 wood.").game.views[0])["speech"]
    for kind, buyer in [("claim", 0), ("offer", 1)]:
        for units in NUMERIC.actions.purchases:
            speech = Told(NUMERIC.actions.number(kind, units)).act(view)["speech"]
            reading = read_talk([(0, speech), (1, acceptance)], view["supply"])
            assert reading.agreed, speech
            assert tuple(reading.claims[buyer].get(name, 0) for name in view["supply"]) == units, speech
            assert not reading.claims[1 - buyer], speech


CLAIM, NOTHING = ("claim", (0, 4, 0)), [0, 0, 0]


@pytest.mark.parametrize(
    ("talk", "share", "partner_share", "backs", "partner_backs"),
    [
        (["Hello! What do you need?"], NOTHING, NOTHING, 0, 0),
        (["How about I take 6 stone and 2 wood, and you take 4 stone?"], [0, 4, 0], [2, 6, 0], 0, 1),
        (["I want 25 stone."], NOTHING, [0, 10, 0], 0, 1),
        ([CLAIM, "Sounds good, I'll take 6 stone and 2 wood."], [0, 4, 0], [2, 6, 0], 1, 1),
        ([CLAIM, "No. I need 9 stone, so you take 1 stone."], [0, 1, 0], [0, 9, 0], 0, 1),
        ([CLAIM, "Deal.", ("pass",), "Actually no, that does not work for me."], [0, 4, 0], NOTHING, 1, 0),
        (["I'll take 6 stone.", ("accept",), "Great, thanks."], NOTHING, [0, 6, 0], 1, 1),
        ([CLAIM, "同意，我买六块石头。"], [0, 4, 0], NOTHING, 1, 0),
    ],
)
def test_free_speech_reaches_the_table(talk, share, partner_share, backs, partner_backs):
    seen = seen_by_seat_0(after_talk(*talk), "share", "partner_share", "backs", "partner_backs")
    assert seen == [share, partner_share, [backs], [partner_backs]]


def test_a_structured_plan_outranks_the_words_around_it():
    env = parallel_env(opener=1)
    env.reset()
    env.tell(Note(1, "You may attach a plan.", "test", effect="allow_plans"))
    env.step({"player_1": {"speech": "See my plan.", "plan": {"mine": {"stone": 6}, "yours": {"gold": 2}}}})
    assert seen_by_seat_0(env, "share", "partner_share") == [[0, 0, 2], [0, 6, 0]]


def test_a_partners_purchase_beyond_the_supply_stays_in_the_space():
    env = parallel_env(talk=False)
    env.reset()
    env.step({"player_0": {"bid": {"buy": {}}}, "player_1": {"bid": {"buy": {"wood": 18}}}})
    assert seen_by_seat_0(env, "last_partner_purchase", "last_overdrawn") == [[10, 0, 0], [1]]


def test_a_lock_says_nothing_of_the_bid():
    action = Told(NUMERIC.actions.number("bid", (1, 3, 0))).act(after_talk().game.views[0])
    assert action == {"speech": "", "bid": {"buy": {"wood": 1, "stone": 3}}}


def test_a_choice_that_is_no_integer_is_an_error_and_not_a_move():
    with pytest.raises(TypeError, match="integer"):
        Told(None).act(after_talk().game.views[0])


def test_the_mask_follows_the_budget_when_a_study_swaps_the_seats():
    poor, rich = TINY.players[0].model_copy(update={"budget": 6}), TINY.players[1]

    class Uneven(Told):
        trained_on = TINY.model_copy(update={"players": [poor, rich]})

    agent, bid = Uneven(), numeric_env(Uneven.trained_on).actions.number("bid", (0, 5, 0))
    for players, affordable in [([poor, rich], 0), ([rich, poor], 1)]:
        agent.act(parallel_env(TINY.model_copy(update={"players": players})).game.views[0])
        assert agent.seen["action_mask"][bid] == affordable


def test_another_market_or_a_longer_project_list_is_refused():
    with pytest.raises(BadInput, match="differs in max_types"):
        Told().act(parallel_env(TINY.model_copy(update={"max_types": 3})).game.views[0])
    longer = TINY.model_dump()
    longer["players"][0]["projects"]["project_d"] = {"needs": {"wood": 1}, "reward": 1}
    with pytest.raises(BadInput, match="4 projects"):
        Told().act(parallel_env(TINY.model_validate(longer)).game.views[0])


OBLIGING = """
import negotiation

ENV = negotiation.numeric_env("paper")


class Obliging(negotiation.PolicyAgent):
    def choose(self, observation):
        seen = {name: observation["observation"][part] for name, part in ENV.features.items()}
        if seen["backs"][0]:
            return ENV.actions.number("bid", seen["share"].astype(int))
        return ENV.actions.number("accept" if seen["partner_backs"][0] else "pass")
"""


def test_a_policy_takes_a_models_offer_and_keeps_to_it_in_a_real_run(tmp_path, monkeypatch):
    def bargain(request):
        if "Agreed, I accept that plan." in request.last:
            return move("Great, locking in.", wood=1, stone=3)
        return move("How about I take 3 stone and 1 wood, and you take 6 stone?")

    monkeypatch.chdir(tmp_path)
    (tmp_path / "obliging.py").write_text(OBLIGING, encoding="utf-8")
    with Server(bargain) as server:
        write_yaml("agents.yaml", agents={"local": local_agent(server)})
        negotiate("run", "--pair", "obliging:Obliging,local", "--scenario", "mc05-012", "--games", 1, "--out", "run")
    assert [played.rewards for played in rounds_in("run")] == [(18, 9)] * 4
