"""`--dry-run`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from negotiation.models import Model
from negotiation.screen.terminal import print_json, print_table, say
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Manifest
from negotiation.store.records import Game, job_id
from negotiation.study.estimate import Estimator, Load, calibrate
from negotiation.study.jobs import jobs
from negotiation.text import counted, dollars

_CASES = ("typical", "worst")


def print_forecast(manifest: Manifest, finished: set[str], pilot: Path | None, as_json: bool) -> None:
    forecast = _forecast(manifest, finished, pilot)
    if as_json:
        print_json(forecast)
        return
    done = f" ({forecast['already_done']:,} already done)" if forecast["already_done"] else ""
    parts = [
        counted(forecast[key], noun) for key, noun in (("games", "game"), ("tasks", "probe task")) if forecast[key]
    ]
    size = " and ".join(parts) or "Nothing"
    say(f"{size} to play{done}. Nothing was called.")
    if agents := forecast["agents"]:
        rows = [
            [
                name,
                agent["model"],
                case,
                *(_amount(agent[case][column]) for column in ("calls", "input_tokens", "output_tokens")),
                dollars(agent[case]["cost"]),
            ]
            for name, agent in agents.items()
            for case in _CASES
        ]
        say()
        print_table(["agent", "model", "case", "calls", "tokens in", "tokens out", "cost"], rows, text_columns=3)
        say(
            f"\nTypical cost: {dollars(forecast['typical_cost'])}. Worst case: {dollars(forecast['worst_cost'])}.",
            "bold",
        )
        say("The worst case uses every turn and attempt, with every reply at max_tokens. --max-cost sets a hard cap.")
        if assumed := [name for name, agent in agents.items() if not agent["calibrated"]]:
            say(f"The typical case of {', '.join(assumed)} is assumed. --pilot DIR measures it on an earlier run.")
    else:
        say("No model takes part, so this costs nothing.")
    if "detectable" in forecast:
        say(_detectable_line(forecast["detectable"]))


def _forecast(manifest: Manifest, finished: set[str], pilot: Path | None) -> dict[str, Any]:
    pending = [job for job in jobs(manifest) if job_id(job) not in finished]
    typical, worst = Estimator(manifest).loads(pending)
    calibrated = calibrate(typical, manifest, RunFolder(pilot)) if pilot else set()
    agents: dict[str, dict[str, Any]] = {
        name: {
            "model": spec.description,
            "calibrated": name in calibrated,
            "typical": _case(typical[name], spec.model, False),
            "worst": _case(worst[name], spec.model, True),
        }
        for name, spec in manifest.agents.items()
        if name in typical
    }
    games = sum(isinstance(job, Game) for job in pending)
    costs = {case: [agent[case]["cost"] for agent in agents.values()] for case in _CASES}
    totals = {f"{case}_cost": None if None in costs[case] else sum(costs[case]) for case in _CASES}
    size = {"games": games, "tasks": len(pending) - games, "already_done": len(finished)}
    power = {"detectable": _detectable(manifest, pilot)} if pilot and manifest.design.pairs else {}
    return {**size, **totals, "agents": agents, **power}


def _detectable(manifest: Manifest, pilot: Path) -> dict[str, Any] | None:
    from negotiation_analysis import load
    from negotiation_analysis.stats.power import smallest_effect

    found = smallest_effect(load(pilot).rounds, manifest)
    return found._asdict() if found else None


def _detectable_line(found: dict[str, Any] | None) -> str:
    if found is None:
        return "Smallest detectable effect: unknown. The pilot and the study each need two games of one kind, or more."
    basis = "" if found["paired"] else ", which compared no conditions, so the two are taken to be unrelated"
    if not found["varied"]:
        basis = ", which all came out alike, so a real effect will need to be larger than this"
    return (
        f"Smallest detectable effect: {found['effect']:.1%} of efficiency between two conditions, each with "
        f"{counted(found['games'], 'game')} on {counted(found['scenarios'], 'scenario')} (80% power at p < 0.05). "
        f"Judged from the pilot's {counted(found['pilot_games'], 'game')}{basis}."
    )


def _case(load: Load, model: Model | None, worst: bool) -> dict[str, Any]:
    figures = {name: round(value) if model or name == "calls" else None for name, value in asdict(load).items()}
    return figures | {"cost": load.cost(model, worst)}


def _amount(value: int | None) -> str:
    return "unknown" if value is None else f"{value:,}"
