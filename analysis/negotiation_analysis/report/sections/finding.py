"""The finding: the first screen, and then how sure it is. Each sentence is only as strong as its interval."""

from collections.abc import Iterator

import pandas as pd

from negotiation.text import counted
from negotiation_analysis import stats
from negotiation_analysis.report.blocks import Block, Heading, Hint, Prose, Table
from negotiation_analysis.report.cells import each, figure, number
from negotiation_analysis.report.sections.answers import CAUSE_WORDS, answers, judge_is_next
from negotiation_analysis.report.sections.forks import fork_answers
from negotiation_analysis.report.sections.ledger import loss_chart
from negotiation_analysis.report.sections.obstacles import ceiling
from negotiation_analysis.report.sections.profile import probe_finding
from negotiation_analysis.report.sections.reader import false_breaches, unconfirmed
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, direction, effect, joined, sentence, stated
from negotiation_analysis.stats.averages import mean_of
from negotiation_analysis.stats.intervals import Bounds
from negotiation_analysis.stats.losses import share_of_points

AIMED_AT = {
    "loss_poor_plan": ("share-projects", "theory-of-mind", "threads", "restart", "summary"),
    "loss_broken_promise": ("commit-check",),
    "loss_no_agreement": ("structured-plan", "mediator"),
    "loss_left_open": ("structured-plan", "mediator"),
}
"""The repairs that address each loss, the most direct first."""
_SIMPLE_PLAY = ("half_split_efficiency", "ultimatum_efficiency")
_NO_REPAIR = {
    "loss_invalid": Hint(
        "No repair addresses unusable replies. Read them in the transcripts, and check in agents.yaml:",
        "response_format, max_tokens",
    ),
    "loss_unread": Hint("That loss has no known cause, since the reader could not tell what was promised."),
    "loss_misassigned": Hint(
        "No repair addresses it: a seat that states no runs gets the best assignment under", "leftovers: best"
    ),
}


def finding(subject: Subject) -> Iterator[Block]:
    if subject.is_fair_sample:
        yield from answers(subject)
        yield from _warnings(subject)
        yield from ceiling(subject)
        yield Heading("How sure this is")
        if not judge_is_next(subject):
            yield from unconfirmed(subject)
        yield from _how_sure(subject)
        return
    if subject.run.manifest.forks and len(subject.main):
        yield from fork_answers(subject)
    else:
        leads = list(probe_finding(subject)) or ["Nothing in this run has finished, so it has no finding."]
        yield from (Prose(text, lead=True) for text in leads)
    yield from _warnings(subject)
    yield from unconfirmed(subject)


def _how_sure(subject: Subject) -> Iterator[Block]:
    main, largest = subject.main, stats.largest_loss(subject.main)
    lost = share_of_points(main, main["optimum"] - main["joint"])
    said = [f"Of all points, {stated(lost)} were lost.", _against_half_split(subject)]
    if largest:
        said.append(f"{sentence(CAUSE_WORDS[largest.column])} took {stated(subject.losses[largest.column])}.")
    yield Prose(" ".join(said))
    if largest:
        yield from _repairs(subject, largest.column)
        yield from false_breaches(subject) if largest.column == "loss_broken_promise" else ()
    yield points_table(subject)
    if chart := loss_chart(subject):
        yield chart


def points_table(subject: Subject) -> Table:
    pairs = [
        (share_of_points(own, own["optimum"] - own["joint"]), str(pair), own)
        for pair, own in subject.main.groupby("pair", observed=True)
    ]
    rows = [
        [
            subject.names.pair_cell(pair),
            *map(number, (own["game_id"].nunique(), (own["optimum"] - own["joint"]).sum(), own["optimum"].sum())),
            figure(share),
            *(number(_loses(own, play), "share", 1) for play in _SIMPLE_PLAY),
        ]
        for share, pair, own in sorted(pairs, key=lambda found: found[0].value or 0)
    ]
    return Table(
        name="points",
        title="Points lost by pair",
        headers=["Pair", "Games", "Lost", "Out of", "Share lost", "Half split loses", "Ultimatum loses"],
        rows=rows,
        caption="Over the main games, with 95% intervals.",
    )


def _loses(rounds: pd.DataFrame, efficiency: str) -> float:
    return float(1 - (rounds[efficiency] * rounds["optimum"]).sum() / rounds["optimum"].sum())


def _against_half_split(subject: Subject) -> str:
    """A lead is claimed only if it holds whatever the failed games would have scored."""
    # The half split is known, so on one scenario this interval is the loss's own, shifted.
    rows = stats.main_games(stats.with_failed(subject.rounds, subject.games))
    split = rows["half_split_efficiency"]
    lead, bounds = rows["efficiency"] - split, Bounds(-split.max(), 1 - split.min())
    cases = [lead, *(lead.fillna(end) for end in bounds if lead.isna().any())]
    optimum = rows["optimum"].fillna(rows["optimum"].max())
    signs = {direction(mean_of(rows, case, bounds, weights=optimum)) for case in cases}
    half = f"The half split, with no talk at all, loses {amount(_loses(subject.main, 'half_split_efficiency'))}"
    return {
        1: f"{half}, which is more.",
        -1: f"{half}, which is less.",
        0: f"{half}, and these games cannot say which does better in general.",
    }[signs.pop() if len(signs) == 1 else 0]


def _repairs(subject: Subject, loss: str) -> Iterator[Block]:
    aimed = AIMED_AT.get(loss, ()) if subject.main["talk"].any() else ()
    remedy, hint = _remedy(subject, loss, aimed)
    if said := " ".join(filter(None, [remedy, *_measured_repairs(subject, aimed, CAUSE_WORDS[loss])])):
        yield Prose(said)
    if hint:
        yield hint


def _remedy(subject: Subject, loss: str, aimed: tuple[str, ...]) -> tuple[str, Hint | None]:
    if loss in _NO_REPAIR:
        return "", _NO_REPAIR[loss]
    if not aimed and subject.design.main["talk"].any():
        return "These seats could not talk, and the ladder shows what talk wins.", None
    if not aimed:
        return "", Hint("These seats could not talk. To see what talk wins, play the run again without", "--no-talk")
    if any(_is_among(repair, aimed) for repair in subject.design.repair_effects["repair"]):
        return "", None
    hint = Hint("To measure it, play the same games with and without", f"--repair {aimed[0]}")
    return f"The repair aimed at {CAUSE_WORDS[loss]} is “{aimed[0]}”, whose effect this run does not measure.", hint


def _measured_repairs(subject: Subject, aimed: tuple[str, ...], loss: str) -> Iterator[str]:
    """The best repair that is aimed at the largest loss, and any other that clearly wins more."""
    effects = subject.design.repair_effects
    ranked = list(each(effects[effects["measure"] == "efficiency"].sort_values("value", ascending=False)))
    direct = next((found for found in ranked if _is_among(found.row["repair"], aimed)), None)
    if direct:
        did = effect("efficiency", direct.estimate, direct.row["p_holm"])
        yield f"The repair “{direct.row['repair']}”, aimed at {loss}, {did}."
    best = next((found for found in ranked if direction(found.estimate, found.row["p_holm"]) > 0), None)
    if best and (not direct or ranked.index(best) < ranked.index(direct)):
        yield f"The repair “{best.row['repair']}” {effect('efficiency', best.estimate)}."


def _is_among(repairs: str, names: tuple[str, ...]) -> bool:
    return any(repair.partition("=")[0].partition("@")[0] in names for repair in repairs.split(" + "))


def _warnings(subject: Subject) -> Iterator[Hint]:
    run = subject.run
    refused = sum(bool(game.refusal) for game in run.records.values())
    counts = {
        "failed game": run.failed - refused,
        "refused game": refused,
        "unfinished game": run.unfinished,
        "failed task": int(run.tasks["error"].notna().sum()),
        "unfinished task": max(0, run.manifest.planned_tasks - len(run.tasks)),
    }
    if missing := joined(counted(count, noun) for noun, count in counts.items() if count):
        yield Hint(f"Left out of every figure: {missing}. To go on:", subject.resume_command)
    if run.abandoned:
        left = counted(run.abandoned, "game")
        yield Hint(f"Left out of every figure: {left} that a participant abandoned. Those who stay may play otherwise.")
    yield from map(Hint, run.caveats)
