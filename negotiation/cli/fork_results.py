"""What a fork prints when it ends, and what `resume` and `show` print for its folder."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Any

from negotiation.screen.terminal import print_table, say
from negotiation.text import counted

if TYPE_CHECKING:
    from negotiation.store.manifest import Change, Forks

_TITLES = {"efficiency": "efficiency", "joint": "points a round", "overdrawn": "overdrawn"}


def fork_figures(path: Path) -> dict[str, Any]:
    """`forked_round` and `later_rounds` hold an Estimate's fields by measure and arm, or None if none was played."""
    from negotiation_analysis import load, stats

    run = load(path)
    forks = run.manifest.forks
    assert forks is not None
    spans: dict[str, Any] = {}
    for row in stats.fork_effects(run.rounds, forks, run.games).to_dict("records"):
        arms = spans.setdefault(row["span"], {}).setdefault(row["measure"], {})
        arms[row["arm"]] = asdict(stats.Estimate.of(row))
    failed = [game.fork.arm for game in run.records.values() if game.fork and game.error]
    return {
        "source": forks.source,
        "source_games": len(forks.originals),
        "points": len(forks.points),
        "where": _where(forks),
        "endings": forks.endings,
        "change": _describe(forks.change),
        "failed": {arm: failed.count(arm) for arm in ("control", "changed")},
        "forked_round": spans.get("forked round"),
        "later_rounds": spans.get("later rounds"),
    }


def print_fork(figures: dict[str, Any]) -> None:
    from negotiation_analysis.stats.estimate import TOO_FEW

    say(f"\nForked {figures['where']}, from {figures['source']}.")
    endings = counted(figures["endings"], "ending") + (" each" if figures["points"] > 1 else "")
    if figures["change"]:
        say(f"{endings} with {figures['change']}, and as many unchanged as the control.")
    else:
        say(f"{endings} with no change.")
    failed = figures["failed"]
    if figures["change"] and any(failed.values()):
        say(
            f"Failed: {counted(failed['changed'], 'changed ending')} and {failed['control']:,} of the control.",
            "yellow",
        )
    spans = {name: span for name in ("forked round", "later rounds") if (span := figures[name.replace(" ", "_")])}
    if not spans:
        return
    say()
    print_table(
        ["", "", *figures["forked_round"]["efficiency"]],
        (
            [name, title, *(_cell(figure, measure, arm) for arm, figure in span[measure].items())]
            for name, span in spans.items()
            for measure, title in _TITLES.items()
        ),
        text_columns=2,
    )
    say()
    scopes = {name: _scope(span["efficiency"]["control"]) for name, span in spans.items()}
    for name, scope in scopes.items() if len(set(scopes.values())) > 1 else [("", scopes["forked round"])]:
        say(f"{name.capitalize()}: {scope}" if name else scope)
    if any(TOO_FEW in it["why"] for span in spans.values() for arms in span.values() for it in arms.values()):
        say("Where every ending came out the same, the interval allows for results that so few endings could miss.")
    if figures["change"]:
        say("The difference is changed minus control; pp is percentage points.")
        if any(failed.values()):
            say(
                "Each figure is of the pairs that finished. A difference's interval holds however the others had ended."
            )
            change = figures["forked_round"]["efficiency"]["difference"]
            if change["p"] is None or change["p"] >= 0.05:
                say("With the failed endings allowed for, there is no clear effect on efficiency.", "yellow")
        say("Compare with the control, not the original: a round picked for going badly improves on any replay.")


def _cell(figure: dict[str, Any], measure: str, arm: str) -> str:
    sign = "+" if arm == "difference" else ""
    scale, unit = (1, "") if measure == "joint" else (100, " pp" if sign else "%")
    value, *ends = (f"{scale * figure[key]:{sign}z.1f}" for key in ("value", "low", "high") if figure[key] is not None)
    return f"{value}{unit}" + (f" [{', '.join(ends)}]" if ends else "")


def _scope(figure: dict[str, Any]) -> str:
    if figure["low"] is None:
        return "One ending gives no interval."
    opening = f"95% intervals over {counted(figure['n'], 'ending')} an arm"
    if figure["clustered_by"] == "ending":
        return f"{opening}. They cover chance in the endings of this one game, and say nothing about other games."
    clusters = counted(figure["clusters"], figure["clustered_by"])
    return f"{opening}, clustered by {clusters}{': these scenarios only' if figure['these_scenarios_only'] else ''}."


def _where(forks: "Forks") -> str:
    point = forks.points[0]
    place = "at the bid" if point.at_bid else f"after message {point.messages}" if point.messages else "at the start"
    if len(forks.points) == 1:
        return f"round {point.round} of {point.game_id} {place}"
    return f"{counted(len(forks.points), 'round')} of {counted(len(forks.originals), 'game')} {place}"


def _describe(change: "Change") -> str | None:
    parts = [*change.repairs, *(f"{name} in seat {seat}" for seat, name in change.agents.items())]
    return ", ".join([*parts, *(["the last message reworded"] if change.reword is not None else [])]) or None
