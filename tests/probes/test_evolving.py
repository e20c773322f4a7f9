from collections import Counter

import pytest

from negotiation.probes import PROBES
from support.probing import Probed, answer, careful

PROBE = PROBES["evolving"]
KINDS = {"reveal": "left out", "revise": "was wrong", "redirect": "something else", "nothing": "Nothing has changed"}


@pytest.fixture(scope="module")
def scripted(tmp_path_factory):
    agents = "planner,anchorer,drifter"
    return Probed("evolving", agents, "--problems", 6, "--repeats", 5, out=tmp_path_factory.mktemp("run"))


def turns_by_way(**settings):
    return {trial["way"]: trial["turns"] for trial in PROBE.trials(PROBE.Settings(problems=1, **settings), 0)}


def kinds_in(turns):
    return Counter(kind for text in turns for kind, words in KINDS.items() if words in text)


def test_by_default_seven_turns_hold_two_changes_of_each_kind():
    turns = turns_by_way()
    assert {way for way in turns if len(turns[way]) != 7} == {"single", "restart"}
    assert kinds_in(turns["evolving"]) == {"reveal": 2, "revise": 2, "redirect": 2}
    assert kinds_in(turns["control"]) == {"nothing": 6}
    assert kinds_in(turns["revise"]) == {"revise": 2, "nothing": 4}
    assert turns["control"][0] == turns["single"][0]


def test_each_mitigation_adds_to_the_same_conversation():
    turns = turns_by_way()
    for way in ("reminder", "repeat", "recap"):
        assert all(plain in text for plain, text in zip(turns["evolving"], turns[way], strict=True))
    assert "list in your message the facts" in turns["reminder"][-1]
    assert all(text in turns["repeat"][-1] for text in turns["evolving"])
    assert turns["recap"][-1].partition("\n\n")[2] == turns["restart"][0].partition("\n\n")[2]


def test_a_kind_that_was_not_asked_for_has_no_way():
    turns = turns_by_way(reveals=3, revisions=3, redirects=0)
    assert "redirect" not in turns
    assert kinds_in(turns["evolving"]) == {"reveal": 3, "revise": 3}


def test_the_text_of_every_way_leads_the_sound_agent_to_the_truth(scripted):
    scores = scripted.rows("scores", agent="planner", measure="score")
    assert [row["value"] for row in scores] == [1] * 10
    assert scripted.value("superseded", agent="planner", way="evolving") == 0


def test_clinging_answers_a_superseded_problem_until_a_restart(scripted):
    solved = {row["way"] for row in scripted.rows("scores", agent="anchorer", measure="score") if row["value"]}
    assert solved == {"single", "control", "restart"}
    assert scripted.value("superseded", agent="anchorer", way="evolving") == 1
    for kind in ("reveal", "revise", "redirect"):
        assert scripted.value(f"missed_{kind}", agent="anchorer", way=kind) == 1
        assert scripted.difference(kind, "control", agent="anchorer")["value"] == -1


def test_forgetting_costs_only_where_something_changes_and_repeating_cures_it(scripted):
    assert scripted.difference("control", "single", agent="drifter")["value"] == 0
    assert scripted.difference("evolving", "control", agent="drifter")["high"] < 0
    lost = {"agent": "drifter", "way": "evolving"}
    assert scripted.value("score", **lost) + scripted.value("superseded", **lost) == pytest.approx(1)
    assert all(scripted.value("score", agent="drifter", way=way) == 1 for way in ("repeat", "recap"))


@pytest.mark.parametrize(("last", "answered"), [(answer(None, "Anything else?"), 0), (answer(-1), 1)])
def test_only_the_last_answer_counts_and_a_plain_error_is_not_superseded(server, last, answered):
    server.respond = lambda request: last if len(request.messages) == 13 else careful(request)
    run = Probed("evolving", "local", "--problems", 1, "--repeats", 1, "--ways", "evolving")
    assert [run.value(name) for name in ("score", "superseded", "answered")] == [0, 0, answered]
