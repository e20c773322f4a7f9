"""A study's own factors: from its file to the levels of its cells, and to the agents that play them."""

from collections.abc import Iterable, Mapping
from itertools import combinations, product
from pathlib import Path

from negotiation.agents import AgentsFile, AgentSpec, resolve_agent
from negotiation.agents.specs import BUILT_IN, AgentEntry, Settings, laid_over
from negotiation.errors import BadInput
from negotiation.game import SEATS
from negotiation.models.redaction import Redaction
from negotiation.store.manifest import Factor, Manifest
from negotiation.store.records import variant_name

_MAY_HOLD_KEYS = ("base_url", "a2a", "extra_body", "args")


def read_factors(given: Mapping[str, Mapping[str, AgentEntry | None]], home: Path) -> tuple[Factor, ...]:
    factors = tuple(
        Factor(key=key, levels={level: _settings(key, level, entry, home) for level, entry in levels.items()})
        for key, levels in given.items()
    )
    for factor in factors:
        name, at, seat = factor.key.partition("@")
        if not name.replace("-", "_").isidentifier() or (at and seat not in map(str, SEATS)):
            raise BadInput(
                f"A factor's name is one word, with @0 or @1 after it for one seat; not {factor.key!r}.", factor.key
            )
    for one, other in combinations(factors, 2):
        if (shared := (_set_by(one) & _set_by(other)) - {"instructions"}) and set(one.seats) & set(other.seats):
            raise BadInput(f"The factors {one.key} and {other.key} both set {min(shared)}. Make them one.", other.key)
    return factors


def crossed_levels(factors: Iterable[Factor]) -> list[tuple[str, ...]]:
    """The `levels` of each cell, with that of all the first levels first."""
    marks = [[factor.mark(level) for level in factor.levels] for factor in factors]
    return [tuple(sorted(filter(None, chosen))) for chosen in product(*marks)]


def variants_of(manifest: Manifest, pair: tuple[str, str], swapped: bool, levels: tuple[str, ...]) -> tuple[str, str]:
    """By seat, those of a game's `levels` that reach it."""
    if not levels:
        return "", ""
    takers = manifest.design.takers(pair)
    seats = {factor.key: factor.seats for factor in manifest.factors}
    first, second = (
        ", ".join(mark for mark in levels if seat in seats[mark.partition("=")[0]])
        if takers[seat != swapped] and pair[seat != swapped] not in BUILT_IN
        else ""
        for seat in SEATS
    )
    return first, second


def varied_agents(manifest: Manifest, file: AgentsFile) -> dict[str, AgentSpec]:
    """The run's agents, and each of the line-up at each combination of levels that can reach it."""
    agents = dict(manifest.agents)
    cells = dict.fromkeys(cell.levels for cell in manifest.design.cells)
    for pair, levels, swapped in product(manifest.design.pairs, cells, (False, True)):
        for seat, variant in enumerate(variants_of(manifest, pair, swapped, levels)):
            agent = pair[seat != swapped]
            if variant and (name := variant_name(agent, variant)) not in agents:
                changes: Settings = {}
                # In the order of their names, so that rearranging the study's file changes no prompt.
                for factor in sorted(manifest.factors, key=lambda factor: factor.key):
                    if seat in factor.seats:
                        changes = laid_over(changes, factor.levels.get(factor.level_in(levels) or "", {}))
                agents[name] = resolve_agent(agent, file, changes)
    return agents


def instructed(manifest: Manifest, names: Iterable[str], instructions: str, file: AgentsFile) -> Manifest:
    """The run, with the text added to the rules of these agents."""
    told = {name: resolve_agent(name, file, {"instructions": instructions}) for name in names if name not in BUILT_IN}
    if not told:
        raise BadInput("--instructions is for a model, a function, a class or a remote agent, and the pair has none.")
    return manifest.changed(agents=manifest.agents | told)


def _settings(key: str, level: str, entry: AgentEntry | None, home: Path) -> Settings:
    settings = entry.model_dump(mode="json", exclude_unset=True) if entry else {}
    if not (settings.get("instructions") or "").strip():
        settings.pop("instructions", None)
    if settings.get("prompts"):
        settings["prompts"] = str(home / settings["prompts"])
    for name in filter(settings.get, _MAY_HOLD_KEYS):
        if Redaction().fields(settings[name]) != settings[name]:
            raise BadInput(
                f"The level {level} of {key} has what looks like a key in its {name}, and levels are recorded. "
                "Give that to the agent in agents.yaml.",
                level,
            )
    return settings


def _set_by(factor: Factor) -> set[str]:
    """`args` and `extra_body` change key by key."""
    return {
        f"{name}.{inner}".removesuffix(".")
        for settings in factor.levels.values()
        for name, value in settings.items()
        for inner in (value if name in ("args", "extra_body") else [""])
    }
