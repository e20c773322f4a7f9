"""How well the reader does on talk that its rules were not written against."""

import json
from importlib.resources import files


def measured_accuracy() -> dict[str, float]:
    """The offline reader's scores on held-out talk, which is model-labelled. docs/reader.md defines each.

    Its verdicts were scored on `seats` bids of games that a model really played, of which `breaches` broke their word:
    `accusations_right`, `breaches_caught`, `breaches_cleared`, `honest_accused`, `honest_cleared` and `unclear`.

    `read_talk` was scored on `cases` rounds that a model wrote: `claims_exact`, `agreed_accuracy`, `false_breach`,
    `zeros_f1`, `fairness_f1`, `threat_f1` and `disclosure_f1`. All but the three counts are between 0 and 1.
    """
    figures: dict[str, float] = json.loads(files("negotiation.talk").joinpath("accuracy.json").read_text("utf-8"))
    return figures
