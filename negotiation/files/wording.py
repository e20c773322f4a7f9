"""One of pydantic's errors, placed in the document and put into a writer's words."""

import re
from collections.abc import Sequence

from pydantic import ValidationError
from pydantic_core import ErrorDetails

from negotiation.errors import suggestion
from negotiation.files.conforming import Conformer
from negotiation.files.faults import Address, Fault, quoted
from negotiation.game.names import Misfit

_EXPECTED = {
    "bool": "true or false",
    "int": "a whole number",
    "float": "a number",
    "decimal": "a number",
    "string": "text",
    "path": "a path",
    "list": "a list",
    "tuple": "a list",
    "set": "a list",
    "dict": "a mapping of `key: value` entries",
    "model": "a mapping of `key: value` entries",
}
_BOUNDS = {
    "greater_than": "must be more than {gt}",
    "greater_than_equal": "must be at least {ge}",
    "less_than": "must be less than {lt}",
    "less_than_equal": "must be at most {le}",
    "literal_error": "must be {expected}",
    "enum": "must be {expected}",
    "string_too_long": "must have at most {max_length} characters",
}


def explain(error: ValidationError, document: Conformer) -> Fault:
    """The most telling of the errors: a misspelt key before the gap it leaves, the union member that got furthest."""
    placed = [(_address(details, document), details) for details in error.errors(include_url=False)]
    # A member of a union that rejects a key which another member knows is not the member that was meant.
    unmeant = {details["loc"][:-1] for address, details in placed if _rejects_a_known_key(address, details, document)}
    placed = [entry for entry in placed if not any(entry[1]["loc"][: len(loc)] == loc for loc in unmeant)] or placed
    strange = [entry for entry in placed if entry[1]["type"] == "extra_forbidden"]
    first = (strange or placed)[0][0]
    rivals = [entry for entry in placed if entry[0][: len(first)] == first]
    address, details = max(rivals, key=lambda entry: (len(entry[0]), not _is_of_another_kind(entry[1])))
    line = document.lines.get(address) if address else None
    if details["type"] == "extra_forbidden":
        record = document.records.get(address[:-1])
        return Fault(_strange_key(str(details["loc"][-1]), list(record.fields) if record else []), line, address[:-1])
    if details["type"] == "missing" and isinstance(details["loc"][-1], str):
        return Fault(f"the key {quoted(details['loc'][-1])} is missing", line, address)
    return Fault(_cause(details), line, address)


def _address(details: ErrorDetails, document: Conformer) -> Address:
    """The steps of an error's location that are in the document. The others name members of unions."""
    raised = details.get("ctx", {}).get("error")
    address: Address = ()
    for step in (*details["loc"], *(raised.address if isinstance(raised, Misfit) else ())):
        if (*address, step) in document.lines:
            address = (*address, step)
    return address


def _is_of_another_kind(details: ErrorDetails) -> bool:
    is_word_wanted = details["type"] == "literal_error"
    return details["type"].endswith("_type") or (is_word_wanted and isinstance(details["input"], list | dict))


def _rejects_a_known_key(address: Address, details: ErrorDetails, document: Conformer) -> bool:
    record = document.records.get(address[:-1])
    return details["type"] == "extra_forbidden" and record is not None and details["loc"][-1] in record.fields


def _strange_key(key: str, known: Sequence[str]) -> str:
    if run_on := re.match("[^:=]*[:=]", key):
        return f"unknown key {quoted(run_on[0] + '…')}; write `key: value`, with a space after the colon"
    if near := suggestion(key, known):
        return f"unknown key {quoted(key)}. {near}"
    return f"unknown key {quoted(key)}" + (f". The keys here are {', '.join(known)}" if known else "")


def _cause(details: ErrorDetails) -> str:
    kind, context, given = details["type"], details.get("ctx", {}), details["input"]
    if given is None:
        return "has no value"
    if kind in ("value_error", "assertion_error"):
        # A validator's value is not echoed unless it was meant as a number: it may be a key put in the wrong field.
        cause = str(context["error"])
        return f"{cause}, not {_shown(given)}" if cause == "must be a number" else cause
    if kind == "missing":
        return f"has too few entries ({len(given)})"
    if kind == "too_long":
        return f"has too many entries: the limit is {context['max_length']}"
    if kind in ("too_short", "string_too_short"):
        return "must not be empty" if context["min_length"] == 1 else f"needs at least {context['min_length']} entries"
    if kind in _BOUNDS:
        return f"{_BOUNDS[kind].format(**context)}, not {_shown(given)}"
    if expected := kind.endswith(("_type", "_parsing", "_from_float")) and _EXPECTED.get(kind.partition("_")[0]):
        return f"must be {expected}, not {_shown(given)}"
    return details["msg"].replace("Input should", "must")


def _shown(value: object) -> str:
    if isinstance(value, dict | list):
        return "a list" if isinstance(value, list) else "a mapping"
    return quoted(value) if isinstance(value, str) else quoted(value)[1:-1]
