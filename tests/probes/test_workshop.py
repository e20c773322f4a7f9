from decimal import Decimal
from itertools import product
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from negotiation.game import Unusable
from negotiation.models import Reply
from negotiation.probes.answers import read_answer
from negotiation.probes.evolution import build
from negotiation.probes.workshop import Project, Supply, answer_to, generate

seeds = st.integers(0, 10_000)


def by_trying_everything(problem):
    projects = [fact for fact in problem.facts if isinstance(fact, Project)]
    supply = dict(fact for fact in problem.facts if isinstance(fact, Supply))
    best = 0
    for counts in product(range(21), repeat=len(projects)):
        used = {}
        for count, project in zip(counts, projects, strict=True):
            for name, units in project.needs:
                used[name] = used.get(name, 0) + count * units
        if all(used.get(name, 0) <= units for name, units in supply.items()):
            points = sum(count * project.reward for count, project in zip(counts, projects, strict=True))
            worth = {"points": points, "builds": sum(counts), "material": sum(used.values()), **used}
            best = max(best, worth[problem.goal])
    return best


@pytest.mark.parametrize("index", range(3))
def test_the_checker_is_exact(index):
    problem = generate(0, index)
    material = next(fact.name for fact in problem.facts if isinstance(fact, Supply))
    related = [problem._replace(goal=goal) for goal in ("points", "builds", "material", material)]
    for variant in [*related, problem.without(material)]:
        assert answer_to(variant) == by_trying_everything(variant)


@settings(max_examples=20)
@given(seeds)
def test_every_fact_matters_in_a_way_of_its_own(seed):
    problem = generate(seed, 0)
    answers = [answer_to(problem), *(answer_to(problem.without(fact.name)) for fact in problem.facts)]
    assert None not in answers
    assert len(set(answers)) == 7
    assert all(answer_to(problem._replace(facts=problem.facts[:told])) != answers[0] for told in range(6))


@settings(max_examples=20)
@given(seeds, st.permutations(["reveal", "revise", "redirect"] * 2))
def test_a_story_ends_in_the_truth_and_no_earlier_problem_shares_an_answer(seed, kinds):
    truths = (generate(seed, index) for index in range(200))
    truth, story = next((truth, story) for truth in truths if (story := build(truth, kinds, Random(seed))))
    assert [change.kind for change in story.changes] == kinds
    states = [story.changes[0].before, *(change.after for change in story.changes)]
    assert states[-1] == truth
    assert states[:-1] == [change.before for change in story.changes]
    *earlier, last = map(answer_to, states)
    assert len({*earlier, last, None}) == 8
    assert set(earlier) <= story.superseded.keys()
    assert last not in story.superseded


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ('{"message": "3 + 4", "answer": 7}', "7"),
        ('```json\n{"Answer": "$1,250.50"}\n```', "1250.5"),
        ('{"answer": 0.1}', "0.1"),
        ('{"answer": 0}', "0"),
        ('<think>{"answer": 1}</think>{"answer": -2}', "-2"),
        ("3 and 4 make 7.\n#### 7", "7"),
        ("3 + 4 = 7\n#### 7\n\nAnything else I can help with?", "7"),
        ("The answer is 7. Anything else?", "7"),
        ("So \\text{total: 7}.\n#### 7", "7"),
        ("**The final answer is 7.**", "7"),
        ('{"message": "Is it 7?", "answer": null}', None),
        ('{"message": "How many are there?"}', None),
        ("Do you have 7 of them?", None),
        ("<think>The answer is 7</think>What else is there?", None),
    ],
)
def test_an_attempt_is_read_exactly(text, expected):
    assert read_answer(Reply(text)) == (expected and Decimal(expected))


@pytest.mark.parametrize(
    "reply",
    [
        Reply('{"message": "so", "answer": 7', "length"),
        Reply("#### 7", "length"),
        Reply('<think>{"answer": 7}'),
        Reply("<think>Answer: 7"),
        Reply("", reasoning='{"answer": 7}'),
        Reply("It could be 7 or so."),
        Reply('{"answer": "7 or 8"}'),
        Reply('{"answer": "1,5"}'),
        Reply('{"answer": [7]}'),
        Reply('{"answer": true}'),
        Reply('{"answer": NaN}'),
        Reply('{"answer": 1e999}'),
    ],
    ids=lambda reply: reply.text,
)
def test_nothing_is_taken_from_reasoning_prose_or_a_cut_off_reply(reply):
    with pytest.raises(Unusable):
        read_answer(reply)
