"""The finding: a few sentences, each only as strong as its interval."""

from collections.abc import Iterator

from negotiation.text import counted
from negotiation_analysis import LEDGER, stats
from negotiation_analysis.report.blocks import Block, Hint, Prose, Tiles
from negotiation_analysis.report.cells import Estimates, each, tile
from negotiation_analysis.report.sections.forks import fork_finding
from negotiation_analysis.report.sections.ledger import loss_chart
from negotiation_analysis.report.sections.obstacles import ceiling
from negotiation_analysis.report.sections.profile import probe_finding
from negotiation_analysis.report.sections.reader import false_breaches, unconfirmed
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, direction, effect, joined, stated

AIMED_AT = {
    "loss_poor_plan": ("share-projects", "theory-of-mind", "threads", "restart", "summary"),
    "loss_broken_promise": ("commit-check",),
    "loss_no_agreement": ("structured-plan", "mediator"),
    "loss_left_open": ("structured-plan", "mediator"),
}
"""The repairs that address each loss, the most direct first."""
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
    lead = probe_finding if subject.main.empty else fork_finding if subject.run.manifest.forks else _efficiency
    leads = list(lead(subject))
    yield from (Prose(text, lead=True) for text in leads or ["Nothing in this run has finished, so it has no finding."])
    if len(subject.main):
        yield from _loss_and_repair(subject)
        yield from ceiling(subject) if subject.is_fair_sample else ()
        yield _tiles(subject)
        if chart := loss_chart(subject):
            yield chart
    yield from _warnings(subject)


def _efficiency(subject: Subject) -> Iterator[str]:
    main, efficiency = subject.main, subject.efficiency
    who = subject.names.pair(subject.pairs[0]) if len(subject.pairs) == 1 else f"the {len(subject.pairs)} pairs"
    games = counted(efficiency.games, "game")
    left_out = main["game_id"].nunique() < subject.rounds["game_id"].nunique()
    unusual = {
        "without talk": not main["talk"].any(),
        "with full transparency": main["transparent"].all(),
        f"with {joined(sorted(set(main['repairs'])))}": main["repairs"].ne("").all(),
    }
    named = joined(words for words, holds in unusual.items() if holds)
    setting = f" {named}" if named else ", baselines and repairs aside" * left_out
    half = f"the {amount(stats.mean(main, 'half_split_efficiency').value)} of two mute seats that halve every supply"
    against = {
        1: f"That is more than {half}.",
        -1: f"That is less than {half}.",
        0: f"The data do not tell that apart from {half}.",
    }[_against_half_split(subject)]
    yield f"In {games}{setting}, {who} reached {stated(efficiency, noun='of the best joint score')}. {against}"


def _against_half_split(subject: Subject) -> int:
    """1 or -1 only if that holds whatever the failed games would have scored."""
    # The half split is known, so on one scenario this interval is the efficiency's own, shifted.
    halves = subject.main["half_split_efficiency"]
    bounds = -halves.max(), 1 - halves.min()
    rows = stats.main_games(stats.with_failed(subject.rounds, subject.games))
    lead = rows["efficiency"] - rows["half_split_efficiency"]
    cases = [lead, *(lead.fillna(end) for end in bounds if lead.isna().any())]
    signs = {direction(stats.mean(rows.assign(lead=case), "lead", bounds)) for case in cases}
    return signs.pop() if len(signs) == 1 else 0


def _loss_and_repair(subject: Subject) -> Iterator[Block]:
    largest = stats.largest_loss(subject.main)
    if largest is None:
        yield Prose("No point was lost in these games, so there is nothing to repair.", lead=True)
        return
    shares = Estimates(subject.losses, "measure")
    first, second = _named(largest.column), _named(largest.runner_up)
    size = stated(shares[largest.column], noun="of the optimum")
    if largest.is_clear:
        loss = f"The largest loss is {first}, at {size}."
    elif not shares[largest.runner_up].value:
        loss = f"The only loss seen is {first}, at {size}."
    else:
        runner_up = amount(shares[largest.runner_up].value)
        loss = f"The largest loss seen is {first}, at {size}, but the data do not rank it above {second} ({runner_up})."
    if subject.run.manifest.forks:
        yield Prose(f"The rest is about the unchanged endings. {loss}", lead=True)
        return
    aimed = AIMED_AT.get(largest.column, ()) if subject.main["talk"].any() else ()
    remedy, hint = _remedy(subject, largest.column, aimed)
    yield Prose(" ".join(filter(None, [loss, remedy, *_measured_repairs(subject, aimed, first)])), lead=True)
    if hint:
        yield hint
    if largest.column == "loss_broken_promise":
        yield from false_breaches(subject)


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
    return f"The repair aimed at {_named(loss)} is “{aimed[0]}”, whose effect this run does not measure.", hint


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


def _named(loss: str) -> str:
    return f"“{LEDGER[loss].title.lower()}”"


def _is_among(repairs: str, names: tuple[str, ...]) -> bool:
    return any(repair.partition("=")[0].partition("@")[0] in names for repair in repairs.split(" + "))


def _tiles(subject: Subject) -> Tiles:
    main = subject.main
    return Tiles(
        [
            tile("Efficiency", subject.efficiency),
            tile("Mute half split", stats.mean(main, "half_split_efficiency")),
            tile("Ultimatum", stats.mean(main, "ultimatum_efficiency")),
            tile("Worse-off seat’s share", subject.worse_share(main)),
            tile("Optimal rounds", stats.mean(main, "optimal")),
            tile("Overdrawn rounds", stats.mean(main, "overdrawn")),
            *([tile("Invalid rounds", stats.mean(main, "invalid"))] if main["invalid"].any() else []),
        ]
    )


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
    yield from unconfirmed(subject)
