"""YAML or JSON text as a tree whose scalars are all still text, each with its line.

A YAML loader would make `no` false and `010` eight before anyone knew which field they were for, keep the last of two
equal keys, and expand aliases without end. So the tree is built here, from the parser's events.
"""

import json
import re
import unicodedata
from collections.abc import Iterator
from typing import Any, TypeAlias

import yaml

from negotiation import limits
from negotiation.files.faults import Fault, quoted


class Scalar(str):
    line: int
    column: int
    bare: bool
    """Written without quotes."""


class Table(dict[Scalar, "Node"]):
    line: int


class Row(list["Node"]):
    line: int


Node: TypeAlias = Scalar | Table | Row

_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)
_TAGS = {None, "!", *(f"tag:yaml.org,2002:{name}" for name in ("str", "int", "float", "bool", "null", "map", "seq"))}
_JSON_PARTS = re.compile(r'"(?:[^"\\\n]|\\.)*+"?|\t|(?<!\S)//.*')
_ESCAPES = re.compile(r"(\\ud[89ab][0-9a-f]{2}\\ud[c-f][0-9a-f]{2})|\\.", re.IGNORECASE)
_PASTED_SPACES = re.compile("(?:^|(?<=[:,-]))[ \u00a0\u202f]+", re.MULTILINE)
_FENCES = re.compile(r"^```\w* *$", re.MULTILINE)
_BLANK_LINES = re.compile(r"^[ \t]+$", re.MULTILINE)
_UNPRINTABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x9f\ufffe\uffff]")
TOO_DEEP = f"the file is nested too deeply: the limit is {limits.FILE_DEPTH} levels"


def parse(text: str) -> Node:
    if found := _UNPRINTABLE.search(text):
        line = text.count("\n", 0, found.start()) + 1
        raise Fault(f"there is a control character ({found[0]!a}); remove it", line)
    text = _tidy(text)
    try:
        return _Builder(yaml.parse(text, _LOADER)).document()
    except yaml.MarkedYAMLError as error:
        raise _explain(error, text.split("\n")) from None
    except ValueError:
        raise Fault("this is not valid YAML or JSON: an escape in it stands for no character") from None


def _tidy(text: str) -> str:
    """Rewrite what is usual in JSON, or came with a paste, but stops a YAML parser. Every line keeps its number."""
    if text.lstrip().startswith("```"):
        text = _FENCES.sub("", text)
    if text.lstrip().startswith(("{", "[", "//")):
        text = _JSON_PARTS.sub(lambda part: _ESCAPES.sub(_join_pair, part[0]) if part[0][0] == '"' else " ", text)
    if "\u00a0" in text or "\u202f" in text:
        text = _PASTED_SPACES.sub(lambda spaces: " " * len(spaces[0]), text)
    return _BLANK_LINES.sub("", text) if "\t" in text else text


def _join_pair(escape: re.Match[str]) -> str:
    return str(json.loads(f'"{escape[0].lower()}"')) if escape[1] else escape[0]


def _explain(error: yaml.MarkedYAMLError, lines: list[str]) -> Fault:
    line = min(error.problem_mark.line + 1, len(lines)) if error.problem_mark else 1
    if "nesting depth" in str(error.problem):
        return Fault(TOO_DEEP, line)
    if re.match(r"[ -]*\t", lines[line - 1]):
        return Fault("a tab is used to indent; YAML needs spaces", line)
    if "mapping values" in str(error.problem):
        hint = "check the indentation, put a space after each key's colon, and quote any text that holds ': '"
    elif "escape c" in str(error.problem) or "hexdecimal" in str(error.problem):
        hint = "inside double quotes, write a backslash twice"
    elif "cannot start any token" in str(error.problem):
        hint = "quote text that starts with @, % or `"
    elif error.context and error.context_mark:
        hint = f"{error.context} that starts on line {error.context_mark.line + 1}"
    else:
        hint = "check the brackets, quotes and indentation"
    return Fault(f"this is not valid YAML or JSON: {error.problem} ({hint})", line)


class _Builder:
    def __init__(self, events: Iterator[Any]) -> None:
        self.events = events
        self.values = 0
        self.anchors: dict[str, tuple[Node, int]] = {}
        """Each anchor's node, and how many values it stands for."""

    def document(self) -> Node:
        roots = []
        for event in self.events:
            if isinstance(event, yaml.NodeEvent) and (root := self.node(event, 1)) != "":
                roots.append(root)
            if len(roots) > 1:
                raise Fault("a second document starts here; give each its own file", root.line)
        if not roots:
            raise Fault("the file is empty")
        return roots[0]

    def node(self, event: Any, depth: int) -> Node:
        line, column, before = event.start_mark.line + 1, event.start_mark.column, self.values
        node: Node
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise Fault(f"the alias {quoted(f'*{event.anchor}')} has no complete anchor above it", line)
            node, size = self.anchors[event.anchor]
            self.count(size, line)
            return node
        self.count(1, line)
        if depth > limits.FILE_DEPTH:
            raise Fault(TOO_DEEP, line)
        if event.tag not in _TAGS:
            raise Fault(f"the tag {quoted(event.tag)} is not supported; quote text that starts with '!'", line)
        if isinstance(event, yaml.ScalarEvent):
            node = _scalar(event.value, line, bare=not event.style and event.tag != "tag:yaml.org,2002:str")
            node.column = column
        else:
            node = self.table(depth) if isinstance(event, yaml.MappingStartEvent) else Row(self.children(depth))
            node.line = line
        if event.anchor:
            self.anchors[event.anchor] = node, self.values - before
        return node

    def count(self, values: int, line: int) -> None:
        self.values += values
        if self.values > limits.FILE_VALUES:
            cause = f"the file is too large: the limit is {limits.FILE_VALUES:,} values, with aliases expanded"
            raise Fault(cause, line)

    def children(self, depth: int) -> Iterator[Node]:
        while not isinstance(event := next(self.events), yaml.CollectionEndEvent):
            yield self.node(event, depth + 1)

    def table(self, depth: int) -> Table:
        table, inherited = Table(), Table()
        children = self.children(depth)
        for key, value in zip(children, children, strict=True):
            if not isinstance(key, Scalar):
                raise Fault("a key must be a name, not a list or a mapping", key.line)
            if key == "<<" and key.bare:
                inherited = Table(_merged(value) | inherited)
            elif key.isdigit() and value == "" and _ends_in_digit(table):
                # Inside braces, `cost: 1,5` parses as `cost: 1` and a key `5`. Put the number back together.
                last = next(reversed(table))
                table[last] = _scalar(f"{table[last]},{key}", key.line, bare=True)
            elif key in table:
                first = next(other for other in table if other == key)
                raise Fault(f"duplicate key {quoted(key)}: it is also on line {first.line}", key.line)
            else:
                table[key] = value
        return Table(inherited | table) if inherited else table


def _scalar(text: str, line: int, *, bare: bool) -> Scalar:
    scalar = Scalar(unicodedata.normalize("NFC", text))
    scalar.line, scalar.column, scalar.bare = line, 0, bare
    return scalar


def _merged(node: Node) -> dict[Scalar, Node]:
    """What `<<: *anchor` or `<<: [*first, *second]` brings in. The first to give a key wins."""
    merged: dict[Scalar, Node] = {}
    for source in node if isinstance(node, Row) else [node]:
        if not isinstance(source, Table):
            raise Fault("'<<' must be followed by the alias of a mapping", source.line)
        merged |= {key: value for key, value in source.items() if key not in merged}
    return merged


def _ends_in_digit(table: Table) -> bool:
    last = next(reversed(table.values()), None)
    return isinstance(last, Scalar) and last.bare and last[-1:].isdigit()
