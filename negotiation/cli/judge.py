"""`judge`, and the same for `report --judge`."""

from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from negotiation.cli.launch import carry_out
from negotiation.cli.options import Concurrency, DryRun, Folder, Json, MaxCost
from negotiation.errors import BadInput
from negotiation.screen.terminal import note, percent, print_json, print_table, say
from negotiation.text import counted, dollars, quoted, shorten

if TYPE_CHECKING:
    import pandas as pd


def judge(
    folder: Folder,
    agent: Annotated[str, typer.Option(metavar="A", help="The model that reads; see `negotiate agents`.")],
    doubtful: Annotated[
        bool, typer.Option("--doubtful", help="Only rounds with a broken or unclear seat, or with lost points.")
    ] = False,
    ask: Annotated[
        list[str] | None,
        typer.Option(metavar="NAME=QUESTION", help="Put your own yes-or-no question for each round. Repeatable."),
    ] = None,
    show: Annotated[
        list[str] | None, typer.Option(metavar="projects,bids", help="What --ask shows the judge beside the talk.")
    ] = None,
    concurrency: Concurrency = None,
    max_cost: MaxCost = None,
    dry_run: DryRun = False,
    as_json: Json = False,
) -> None:
    """Have a model read a run's talk, or answer your own question about each round."""
    from negotiation.api import judging, questions

    if (show and not ask) or (ask and doubtful):
        raise BadInput("--show goes with --ask, and --ask reads every round. Leave out --show or --doubtful.")
    if ask:
        asking = questions.ask(
            folder, agent, ask, show or (), concurrency=concurrency, max_cost=max_cost, dry_run=dry_run
        )
        names = [text.partition("=")[0].strip() for text in ask]
        carry_out(asking, as_json, lambda home: _print_answers(folder, names, home, as_json))
        return
    planned = judging.judge(
        folder, agent, doubtful=doubtful, concurrency=concurrency, max_cost=max_cost, dry_run=dry_run
    )
    if planned:
        carry_out(planned, as_json, lambda home: _print_comparison(folder, agent, home, as_json))
    elif as_json:
        print_json({"judge": agent, "folder": None, "read": 0, "unconfirmed": 0, "calls": 0, "cost": 0})
    else:
        say("No round is doubtful, so there is nothing for a judge to read.")


def judge_run(folder: Path, agent: str, max_cost: float | None = None) -> None:
    """Have `agent` read what it has not yet, so that `load(folder, judge=agent)` has it. Exits if it is stopped.

    A judge that was asked for the doubtful rounds keeps to those.
    """
    from negotiation.api import judging
    from negotiation.store.folder import RunFolder

    doubtful = judging.only_confirms(RunFolder(folder), agent)
    planned = judging.judge(folder, agent, doubtful=doubtful, max_cost=max_cost)
    if planned and not (isinstance(planned, judging.Continued) and planned.is_complete):
        carry_out(planned, as_json=False, show=lambda home: None)


def _print_comparison(folder: Path, agent: str, home: Path, as_json: bool) -> None:
    from negotiation.review.judge.stored import OFFLINE, StoredJudge
    from negotiation_analysis import load
    from negotiation_analysis.agreement.comparing import between_readers
    from negotiation_analysis.figures import by_fact, reading_figures

    judged = load(folder, judge=agent)
    stored = StoredJudge.named(folder, agent)
    table, spend = between_readers(load(folder, judge=OFFLINE), judged), stored.spend
    counts = reading_figures(judged)
    for caveat in judged.caveats:
        note(caveat, "yellow")
    if as_json:
        counts |= {"calls": spend.calls, "version": stored.version, "unconfirmed": judged.unconfirmed}
        facts = by_fact(table[["fact", "n", "unread", "same", "low", "high", "kappa"]])
        print_json({"judge": agent, "folder": str(home), **counts, "cost": spend.known_cost, "agreement": facts})
        return
    say(f"{agent} has read {counts['read']:,} of {counted(counts['rounds'], 'round')} with talk.", "bold")
    say(f"{counted(spend.calls, 'call')}, cost {dollars(spend.known_cost)}.")
    if dropped := counts["dropped_facts"]:
        say(f"Dropped: {counted(dropped, 'fact')} that the talk does not bear out.")
    say("\nAgreement with the offline reader:")
    print_agreement(table, ["kappa"])
    usual = load(folder).reader == agent
    use = (
        "`report` and `export` use these readings"
        if usual
        else f"Give --judge {agent} to `report` or `export` to use these readings"
    )
    say(f"\nSaved in {home}. {use}.")


def _print_answers(folder: Path, names: list[str], home: Path, as_json: bool) -> None:
    from negotiation.store.summary import spent_in
    from negotiation_analysis import load, stats

    rounds, spent = load(folder).rounds, spent_in(home)
    rates = {name: stats.mean(rounds, name) for name in names}
    if as_json:
        labels = {name: asdict(rate) for name, rate in rates.items()}
        print_json(spent | {"labels": labels})
        return
    for name, rate in rates.items():
        if not rate.n:
            say(f"{name}: no round has a yes or no.", "bold")
            continue
        interval = "" if rate.low is None else f"95% interval {percent(rate.low)} to {percent(rate.high)}"
        aside = ", ".join(filter(None, [interval, rate.caveat]))
        say(
            f"{name}: yes in {percent(rate.value)} of the {counted(rate.n, 'round')} with a yes or no ({aside}).",
            "bold",
        )
        for quote in rounds[f"{name}_quote"].dropna().drop_duplicates().head(3):
            say(f"  {quoted(shorten(quote, 200))}")
    say(f"\nSaved in {home} ({counted(spent['calls'], 'call')}, cost {dollars(spent['cost'])}).")
    say("`report`, `export`, `fork --label` and `audit` now have these labels.")


def print_agreement(table: "pd.DataFrame", scores: list[str]) -> None:
    from negotiation_analysis.figures import by_fact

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
