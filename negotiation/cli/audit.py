"""`audit sample` and `audit score`."""

import shlex
from pathlib import Path
from typing import Annotated

import typer

from negotiation.cli.export import StoredJudge
from negotiation.cli.judge import print_agreement
from negotiation.cli.options import Folder, Json
from negotiation.errors import BadInput
from negotiation.screen.terminal import note, print_json, say
from negotiation.text import counted

app = typer.Typer(no_args_is_help=True, rich_markup_mode=None, help="Check a reader against your own labels.")


@app.command()
def sample(
    folder: Folder,
    out: Annotated[Path, typer.Option(metavar="FILE", help="The sheet to write.")] = Path("audit.yaml"),
    rounds: Annotated[int, typer.Option(metavar="N", min=1, max=500, help="How many to draw.")] = 50,
    seed: Annotated[int, typer.Option(metavar="N", help="Fixes the sample.")] = 0,
) -> None:
    """Draw rounds to label blind: no agent, bid or reading is shown."""
    from negotiation_analysis import load
    from negotiation_analysis.agreement.audit import blank_sheet, draw
    from negotiation_analysis.export.saving import check_target

    check_target(out)
    if out.exists():
        raise BadInput(f"{out} already exists, and may hold your labels. Choose another file with --out.")
    run = load(folder)
    talks = draw(run, rounds, seed)
    sheet = blank_sheet(talks, run.asked.questions)
    out.parent.mkdir(parents=True, exist_ok=True)
    with out.open("x", encoding="utf-8") as file:
        file.write(sheet)
    command = shlex.join(["negotiate", "audit", "score", str(folder), str(out)])
    say(f"Drew {counted(len(talks), 'round')} into {out}. Label them, then run: {command}")


@app.command()
def score(
    folder: Folder,
    sheet: Annotated[Path, typer.Argument(metavar="FILE", help="The sheet, with your labels.")],
    judge: StoredJudge = None,
    as_json: Json = False,
) -> None:
    """Score the offline reader, or a judge, against a labelled sheet."""
    from negotiation_analysis import load
    from negotiation_analysis.agreement import audit
    from negotiation_analysis.figures import by_fact

    run = load(folder, judge=judge)
    table = audit.score(run, sheet)
    for caveat in run.caveats:
        note(caveat, "yellow")
    if as_json:
        print_json({"reader": run.reader, "agreement": by_fact(table)})
    else:
        say(f"{judge or 'The offline reader'} against the labels in {sheet}:", "bold")
        print_agreement(table, ["kappa", "precision", "recall", "f1"])
