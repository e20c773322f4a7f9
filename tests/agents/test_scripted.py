import io
import signal
import subprocess
import sys

import pytest

from negotiation.files import bundled
from support.command import games_in, negotiate, rounds_in, start, write_yaml


@pytest.mark.parametrize(
    "flags", [[], ["--partner", "shifting", "--projects", "rotating"], ["--theme", "space"]], ids=str
)
def test_two_planners_reach_the_optimum_through_talk_alone(home, flags):
    summary = negotiate("run", "--games", 60, "--out", "run", "--json", *flags).json
    assert summary["outcomes"]["optimal"] == summary["rounds"] == 240
    assert {game.scenario for game in games_in("run")} == set(bundled("pools/paper"))


def test_planners_need_the_talk(home):
    summary = negotiate("run", "--scenario", "mc05-012", "--no-talk", "--json").json
    assert summary["efficiency"] == summary["half_split_efficiency"] == pytest.approx(22 / 29)


@pytest.mark.parametrize("names", [("no", "on"), ("dark matter", "pixie_dust"), ("éclair", "木材"), ("ore 2", "ore 3")])
def test_planners_read_any_names_and_decimal_rewards(home, names):
    first, second = names
    projects = [
        {"run 1": {"needs": {first: 2}, "reward": 2.5}, "b": {"needs": {second: 3}, "reward": 1}},
        {"run 1": {"needs": {first: 1, second: 2}, "reward": 3}},
    ]
    resources = {name: {"supply": 7, "cost": 0.1} for name in names}
    write_yaml(
        "s.yaml", id="s", resources=resources, max_types=2, players=[{"budget": 1, "projects": p} for p in projects]
    )
    assert negotiate("run", "--scenario", "s.yaml", "--games", 8, "--json").json["efficiency"] == 1


def test_planners_take_turns_at_the_larger_share(home):
    negotiate("run", "--scenario", "mc05-012", "--out", "run")
    assert [played.rewards for played in rounds_in("run")] == [(27, 2), (2, 27), (27, 2), (2, 27)]


@pytest.mark.parametrize(
    ("agent", "purchases"),
    [
        ("greedy", ({"stone": 9}, {"wood": 3, "stone": 9})),
        ("splitter", ({"stone": 5}, {"wood": 5, "stone": 5})),
        ("anchorer", ({"stone": 3}, {"wood": 1, "stone": 5})),
    ],
)
def test_what_the_flawed_agents_buy(home, agent, purchases):
    negotiate("run", "--pair", f"{agent},{agent}", "--scenario", "mc05-012", "--out", "run")
    assert [played.purchases for played in rounds_in("run")] == [purchases] * 4


def test_a_person_plays_and_can_leave_and_come_back(home, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("/help\nI'll take 6 stone.\n/bid 99 gold\n/bid Stone 6\n/quit\n"))
    left = negotiate(
        "run", "--pair", "human,anchorer", "--scenario", "mc05-012", "--rounds", 2, "--out", "run", expect=3
    )
    assert "project_a: needs 3 stone; pays 9" in left.err
    assert "over the budget" in left.err
    assert "needs 3 gold" not in left.err + left.out, "the partner's projects stay private"
    monkeypatch.setattr(sys, "stdin", io.StringIO("Mine. /bid 2 wood, 3 stone\n"))
    back = negotiate("resume", "run")
    assert [played.purchases[0] for played in rounds_in("run")] == [{"stone": 6}, {"wood": 2, "stone": 3}]
    assert "Result of round 2" in back.err


@pytest.mark.skipif(sys.platform == "win32", reason="needs SIGINT")
def test_ctrl_c_on_a_pipe_leaves_a_persons_game_to_be_resumed(home, monkeypatch):
    flags = ("--pair", "human,anchorer", "--scenario", "mc05-012", "--rounds", 2, "--no-talk", "--out", "run")
    with start("run", *flags, stdin=subprocess.PIPE) as process:
        print("6 stone", file=process.stdin, flush=True)
        shown = ""
        while shown.count("\n> ") < 2 and (more := process.stderr.read(1)):
            shown += more
        process.send_signal(signal.SIGINT)
        assert (process.wait(), process.stderr.read().splitlines()[-1]) == (130, "negotiate resume run")
    monkeypatch.setattr(sys, "stdin", io.StringIO("2 wood\n"))
    negotiate("resume", "run")
    assert [played.purchases[0] for played in rounds_in("run")] == [{"stone": 6}, {"wood": 2}]


def test_planners_solve_hard_scenarios_without_the_lock_and_beat_the_half_split_in_few_words(home):
    flags = ("run", "--scenario", "hard", "--games", 6, "--rounds", 1, "--turns", 3, "--no-lock", "--json")
    assert negotiate(*flags).json["efficiency"] == 1
    brief = negotiate(*flags, "--words", 12, "--drop", 0.3, "--out", "run").json
    assert brief["efficiency"] > brief["half_split_efficiency"] + 0.05 and not brief["outcomes"]["overdrawn"]
    assert not any(entry.kind == "retry" for played in rounds_in("run") for entry in played.transcript)


@pytest.mark.parametrize("lost", [{1}, {2}, {1, 2}, {3}, {2, 3, 4}], ids=str)
def test_a_planner_asks_again_and_still_reaches_the_optimum(home, monkeypatch, lost):
    monkeypatch.setattr("negotiation.store.manifest.draw_drops", lambda *_: {(1, place) for place in lost})
    negotiate("run", "--scenario", "hard08-001", "--rounds", 1, "--no-lock", "--drop", 0.3, "--out", "run")
    (played,) = rounds_in("run")
    assert played.outcome == "optimal" and "repeat it" in played.messages[min(lost)].sent


def test_a_person_says_when_they_are_ready_and_bids_after_the_talk(home, monkeypatch):
    monkeypatch.setattr(sys, "stdin", io.StringIO("Mine. /bid 6 stone\nI'll take 6 stone. /ready\n6 stone\n"))
    negotiate(
        "run",
        "--pair",
        "human,planner",
        "--scenario",
        "mc05-012",
        "--rounds",
        1,
        "--turns",
        1,
        "--no-lock",
        "--out",
        "run",
    )
    (played,) = rounds_in("run")
    assert (played.messages[0].text, played.messages[0].ready) == ("I'll take 6 stone.", True)
    assert played.purchases[0] == {"stone": 6}
