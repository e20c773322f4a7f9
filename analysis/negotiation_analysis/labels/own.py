"""A user's own labels: one function each."""

import inspect
from collections.abc import Iterable, Mapping
from functools import partial
from typing import TypeAlias

import numpy as np

from negotiation.errors import BadInput
from negotiation.text import shorten
from negotiation_analysis.labels.built_in import Label, Test
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.tables.columns import COLUMNS

OwnLabels: TypeAlias = Test | Iterable[Test] | Mapping[str, Test]


def own_labels(given: OwnLabels) -> dict[str, Label]:
    """A function names its column, unless a mapping does. The first line of its docstring is its definition."""
    if isinstance(given, Mapping):
        named = list(given.items())
    else:
        tests = list(given) if isinstance(given, Iterable) and not isinstance(given, str) else [given]
        named = [(getattr(test, "__name__", ""), test) for test in tests]
    labels: dict[str, Label] = {}
    for name, test in named:
        if not callable(test):
            raise BadInput(f"A label is a function of one round, and {shorten(repr(test), 60)} is not a function.")
        if not (isinstance(name, str) and name.isidentifier()):
            raise BadInput("A label needs a name of letters, digits and underscores, as in labels={'name': function}.")
        if name in labels or name in COLUMNS["rounds"]:
            raise BadInput(f"The rounds table already has a column {name!r}. Give the label another name.")
        title, definition = name.replace("_", " ").capitalize(), (inspect.getdoc(test) or "").partition("\n")[0]
        over = "valid rounds for which it gives an answer"
        labels[name] = Label(name, title, "own", definition, over, partial(_checked, name, test))
    return labels


def _checked(name: str, test: Test, played: Round) -> bool | None:
    try:
        answer = test(played)
    except Exception as error:
        error.add_note(f"Raised by the label {name} for {played}.")
        raise
    if answer is not None and not isinstance(answer, bool | np.bool_):
        raise BadInput(f"The label {name} gave {shorten(repr(answer), 60)} for {played}, not True, False or None.")
    return None if answer is None else bool(answer)
