"""Health and provenance: whether the figures can be trusted, and how to get them again."""

import shlex
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from importlib import metadata
from itertools import chain, pairwise

from negotiation.agents import AgentSpec
from negotiation.store.folder import RunFolder
from negotiation.store.records import Entry, GameRecord
from negotiation.store.tally import CUT_OFF_ADVICE, Spend, Tally
from negotiation.text import counted, dollars, quoted, shorten
from negotiation_analysis.report.blocks import Block, Cell, Command, Hint, Table, Tile, Tiles
from negotiation_analysis.report.cells import explained, number
from negotiation_analysis.report.sections.reader import reader
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import MISSING, amount, joined

_KINDS = {"scripted": "scripted, not a model", "human": "a person", "imported": "imported from another framework"}
_SENT = ("temperature", "top_p", "seed", "reasoning_effort", "max_tokens", "response_format")
MOST_CAUSES = 10


class Journal:
    """What calls.jsonl says, from one pass over it."""

    def __init__(self, folder: RunFolder) -> None:
        self.tally = Tally()
        self.served: defaultdict[str, set[str]] = defaultdict(set)
        self.errors: Counter[str] = Counter()
        self.uncounted: Counter[str] = Counter()
        """Each agent's replies that did not say how many tokens they took."""
        for call in folder.calls():
            self.tally.add(call)
            if call.reply and call.reply.model:
                self.served[call.agent].add(call.reply.model)
            if call.event == "reply" and call.usage is None:
                self.uncounted[call.agent] += 1
            if call.error:
                self.errors[call.error] += 1


def health(subject: Subject) -> Iterator[Block]:
    journal, unusable = Journal(RunFolder(subject.run.path)), _unusable_replies(subject)
    yield _tiles(subject, journal, unusable.total())
    yield from (Hint(f"Warning: {warning}") for warning in journal.tally.warnings())
    yield _agents(subject, journal, unusable)
    for name, spend in journal.tally.agents.items():
        if spend.cut_off:
            share = f"{spend.cut_off:,} of {counted(spend.calls, 'reply', 'replies')}"
            yield Hint(f"Cut off or empty: {share} of {name}. {CUT_OFF_ADVICE}")
    yield from _errors(subject, journal)
    yield from reader(subject)
    yield _provenance(subject)
    if command := subject.run.manifest.command:
        yield Command("The command that reproduces the run", shlex.join(_without_completion_code(command)))


def _without_completion_code(command: Sequence[str]) -> Iterator[str]:
    """Whoever has the code can claim a participant's pay."""
    flag = "--completion-code"
    for before, word in pairwise(["", *command]):
        yield "CODE" if before == flag else f"{flag}=CODE" if word.startswith(f"{flag}=") else word


def _unusable_replies(subject: Subject) -> Counter[str]:
    return Counter(
        game.seated[entry.seat]
        for game in subject.run.records.values()
        for entry in _fresh_entries(game)
        if entry.kind == "retry" and entry.source == "rules"
    )


def _fresh_entries(game: GameRecord) -> Iterator[Entry]:
    """All of a game's transcripts but what a fork copied."""
    for played in game.rounds[game.fork.round - 1 if game.fork else 0 :]:
        copied = game.fork.messages if game.fork and played.round == game.fork.round else 0
        ends = [0, *(index for index, entry in enumerate(played.transcript, 1) if entry.kind == "message")]
        yield from chain(played.transcript[ends[copied] :], *played.discarded)


def _agents(subject: Subject, journal: Journal, unusable: Counter[str]) -> Table:
    counts = ["Calls", "Invalid replies", "Retries", "Tokens in", "Cached", "Tokens out", "Cost"]
    return Table(
        name="agents",
        title="The agents",
        headers=["Agent", "What it is", *counts],
        rows=[
            [
                subject.names.agent_cell(name),
                _described(spec, journal.served[name]),
                *(number(None if spec.kind == "imported" else n) for n in (spend.calls, unusable[name], spend.retries)),
                *_usage(spend, spec.kind, journal.uncounted[name]),
            ]
            for name, spec in subject.run.manifest.agents.items()
            for spend in [journal.tally.of(name)]
        ],
        caption="An invalid reply is a move that could not be used; those of unfinished games are not counted. "
        "A retry is a request that got no reply, or was refused.",
        text_columns=2,
    )


def _errors(subject: Subject, journal: Journal) -> Iterator[Table]:
    causes = {
        "game": Counter(game.error for game in subject.run.records.values() if game.error),
        "task": Counter(subject.run.tasks["error"].dropna()),
        "request": journal.errors,
    }
    rows = [
        [Cell(kind), Cell(shorten(cause, 400)), number(count)]
        for kind, counts in causes.items()
        for cause, count in counts.most_common(MOST_CAUSES)
    ]
    if rows:
        headers = ["What failed", "Cause", "Count"]
        yield Table(name="errors", title="The commonest errors", headers=headers, rows=rows, text_columns=2)


def _tiles(subject: Subject, journal: Journal, unusable: int) -> Tiles:
    run, spend, tiles = subject.run, journal.tally.total, []
    imported = run.manifest.kind == "import"
    if run.records or run.unfinished:
        rest = _left_out(run.failed, sum(bool(game.refusal) for game in run.records.values()), run.unfinished)
        rest += f", {run.abandoned:,} abandoned" * bool(run.abandoned)
        invalid = counted(int(subject.rounds["invalid"].sum()), "invalid round")
        replies = "unknown" if imported else f"{unusable:,}"
        tiles.append(Tile("Finished games", f"{len(run.records) - run.failed - run.abandoned:,}", rest))
        tiles.append(Tile("Invalid replies", replies, f"{invalid} of {len(subject.rounds):,}"))
    if planned := run.manifest.planned_tasks:
        failed = int(run.tasks["error"].notna().sum())
        refused = sum(bool(task.refusal) for task in RunFolder(run.path).tasks()) if failed else 0
        rest = _left_out(failed, refused, max(0, planned - len(run.tasks)))
        tiles.append(Tile("Finished tasks", f"{len(run.tasks) - failed:,}", rest))
    if not imported:
        tiles.append(Tile("Calls", f"{spend.calls:,}", counted(spend.retries, "retry", "retries")))
    if spend.input_tokens:
        cached = f"{amount(spend.cached_tokens / spend.input_tokens, digits=0)} of input cached"
        detail = ", ".join(filter(None, [_lacking(journal.uncounted.total()), cached]))
        tiles.append(Tile("Tokens", f"{spend.input_tokens + spend.output_tokens:,}", detail))
    cost = _cost(spend, imported)
    return Tiles([*tiles, Tile("Cost", cost.text, cost.detail)])


def _left_out(failed: int, refused: int, unfinished: int) -> str:
    return f"{failed - refused:,} failed, {f'{refused:,} refused, ' * bool(refused)}{unfinished:,} unfinished"


def _described(spec: AgentSpec, served: set[str]) -> Cell:
    details = [f"served as {joined(sorted(served))}"] * bool(served)
    details += [f"{name} {value}" for name in _SENT if (value := getattr(spec.model, name, None)) is not None]
    details += [f"own prompts: {joined(spec.prompts)}"] * bool(spec.prompts)
    details += [f"{name} {value}" for name, value in (spec.args or {}).items()]
    details += [f"instructions: {quoted(shorten(spec.instructions, 300))}"] * bool(spec.instructions)
    details += [f"source {spec.source_digest}"] * bool(spec.source_digest)
    return explained(_KINDS.get(spec.kind, spec.identity), "; ".join(details))


def _usage(spend: Spend, kind: str, uncounted: int) -> list[Cell]:
    """Unknown never passes for none."""
    known = kind != "imported" and bool(spend.input_tokens or not spend.calls)

    def tokens(count: int) -> Cell:
        return Cell(f"{count:,}", _lacking(uncounted), {"": count, "uncounted": uncounted}) if known else number(None)

    return [
        tokens(spend.input_tokens),
        number(spend.cached_tokens / spend.input_tokens if spend.input_tokens else None, "share"),
        tokens(spend.output_tokens),
        _cost(spend, kind == "imported"),
    ]


def _lacking(uncounted: int) -> str:
    return f"+{counted(uncounted, 'call')} uncounted" * bool(uncounted)


def _cost(spend: Spend, imported: bool) -> Cell:
    cost = None if imported else spend.known_cost
    presumed = f"and up to {dollars(spend.presumed)} unconfirmed" * bool(spend.presumed)
    return Cell(dollars(cost), presumed, {"": cost, "presumed": spend.presumed})


def _provenance(subject: Subject) -> Table:
    manifest = subject.run.manifest
    facts = {
        "Run": f"{manifest.name} ({manifest.kind})",
        "Begun": manifest.created,
        "Seed": str(manifest.seed),
        "Scenarios": joined(sorted({name for game in subject.run.records.values() for name in game.scenarios}), 12)
        or MISSING,
        "Played with": ", ".join(f"{package} {version}" for package, version in manifest.versions.items()),
        "Analysed with": ", ".join(f"{name} {metadata.version(name)}" for name in ("negotiate", "pandas", "scipy")),
        "Reader": ", ".join(f"{name}, version {version}" for name, version in subject.run.readers.items()),
    }
    rows = [[Cell(name), Cell(text)] for name, text in facts.items()]
    return Table(name="provenance", title="Provenance", headers=["Fact", "Value"], rows=rows, text_columns=2)
