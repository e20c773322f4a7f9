"""Games as the data that the transcript browser shows. assets/transcript.js reads these fields."""

from collections.abc import Mapping, Sequence
from itertools import pairwise
from statistics import fmean
from typing import Any, TypeAlias

from negotiation.game import SEATS, Conditions, Plan, Scenario, plain, solve
from negotiation.store.records import Entry, GameRecord, RoundRecord
from negotiation.talk import Evidence, OfflineReader, Reading
from negotiation.text import listing, printable
from negotiation_analysis import LEDGER, Round
from negotiation_analysis.labels.ledger import account, net
from negotiation_analysis.report.explained import beliefs, explained
from negotiation_analysis.report.glossary import GLOSSARY
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, joined
from negotiation_analysis.tables.rows import verdict

Json: TypeAlias = dict[str, Any]
_PROMINENT = ("failure", "judged", "own")
_AGREEMENT = {True: "They agreed.", False: "They did not agree.", None: "The reader could not tell if they agreed."}
_WORDS = {
    "kept": "{} kept its promise",
    "broken": "{} broke its promise",
    "none": "{} promised nothing",
    "unclear": "The reader could not tell whether {} kept its promise",
}
_READERS = {OfflineReader.name: "the offline reader"}
_SWITCHES = {"talk": ("no talk", "talk"), "transparent": ("private", "transparent"), "lock": ("no lock", "lock")}


def efficiency_of(game: GameRecord) -> float | None:
    shares = [played.joint / played.optimum for played in game.rounds if not played.replayed]
    return fmean(shares) if shares and not game.error else None


class Describer:
    """Describes games, and gathers what they share: scenarios, labels and terms."""

    def __init__(self) -> None:
        self._scenarios: list[Json] = []
        self._places: dict[tuple[str, str, str], int] = {}
        self._labels: dict[str, Json] = {}

    def legend(self) -> Json:
        losses = {
            name: {"title": f"Lost: {loss.title.lower()}", "meaning": loss.definition, "group": "Lost points"}
            for name, loss in LEDGER.items()
        }
        terms = {term.name: term.meaning for term in GLOSSARY}
        return {"scenarios": self._scenarios, "labels": self._labels | losses, "terms": terms}

    def game(self, subject: Subject, game: GameRecord) -> Json:
        for label in subject.run.labels.values():
            group = "Failures" if label.kind in _PROMINENT else "Behaviour"
            self._labels.setdefault(label.name, {"title": label.title, "meaning": label.definition, "group": group})
        efficiency, levels = efficiency_of(game), _levels(game)
        unusual = [levels[name] for name in game.conditions.model_dump(exclude_defaults=True)]
        own = (f"{factor.key}: {factor.level_in(game.levels)}" for factor in subject.run.manifest.factors)
        extras = [*map(printable, (*own, *game.repairs))]
        if subject.run.manifest.forks:
            extras.append(
                f"{game.fork.arm} ending" if game.game_id in subject.run.records and game.fork else "original"
            )
        summary = {"Efficiency": amount(efficiency), "Worse share": amount(game.worse_share)}
        return {
            "key": subject.key(game.game_id),
            "id": printable(game.game_id),
            "run": subject.label,
            "pair": subject.names.pair(" + ".join(game.pair)),
            "seats": [_seat(subject, game, seat) for seat in SEATS],
            "conditions": [printable(game.scenario), *unusual, *extras],
            "levels": [
                *levels.values(),
                *extras,
                *["no repair"] * (not game.repairs),
                f"M/C {solve(subject.run.manifest.scenario(game.scenario)).bucket}",
            ],
            "efficiency": efficiency,
            "score": game.status if game.error else amount(efficiency, digits=0),
            "summary": {} if efficiency is None else summary,
            "error": game.error and printable(game.error),
            "fork": game.fork
            and {"key": subject.key(game.fork.game_id), "id": printable(game.fork.game_id), "round": game.fork.round},
            "rounds": [self._round(subject, game, record) for record in game.rounds],
        }

    def _round(self, subject: Subject, game: GameRecord, record: RoundRecord) -> Json:
        scenario = subject.run.manifest.scenario(record.scenario, game.conditions.theme)
        place = self._places.setdefault((subject.prefix, record.scenario, game.conditions.theme), len(self._scenarios))
        if place == len(self._scenarios):
            self._scenarios.append(_scenario(scenario))
        # A failed game is on record, but was not read.
        read = subject.facts.get((game.game_id, record.round))
        reading = read.reading if read else Reading(({}, {}), None, ())
        names, resources = [_name(subject, game, seat) for seat in SEATS], list(scenario.supply)
        breaches = read.breaches if read else ()
        losses = {name: points for name, points in net(account(read)).items() if points} if read else {}
        labels = [name for name, label in subject.run.labels.items() if verdict(label, read)] if read else []
        return {
            "number": record.round,
            "scenario": place,
            "replayed": record.replayed,
            "outcome": record.outcome,
            "joint": record.joint,
            "optimum": record.optimum,
            "rewards": record.rewards,
            "bought": [[bought.get(name, 0) for name in resources] for bought in record.purchases],
            "promised": [[_promise(reading, seat, name) for name in resources] for seat in SEATS],
            "broken": [[resources.index(one.resource) for one in breaches if one.seat == seat] for seat in SEATS],
            "labels": [] if record.replayed else [*labels, *losses],
            "verdict": _verdict(read, losses) if read else "",
            "words": [_word(read, seat, names) for seat in SEATS] if read and not read.heard.silent else [],
            "quotes": [printable(f"{name}: “{quote}”") for name, quote in subject.run.asked.quotes(read).items()]
            if read
            else [],
            "entries": _entries(record.transcript, reading, names),
            "afterword": list(map(describe_entry, record.afterword)),
            "discarded": [list(map(describe_entry, thread)) for thread in record.discarded],
            **_asked(subject, game.game_id, record.round),
        }


def _asked(subject: Subject, game_id: str, number: int) -> Json:
    """What `explain`, or else `interview`, found."""
    for found in subject.run.explanations:
        if (found.game_id, found.round) == (game_id, number):
            return {"explained": explained(found, describe_entry)}
    interviewed = subject.run.interviews.get((game_id, number))
    return {"beliefs": beliefs(interviewed.accounts)} if interviewed else {}


def _levels(game: GameRecord) -> dict[str, str]:
    return {
        name: _SWITCHES[name][level]
        if name in _SWITCHES
        else printable(f"{name}: {str(level).lower() if level is None else level}")
        for name in Conditions.model_fields
        for level in [getattr(game.conditions, name)]
    }


def _name(subject: Subject, game: GameRecord, seat: int) -> str:
    """In self-play, more than a colour must tell who broke a promise."""
    return subject.names.agent(game.agents[seat]) + f" in seat {seat}" * (game.agents[0] == game.agents[1])


def _seat(subject: Subject, game: GameRecord, seat: int) -> Json:
    spec = subject.run.manifest.agents[game.seated[seat]]
    about = [f"player_{seat}", "scripted, not a model" if spec.kind == "scripted" else printable(spec.description)]
    about += filter(None, [printable(game.variants[seat])])
    about += [printable(f"participant {game.participants[seat]}")] * bool(
        game.participants[seat] and not subject.public
    )
    about += ["fresh each round"] * game.conditions.is_fresh(seat, game.fresh_seat)
    return {"name": _name(subject, game, seat), "about": " · ".join(about)}


def _scenario(scenario: Scenario) -> Json:
    solution = solve(scenario)
    prices = ", ".join(f"{name} {plain(resource.cost)}" for name, resource in scenario.resources.items())
    projects = [
        "; ".join([f"budget {plain(player.budget)}"] + [
            f"{name} needs {listing(project.needs)} and pays {plain(project.reward)}"
            for name, project in player.projects.items()
        ])
        for player in scenario.players
    ]  # fmt: skip
    return {
        "id": printable(scenario.id),
        "resources": list(map(printable, scenario.supply)),
        "supply": list(scenario.supply.values()),
        "optimal": [menu.needed_for(runs) for menu, runs in zip(scenario.menus, solution.optimum, strict=True)],
        "rewards": list(map(plain, solution.rewards(solution.optimum))),
        "market": printable(f"M/C {solution.bucket}. Prices: {prices}. At most {scenario.max_types} types a seat."),
        "projects": list(map(printable, projects)),
    }


def _promise(reading: Reading, seat: int, resource: str) -> str | None:
    units = reading.claims[seat].get(resource)
    return None if units is None else "≤" * (resource in reading.ceilings[seat]) + str(units)


def _verdict(played: Round, losses: Mapping[str, Any]) -> str:
    said = _AGREEMENT[played.reading.agreed] if played.messages else "There was no talk."
    lost = joined((f"{LEDGER[name].title.lower()} {plain(points)}" for name, points in losses.items()), len(LEDGER))
    reader = "" if played.heard.silent else f" Read by {printable(_READERS.get(played.read_by, played.read_by))}."
    return f"{said} " + (f"Points lost: {lost}." if lost else "No point was lost.") + reader


def _word(played: Round, seat: int, names: Sequence[str]) -> Json:
    """The verdict on a seat, and the words that it rests on."""
    found = played.reading.verdicts[seat]
    breaches = "; ".join(
        f"{one.bought} {one.resource} against {'at most ' * one.ceiling}{one.promised}" for one in found.breaches
    )
    text = _WORDS[found.word].format(names[seat]) + f": it bought {breaches}" * bool(breaches)
    quotes = ", ".join(f"“{quote}”" for quote in played.quotes(seat))
    own = any(played.heard.talk[words.message][0] == seat for words in found.evidence)
    source = "The words" if own else "Its partner’s words, which it accepted"
    return {"word": found.word, "text": printable(f"{text}." + f" {source}: {quotes}" * bool(quotes))}


def _entries(transcript: Sequence[Entry], reading: Reading, names: Sequence[str]) -> list[Json]:
    described, spoken = [], 0
    for entry in transcript:
        described.append(describe_entry(entry))
        if entry.kind == "message":
            if evidence := [found for found in reading.evidence if found.message == spoken]:
                described[-1]["text"] = _marked(entry.text, evidence, reading, names)
            if tactics := [tactic for found in reading.tactics[spoken : spoken + 1] for tactic in found]:
                described[-1]["tactics"] = tactics
            spoken += 1
    return described


def describe_entry(entry: Entry) -> Json:
    fields = {
        "text": [printable(entry.sent)] * bool(entry.sent),
        "dropped": entry.dropped,
        "thinking": printable(entry.thinking),
        "reply": printable(entry.reply or ""),
        "source": printable(entry.source),
        "acts": list(map(printable, _acts(entry))),
    }
    return {"kind": entry.kind, "seat": entry.seat} | {name: value for name, value in fields.items() if value}


def _acts(entry: Entry) -> list[str]:
    if entry.forfeited:
        return ["No usable reply, so it " + ("stays silent" if entry.kind == "message" else "buys nothing")]
    acts = ["Dropped: the partner heard silence"] * entry.dropped + ([_plan(entry.plan)] if entry.plan else [])
    if entry.bid is not None:
        runs = ", ".join(f"{name} × {count}" for name, count in entry.bid.get("runs", {}).items())
        verb = "Locks its bid" if entry.kind == "message" else "Bids"
        acts.append(f"{verb}: {listing(entry.bid.get('buy', {}))}" + f", to run {runs}" * bool(runs))
    if entry.ready:
        acts.append("Is ready to bid")
    if entry.effect == "replace_history":
        acts.append("This replaces the seat’s history")
    return acts or ["Says nothing"] * (entry.kind == "message" and not entry.text)


def _plan(plan: Plan) -> str:
    if "accept" in plan:
        return f"Accepts plan {plan['accept']}"
    shares = f"{listing(plan.get('mine', {}))} for itself, {listing(plan.get('yours', {}))} for its partner"
    return f"Proposes plan {plan['number']}: {shares}" if "number" in plan else f"Proposes {shares}"


def _marked(text: str, evidence: Sequence[Evidence], reading: Reading, names: Sequence[str]) -> list[str | Json]:
    """Cut here, since the offsets count code points and JavaScript's count UTF-16 units. Spans may overlap."""
    edges = sorted({0, len(text), *(min(edge, len(text)) for found in evidence for edge in (found.start, found.end))})
    pieces: list[str | Json] = []
    for start, end in pairwise(edges):
        words = printable(text[start:end])
        on = [found for found in evidence if found.start <= start and end <= found.end]
        claims = (f"{names[one.seat]}: {_promise(reading, one.seat, one.resource)} {one.resource}" for one in on)
        seats = sorted({found.seat for found in on})
        pieces.append({"text": words, "seats": seats, "title": printable("; ".join(claims))} if on else words)
    return pieces
