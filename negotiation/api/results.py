"""What a folder holds, as the plain data that `show` and the commands that play print."""

from typing import Any

from negotiation.errors import BadInput
from negotiation.review.judge.stored import StoredJudge
from negotiation.store.folder import RunFolder
from negotiation.store.summary import measuring_probes, spend_figures, summarise
from negotiation.store.tally import Spend


def plain_figures(run: RunFolder) -> dict[str, Any]:
    """Those that need no statistics. A judge's calls are in a folder of their own, and so in none of the others."""
    summary = summarise(run)
    if own := run.manifest.judge:
        stored = StoredJudge.find(run.path, own.name)
        read, spend = (len(stored.answers), stored.spend) if stored else (0, Spend())
        summary["judge"] = {"name": own.name, "read": read, **spend_figures(spend)}
    return summary


def all_figures(run: RunFolder) -> dict[str, Any]:
    summary = plain_figures(run)
    if not (run.manifest.forks or measuring_probes(run.manifest)):
        return summary
    from negotiation_analysis import load
    from negotiation_analysis.figures import fork_figures, probe_figures

    loaded = load(run.path)
    return summary | ({"fork": fork_figures(loaded)} if run.manifest.forks else probe_figures(loaded))


def last_notes(run: RunFolder) -> dict[str, dict[str, list[str]]]:
    """By writer, partner and seat, from their game with the highest repeat."""
    latest: dict[tuple[str, str, int], tuple[int, str, int, str]] = {}
    for record in run.games():
        for played in record.rounds:
            for entry in (entry for entry in played.afterword if entry.source == "partner-notes"):
                place = record.agents[entry.seat], record.agents[1 - entry.seat], entry.seat
                found = record.repeat, record.game_id, played.round, entry.text.partition("\n")[2]
                latest[place] = max(found, latest.get(place, found))
    if not latest:
        raise BadInput(f"{run.path} holds no partner notes. Play it with --repair partner-notes.")
    saved: dict[str, dict[str, list[str]]] = {}
    for (writer, partner, seat), found in sorted(latest.items()):
        saved.setdefault(writer, {}).setdefault(partner, ["", ""])[seat] = found[-1]
    return saved
