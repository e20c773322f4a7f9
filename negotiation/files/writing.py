"""Write scenarios as YAML files that look like the ones people write."""

import json
import re
from collections.abc import Sequence
from pathlib import Path

from negotiation.errors import BadInput
from negotiation.game import Scenario, plain

_WORD = re.compile(r"[^\W\d][\w-]*")
_RESERVED = {"y", "n", "yes", "no", "on", "off", "true", "false", "null"}


def scenario_text(scenario: Scenario) -> str:
    lines = [f"id: {_name(scenario.id)}", "resources:"]
    for name, resource in scenario.resources.items():
        lines.append(f"  {_name(name)}: {{supply: {resource.supply}, cost: {plain(resource.cost)}}}")
    lines += [f"max_types: {scenario.max_types}", "players:"]
    for player in scenario.players:
        lines += [f"  - budget: {plain(player.budget)}", "    projects:"]
        for name, project in player.projects.items():
            needs = ", ".join(f"{_name(resource)}: {units}" for resource, units in project.needs.items())
            lines.append(f"      {_name(name)}: {{needs: {{{needs}}}, reward: {plain(project.reward)}}}")
    return "\n".join(lines) + "\n"


def write_scenarios(scenarios: Sequence[Scenario], folder: Path) -> None:
    """One file each, named by its id. If a different file has one of those names, nothing is written."""
    texts = {folder / f"{scenario.id}.yaml": scenario_text(scenario).encode() for scenario in scenarios}
    try:
        present = {path for path in texts if path.is_symlink() or path.exists()}
        for path in sorted(present):
            if path.read_bytes().replace(b"\r\n", b"\n") != texts[path]:
                raise BadInput(f"{path} already exists and is different, so nothing was written. Use another folder.")
        folder.mkdir(parents=True, exist_ok=True)
        for path in texts.keys() - present:
            # An interrupted write leaves only a hidden file, which no reader looks at.
            draft = path.with_name(f".{path.name}.part")
            draft.write_bytes(texts[path])
            draft.replace(path)
    except OSError as error:
        raise BadInput(f"Cannot write to {error.filename or folder}: {error.strerror}.") from None


def _name(name: str) -> str:
    """Quoted unless every YAML reader takes it for text."""
    return name if _WORD.fullmatch(name) and name.lower() not in _RESERVED else json.dumps(name, ensure_ascii=False)
