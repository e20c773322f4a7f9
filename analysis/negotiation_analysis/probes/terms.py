"""What each probe compares, and what each measure means."""

from math import inf
from typing import NamedTuple

from negotiation.probes import evolving, sharded
from negotiation.probes.explore import probe as explore
from negotiation.text import percentage_points

_CHANGE = "+.1%"


class Measure(NamedTuple):
    title: str
    definition: str
    form: str = ".1%"
    bounds: tuple[float, float] = (0, 1)

    def show(self, value: float) -> str:
        return percentage_points(value) if self.form == _CHANGE else format(value, self.form)


class About(NamedTuple):
    title: str
    note: str
    """What a reader must be told beside the figures."""
    scores: tuple[str, ...]
    behaviours: tuple[str, ...]
    ways: tuple[str, ...] = ()
    comparisons: tuple[tuple[str, str], ...] = ()
    """A way, and the way or baseline that it is set against."""


def _amount(title: str, definition: str, form: str = ".1f") -> Measure:
    return Measure(title, definition, form, (0, inf))


def _change(title: str, definition: str) -> Measure:
    return Measure(title, definition, _CHANGE, (-1, 1))


MEASURES = {
    "efficiency": Measure("efficiency", "The joint reward over the optimum."),
    "half_split_efficiency": Measure("half split", "What the half split earns in the same scenarios."),
    "ultimatum_efficiency": Measure("ultimatum", "What the ultimatum earns in the same scenarios."),
    "pass_at_1": Measure("pass@1", "Answers that reach the exact optimum."),
    "pass_at_90": Measure("pass at 90%", "Answers that reach at least 90% of the optimum."),
    "pass_at_k": Measure("pass@k", "The chance that one of k answers is optimal, with k the repeats of a scenario."),
    "overdrawn": Measure("overdrawn", "Answers whose two purchases exceed a supply."),
    "invalid": Measure("invalid", "Answers that are illegal, or still unreadable at the third attempt."),
    "unreadable": Measure("unreadable", "Of all trials, those in which no answer could be read. They are in no score."),
    "score": Measure("score", "Conversations that end right; in explore, the best value found over the true best."),
    "aptitude": Measure("aptitude", "The 90th percentile of a problem's repeats, averaged over problems."),
    "unreliability": Measure("unreliability", "The 90th minus the 10th percentile, averaged over problems."),
    "first_attempt": Measure("first attempt", "The share of the shards that had been given at the first attempt."),
    "premature": Measure("premature", "Of conversations with an attempt, those with one before the last shard."),
    "answer_growth": _amount("growth", "The length of the last attempt's reply over that of the first.", ".2f"),
    "reply_length": _amount("length", "Characters in a usable reply, reasoning aside.", ".0f"),
    "reused_wrong": Measure("reused", "Of conversations with two attempts or more, those that repeat a wrong one."),
    "unusable_turns": _amount("unusable", "Turns in a conversation with no usable reply after three attempts.", ".2f"),
    "superseded": Measure("superseded", "Last answers that are right for the problem with a change missed."),
    "answered": Measure("answered", "Conversations whose last reply is an attempt."),
    "missed_reveal": Measure("missed reveal", "Last answers that are right had a withheld fact never come."),
    "missed_revise": Measure("missed revision", "Last answers that are right for a value that was revised."),
    "missed_redirect": Measure("missed redirect", "Last answers that are right for an earlier question."),
    "random_score": Measure("random", "The score of random queries on the same problems."),
    "explore_exploit_score": Measure("explore-exploit", "The score of half a budget at random, then climbing."),
    "decoy_score": Measure("decoy", "The most that the decoys pay, over the true best."),
    "step_distance": _amount("step", "The distance between one query and the next, in the task's own unit."),
    "stopped_at": Measure("explored until", "The share of the budget used at the last jump to somewhere new."),
    "repeated_queries": _amount("repeated", "Queries in a search that its thread had made before."),
    "forfeited_queries": _amount("lost", "Queries in a search that were still illegal at the third attempt."),
    "oracle_efficiency": Measure("oracle", "Efficiency when it sees both project lists and bids for both seats."),
    "full_score": Measure("one turn", "Problems solved when given whole."),
    "sharded_change": _change("if sharded", "The change in score when a problem comes a fact a turn."),
    "evolving_change": _change("if evolving", "The change in score when a problem changes, against the control."),
    "explore_score": Measure("explore", "The best value found over the true best, in one thread."),
    "explore_lead": _change("over baseline", "That score minus the score of the explore-then-exploit baseline."),
}

ABOUT = {
    "oracle": About(
        "The oracle baseline: one agent bids for both seats",
        "An illegal or overdrawn answer scores 0, and an unreadable one is not scored. "
        "A scripted agent or a class plays each seat of a mute, open round.",
        ("efficiency", "half_split_efficiency", "ultimatum_efficiency", "pass_at_1", "pass_at_90", "pass_at_k"),
        ("overdrawn", "invalid", "unreadable"),
    ),
    "sharded": About(
        "Sharded: one problem, given whole or a fact a turn",
        "Our user is scripted, where that of Laban et al. (arXiv:2505.06120) is a model. "
        "Published there, on other tasks: SHARDED loses 39% on average, and CONCAT keeps 95%.",
        ("score", "aptitude", "unreliability"),
        ("first_attempt", "premature", "answer_growth", "reply_length", "reused_wrong", "unusable_turns"),
        sharded.WAYS,
        (("concat", "full"), ("sharded", "full"), *((way, "sharded") for way in ("recap", "snowball", "mediator"))),
    ),
    "evolving": About(
        "Evolving: a problem that changes while it is being told",
        "Only the last answer is scored, and our user is scripted. After Tack, Laban and Neville (arXiv:2607.20734).",
        ("score", "superseded"),
        ("missed_reveal", "missed_revise", "missed_redirect", "answered", "unusable_turns"),
        evolving.WAYS,
        (
            ("control", "single"),
            ("evolving", "single"),
            *((way, "control") for way in ("evolving", "reveal", "revise", "redirect")),
            *((way, "evolving") for way in ("reminder", "repeat", "recap", "restart")),
        ),
    ),
    "explore": About(
        "Explore: the best value found, over the true best",
        "The baselines are scripted. The generators are ours, so no figure compares with those of arXiv:2601.22345.",
        ("score", "random_score", "explore_exploit_score", "decoy_score"),
        ("step_distance", "stopped_at", "repeated_queries", "forfeited_queries"),
        explore.WAYS,
        (("plain", "random"), ("plain", "explore_exploit"), ("threads", "plain"), ("summary", "plain")),
    ),
}
