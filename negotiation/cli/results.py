"""What a run prints when it ends, and what `show` prints for a folder."""

import shlex
from pathlib import Path
from typing import Any

from negotiation.agents.specs import CALLED
from negotiation.api.results import all_figures, plain_figures
from negotiation.screen.terminal import percent, print_json, print_table, say
from negotiation.store.folder import RunFolder
from negotiation.store.summary import measuring_probes
from negotiation.store.tally import CUT_OFF_ADVICE
from negotiation.text import counted, dollars

_MOST_ROWS = 16
_SHARES = {
    "efficiency": "efficiency",
    "half_split_efficiency": "half split",
    "ultimatum_efficiency": "ultimatum",
    "worse_share": "worse share",
}
_LEGEND = (
    "Efficiency is the share of the optimum that was scored, averaged over rounds; half split and ultimatum are what "
    "two simple rules would score. Worse share is the worse-off seat's part. The rest are shares of the rounds."
)


def print_results(path: Path, as_json: bool) -> None:
    folder = RunFolder(path)
    if as_json:
        print_json(all_figures(folder))
        return
    summary = plain_figures(folder)
    # Only forks and probes need the analysis package, which is slow to load.
    if folder.manifest.forks:
        from negotiation.cli.fork_results import print_fork

        print_fork(path)
    else:
        _print_cells(summary)
        # A study takes neither flag, and its report says the same.
        if summary["half_split_efficiency"] == 1 and folder.manifest.kind == "run":
            say("\nThe half split alone is optimal here. For a game that needs the talk: --scenario hard --no-lock")
    if measuring_probes(folder.manifest):
        from negotiation.cli.probe_results import print_probes

        print_probes(path)
    _print_health(summary)
    offer = f" For intervals and causes:\n{shlex.join(['negotiate', 'report', str(path)])}"
    say(f"\nSaved in {path}.{offer * bool(summary['games'] or summary['tasks'])}")


def _print_cells(summary: dict[str, Any]) -> None:
    if not summary["cells"]:
        return
    # Without a column of zeros, 80 columns hold the table.
    outcomes = ["optimal", "overdrawn", *["invalid"] * bool(summary["outcomes"]["invalid"])]
    rows = (
        [
            f"{' + '.join(cell.get('pair', ['all pairs']))}, {cell['conditions']}".removesuffix(", default"),
            cell["games"],
            *(percent(cell[name]) for name in _SHARES),
            *(percent(cell["outcomes"][name] / cell["rounds"]) for name in outcomes),
        ]
        for cell in summary["cells" if len(summary["cells"]) <= _MOST_ROWS else "by_conditions"]
    )
    say()
    print_table(["pair, conditions", "games", *_SHARES.values(), *outcomes], rows)
    say(f"\n{_LEGEND}", "dim")


def _print_health(summary: dict[str, Any]) -> None:
    say()
    if scripted := [name for name, agent in summary["agents"].items() if agent["kind"] == "scripted"]:
        say(f"Scripted, not a model: {', '.join(scripted)}. No tokens, no cost.")
    for name, agent in summary["agents"].items():
        plays_only_at_levels = not agent["calls"] and any(other.startswith(f"{name} [") for other in summary["agents"])
        if agent["kind"] in CALLED and not plays_only_at_levels:
            label = name if name == agent["model"] else f"{name} ({agent['model']})"
            say(f"{label}: {_spend(agent)}")
    if sum(bool(agent["calls"]) for agent in summary["agents"].values()) > 1:
        say(f"In all: {_spend(summary)}")
    if judge := summary.get("judge"):
        say(f"Besides, {judge['name']} judged {counted(judge['read'], 'doubtful round')}: {_spend(judge)}")
    if summary["cut_off"]:
        say(f"{counted(summary['cut_off'], 'reply was', 'replies were')} cut off or empty. {CUT_OFF_ADVICE}", "yellow")
    for warning in summary["warnings"]:
        say(f"Warning: {warning}", "yellow")
    for noun in ("game", "task"):
        failed, refused, unfinished = (summary[f"{state}_{noun}s"] for state in ("failed", "refused", "unfinished"))
        for count, state in ((failed - refused, "failed"), (refused, "refused"), (unfinished, "unfinished")):
            if count:
                say(f"{counted(count, noun)} {state}, and not scored.", "yellow")
    if abandoned := summary["abandoned_games"]:
        say(f"{counted(abandoned, 'game')} abandoned by a participant, and not scored.", "yellow")
    for cause, count in list(summary["failures"].items())[:5]:
        say(f"  {count} × {cause}", "yellow")
    if summary["failures"]:
        say(f"If the cause passes, `negotiate resume {summary['folder']} --retry-failed` plays them on.")
        say("Changed code or settings need a new run.")


def _spend(spend: dict[str, Any]) -> str:
    tokens = f"{spend['input_tokens']:,} tokens in ({spend['cached_tokens']:,} cached), {spend['output_tokens']:,} out"
    parts = [
        counted(spend["calls"], "call"),
        tokens if spend["input_tokens"] or not spend["calls"] else "tokens unknown",
    ]
    parts += [counted(spend["retries"], "failed request")] if spend["retries"] else []
    parts += [f"{spend['unsettled']:,} in flight or cut short"] if spend["unsettled"] else []
    parts.append("cost unknown" if spend["cost"] is None else dollars(spend["cost"]))
    if spend["presumed"]:
        parts.append(f"and up to {dollars(spend['presumed'])} for requests whose cost has not come back")
    return ", ".join(parts)
