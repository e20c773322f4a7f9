"""`run`, `tournament` and `resume`."""

import os
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from pathlib import Path
from typing import Any, Literal

from negotiation.agents import read_agents_file
from negotiation.agents.specs import AgentEntry
from negotiation.api.arguments import Folder, GivenAgent, GivenScenario, Roster, listed, scenario_entry, several
from negotiation.api.judging import Judged
from negotiation.api.launch import Launch, Options, default_folder
from negotiation.errors import BadInput
from negotiation.files import placing_errors, validate, validate_flags
from negotiation.game import Conditions
from negotiation.study.definition import Selection, Study, load_study, study_file
from negotiation.study.factors import instructed
from negotiation.study.planning import plan_study, with_agents
from negotiation.text import encodable, path_of


def run(
    pair: str | Sequence[GivenAgent] = "planner,planner",
    scenario: GivenScenario | Sequence[GivenScenario] = "paper",
    *,
    games: int = 1,
    seed: int = 0,
    talk: bool = True,
    transparent: bool = False,
    partner: Literal["stable", "shifting", "strangers"] = "stable",
    projects: Literal["fixed", "rotating"] = "fixed",
    goal: Literal["own", "joint"] = "own",
    rounds: int = 4,
    turns: int = 5,
    leftovers: Literal["best", "listed"] = "best",
    theme: str = "plain",
    lock: bool = True,
    words: int | None = None,
    drop: float = 0.0,
    repair: str | Sequence[str] | None = None,
    instructions: str | None = None,
    judge: GivenAgent | None = None,
    out: Folder | None = None,
    concurrency: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    max_cost: float | None = None,
    watch: bool = False,
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    consent: Folder | None = None,
    completion_code: str | None = None,
    timeout: float | None = None,
    dry_run: bool = False,
    pilot: Folder | None = None,
) -> Launch:
    """Play one pair of agents. The arguments are the flags of `negotiate run`.

    Args:
        pair: Two agents, each a name, a function, a class, or a dict with the settings of an entry of agents.yaml.
        scenario: An id, a pool, a path, a dict in the form of a scenario file, or a list of these.
        judge: A model that reads the doubtful rounds after the games, within the same price and cap.
        out: The run folder. By default, one under runs/ whose name follows from the other arguments.
        watch: Print an address at which to watch the run.
        consent: A text file that people who play as `browser` must agree to.
    """
    arguments, command, roster = dict(locals()), "negotiate run", Roster()
    options, names = Options.among(arguments, command), roster.names(listed(pair))
    if len(names) != 2:
        raise BadInput(
            f"--pair takes two agents with a comma between them, such as sonnet,gpt5mini; not {','.join(names)!r}."
        )
    conditions = validate_flags(Conditions, {name: arguments[name] for name in Conditions.model_fields}, command)
    if not (scenarios := [scenario_entry(given) for given in several(scenario)]):
        raise BadInput("--scenario names nothing. `negotiate scenario list` shows the choices.")
    given: dict[str, Any] = {
        "conditions": conditions.model_dump(),
        "repairs": [several(repair)],
        "games": games,
        "seed": seed,
    }
    given["judge"] = _name(judge, roster)
    study = validate_flags(Study, given, command).model_copy(
        update={"name": "-".join(names), "pairs": [tuple(names)], "scenarios": Selection(ids=scenarios)}
    )
    manifest = plan_study(study, Path(), roster.file).changed(kind="run")
    if text := validate_flags(AgentEntry, {"instructions": instructions}, command).instructions:
        manifest = instructed(manifest, names, encodable(text), roster.file)
    return Judged(manifest, roster.file, options)


def tournament(
    study: Folder | Mapping[str, Any],
    *,
    agents: str | Sequence[GivenAgent] | None = None,
    games: int | None = None,
    seed: int | None = None,
    judge: GivenAgent | None = None,
    out: Folder | None = None,
    concurrency: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    max_cost: float | None = None,
    watch: bool = False,
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    consent: Folder | None = None,
    completion_code: str | None = None,
    timeout: float | None = None,
    dry_run: bool = False,
    pilot: Folder | None = None,
) -> Launch:
    """Play a study, or what its folder still lacks of it. The arguments are the flags of `negotiate tournament`.

    Args:
        study: A bundled study's name, a path, or a dict in the form of a study file, whose agents may be dicts too.
        agents: Replaces the study's line-up.
        judge: Replaces the study's judge, which reads the doubtful rounds after the games.
        out: The run folder. By default runs/ and the study's name.
    """
    arguments, command, roster = dict(locals()), "negotiate tournament", Roster()
    options = Options.among(arguments, command)
    if isinstance(study, str | os.PathLike):
        source = path_of(study)
        chosen, home = load_study(source)
    else:
        source, chosen, home = None, validate(Study, _with_names(study, roster), "study"), Path()
    line_up = roster.names(listed(agents))
    if agents is not None:
        chosen = with_agents(chosen, line_up)
    given = {"games": games, "seed": seed, "judge": _name(judge, roster)}
    replaced = validate_flags(Study, {key: value for key, value in given.items() if value is not None}, command)
    with placing_errors(study_file(source)) if source else nullcontext():
        manifest = plan_study(chosen.model_copy(update=replaced.model_dump(exclude_unset=True)), home, roster.file)
    if chosen.name and not options.out:
        options = options.changed(out=default_folder("-".join([chosen.name, *line_up])))
    return Judged(manifest, roster.file, options)


def resume(
    folder: Folder,
    *,
    max_cost: float | None = None,
    retry_failed: bool = False,
    concurrency: int | None = None,
    workers: int | None = None,
    ray: str | None = None,
    watch: bool = False,
    host: str | None = None,
    port: int | None = None,
    public_url: str | None = None,
    consent: Folder | None = None,
    completion_code: str | None = None,
    timeout: float | None = None,
    dry_run: bool = False,
) -> Launch:
    """Finish a stopped run. No recorded call is made again, and its cap holds until you give another.

    Args:
        folder: The run's folder, or the `Run`.
        retry_failed: Also play on the games that failed.
    """
    options = Options.among(dict(locals()), "negotiate resume")
    path = Path(path_of(folder))
    return Judged(None, read_agents_file(), options.changed(out=path, pilot=path if dry_run else None))


def _name(agent: GivenAgent | None, roster: Roster) -> str | None:
    return None if agent is None else roster.names([agent])[0]


def _with_names(study: object, roster: Roster) -> object:
    """The study as a file would have it. Whatever is malformed is left for validation to name."""
    if not isinstance(study, Mapping):
        return study

    def named(value: object) -> object:
        if isinstance(value, list | tuple):
            nested = any(isinstance(item, list | tuple) for item in value)
            return list(map(named, value)) if nested else roster.names(value)
        return value

    if isinstance(study.get("judge"), Mapping) or callable(study.get("judge")):
        study = {**study, "judge": _name(study["judge"], roster)}
    return {key: named(value) if key in ("agents", "partners", "pairs") else value for key, value in study.items()}
