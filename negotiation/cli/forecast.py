"""`--dry-run`."""

from dataclasses import asdict
from typing import Any

from negotiation.api.forecast import Forecast
from negotiation.screen.terminal import print_json, print_table, say
from negotiation.text import counted, dollars


def print_forecast(found: Forecast, as_json: bool, takes_pilot: bool) -> None:
    forecast = asdict(found)
    if not forecast.pop("piloted"):
        del forecast["detectable"]
    if as_json:
        print_json(forecast)
        return
    done = f" ({forecast['already_done']:,} already done)" if forecast["already_done"] else ""
    parts = [counted(forecast[key], noun) for key, noun in (("games", "game"), ("tasks", "task")) if forecast[key]]
    size = " and ".join(parts) or "Nothing"
    if found.agents:
        span = f" ({' to '.join(map(dollars, found.likely_range))})" if found.likely_range else ""
        say(f"Likely cost: {dollars(found.typical_cost)}{span}.", "bold")
    say(f"{size} to play{done}. Nothing was called.")
    if agents := found.agents:
        rows = [
            [
                name,
                agent["model"],
                *(_amount(agent["typical"][column]) for column in ("calls", "input_tokens", "output_tokens")),
                dollars(agent["typical"]["cost"]),
            ]
            for name, agent in agents.items()
        ]
        say()
        print_table(["agent", "model", "calls", "tokens in", "tokens out", "cost"], rows, text_columns=2)
        say()
        if assumed := [name for name, agent in agents.items() if not agent["calibrated"]]:
            remedy = " --pilot DIR takes them from an earlier run of the same model." * takes_pilot
            say(f"Calls and tokens are assumed for {', '.join(assumed)}.{remedy}")
        for name in (name for name, agent in agents.items() if agent.get("judge")):
            say(f"{name} reads the doubtful rounds, within the same cap.")
        say("--max-cost USD caps what the run spends.")
    else:
        say("No model takes part, so this costs nothing.")
    if "detectable" in forecast:
        say(_detectable_line(forecast["detectable"]))


def _detectable_line(found: dict[str, Any] | None) -> str:
    if found is None:
        return "Smallest detectable effect: unknown. The pilot and the study each need two games of one kind, or more."
    basis = "" if found["paired"] else ", which compared no conditions, so the two are taken to be unrelated"
    factors = "".join(f"Between two levels of {name}: {effect:.1%}. " for name, effect in found["factors"].items())
    if not found["varied"]:
        basis = ", which all came out alike, so a real effect will need to be larger than this"
    return (
        f"Smallest detectable effect: {found['effect']:.1%} of efficiency between two conditions, each with "
        f"{counted(found['games'], 'game')} on {counted(found['scenarios'], 'scenario')} (80% power at p < 0.05). "
        f"{factors}Judged from the pilot's {counted(found['pilot_games'], 'game')}{basis}."
    )


def _amount(value: int | None) -> str:
    return "unknown" if value is None else f"{value:,}"
