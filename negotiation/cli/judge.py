"""`judge`, and the same for `report --judge`."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from negotiation.cli.launch import Launch, exit_if_stopped, slug
from negotiation.cli.options import Concurrency, DryRun, Folder, Json, MaxCost
from negotiation.errors import BadInput
from negotiation.screen.terminal import note, percent, print_json, print_table, say
from negotiation.text import counted, dollars

if TYPE_CHECKING:
    import pandas as pd

    from negotiation.runner.running import Status


def judge(
    folder: Folder,
    agent: Annotated[str, typer.Option(metavar="A", help="The model that reads; see `negotiate agents`.")],
    concurrency: Concurrency = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Have a model read a run's talk, and compare it with the offline reader."""
    launch = Launch(None, max_cost, concurrency, dry_run=dry_run, as_json=as_json)
    if played := _read(folder, agent, launch):
        _print_comparison(folder, agent, played[0], as_json)
        exit_if_stopped(*played)


def judge_run(folder: Path, agent: str, max_cost: float | None = None) -> None:
    """Have `agent` read whatever it has not yet, so that `load(folder, judge=agent)` has it. Exits if it is stopped."""
    if played := _read(folder, agent, Launch(None, max_cost)):
        exit_if_stopped(*played)


def _read(folder: Path, agent: str, launch: Launch) -> "tuple[Path, Status] | None":
    from negotiation.agents import read_agents_file
    from negotiation.game import digest
    from negotiation.review.judge.stored import JUDGES
    from negotiation.review.judge.task import JudgeProbe, JudgeSettings
    from negotiation.runner.running import Status, finished_jobs
    from negotiation.store.folder import MANIFEST, RunFolder
    from negotiation.store.manifest import ProbeRun
    from negotiation.store.tally import Spend
    from negotiation.study.planning import plan_probe
    from negotiation_analysis.labels.facts import talk_of

    source, out = RunFolder(folder), folder / JUDGES / slug(agent)
    # Shuffled, so that a judge that is stopped early has read a fair sample.
    games = sorted((game for game in source.games() if not game.error), key=lambda game: digest(game.game_id))
    rounds = tuple(heard for game in games for heard in talk_of(game, source.manifest))
    trials = JudgeProbe().trials(JudgeSettings(rounds=rounds), seed=0)
    if not trials:
        raise BadInput(f"{folder} holds no talk for a judge to read.")
    before = RunFolder(out).manifest if (out / MANIFEST).exists() else None
    runs = list(before.probes if before else ())
    planned = {digest(trial) for run in runs if agent in run.agents for trial in run.trials}
    if new := tuple(trial for trial in trials if digest(trial) not in planned):
        runs.append(ProbeRun(probe="judge", agents=(agent,), trials=new))
    elif before and not launch.dry_run and len(finished_jobs(out)) == before.planned_tasks:
        # Whoever is given a run that has been read needs neither the judge's key nor its entry in agents.yaml.
        return out, Status(before.planned_tasks, before.planned_tasks, 0, Spend(), 0, False, [])
    return launch._replace(out=out).play(plan_probe(runs, 0, read_agents_file()))


def _print_comparison(folder: Path, agent: str, home: Path, as_json: bool) -> None:
    from negotiation.review.judge.facts import JudgedReading
    from negotiation.store.folder import RunFolder
    from negotiation.store.tally import Tally
    from negotiation_analysis import load
    from negotiation_analysis.agreement.comparing import between_readers, is_comparable

    judged = load(folder, judge=agent)
    table, spend = between_readers(load(folder), judged), Tally(RunFolder(home).calls()).of(agent)
    readings = [played.reading for played in judged.facts.values() if is_comparable(played)]
    read = [reading for reading in readings if isinstance(reading, JudgedReading)]
    dropped = sum(reading.dropped for reading in read)
    for caveat in judged.caveats:
        note(caveat, "yellow")
    if as_json:
        counts = {"rounds": len(readings), "read": len(read), "dropped_facts": dropped, "calls": spend.calls}
        facts = by_fact(table[["fact", "n", "unread", "same", "low", "high", "kappa"]])
        print_json({"judge": agent, "folder": str(home), **counts, "cost": spend.known_cost, "agreement": facts})
        return
    say(f"{agent} has read {len(read):,} of {counted(len(readings), 'round')} with talk.", "bold")
    say(
        f"{counted(spend.calls, 'call')}, cost {dollars(spend.known_cost)}, {counted(dropped, 'unsound fact')} dropped."
    )
    say("\nAgreement with the offline reader:")
    print_agreement(table, ["kappa"])
    say(f"\nSaved in {home}. Give --judge {agent} to `report` or `export` to use these readings.")


def by_fact(table: "pd.DataFrame") -> dict[str, dict[str, Any]]:
    facts: dict[str, dict[str, Any]] = json.loads(table.set_index("fact").to_json(orient="index"))
    return facts


def print_agreement(table: "pd.DataFrame", scores: list[str]) -> None:
    print_table(
        ["fact", "cases", "unread", "same", "95% interval", *scores],
        (
            [
                fact,
                f"{row['n']:,}",
                f"{row['unread']:,}",
                percent(row["same"]),
                "–" if row["low"] is None else f"{row['low']:.1%} to {row['high']:.1%}",
                *("–" if row[name] is None else f"{row[name]:.2f}" for name in scores),
            ]
            for fact, row in by_fact(table).items()
        ),
    )
