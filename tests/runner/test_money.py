import json
from pathlib import Path

import pytest

from negotiation.text import dollars
from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import RESET, Answer, move, steady

RUN = ("run", "--pair", "local,local", "--games", 12, "--json")
A_CALL = 0.002


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_the_cap_holds_until_it_is_raised(server, workers):
    stopped = negotiate(*RUN, "--out", "run", "--max-cost", 0.4, "--workers", workers, expect=3)
    assert 0.15 < server.count * A_CALL == pytest.approx(stopped.json["cost"])
    assert stopped.json["cost"] <= 0.4
    assert "--max-cost" in stopped.err
    assert {call["job"] for call in _lines("run")} == {game.game_id for game in games_in("run")}, (
        "none is left half paid"
    )
    assert negotiate("resume", "run", "--json", expect=3).json["cost"] <= 0.4
    negotiate("resume", "run", "--max-cost", 5)
    paid = server.count
    negotiate(*RUN, "--out", "whole")
    assert (games_in("run"), server.count) == (games_in("whole"), 2 * paid)


def test_the_cap_holds_when_every_reply_is_far_dearer_than_expected(server):
    write_yaml("agents.yaml", agents={"local": local_agent(server, max_tokens=100, prices={"input": 0, "output": 100})})
    server.respond = lambda request: steady(request) if "Bid now" in request.last else '{"speech": "more"}'
    assert 0.29 <= negotiate(*RUN, "--max-cost", 0.305, expect=3).json["cost"] <= 0.305


def test_a_call_is_reserved_before_it_is_sent_and_counts_if_never_settled(server):
    seen = []
    server.respond = lambda request: seen.append(_lines("run")[-1]) or RESET
    stopped = negotiate("run", "--pair", "local,planner", "--out", "run", "--max-cost", 0.2, "--json", expect=3).json
    assert [call["event"] for call in seen] == ["sent", "sent"]
    assert stopped["presumed"] == pytest.approx(sum(call["reserved"] for call in seen))
    Path("run/calls.jsonl").write_text("".join(json.dumps(call) + "\n" for call in seen))
    assert negotiate("resume", "run", "--json", expect=3).json["presumed"] == stopped["presumed"]
    assert server.count == 2


def test_a_cap_of_nothing_calls_nobody_and_lets_free_games_play(server):
    negotiate(*RUN, "--max-cost", 0, expect=3)
    assert server.count == 0
    assert negotiate("run", "--games", 2, "--max-cost", 0, "--json").json["games"] == 2


def test_an_unknown_price_is_never_zero(server):
    write_yaml("agents.yaml", agents={"local": local_agent(server, prices=None)})
    assert negotiate(*RUN, "--dry-run").json["typical_cost"] is None
    assert negotiate(*RUN, "--out", "run").json["cost"] is None
    shown = negotiate("show", "run").out
    assert ("cost unknown" in shown, "$" in shown) == (True, False)


def test_a_class_that_reports_its_usage_is_capped(home):
    Path("mine.py").write_text(
        "from negotiation import Agent\nclass Paid(Agent):\n    async def act(self, observation):\n"
        "        self.report_usage(10, 5, cost=0.25)\n        return {'bid': {'buy': {}}}\n"
    )
    summary = negotiate("run", "--pair", "mine:Paid,planner", "--games", 8, "--max-cost", 1.1, "--json", expect=3).json
    assert (summary["cost"], summary["input_tokens"]) == (1.0, 40)


def test_a_class_that_spends_and_then_fails_is_capped_too(home):
    Path("mine.py").write_text(
        "from negotiation import Agent\nclass Paid(Agent):\n    def act(self, observation):\n"
        "        self.report_usage(cost=1)\n        raise ValueError\n"
    )
    summary = negotiate("run", "--pair", "mine:Paid,planner", "--games", 20, "--max-cost", 2, "--json", expect=3).json
    assert 1 <= summary["cost"] == summary["failed_games"] <= 2


def test_the_cap_buys_whole_games_from_a_model_far_dearer_than_estimated(server):
    """Every reply uses all of max_tokens, 20 times the estimate's, and every game uses all its turns."""
    server.respond = lambda request: Answer(move(wood=1) if "Bid now" in request.last else move(), output_tokens=8000)
    summary = negotiate("run", "--pair", "local,local", "--games", 40, "--max-cost", 13, "--json", expect=3).json
    assert (summary["games"], summary["cost"]) == (3, pytest.approx(3 * 48 * 0.081))


def test_the_dry_run_brackets_the_real_one_and_a_pilot_calibrates_it(server):
    # Every game is as long as the next, so that the pilot's figure can be exact.
    server.respond = lambda request: move("I'll buy 2 wood.", wood=2)
    guess = negotiate(*RUN, "--dry-run").json
    assert (server.count, guess["games"], Path("runs").exists()) == (0, 12, False)
    negotiate("run", "--pair", "local,local", "--games", 8, "--seed", 1, "--out", "pilot")
    calibrated = negotiate(*RUN, "--dry-run", "--pilot", "pilot").json
    real = negotiate(*RUN, "--out", "run").json
    assert real["cost"] < guess["worst_cost"]
    assert real["calls"] <= guess["agents"]["local"]["worst"]["calls"] == 12 * 2 * 4 * 6 * 3
    assert calibrated["typical_cost"] == pytest.approx(real["cost"], rel=0.001) != guess["typical_cost"]
    assert negotiate(*RUN, "--dry-run", "--out", "run").json["games"] == 0


@pytest.mark.parametrize("key", ["max_tokens", "max_completion_tokens", "n"])
def test_extra_fields_cannot_make_a_call_dearer_than_its_reservation(server, key):
    write_yaml("agents.yaml", agents={"local": local_agent(server, extra_body={key: 20_000})})
    assert f"extra_body: must not hold {key}" in negotiate(*RUN, expect=2).err


def test_a_resume_remembers_what_games_cost_and_starts_none_that_cannot_finish(server):
    server.respond = lambda request: Answer(move(wood=1) if "Bid now" in request.last else move(), output_tokens=8000)
    negotiate("run", "--pair", "local,local", "--games", 40, "--max-cost", 13, "--out", "run", expect=3)
    paid = server.count
    negotiate("resume", "run", expect=3)
    assert server.count == paid


def test_the_worst_case_counts_a_summary_at_every_turn(server):
    server.respond = lambda request: "Brief." if "Private question" in request.last else "no move"
    flags = ("run", "--pair", "local,planner", "--repair", "summary=1", "--json")
    assert negotiate(*flags).json["calls"] <= negotiate(*flags, "--dry-run").json["agents"]["local"]["worst"]["calls"]
    assert negotiate(*flags, "--dry-run").json["agents"]["local"]["worst"]["calls"] == 4 * (6 + 6) * 3


def _lines(folder):
    return [json.loads(line) for line in Path(folder, "calls.jsonl").read_text().splitlines()]


def test_the_dry_run_leads_with_the_likely_cost_and_its_range(server):
    flags = ("run", "--pair", "sonnet,gpt5mini", "--dry-run")
    guess, shown = negotiate(*flags, "--json").json, negotiate(*flags).out
    low, high = guess["likely_range"]
    assert low < guess["typical_cost"] < high < 10 * guess["typical_cost"] < guess["worst_cost"]
    assert shown.startswith(f"Likely cost: {dollars(guess['typical_cost'])} ({dollars(low)} to {dollars(high)}).")


def test_a_call_in_flight_is_not_shown_as_failed(server):
    negotiate("run", "--pair", "local,planner", "--out", "run")
    Path("run/calls.jsonl").write_text(json.dumps(_lines("run")[0]) + "\n")
    Path("run/games.jsonl").write_text("")
    shown = negotiate("show", "run").out
    assert ("1 in flight" in shown, "failed" in shown) == (True, False)
