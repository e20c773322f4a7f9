"""Fits the weights of the reader's signs of doubt on the development rounds: python tests/talk/fit_weights.py"""

import json
from pathlib import Path
from unittest.mock import patch

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from negotiation.talk import read_talk
from negotiation.talk.dialogue.vetting import TO_BEGIN_WITH, signs_of

DATA = Path(__file__).parent / "data"
WEIGHTS = Path(__file__).parents[2] / "negotiation" / "talk" / "dialogue" / "weights.json"
SHRINKAGE = 2


def examples(paths):
    """The signs of each agreed claim that has any, and whether the claim is wrong."""
    for case in (json.loads(line) for path in paths for line in path.read_text(encoding="utf-8").splitlines()):
        with patch("negotiation.talk.reader.vetted", side_effect=lambda record: record.claims) as vetted:
            read_talk([(m["seat"], m["text"]) for m in case["messages"]], case["supply"], case["previous"])
        for (record,), _ in vetted.call_args_list:
            for seat, claims in enumerate(record.claims):
                for name, claim in claims.items():
                    if signs := signs_of(record, seat, name):
                        yield signs, claim.units != case["claims"][seat].get(name, 0)


def fit(paths):
    """Logistic regression, with every weight but the first shrunk towards zero."""
    signs, wrong = zip(*examples(paths), strict=True)
    names = sorted(set().union(*signs))
    has = np.array([[name in found for name in names] for found in signs], dtype=float)
    shrinkage = np.array([SHRINKAGE * (name != TO_BEGIN_WITH) for name in names])

    def loss(weights):
        odds = has @ weights
        value = (np.logaddexp(0, odds) - odds * wrong).sum() + shrinkage @ weights**2 / 2
        return value, has.T @ (expit(odds) - wrong) + shrinkage * weights

    weights = minimize(loss, np.zeros(len(names)), jac=True).x.round(1) + 0
    return dict(sorted(zip(names, weights.tolist(), strict=True), key=lambda entry: -entry[1]))


if __name__ == "__main__":
    WEIGHTS.write_text(json.dumps(fit(sorted(DATA.glob("*.jsonl"))), indent=2) + "\n", encoding="utf-8")
