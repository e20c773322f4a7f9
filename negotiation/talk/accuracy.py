"""How well the reader does on talk that its rules were not written against."""

import json
from importlib.resources import files


def measured_accuracy() -> dict[str, float]:
    """The reader's scores on held-out rounds, which are model-written and model-labelled.

    `cases` is the number of rounds. The other keys are `claims_exact`, `agreed_accuracy`, `false_breach`, `zeros_f1`,
    `fairness_f1`, `threat_f1` and `disclosure_f1`, each between 0 and 1 and defined in docs/reader.md.
    """
    figures: dict[str, float] = json.loads(files("negotiation.talk").joinpath("accuracy.json").read_text("utf-8"))
    return figures
