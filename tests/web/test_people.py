"""Studies with people, through the real command and HTTP."""

import json
import socket
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest

from negotiation.repairs import REPAIRS
from negotiation_analysis import load
from support.command import games_in, local_agent, negotiate, write_yaml
from support.people import Participant, eventually, fetch
from support.server import Error, move

RUN = "run --scenario market.yaml --out run --completion-code C0DE --pair"


@pytest.mark.slow
def test_a_leavers_place_is_offered_again_and_the_partner_gets_the_code(serve):
    served = serve(f"{RUN} browser,browser --rounds 1 --timeout 2")
    ann, bob = (Participant(served.link("Play"), name).join() for name in ("ann", "bob"))
    assert Participant(ann.link, "late").send("join", {"answer": 2}).status == 409
    ann.move("I'll take 9 stone.", {"stone": 9})
    told, left = ann.turn(), bob.turn()
    assert (told["stage"], told["code"], left["stage"], left["code"]) == ("partner_left", "C0DE", "timed_out", None)
    assert bob.join().page()["stage"] == "timed_out"

    cat, dan = (Participant(ann.link, name).join() for name in ("cat", "dan"))
    cat.move("I'll take 9 stone.", {"stone": 9})
    assert dan.play({"wood": 10})["points"] == 25
    assert (cat.turn()["points"], cat.received[-1].count("C0DE"), served.end()) == (21, 1, 0)

    run = load("run")
    seated = run.games[["status", "participant_0", "participant_1"]].to_numpy().tolist()
    assert seated == [["abandoned", "ann", "bob"], ["finished", "cat", "dan"]]
    assert run.seats[["participant", "word"]].to_numpy().tolist()[0] == ["cat", "kept"]
    assert (run.rounds["efficiency"].tolist(), run.unfinished, run.failed, run.abandoned) == ([1], 0, 0, 1)
    assert "1 game abandoned" in served.said and "failed" not in served.said
    summary = negotiate("resume", "run", "--retry-failed", "--json").json
    assert [summary[name] for name in ("games", "abandoned_games", "failed_games", "unfinished_games")] == [1, 1, 0, 0]
    for table in ("games", "rounds", "seats", "messages"):
        text = negotiate("export", "run", "--table", table, "--pseudonyms").out
        assert ",P003,P004," in text and not any(f",{name}," in text for name in ("ann", "bob", "cat", "dan"))


def test_a_seat_is_sent_nothing_that_it_may_not_know(serve, server):
    server.respond = lambda request: move("unheard", wood=7) if "Bid now" in request.last else move("lost words")
    served = serve(f"{RUN} browser,local --rounds 1 --turns 1 --drop 1 --repair partner-notes@1 --games 2 --watch")
    ann, watch = Participant(served.link("Play"), "ann"), served.link("Watch")
    ann.send("welcome")
    ann.join().move("hello")
    before = ann.turn()
    eventually(lambda: server.count == 2 and Path("run/calls.jsonl").read_text().count('"reply"') == 4)
    assert ann.page()["version"] == before["version"] and "7 wood" not in "".join(ann.received)
    assert "C0DE" not in "".join(ann.received)
    assert "Your partner bought 7 wood" in json.dumps(ann.play())
    everything = "".join(ann.received + [ann.send(name).text for name in ("", "script.js", "style.css")])
    secrets = ["boat-of-one", "SECRET", "lost words", "unheard", "test-key", "market-0", watch.split("/")[-2], 'local"']
    assert [secret for secret in secrets if secret in everything] == []
    assert "tower-of-zero" in everything and "drop" not in "".join(ann.received[:-3]).lower()
    assert [ann.send(path).status for path in ("overview", "game", "../../run/run.json")] == [404] * 3
    assert fetch(f"{watch.rsplit('/', 2)[0]}/{ann.link.split('/')[-2]}/overview").status == 404
    # The second game, in which the model speaks first, has nobody yet.
    assert {json.loads(line)["job"] for line in Path("run/calls.jsonl").read_text().splitlines()} == {
        games_in("run")[0].game_id
    }


def test_the_guards(serve):
    Path("consent.txt").write_text("We keep your <b>words</b>.", encoding="utf-16")
    served = serve(f"{RUN} browser,planner --games 2 --words 5 --consent consent.txt --public-url https://lab.test/x")
    assert served.link("Play").startswith("https://lab.test/x/play/")
    kept = json.loads(Path("run/link.json").read_text())
    link = f"http://127.0.0.1:{kept['port']}/play/{kept['token']}/"
    assert Path("run/link.json").stat().st_mode & 0o077 == 0
    ann = Participant(link, "5f3a9c0e77b1")
    assert ann.send("welcome").json["consent"] == "We keep your <b>words</b>."
    assert [ann.send("join", body).status for body in ({"answer": 2}, {"consent": True, "answer": 0})] == [422, 422]
    assert ann.send("state").status == 403 and not Path("run/people.jsonl").read_text()
    ask = ann.join().turn()["game"]["ask"]["name"]

    assert "default-src 'none'" in fetch(link).headers["Content-Security-Policy"]
    assert fetch(link[:-1] + "?participant=a").headers["Location"] == f"{kept['token']}/?participant=a"
    for wrong in (link[:-2] + "/", link[:-2] + "%C3%A9/", link.split("/play")[0] + "/"):
        assert fetch(wrong).status == 404
    for headers, status in [
        ({"Host": "other.test"}, 403),
        ({"Host": "other.test@localhost"}, 403),
        ({"Host": "["}, 403),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"X_Seat_Key": "0" * 48}, 403),
        ({"X_Seat_Key": ""}, 403),
        ({"Content_Type": "text/plain"}, 415),
        ({"Host": "lab.test", "Origin": "https://lab.test"}, 200),
        ({"Origin": link.split("/play")[0]}, 200),
    ]:
        assert ann.send("preview", {"buy": {}}, **headers).status == status, headers
    for name in ("", "=1+1", "<b>", "a" * 81, "a\n"):
        assert Participant(link, name).send("join", {"consent": True, "answer": 2}).status == 400
    assert "can play once" in Participant(link, ann.name).send("join", {"consent": True, "answer": 2}).text

    for body, status, words in [
        ({"bid": {"buy": {"gold": 7}}}, 422, "over the budget 18"),
        ({"bid": {"buy": {"gold": 1, "wood": 1, "stone": 1}}}, 422, "at most 2 types"),
        ({"bid": {"buy": {"tin": 1}}}, 422, "not a known resource"),
        ({"bid": {"buy": {"gold": -1}}}, 400, "whole numbers"),
        ({"bid": {"buy": {"gold": 0.5}}}, 400, "whole numbers"),
        ({"text": "one two three four five six"}, 422, "Your message has 6 words"),
        ({"text": "I am 5F3A9C0E77B1"}, 422, "leave your participant id out"),
        ({"text": " " * 2001}, 422, "2,000 characters"),
        ({"text": "a" * 40_000}, 413, ""),
        ({"seat": 1}, 400, ""),
        ({"ask": "stale"}, 409, "already been made"),
    ]:
        response = ann.send("move", {"ask": ask} | body)
        assert (response.status, words in response.text) == (status, True), response
    assert [ann.send("move", raw).status for raw in (b"\xff", b"[" * 9000)] == [400, 400]
    assert not Path("run/calls.jsonl").read_text()
    found = ann.send("preview", {"buy": {"stone": 7, "wood": 1}}).json
    assert [found[name] for name in ("cost", "left", "points", "runs")] == [8.5, 9.5, 14, "tower-of-zero × 2"]
    assert ann.send("preview", {"buy": {"stone": 12}}).json["points"] == 0
    assert [ann.send("move", {"ask": ask, "text": "hi"}).status for _ in range(2)] == [200, 409]

    with socket.create_connection(("127.0.0.1", kept["port"])) as raw:
        raw.sendall(b"GET / HTTP/1.1\r\nno header\r\n\r\n")
        assert b" 400 " in raw.recv(100)
    eventually(lambda: 429 in [ann.send("state").status for _ in range(60)])
    assert Participant(link, "bob").join().turn()["stage"] == "playing"
    assert served.end(interrupt=True) == 130 and "Traceback" not in served.said


@pytest.mark.slow
def test_the_link_and_the_move_survive_a_crash(serve, server):
    served = serve(f"{RUN} browser,local --rounds 2 --games 2 --no-lock --turns 1")
    ann = Participant(served.link("Play"), "ann").join()
    ann.move("first words")
    before = ann.turn()
    eventually(lambda: Path("run/calls.jsonl").read_text().count('"event":"reply"') == 2)
    served.kill()
    with Path("run/people.jsonl").open("a") as file:
        file.write('{"event":"joi')
    served = serve("resume run")
    assert served.link("Play") == ann.link
    assert (ann.turn()["game"], server.count) == (before["game"], 2)
    assert ann.play()["code"] == "C0DE"
    assert served.end(interrupt=True) == 130
    served = serve("resume run")
    bob = Participant(served.link("Play"), "bob").join()
    assert [ann.join().page()[name] for name in ("stage", "code")] == ["finished", "C0DE"]
    assert (bob.play()["stage"], served.end()) == ("finished", 0)
    assert [game.participants for game in games_in("run")] == [("ann", None), (None, "bob")]


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--completion-code X", "--completion-code is for people who play as `browser`"),
        ("--port 8000", "or for --watch"),
        ("--pair browser,planner --workers 2", "leave out --workers"),
        ("--pair browser,planner --consent none.txt", "none.txt"),
        ("--pair browser,planner --consent none.txt --dry-run", "none.txt"),
        ("--pair browser,planner --timeout 0", "timeout"),
        ("--pair browser,planner --public-url lab", "must be a URL"),
        ("--pair browser,planner --port TAKEN", "Address already in use"),
        ("--pair browser,human", "Seat both people as `browser`"),
        ("--watch --port TAKEN", "Address already in use"),
    ],
)
def test_what_cannot_be_served_is_refused_before_anything_is_written(home, flags, message):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        given = flags.replace("TAKEN", str(taken.getsockname()[1])).split()
        assert message in negotiate("run", "--out", "run", *given, expect=2).err
    assert not Path("run").exists()


def test_an_older_agents_file_keeps_its_own_browser(server):
    write_yaml("agents.yaml", agents={"browser": local_agent(server)})
    assert negotiate("run", "--pair", "browser,planner", "--rounds", 1, "--json").json["calls"] == server.count > 0


@pytest.mark.slow
def test_a_run_with_a_leaver_is_reported_gated_and_explained(serve):
    served = serve(f"{RUN} browser,planner --rounds 1 --games 2 --timeout 1")
    Participant(served.link("Play"), "leaver-77").join().page(lambda page: page["stage"] == "timed_out")
    for name in ("stayer-11", "stayer-22"):
        Participant(served.link("Play"), name).join().play()
    assert served.end() == 0
    said = negotiate("report", "run", "--pseudonyms", "--out", "shown").out
    page = Path("shown/report.html").read_text()
    assert "1 game that a participant abandoned" in page and "participant P003" in page and "failed game" not in said
    texts = [path.read_bytes() for path in Path("shown").rglob("*.*")]
    assert not any(name in text for name in (b"leaver-77", b"stayer-") for text in texts)
    assert "over 2 matched games" in negotiate("check", "run", "--baseline", "run").out
    assert "a person cannot be asked" in "".join(negotiate("explain", "run", expect=None)[1:])


@pytest.mark.slow
def test_every_repair_and_condition_can_be_played(serve):
    conditions = {"rounds": 2, "turns": 2, "partner": ["stable", "strangers"], "lock": [True, False]}
    design = {"pairs": [["browser", "planner"]], "scenarios": "market.yaml", "conditions": conditions, "games": 1}
    repairs = [name if name != "summary" else "summary=1" for name in REPAIRS]
    write_yaml("study.yaml", **design, repairs=repairs, baselines=["no-talk", "transparent"])
    served = serve("tournament study.yaml --out run")
    link, count = served.link("Play"), 4 * len(REPAIRS) + 2
    people = [Participant(link, f"p{number}").join() for number in range(count)]
    with ThreadPoolExecutor(8) as pool:
        assert {page["stage"] for page in pool.map(lambda one: one.play({"wood": 2}), people)} == {"finished"}
    assert served.end() == 0
    games = {game.participants[0]: game for game in games_in("run")}
    for person in people:
        game, text = games[person.name], "".join(person.received)
        assert ('"name": "boat-of-one"' in text) == game.conditions.transparent
        assert "Round 1: " in text and "Round 2: " in text and "{resource" not in text
        assert all(played.purchases[0] == {"wood": 2} for played in game.rounds)
        assert ("Your bid buys 2 wood" in text) == (game.repairs == ("commit-check",))
        assert '"kind": "question"' in text or game.repairs not in [("threads",), ("partner-notes",)]


@pytest.mark.slow
def test_leavers_cannot_make_a_run_pay_without_end(serve, server):
    server.respond = lambda request: move("Go on.")
    served = serve(f"{RUN} local,browser --rounds 1 --timeout 0.3")
    for number in range(3):
        visitor = Participant(served.link("Play"), f"p{number}").join()
        visitor.page(lambda page: page["stage"] == "timed_out")
    assert served.end() == 3 and "Abandoned games have used as many calls" in served.said
    assert (server.count, [game.status for game in games_in("run")]) == (3, ["abandoned"] * 3)

    served = serve("resume run --timeout 60 --max-cost 0.0061")
    assert served.end() == 3 and "The cap" in served.said and server.count == 3
    server.respond = lambda request: move("Locked.", stone=3)
    served = serve("resume run --max-cost 5")
    assert Participant(served.link("Play"), "stays").join().play()["stage"] == "finished"
    assert served.end() == 0 and games_in("run")[-1].game_id.endswith("-take4")


@pytest.mark.slow
def test_a_crowd_gets_whole_games_under_the_cap(serve, server):
    server.respond = lambda request: move("Mine.", wood=4)
    served = serve(f"{RUN} browser,local --games 30 --max-cost 0.25")
    people = [Participant(served.link("Play"), f"p{number}").join() for number in range(30)]
    with ThreadPoolExecutor(30) as pool:
        pages = list(pool.map(Participant.play, people))
    assert served.end() == 3 and {page["code"] for page in pages} == {"C0DE"}
    finished = sum(page["stage"] == "finished" for page in pages)
    assert 0 < finished == len(games_in("run")) < 30 and 0.002 * server.count == pytest.approx(0.008 * finished)
    assert 0.002 * server.count <= 0.25


@pytest.mark.slow
def test_people_get_the_code_when_the_model_cannot_go_on(serve, server):
    server.respond = lambda request: Error(401, "bad key sk-openai-test-key")
    served = serve(f"{RUN} local,browser --games 3")
    ann = Participant(served.link("Play"), "ann")
    page = ann.send("join", {"answer": 2}).json
    page = ann.turn() if page["stage"] != "stopped" else page
    assert (page["stage"], page["code"], served.end()) == ("stopped", "C0DE", 3)
    assert "bad key" not in "".join(ann.received) and server.count == 1


@pytest.mark.slow
def test_whoever_waits_in_vain_gets_the_code_and_whoever_has_gone_gets_no_partner(serve):
    served = serve(f"{RUN} browser,browser --rounds 1 --timeout 2")
    gone, ann, bob = (Participant(served.link("Play"), name) for name in ("gone", "ann", "bob"))
    assert gone.join().turn()["code"] == "C0DE"
    assert ann.join().turn()["stage"] == "unmatched"
    assert bob.join().page()["stage"] == "waiting"
    ann.send("more-time", {})
    first = ann.turn()
    assert [ann.send("more-time", {}).json["game"]["ask"]["extensions"] for _ in range(3)] == [1, 0, 0]
    assert first["game"]["ask"]["extensions"] == 2 and bob.page()["stage"] == "playing"
