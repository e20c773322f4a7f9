"""What may change when a run goes on. Whatever would mix unlike games is refused, with the difference named."""

import json
import shlex
from collections.abc import Callable, Iterable, Mapping, Sequence
from functools import partial
from pathlib import Path
from typing import Any, NoReturn

from negotiation.agents import AgentsFile, AgentSpec, resolve_agent
from negotiation.agents.plugins import source_digest
from negotiation.agents.templates import Prompts
from negotiation.errors import BadInput
from negotiation.game import Conditions, digest
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Cell, Change, Design, Forks, Judge, Manifest, ProbeRun
from negotiation.study.factors import varied_agents
from negotiation.study.planning import counted
from negotiation.text import shorten

_RUNGS = frozenset({"talk", "transparent"})


class Unlike(Exception):
    """The message is the difference."""


def resumed(old: Manifest, path: Path, file: AgentsFile) -> Manifest:
    """The recorded run, with today's prices, keys' names, server addresses and limits."""
    try:
        return old.changed(
            agents=current_agents(old, file, partial(_never_answered, path)),
            judge=_current_judge(old.judge, file),
            providers=old.providers | file.providers,
        )
    except Unlike as difference:
        raise BadInput(f"Cannot resume {path}: {difference}. Restore that, or start a new run.") from None


def extended(old: Manifest, new: Manifest, path: Path, file: AgentsFile) -> Manifest:
    """The recorded run together with whatever more `new` asks for."""
    correctable = partial(_never_answered, path)
    try:
        _same("the kind of run", old.kind, new.kind)
        _same("the seed", old.seed, new.seed)
        agents = dict(new.agents)
        for name in old.agents.keys() & agents.keys():
            agents[name] = agents[name].continuing(old.agents[name])
            _same_agent(name, old.agents[name], agents[name], correctable)
        _same_entries("scenario", old.scenarios, new.scenarios)
        _same_entries("theme", old.themes, new.themes)
        _same_entries("repair", old.repairs, new.repairs)
        if old.kind == "run":
            _same("the pair", _named(old.design.pairs), _named(new.design.pairs))
        if old.forks and new.forks:
            _same_fork(old.forks, new.forks)
            _same_entries("source game", old.forks.originals, new.forks.originals)
        unnamed = old.changed(agents={name: spec for name, spec in old.agents.items() if name not in agents})
        merged = new.changed(
            created=old.created,
            versions=old.versions,
            max_cost=old.max_cost,
            agents=old.agents | current_agents(unnamed, file, correctable) | agents,
            design=_merged_design(old.design, new.design, by_flags=old.kind == "run"),
            probes=_merged_probes(old.probes, new.probes),
            judge=new.judge or _current_judge(old.judge, file),
            forks=max(old.forks, new.forks, key=lambda forks: forks.endings if forks else 0),
            scenarios=old.scenarios | new.scenarios,
            prompts=Prompts(old.prompts).completed(new.prompts),
        )
    except Unlike as difference:
        remedy = "Restore that, or move that folder away" if old.review else "Choose another folder with --out"
        raise BadInput(f"{path} holds another run: {difference}. {remedy}.") from None
    return counted(merged.changed(agents=varied_agents(merged, file)))


def current_agents(
    old: Manifest, file: AgentsFile, correctable: Callable[[str], bool] = lambda name: False
) -> dict[str, AgentSpec]:
    """The run's agents as they are now, provided that they and the repairs would still play the same."""
    for spec in old.repairs.values():
        if spec.source_digest and spec.source_digest != source_digest(spec.name):
            raise Unlike(f"the source of the repair {spec.name} has changed")
    agents = {}
    for name, recorded in old.agents.items():
        if (entry := recorded.varies or name) in file.agents:
            agents[name] = resolve_agent(entry, file, recorded.changes if recorded.varies else None).continuing(
                recorded
            )
        else:
            agents[name] = recorded.as_now()
        _same_agent(name, recorded, agents[name], correctable)
    return agents


def _current_judge(judge: Judge | None, file: AgentsFile) -> Judge | None:
    """Its own folder refuses a change that would mix unlike readings."""
    if judge and judge.name in file.agents:
        return Judge(name=judge.name, spec=resolve_agent(judge.name, file))
    return judge


def _same_fork(old: Forks, new: Forks) -> None:
    if old.change != new.change:
        raise Unlike(f"it was forked with {_change_flags(old.change)}, and this asks for {_change_flags(new.change)}")
    if old.points != new.points:
        raise Unlike(f"it forks {old.where}, and this asks for {'others' if old.where == new.where else new.where}")


def _change_flags(change: Change) -> str:
    flags = [("--repair", repair) for repair in change.repairs]
    flags += [("--agent", f"{seat}={name}") for seat, name in change.agents.items()]
    flags += [] if change.reword is None else [("--reword", shorten(change.reword, 60))]
    return " ".join(map(shlex.join, flags)) or "no change"


def _merged_design(old: Design, new: Design, by_flags: bool) -> Design:
    if not set(old.groups) <= set(new.groups):
        before, now = ([name for group in design.groups for name in group] for design in (old, new))
        _same("the scenarios", _some(before), _some(now))
        raise Unlike("the scenarios have changed")
    if not set(old.families) <= set(new.families) and new.families:
        raise Unlike("the scenarios among which projects rotate have changed")
    games = {cell.treatment: cell.games for cell in new.cells}
    for cell in old.cells:
        if cell.treatment not in games:
            # Of cells that are as near, one that differs in talk or transparency is another kind of baseline.
            nearest = min(
                (_differences(cell, other) for other in new.cells), key=lambda d: (len(d), not _RUNGS.isdisjoint(d))
            )
            if by_flags:
                was, asked = (" and ".join(_flag(name, nearest[name][side]) for name in nearest) for side in (0, 1))
                raise Unlike(f"it was played with {was}, and this asks for {asked}")
            said = (
                f"{name} was {_plain(values[0])} and is now {_plain(values[1])}" for name, values in nearest.items()
            )
            raise Unlike("; ".join(said))
        games[cell.treatment] = max(cell.games, games[cell.treatment])
    # A pair named the other way round is the same pair, and is not paid for again, unless one of it is a partner.
    known = old.pairs + tuple(pair[::-1] for pair in old.pairs if not new.partnered)
    pairs = old.pairs + tuple(pair for pair in new.pairs if pair not in known)
    cells = Cell.each(games)
    unnamed = [pair for pair in old.pairs if pair not in new.pairs and pair[::-1] not in new.pairs]
    if unnamed and (set(cells), set(new.groups)) != (set(old.cells), set(old.groups)):
        raise Unlike(f"it also has {_named(unnamed)}, which would get the new games too, and you have not named them")
    line_up = tuple(dict.fromkeys(old.line_up + new.line_up)) if new.line_up else ()
    merged = new.model_copy(update={"pairs": pairs, "cells": cells, "line_up": line_up})
    if any(cell.levels for cell in old.cells) and any(old.takers(pair) != merged.takers(pair) for pair in old.pairs):
        raise Unlike("the factors would reach other seats than they did")
    return merged


def _named(pairs: Iterable[tuple[str, str]]) -> str:
    return shorten(", ".join(map(" + ".join, pairs)), 100)


def _merged_probes(old: tuple[ProbeRun, ...], new: tuple[ProbeRun, ...]) -> tuple[ProbeRun, ...]:
    merged = list(new)
    for run in old:
        trials = set(map(digest, run.trials))
        same_probe = {digest(trial) for other in new if other.probe == run.probe for trial in other.trials}
        if not (trials <= same_probe or (same_probe and same_probe <= trials)):
            raise Unlike(f"the {run.probe} probe had other tasks")
        merged += [] if run in new else [run]
    return tuple(merged)


def _differences(old: Cell, new: Cell) -> dict[str, tuple[object, object]]:
    before, now = (
        {**cell.conditions.model_dump(), "repairs": list(cell.repairs), "factors": list(cell.levels)}
        for cell in (old, new)
    )
    return {name: (before[name], now[name]) for name in before if before[name] != now[name]}


def _flag(name: str, value: object) -> str:
    """How `negotiate run` is asked for this value."""
    flag = "--repair" if name == "repairs" else f"--{name}"
    if value is False and Conditions.model_fields[name].default:
        return f"--no-{name}"
    if value is None or value is False or value == []:
        return f"no {flag}"
    return (
        flag if value is True else " ".join(f"{flag} {one}" for one in (value if isinstance(value, list) else [value]))
    )


def _plain(value: object) -> str:
    """As it would be written in a file."""
    if value is None or value == []:
        return "none"
    if isinstance(value, list | tuple):
        return ", ".join(map(_plain, value))
    return shorten(value if isinstance(value, str) else json.dumps(value, ensure_ascii=False, default=str), 100)


def _some(names: Sequence[str]) -> str:
    return ", ".join(names[:3]) + f" and {len(names) - 3:,} more" * (len(names) > 3)


def _same_agent(name: str, old: AgentSpec, new: AgentSpec, correctable: Callable[[str], bool]) -> None:
    before, now = old.behaviour(), new.behaviour()
    changed = [setting for setting in before | now if before.get(setting) != now.get(setting)]
    for setting in changed:
        if setting.startswith(("prompt", "source")):
            raise Unlike(f"the {setting} of the agent {name} has changed")
    if changed and not (old.model and new.model and correctable(name)):
        _differs(f"the {changed[0]} of the agent {name}", before.get(changed[0]), now.get(changed[0]))


def _never_answered(path: Path, agent: str) -> bool:
    """A model whose every request failed has played nothing, so the setting at fault can be corrected."""
    events = {call.event for call in RunFolder(path).calls() if call.agent == agent}
    return "error" in events and "reply" not in events


def _same_entries(kind: str, old: Mapping[str, Any], new: Mapping[str, Any]) -> None:
    for name in old.keys() & new.keys():
        if repr(old[name]) != repr(new[name]):
            raise Unlike(f"the {kind} {name} has changed")


def _same(what: str, old: object, new: object) -> None:
    if old != new:
        _differs(what, old, new)


def _differs(what: str, old: object, new: object) -> NoReturn:
    raise Unlike(f"{what} changed from {_plain(old)} to {_plain(new)}")
