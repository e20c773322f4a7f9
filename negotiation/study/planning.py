"""From a study to the manifest of its run. Whatever can be wrong with the input shows here."""

from collections.abc import Iterable
from itertools import combinations, combinations_with_replacement, product
from math import prod
from pathlib import Path
from typing import Any

from negotiation import limits
from negotiation.agents import Agent, AgentsFile, AgentSpec, resolve_agent
from negotiation.agents.overrides import check_told
from negotiation.agents.plugins import find
from negotiation.agents.templates import TASK_PACKAGES, Prompts, bundled_prompts
from negotiation.errors import BadInput, unknown
from negotiation.files import load_theme
from negotiation.game import Conditions
from negotiation.probes import PROBES
from negotiation.probes.oracle import oracle_trial
from negotiation.repairs import check_together, in_order, resolve_repair
from negotiation.review import TASK_KINDS
from negotiation.store.manifest import Cell, Design, Factor, Judge, Manifest, ProbeRun
from negotiation.store.records import Game
from negotiation.study.definition import Probes, Study
from negotiation.study.factors import crossed_levels, read_factors, varied_agents
from negotiation.study.grouping import group_scenarios
from negotiation.study.jobs import jobs

_BASELINES: dict[str, dict[str, Any]] = {
    "no-talk": {"talk": False},
    "transparent": {"transparent": True},
    "transparent-joint": {"transparent": True, "goal": "joint"},
}


def plan_study(study: Study, home: Path, file: AgentsFile) -> Manifest:
    factors = read_factors(study.factors, home)
    line_up, pairs, cells = _line_up(study), _pairs(study), _cells(study, factors)
    rotating = any(cell.conditions.projects == "rotating" for cell in cells)
    scenarios, groups, families = group_scenarios(study, home, rotating)
    themes = {name: theme for name in {cell.conditions.theme for cell in cells} if (theme := load_theme(name))}
    probes = _probes(study, line_up, home)
    if "oracle" in study.baselines:
        first = cells[0].conditions
        played = product(range(min(study.baseline_games or study.games, study.games)), groups)
        chosen = ((repeat, scenarios[group[repeat % len(group)]]) for repeat, group in played)
        theme = themes.get(first.theme)
        trials = [oracle_trial(theme.apply(s) if theme else s, repeat, first.leftovers) for repeat, s in chosen]
        probes.append(ProbeRun(probe="oracle", agents=line_up, trials=tuple(trials)))
    takers: dict[str, Any] = {"line_up": line_up, "partnered": bool(study.partners)} if factors else {}
    manifest = Manifest(
        kind="study",
        name=study.name or "study",
        seed=study.seed,
        agents={},
        factors=factors,
        design=Design(pairs=pairs, cells=cells, groups=groups, families=families, **takers),
        probes=tuple(probes),
        judge=None if study.judge is None else _judge(study.judge, cells, file),
        scenarios=scenarios,
        themes=themes,
    )
    players = [*line_up, *(name for pair in pairs for name in pair)]
    manifest = manifest.changed(agents={name: resolve_agent(name, file) for name in dict.fromkeys(players)})
    manifest = manifest.changed(agents=varied_agents(manifest, file))
    manifest = complete(manifest, [], [text for cell in cells for text in cell.repairs], file)
    for texts, pair in product(dict.fromkeys(cell.repairs for cell in cells), pairs):
        check_together({text: manifest.repairs[text] for text in texts}, pair)
    return manifest


def plan_probe(runs: Iterable[ProbeRun], seed: int, file: AgentsFile) -> Manifest:
    probes = tuple(runs)
    manifest = Manifest(kind="probe", name=probes[0].probe, seed=seed, agents={}, probes=probes)
    return complete(manifest, [agent for run in probes for agent in run.agents], [], file)


def complete(manifest: Manifest, agent_names: Iterable[str], repair_texts: Iterable[str], file: AgentsFile) -> Manifest:
    """Resolve these agents and repairs into the manifest, and record its prompts and its size."""
    agents = manifest.agents | {name: resolve_agent(name, file) for name in dict.fromkeys(agent_names)}
    repairs = manifest.repairs | {text: resolve_repair(text, agents) for text in dict.fromkeys(repair_texts)}
    for text, spec in repairs.items():
        for name in spec.load()(spec.setting).consults():
            agents[name] = agents.get(name) or resolve_agent(name, file)
            if not agents[name].is_called:
                raise BadInput(f"Repair {text}: {name} is {agents[name].kind}, and this needs a model.")
    for run in manifest.probes:
        consulted = (name for trial in run.trials for name in TASK_KINDS[run.probe].consults(trial))
        for name in dict.fromkeys([*run.agents, *consulted]):
            agents[name] = agents.get(name) or resolve_agent(name, file)
            _check_taker(name, agents[name], run)
    for theme, scenario in product(manifest.themes, manifest.scenarios):
        manifest.scenario(scenario, theme)
    used = {"agents": True, "repairs": bool(repairs), **dict.fromkeys(TASK_PACKAGES, bool(manifest.probes))}
    prompts = Prompts(manifest.prompts).completed(bundled_prompts(package for package in used if used[package]))
    return counted(manifest.changed(agents=agents, repairs=repairs, prompts=prompts, providers=file.providers))


def _judge(name: str, cells: Iterable[Cell], file: AgentsFile) -> Judge:
    """An agent that cannot read is refused before any game is paid for."""
    spec = resolve_agent(name, file)
    _check_taker(name, spec, ProbeRun(probe="judge", agents=(name,), trials=()))
    if not any(cell.conditions.talk for cell in cells):
        raise BadInput("There will be no talk for a judge to read. Leave out the judge.")
    return Judge(name=name, spec=spec)


def _check_taker(name: str, spec: AgentSpec, run: ProbeRun) -> None:
    probe = TASK_KINDS[run.probe]
    if spec.kind == "human":
        raise BadInput(f"A person cannot take the {run.probe} probe. Leave out `{name}`, or the probe.")
    if probe.needs_reply and spec.python_class and find(spec.python_class).reply is Agent.reply:
        raise BadInput(f"{name} has no reply(messages) method, which the {run.probe} probe needs.")
    probe.check_agent(name, spec.kind)
    if name in run.agents:
        probe.check_trials(run.trials, name, spec.kind)


def counted(manifest: Manifest) -> Manifest:
    design, forks = manifest.design, manifest.forks
    most = len(design.pairs) * len(design.groups) * sum(cell.games for cell in design.cells)
    most += sum(len(run.agents) * len(run.trials) for run in manifest.probes)
    most += sum(batch.count for batch in manifest.review.endings) if manifest.review else 0
    check_size(most + (len(forks.points) * forks.endings * (1 + bool(forks.change)) if forks else 0))
    kinds = [isinstance(job, Game) for job in jobs(manifest)]
    if not kinds:
        raise BadInput("There is nothing to play: the study has no pair and no probe. `pairs: cross` needs two agents.")
    _check_told(manifest)
    return manifest.changed(planned_games=sum(kinds), planned_tasks=len(kinds) - sum(kinds))


def _check_told(manifest: Manifest) -> None:
    seated = {
        (name, cell.conditions) for cell in manifest.design.cells for pair in manifest.design.pairs for name in pair
    }
    if forks := manifest.forks:
        seated |= set(product(forks.change.agents.values(), (game.conditions for game in forks.originals.values())))
    seated |= {
        (name, conditions)
        for name, spec in manifest.agents.items()
        for agent, conditions in seated
        if spec.varies == agent
    }
    prompts = Prompts(manifest.prompts)
    templates = {name: prompts.game(spec.prompts) for name, spec in manifest.agents.items() if spec.kind != "scripted"}
    for name, conditions in sorted(seated, key=str):
        if name in templates:
            folder = manifest.agents[name].prompts_folder
            check_told(templates[name], conditions, f"of {name}, in {folder}," if folder else "that the run recorded")


def check_size(count: int) -> None:
    if count > limits.STUDY_JOBS:
        raise BadInput(f"That makes at least {count:,} games and tasks, over the limit of {limits.STUDY_JOBS:,} a run.")


def with_agents(study: Study, agents: list[str]) -> Study:
    """The study with another line-up. Listed pairs keep their pattern."""
    if not isinstance(study.pairs, list):
        return study.model_copy(update={"agents": agents})
    old = _line_up(study)
    if len(old) != len(agents):
        raise BadInput(f"The study lists its pairs among {len(old)} agents, so --agents must name {len(old)} too.")
    new = dict(zip(old, agents, strict=True))
    pairs = [(new.get(first, first), new.get(second, second)) for first, second in study.pairs]
    return study.model_copy(update={"agents": agents, "pairs": pairs})


def _line_up(study: Study) -> tuple[str, ...]:
    listed = [name for pair in study.pairs for name in pair] if isinstance(study.pairs, list) else []
    if not study.agents and not listed:
        raise BadInput("The study names no agents. List them under `agents`, or give --agents.")
    return tuple(dict.fromkeys(study.agents or listed))


def _pairs(study: Study) -> tuple[tuple[str, str], ...]:
    agents = _line_up(study)
    if study.partners:
        return tuple(dict.fromkeys(product(agents, study.partners)))
    if isinstance(study.pairs, list):
        return tuple(dict.fromkeys(study.pairs))
    check_size(len(agents) ** 2 // 2)
    patterns = {
        "all": combinations_with_replacement(agents, 2),
        "self": zip(agents, agents, strict=True),
        "cross": combinations(agents, 2),
        "none": iter(()),
    }
    return tuple(patterns[study.pairs])


def _cells(study: Study, factors: tuple[Factor, ...]) -> tuple[Cell, ...]:
    levels = {
        name: list(dict.fromkeys(value)) if isinstance(value, list) else [value] for name, value in study.conditions
    }
    arms = [[entry] if isinstance(entry, str) else entry for entry in study.repairs] or [[]]
    check_size(prod(map(len, levels.values())) * len(arms) * prod(len(it.levels) for it in factors) * study.games)
    crossed = [Conditions(**dict(zip(levels, values, strict=True))) for values in product(*levels.values())]
    own, repairs = crossed_levels(factors), [in_order(set(arm) - {"none"}) for arm in arms]
    games = dict.fromkeys(product(crossed, repairs, own), study.games)
    for name in filter(_BASELINES.__contains__, study.baselines):
        # A baseline varies the first level of each condition and factor, and has no repair.
        conditions = crossed[0].model_copy(update=_BASELINES[name])
        games.setdefault((conditions, (), own[0]), min(study.baseline_games or study.games, study.games))
    return Cell.each(games)


def _probes(study: Study, agents: tuple[str, ...], home: Path) -> list[ProbeRun]:
    given = (
        dict.fromkeys(study.probes)
        if isinstance(study.probes, list)
        else {name: getattr(study.probes, name) for name in sorted(study.probes.model_fields_set)}
    )
    runs = []
    for name, settings in given.items():
        if name not in Probes.model_fields:
            raise unknown("probe", name, Probes.model_fields)
        probe = PROBES[name]
        trials = probe.trials(probe.located(settings or probe.Settings(), home), study.seed)
        runs.append(ProbeRun(probe=name, agents=agents, trials=tuple(trials)))
    return runs
