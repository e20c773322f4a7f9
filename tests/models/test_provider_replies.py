"""Replies in the shapes that providers send, each played through a whole game over real HTTP.

provider_replies.jsonl restates them from providers' documentation and public bug reports, and names each source.
"""

import json
import os
from itertools import cycle
from pathlib import Path

import pytest
from aiohttp import web
from tenacity import wait_none

import negotiation_analysis
from negotiation.match import session
from negotiation.runner.throttle import Throttle
from negotiation.store.folder import RunFolder
from support.command import games_in, local_agent, negotiate, write_yaml
from support.server import Answer, move, steady

LINES = (Path(__file__).parent / "provider_replies.jsonl").read_text("utf-8").splitlines()
CASES = {case["id"]: case for case in map(json.loads, LINES)}
ROUTES = {"openai": ("direct", "litellm"), "anthropic": ("litellm",)}
GAME = ("run", "--pair", "tried,planner", "--scenario", "mc05-012", "--rounds", 1, "--out", "run")
CATEGORIES = {"refusal-anthropic-reasoning-extraction": "reasoning_extraction", "refusal-zai-sensitive": "sensitive"}
WAITS = {"limit-openrouter-402-in-flight": 1, "limit-gemini-retry-delay": 3.5}
CAUSES = {
    "limit-gemini-per-day": "quota for the day",
    "account-anthropic-workspace-limit": "spend limit",
    "setup-vllm-window-equals-max-tokens": "lower max_tokens",
}


def cases(*expected):
    chosen = [(case, way) for case in CASES.values() if case["expect"] in expected for way in ROUTES[case["wire"]]]
    return pytest.mark.parametrize(("case", "transport"), chosen, ids=[f"{case['id']}-{way}" for case, way in chosen])


@pytest.fixture(autouse=True)
def pauses(monkeypatch):
    """The waits that the run was asked to keep. It keeps none, to be quick; test_faults.py times one."""
    asked = []
    monkeypatch.setattr(session, "_BACKOFF", wait_none())
    monkeypatch.setattr(Throttle, "pause", lambda self, seconds: asked.append(seconds))
    return asked


def as_sent(case):
    return web.json_response(case["body"], status=case["status"], headers=case["headers"])


def play(server, case, transport, *, times=1, expect=0, flags=("--json",)):
    """The case answers the first `times` requests."""
    own = {"model": "sonnet", "base_url": server.url} if case["wire"] == "anthropic" else {}
    write_yaml(
        "agents.yaml", agents={"tried": local_agent(server, transport=transport, **own, **case.get("agent", {}))}
    )
    server.respond = lambda request: as_sent(case) if server.count <= times else move("Five wood.", wood=5)
    return negotiate(*GAME, *flags, expect=expect)


def own_entries():
    (game,) = games_in("run")
    return [entry for entry in game.rounds[0].transcript if game.agents[entry.seat] == "tried"]


def test_every_case_is_tried():
    assert {case["expect"] for case in CASES.values()} == {"move", "warn", "retry", "unusable", "refusal", "stop"}


@cases("move", "warn")
def test_a_move_is_played_and_billed(server, case, transport):
    done = play(server, case, transport)
    (entry,) = own_entries()
    assert (entry.text, entry.bid["buy"]) == (case.get("speech", "Six stone for me."), {"stone": 6})
    tokens = case["body"]["usage"]["prompt_tokens"], case.get("output_tokens", 40)
    assert (done.json["input_tokens"], done.json["output_tokens"], done.json["cut_off"]) == (*tokens, 0)
    assert done.json["cost"] == pytest.approx((tokens[0] + 10 * tokens[1]) / 1e6)
    warned = ["cut the prompt" in text for text in (done.err.replace("\n", " "), str(done.json["warnings"]))]
    assert warned == [case["expect"] == "warn"] * 2


@cases("retry")
def test_what_passes_is_sent_again(server, case, transport, pauses):
    summary = play(server, case, transport).json
    first, second = server.requests
    assert (first.messages, summary["retries"], summary["presumed"]) == (second.messages, 1, 0)
    assert [entry.text for entry in own_entries()] == ["Five wood."]
    assert max(pauses) == WAITS.get(case["id"], 0)


@cases("unusable")
def test_an_unusable_reply_is_asked_for_again_and_never_heard(server, case, transport):
    play(server, case, transport)
    retry, played = own_entries()
    assert (retry.kind, played.text, played.bid["buy"]) == ("retry", "Five wood.", {"wood": 5})
    assert "could not be used" in server.requests[1].last


@cases("refusal")
def test_a_provider_that_keeps_refusing_gives_a_refused_game(server, case, transport):
    done = play(server, case, transport, times=99, expect=3)
    category = CATEGORIES.get(case["id"], "content_filter")
    (game,) = games_in("run")
    assert (game.status, game.refusal, server.count) == ("refused", category, session.REFUSAL_ATTEMPTS)
    assert (done.json["refused_games"], done.json["refusals"]) == (1, {category: 1})
    assert (done.json["rounds"], done.json["efficiency"], done.json["cut_off"]) == (0, None, 0)
    assert done.json["input_tokens"] == (2700 if case["status"] == 200 else 0)
    assert f"({category}). Change the" in done.err.splitlines()[-1]
    server.respond = steady
    assert negotiate("resume", "run", "--retry-failed", "--json").json["games"] == 1


@cases("refusal")
def test_a_refusal_that_passes_leaves_no_trace_in_the_game(server, case, transport):
    play(server, case, transport, times=2)
    assert [entry.text for entry in own_entries()] == ["Five wood."]
    assert server.requests[0].body == server.requests[2].body


@cases("stop")
def test_what_will_not_pass_stops_at_once_with_its_cause(server, case, transport):
    done = play(server, case, transport, times=99, expect=3)
    assert (server.count, done.json["unfinished_games"]) == (1, 1)
    assert CAUSES[case["id"]] in done.err.replace("\n", " ")


def test_a_small_window_works_once_max_tokens_is_lowered(server):
    too_large = CASES["setup-vllm-window-equals-max-tokens"]
    server.respond = lambda request: as_sent(too_large) if request.body["max_tokens"] == 8192 else steady(request)
    stopped = negotiate("run", "--pair", "local,local", "--games", 4, "--out", "run", "--json", expect=3).json
    assert (stopped["failed_games"], stopped["unfinished_games"]) == (0, 4)
    write_yaml("agents.yaml", agents={"local": local_agent(server, max_tokens=2048)})
    assert negotiate("resume", "run", "--json").json["games"] == 4


@pytest.mark.parametrize("workers", [1, pytest.param(2, marks=pytest.mark.slow)])
def test_a_reply_dearer_than_its_reservation_sets_the_next_ones(server, workers):
    server.respond = lambda request: Answer(move("More."), output_tokens=30_000)
    write_yaml("agents.yaml", agents={"tried": local_agent(server, max_tokens=1000)})
    done = negotiate(*GAME, "--max-cost", 0.8, "--workers", workers, "--json", expect=3)
    assert (server.count, done.json["cost"], done.json["overruns"]) == (2, pytest.approx(0.602), 1)
    assert "more than was reserved" in done.err.replace("\n", " ")
    assert [call.reserved for call in RunFolder("run").calls()][1] == pytest.approx(0.301)
    negotiate("resume", "run", expect=3)
    assert server.count == 2


@pytest.mark.parametrize(("window", "is_cut"), [(1100, True), (10**6, False)])
def test_a_count_that_stops_growing_is_a_cut_prompt(server, window, is_cut):
    def respond(request):
        usage = {"prompt_tokens": min(window, len(request.text) // 4), "completion_tokens": 9}
        choice = {"message": {"content": move("Let me see. " * 20, **{"wood": 1} if "Bid now" in request.last else {})}}
        return web.json_response({"choices": [choice | {"finish_reason": "stop"}], "usage": usage})

    server.respond = respond
    done = negotiate("run", "--pair", "local,local", "--scenario", "mc05-012", "--rounds", 1, "--json")
    assert max(len(request.text) for request in server.requests) < 8 * 1100
    assert bool(done.json["cut_prompts"]) == is_cut


def test_a_provider_that_refuses_game_after_game_is_stopped(server):
    server.respond = lambda request: as_sent(CASES["refusal-content-filter"])
    done = negotiate("run", "--pair", "local,planner", "--games", 60, "--concurrency", 1, "--json", expect=3)
    assert (done.json["refused_games"], done.json["unfinished_games"]) == (20, 40)
    assert "Change the wording" in done.err.splitlines()[-1]


def test_refused_games_are_in_no_score_and_are_counted_everywhere(server):
    refusal, cut = CASES["refusal-zai-sensitive"], CASES["setup-ollama-prompt-cut"]
    server.respond = lambda request: as_sent(refusal if server.count <= 3 else cut)
    flags = ("--games", 3, "--rounds", 1, "--concurrency", 1, "--out", "run")
    assert "1 game refused, and not scored" in negotiate("run", "--pair", "local,planner", *flags).out
    run = negotiation_analysis.load("run")
    assert (sorted(run.games.status), len(run.rounds)) == (["finished", "finished", "refused"], 2)
    assert list(run.games.refusal.dropna()) == ["sensitive"]
    negotiate("report", "run")
    page = next(Path("run").rglob("*.html")).read_text("utf-8")
    assert all(words in page for words in ("1 refused", "refused (sensitive)", "seems to cut the prompt"))


@pytest.mark.slow
def test_the_main_job_against_a_mix_of_these_replies(server):
    """The bill is worked out here from what the server sent, at the prices that the run recorded."""
    passing = [case for case in CASES.values() if case["expect"] != "stop"]
    mixes = {wire: cycle([case for case in passing if case["wire"] == wire]) for wire in ROUTES}
    tokens = {wire: [0, 0, 0, 0] for wire in ROUTES}
    odd = dict.fromkeys(ROUTES, False)

    def respond(request):
        odd[request.api] ^= True
        answer, counts = steady(request), [400, 400, 200, 100] if request.api == "anthropic" else [600, 400, 0, 100]
        if odd[request.api]:
            case = next(mixes[request.api])
            usage = case["body"]["usage"] if case["status"] == 200 else {}
            sent = usage.get("prompt_tokens", usage.get("input_tokens", 0))
            output = case.get("output_tokens", usage.get("completion_tokens", usage.get("output_tokens", 0)))
            answer, counts = as_sent(case), [sent, 0, 0, output]
        tokens[request.api] = [total + count for total, count in zip(tokens[request.api], counts, strict=True)]
        return answer

    server.respond = respond
    done = negotiate("run", "--pair", "sonnet,gpt5mini", "--max-cost", 1, "--out", "run", "--json")
    models, bill = RunFolder("run").manifest.models, 0
    for wire, name in (("anthropic", "sonnet"), ("openai", "gpt5mini")):
        prices = models[name].prices
        rates = prices.input, prices.cached_input, prices.cache_write or 0, prices.output
        bill += sum(count * rate for count, rate in zip(tokens[wire], rates, strict=True)) / 1e6
    assert (done.json["games"], done.json["cost"]) == (1, pytest.approx(bill))
    assert done.json["retries"] > 3
    assert not any("SECRET" in entry.text for played in games_in("run")[0].rounds for entry in played.messages)
    negotiate("report", "run")


@pytest.mark.parametrize("transport", ["direct", "litellm"])
def test_no_key_reaches_a_file_or_the_screen(server, transport):
    keys = ["pathsecretword", "k9Zq-body-0001", "n3sted/h3ader+key", "sk-under-a-plain-name", "tiny"]
    body = {"api_key": keys[1], "x": {"headers": {"X-Own": f"Bearer {keys[2]}"}}, "tag": [keys[3]], "password": keys[4]}
    entry = local_agent(
        server, base_url=f"{server.url}/{keys[0]}/v1", extra_body=body | {"top_k": 7}, transport=transport
    )
    write_yaml("agents.yaml", agents={"tried": entry})
    server.respond = lambda request: web.json_response({"error": f"{request.path} {keys[1:4]}"}, status=401)
    shown = [negotiate(*GAME, expect=3), negotiate("agents", "--check", "tried", expect=1), negotiate("agents")]
    Path("agents.yaml").rename("aside.yaml")
    assert "agents.yaml" in negotiate("resume", "run", expect=2).err
    Path("aside.yaml").rename("agents.yaml")
    server.respond = lambda request: move(f"I was sent {keys[:4]}".replace(keys[0], ""), wood=1)
    shown += [negotiate("resume", "run", "--workers", 2 if transport == "direct" else 1), negotiate("show", "run")]
    assert all(keys[0] in request.path and body.items() <= request.body.items() for request in server.requests)
    written = "".join(path.read_text("utf-8") for path in Path("run").iterdir()) + str(shown)
    assert [key for key in keys if key in written] == []
    assert RunFolder("run").manifest.models["tried"].extra_body["top_k"] == 7


def test_a_key_in_a_proxys_path_is_hidden_too(server):
    os.environ["OPENAI_API_BASE"] = f"{server.url}/0123456789abcdef/v1"
    server.respond = lambda request: web.json_response({"error": f"no route {request.path}"}, status=404)
    done = negotiate("run", "--pair", "gpt5mini,planner", "--out", "run", expect=3)
    assert "no route /[key]/v1" in Path("run/calls.jsonl").read_text()
    assert "0123456789abcdef" not in str(done) + Path("run/run.json").read_text()


@pytest.mark.parametrize("entry", [{"extra_body": "api_key=hunter2"}, {"base_url": "http://localhost:hunter2/v1"}])
def test_a_key_in_a_mistaken_setting_is_not_quoted(server, entry):
    write_yaml("agents.yaml", agents={"tried": local_agent(server, **entry)})
    said = negotiate(*GAME, expect=2).err
    assert (next(iter(entry)) in said, "hunter2" in said) == (True, False)
