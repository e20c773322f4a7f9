"""From `NAME[=VALUE][@WHO]` to a repair."""

from collections.abc import Collection, Iterable, Mapping
from inspect import getmembers, iscoroutinefunction
from itertools import combinations

from pydantic import JsonValue

from negotiation.agents.plugins import is_target, load_class, source_digest
from negotiation.errors import BadInput, unknown
from negotiation.game import SEATS, Frozen
from negotiation.repairs.base import Repair
from negotiation.repairs.commit_check import CommitCheck
from negotiation.repairs.mediator import Mediator
from negotiation.repairs.partner_notes import PartnerNotes
from negotiation.repairs.recap import Recap
from negotiation.repairs.restart import Restart
from negotiation.repairs.share_projects import ShareProjects
from negotiation.repairs.snowball import Snowball
from negotiation.repairs.structured_plan import StructuredPlan
from negotiation.repairs.summary import Summary
from negotiation.repairs.theory_of_mind import TheoryOfMind
from negotiation.repairs.threads import Threads

# Hooks run in this order: history is replaced before others write to it, and the promise is checked last.
REPAIRS: dict[str, type[Repair]] = {
    "restart": Restart,
    "summary": Summary,
    "partner-notes": PartnerNotes,
    "share-projects": ShareProjects,
    "theory-of-mind": TheoryOfMind,
    "structured-plan": StructuredPlan,
    "threads": Threads,
    "snowball": Snowball,
    "recap": Recap,
    "mediator": Mediator,
    "commit-check": CommitCheck,
}
ON_TALK = frozenset({"share-projects", "structured-plan", "threads", "snowball", "recap", "mediator", "commit-check"})
"""Those that have nothing to work on in a game without talk."""

AT_THE_BID = ("commit-check", "recap", "mediator")
"""Those that can still work once the talk is over."""


class RepairSpec(Frozen):
    """A resolved repair, as a run folder records it. `who` is a seat's number, an agent's name, or None for both."""

    name: str
    setting: JsonValue = None
    who: str | None = None
    source_digest: str | None = None

    def seats(self, agents: tuple[str, str]) -> list[int]:
        return [seat for seat in SEATS if self.who in (None, str(seat), agents[seat])]

    def load(self) -> type[Repair]:
        return REPAIRS.get(self.name) or load_class(self.name, Repair)


def resolve_repair(text: str, agents: Collection[str]) -> RepairSpec:
    targets = [*map(str, SEATS), *agents]
    who = next((target for target in targets if text.endswith(f"@{target}")), None)
    name, equals, argument = text.removesuffix(f"@{who}").partition("=")
    if "@" in name:
        raise unknown(f"seat or agent in the repair {text}:", name.partition("@")[2], targets)
    if name not in REPAIRS and not is_target(name):
        if "," in name:
            raise BadInput(
                f"{text!r} is more than one repair. Repeat --repair, or in a study write them as a list.", text
            )
        raise unknown("repair", name, REPAIRS)
    repair = RepairSpec(name=name).load()
    _check_hooks(repair, name)
    try:
        setting = repair.prepare(argument if equals else None)
    except BadInput as error:
        raise BadInput(f"Repair {name}: {error}", about=text) from None
    return RepairSpec(
        name=name, setting=setting, who=who, source_digest=None if name in REPAIRS else source_digest(name)
    )


def _check_hooks(repair: type[Repair], name: str) -> None:
    """A misnamed hook would never run, and the repair would seem to have no effect."""
    hooks = dict(getmembers(Repair, iscoroutinefunction))
    overridden = [hook for hook, default in hooks.items() if getattr(repair, hook) is not default]
    if not overridden:
        raise BadInput(f"Repair {name} has none of the hooks {', '.join(hooks)}, so it would do nothing.")
    for hook in overridden:
        if not iscoroutinefunction(getattr(repair, hook)):
            raise BadInput(f"Repair {name}: write its hook as `async def {hook}`.")


def check_together(repairs: Mapping[str, RepairSpec], pair: tuple[str, str]) -> None:
    """A bundled repair that reached one seat twice would say everything twice, and be paid for twice."""
    for (first, one), (second, other) in combinations(repairs.items(), 2):
        overlap = any(set(one.seats(agents)) & set(other.seats(agents)) for agents in (pair, pair[::-1]))
        if overlap and one.name == other.name and one.name in REPAIRS:
            raise BadInput(f"{first} and {second} would give one seat the same repair twice. Keep one.", about=second)


def in_order(texts: Iterable[str]) -> tuple[str, ...]:
    """Without repeats and in the order in which they run, so that the order given makes no difference."""
    ranks = {name: rank for rank, name in enumerate(REPAIRS)}
    return tuple(
        sorted(set(texts), key=lambda text: (ranks.get(text.partition("=")[0].partition("@")[0], len(ranks)), text))
    )
