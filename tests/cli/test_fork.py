import json
import shutil
from dataclasses import asdict
from pathlib import Path

import pytest

import negotiation
from negotiation.envs import NegotiationEnv
from negotiation.match.replay import replay_prefix
from negotiation.repairs import REPAIRS
from negotiation.store.folder import RunFolder
from negotiation.store.records import Entry, ForkOrigin
from negotiation_analysis import load, stats
from negotiation_analysis.report.blocks import Answer
from negotiation_analysis.report.sections.finding import finding
from negotiation_analysis.report.subject import Subject
from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import move, steady

pytestmark = pytest.mark.usefixtures("home")


@pytest.fixture(scope="module")
def two_games(tmp_path_factory):
    return negotiation.run(scenario="mc05-012", rounds=3, games=2, out=tmp_path_factory.mktemp("fork") / "source").path


def play(*options, pair="local,local"):
    negotiate("run", "--pair", pair, "--scenario", "mc05-012", "--rounds", 3, "--turns", 4, "--out", "source", *options)
    return games_in("source")[0]


def fork(*options, source="source", out="fork", expect=0):
    return negotiate("fork", source, *options, "--out", out, "--json", expect=expect)


def endings(game=1, source="source", out="fork", games=1, **options):
    """Where only the games matter: the command would go on to compute their statistics."""
    negotiation.fork(source, game, games=games, out=out, **options)


def asked(server):
    """The prompts since the last look."""
    prompts = sorted(request.text for request in server.requests)
    server.requests.clear()
    return prompts


def contents(folder):
    return {path: (path.read_bytes(), path.stat().st_mtime_ns) for path in Path(folder).rglob("*")}


def arm(name, folder="fork"):
    return [game for game in games_in(folder) if game.fork.arm == name]


def talkative(request):
    """Never locks, so that every round uses all its turns."""
    if "Private question" in request.last or "Bid now" in request.last:
        return steady(request)
    return move(f"I'll buy {2 + request.digest % 4} wood and 4 stone.")


@pytest.mark.parametrize(
    "options",
    [
        [],
        ["--no-talk"],
        ["--partner", "shifting", "--repair", "partner-notes"],
        ["--projects", "rotating", "--partner", "strangers"],
        ["--repair", "threads"],
        ["--repair", "restart", "--repair", "summary=2", "--repair", "commit-check"],
    ],
    ids=" ".join,
)
def test_a_fork_makes_the_originals_calls_from_that_round_on_and_no_others(server, options):
    original, before, prompts = play(*options), contents("source"), asked(server)
    later = sorted(call.request for call in RunFolder("source").calls() if call.round >= 2)
    endings(round=2)
    (ending,) = games_in("fork")
    assert sorted(call.request for call in RunFolder("fork").calls()) == later
    assert server.count == len(prompts) + len(later) and set(asked(server)) < set(prompts)
    assert [played.replayed for played in ending.rounds] == [True, False, False]
    assert ending.rounds[1:] == original.rounds[1:]
    assert contents("source") == before


@pytest.mark.parametrize(
    ("options", "point", "kept"),
    [
        ([], {"message": 3}, 3),
        ([], {"at_bid": True}, 8),
        (["--repair", "recap", "--repair", "snowball"], {"at_bid": True}, 8),
        (["--repair", "threads"], {"at_bid": True}, 4),
    ],
)
def test_within_a_round_the_prompts_are_the_originals_too(server, options, point, kept):
    server.respond = talkative
    original, prompts = play(*options), asked(server)
    endings(round=3, **point)
    assert min(call.step for call in RunFolder("fork").calls()) == kept
    assert set(asked(server)) < set(prompts)
    assert games_in("fork")[0].rounds[2].transcript == original.rounds[2].transcript


def test_replay_rebuilds_the_transcript_under_every_repair():
    study = {"agents": ["drifter", "anchorer"], "pairs": "cross", "scenarios": "mc05-012", "games": 1}
    repairs, conditions = [*REPAIRS, list(REPAIRS)], {"partner": ["stable", "shifting"]}
    negotiate("tournament", write_yaml("s.yaml", **study, repairs=repairs, conditions=conditions), "--out", "source")
    manifest = RunFolder("source").manifest
    for game in games_in("source"):
        env = NegotiationEnv(lambda _, game=game: manifest.setup(game))
        env.reset()
        replay_prefix(env, game, ForkOrigin(game.game_id, 4, 0, "control", 0), None)
        assert [closed.result.purchases for closed in env.game.closed] == [r.purchases for r in game.rounds[:3]]
        assert (
            tuple(map(Entry.of, env.game.closed[2].transcript)) == game.rounds[1].afterword + game.rounds[2].transcript
        )


def test_at_the_bid_a_lock_is_made_afresh_and_nothing_shows_what_it_was(server):
    server.respond = lambda request: move("I'll buy 3 wood.", wood=7)
    assert play("--repair", "recap").rounds[0].messages[-1].bid
    asked(server)
    server.respond = lambda request: move(wood=2)
    endings(round=1, at_bid=True)
    bids = [request.text for request in server.requests[:2]]
    assert all("Bid now" in text and "I'll buy 3 wood." in text and '"wood": 7' not in text for text in bids)
    assert [bought["wood"] for bought in games_in("fork")[0].rounds[0].purchases] == [2, 2]


def test_a_reworded_message_reaches_only_the_changed_endings(server):
    server.respond = talkative
    said = play().rounds[2].messages[1].text
    asked(server)
    endings(round=3, message=2, reword="All the gold is yours.")
    assert [arm(name)[0].rounds[2].messages[1].text for name in ("control", "changed")] == [
        said,
        "All the gold is yours.",
    ]
    assert stats.mean(load("fork").messages, "locked").n == 2 * 6
    assert 2 * sum("All the gold is yours." in prompt for prompt in asked(server)) == len(load("fork").calls)


def test_a_repair_added_at_a_rounds_start_sees_the_round_before(server):
    play("--partner", "strangers")
    endings(round=3, repair="partner-notes")
    assert [len(arm(name)[0].rounds[1].afterword) for name in ("control", "changed")] == [0, 2]


def test_a_fork_of_a_fork_stands_alone_and_keeps_its_change(server):
    server.respond = lambda request: move("I'll buy 3 wood.", wood=2 + request.digest % 4)
    play()
    endings(round=2, at_bid=True, repair="share-projects")
    shutil.rmtree("source")
    parent, prompts = arm("changed")[0], asked(server)
    endings(parent.game_id, round=2, message=1, source="fork", out="again")
    assert games_in("again")[0].rounds == parent.rounds
    assert set(asked(server)) < set(prompts)


def test_the_dry_run_the_cap_and_resume_end_with_the_same_figures(server):
    write_yaml("agents.yaml", agents={"local": local_agent(server, max_tokens=100)})
    play()
    options, calls = (1, "--round", 2, "--repair", "recap", "--games", 3, "--concurrency", 1), server.count
    forecast = fork(*options, "--dry-run").json
    assert (forecast["games"], server.count, Path("fork").exists()) == (6, calls, False)
    whole = fork(*options, out="whole").json
    calls = server.count
    stopped = fork(*options, "--max-cost", whole["cost"] * 0.75, expect=3).json
    assert stopped["unfinished_games"] and 0 < stopped["cost"] <= whole["cost"] * 0.75
    assert negotiate("resume", "fork", "--max-cost", 5, "--json").json["fork"] == whole["fork"]
    assert server.count - calls == whole["calls"]
    assert fork(*options, "--games", 4).json["fork"]["forked_round"]["efficiency"]["difference"]["n"] == 4


def test_a_label_forks_each_round_that_carries_it_and_a_games_forks_are_one_cluster():
    play("--games", 6, pair="drifter,drifter")
    source = load("source").rounds
    failures = source[source["binding_failure"].fillna(False)]
    found = fork("--label", "binding-failure", "--at-bid", "--repair", "commit-check", "--games", 5).json["fork"]
    forked = {(game.fork.game_id, game.fork.round) for game in games_in("fork")}
    assert forked == set(zip(failures["game_id"], failures["round"], strict=True))

    rounds, figures = load("fork").rounds, found["forked_round"]["efficiency"]
    means = rounds[rounds["round"] == rounds["fork_round"]].groupby("fork_arm")["efficiency"].mean()
    expected = {"original": failures["efficiency"].mean(), **means, "difference": means["changed"] - means["control"]}
    assert {name: figure["value"] for name, figure in figures.items()} == pytest.approx(expected)
    effect = figures["difference"]
    assert (effect["clustered_by"], effect["clusters"]) == ("source game", failures["game_id"].nunique())
    assert effect["n"] == 5 * len(failures) and effect["value"] > 0


def test_another_agent_takes_one_seat_and_the_result_says_what_one_game_can_show():
    play(pair="splitter,splitter")
    printed = negotiate("fork", "source", "--round", 2, "--agent", "1=planner", "--games", 2, "--out", "fork").out
    assert {game.agents for game in arm("changed")} == {("splitter", "planner")}
    assert {game.agents for game in arm("control")} == {("splitter", "splitter")}
    effect = negotiate("show", "fork", "--json").json["fork"]["forked_round"]["joint"]["difference"]["value"]
    assert f"{abs(effect):.1f} points a round" in printed and "this source game only" in printed
    answers = [block for block in finding(Subject(load("fork"))) if isinstance(block, Answer)]
    assert len(answers) == 2 and all(answer.text.replace("†", "") in printed for answer in answers)
    assert printed in negotiate("show", "fork").out


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["nope", "--round", 1], "Unknown game"),
        ([1, "--round", 4], "no round 4"),
        ([1, "--round", 0], "no round 0"),
        ([1, "--round", 1, "--message", 40], "no message 40"),
        ([1, "--round", 1, "--message", 1, "--at-bid"], "Give one of them"),
        ([1], "--round"),
        (["--round", 1], "Name a game"),
        (["--label", "ancoring"], "Did you mean anchoring"),
        (["--label", "invalid"], "nothing to fork"),
        ([1, "--round", 1, "--reword", "Hi"], "--message"),
        ([1, "--round", 1, "--message", 1, "--reword", "x" * 20_001], "over the limit"),
        ([1, "--round", 1, "--agent", "2=greedy"], "0 or 1"),
        ([1, "--round", 1, "--agent", "0=greedy", "--agent", "0=random"], "twice"),
        ([1, "--round", 1, "--agent", "0=gredy"], "Did you mean greedy"),
        ([1, "--round", 1, "--agent", "0=planner"], "changes nothing"),
        ([1, "--round", 1, "--repair", "recp"], "Did you mean recap"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_bad_input_is_named_and_writes_nothing(two_games, options, message):
    assert message in fork(*options, source=two_games, expect=2).err
    assert not Path("fork").exists()


@pytest.mark.parametrize("out", ["source", "source/inside", "elsewhere/../source/inside"])
def test_a_fork_is_never_written_into_its_source(out):
    play(pair="planner,planner")
    before = contents("source")
    assert "never alters its source" in fork(1, "--round", 1, out=out, expect=2).err
    assert contents("source") == before


def test_a_control_that_would_differ_from_the_original_is_refused(server):
    play()
    write_yaml("agents.yaml", agents={"local": local_agent(server, temperature=0.3)})
    assert "temperature" in fork(1, "--round", 2, expect=2).err


@pytest.mark.parametrize(("control", "could_reverse"), [("optimal", True), ("overdrawn", False)])
def test_endings_that_fail_in_one_arm_are_counted_and_allowed_for(home, control, could_reverse):
    """An ending cannot have done worse than a control that scored nothing."""
    negotiate("run", "--pair", "drifter,drifter", "--scenario", "mc05-012", "--rounds", 1, "--out", "source")
    endings(round=1, repair="recap", games=40)
    records = [json.loads(line) for line in Path("fork/games.jsonl").read_text(encoding="utf-8").splitlines()]
    twins = {game.fork.ending for game in arm("control") if game.rounds[0].outcome == control}
    lost = [it for it in records if it["fork"]["arm"] == "changed" and it["fork"]["ending"] in twins]
    for record in lost:
        record |= {"error": "The context is too long."}
    Path("fork/games.jsonl").write_text("".join(json.dumps(record) + "\n" for record in records), encoding="utf-8")
    figures = negotiate("show", "fork", "--json").json["fork"]
    change = figures["forked_round"]["efficiency"]["difference"]
    assert figures["failed"] == {"control": 0, "changed": len(lost)} and change["failed_first"] == len(lost) > 0
    assert change["value"] > 0 and (change["low"] < 0) == could_reverse
    assert ("no clear effect" in negotiate("show", "fork").out) == could_reverse
    run = load("fork")
    without_games = stats.fork_effects(run.rounds, run.manifest.forks).set_index(["measure", "arm"])
    assert asdict(stats.Estimate.of(without_games.loc[("efficiency", "difference")])) == change


def test_a_loss_of_the_ledger_chooses_rounds_too(home):
    negotiate("run", "--pair", "splitter,splitter", "--scenario", "mc05-012", "--out", "poor")
    endings(label="poor_plan", source="poor", out="again")
    assert sorted(game.fork.round for game in games_in("again")) == [1, 2, 3, 4]
    assert "nothing to fork" in negotiate("fork", "poor", "--label", "loss_broken_promise", expect=2).err


def test_a_poor_plan_that_a_seat_made_good_is_forked_and_said_to_have_lost_nothing(server):
    def respond(request):
        opens = "You speak first" in request.text
        if "Bid now" in request.last:
            return move(stone=9) if opens else move(gold=6)
        return move("I take 6 stone and you take 4 stone." if opens else "Agreed.")

    server.respond = respond
    play("--rounds", 1, "--turns", 1)
    assert "Included: 1 round that lost nothing" in fork("--label", "poor_plan", "--dry-run").err
    assert fork("--label", "recovered", "--dry-run").json["games"] == 10


def test_a_fork_is_not_extended_with_other_settings():
    play(pair="planner,planner")
    first = 1, "--round", 1, "--games", 1, "--message", 1
    endings(round=1, message=1, repair="recap")
    for options, words in {
        (): "it was forked with --repair recap, and this asks for no change.",
        ("--agent", "1=greedy", "--reword", "Hi there"): "this asks for --agent 1=greedy --reword 'Hi there'.",
        ("--repair", "recap", "--round", 2): "after message 1, and this asks for round 2 of mc05-012-0-",
    }.items():
        assert words in fork(*first, *options, expect=2).err


def test_at_the_bid_an_agreement_still_stands_against_the_locking_message(server):
    def respond(request):
        if "Your bid buys" in request.last:
            return move(stone=6)
        if "You speak first" not in request.text:
            return move(stone=4) if "Bid now" in request.last else move("Agreed.")
        opens = len(request.messages) == 2
        return move("I'll buy 6 stone, you buy 4 stone.") if opens else move("Actually, I'll buy 9 stone.", stone=9)

    server.respond = respond
    negotiate("run", "--pair", "local,local", "--scenario", "mc05-012", "--rounds", 1, "--out", "source")
    endings(label="binding_failure", at_bid=True, repair="commit-check")
    rounds = load("fork").rounds.set_index("game_id")
    (control,), (changed,) = arm("control"), arm("changed")
    assert rounds.agreed.all()
    assert rounds.binding_failure[[control.game_id, changed.game_id]].tolist() == [True, False]


def test_a_label_leaves_out_the_rounds_that_end_before_the_message():
    write_yaml("s.yaml", agents=["splitter"], scenarios="mc05-012", baselines=["no-talk"])
    negotiate("tournament", "s.yaml", "--out", "mixed")
    done = fork("--label", "suboptimal", "--round", 1, "--message", 1, "--games", 1, source="mixed")
    assert ("Left out: 2 rounds without a message 1" in done.err, done.json["fork"]["points"]) == (True, 2)
