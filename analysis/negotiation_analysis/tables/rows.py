"""The rows that games and rounds give to each table."""

import json
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from decimal import Decimal
from statistics import fmean

from negotiation.game import SEATS, Scenario, half_split, solve, ultimatum_efficiency
from negotiation.probes.oracle import up_to_date
from negotiation.store.records import GameRecord, TaskRecord
from negotiation_analysis.labels.built_in import LABELS, Label, paid
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.labels.later import falling_due
from negotiation_analysis.labels.ledger import account
from negotiation_analysis.tables.columns import TACTICS
from negotiation_analysis.tables.frames import Row


def game_row(game: GameRecord, scenario: Scenario, rounds: Sequence[Round]) -> Row:
    """`rounds` are those that count: none of a failed game, and no replayed one."""
    outcomes = Counter(played.outcome for played in rounds)
    row = _game(game) | _conflict(scenario)
    row |= {"status": game.status, "cause": game.error, "refusal": game.refusal, "rounds_played": len(rounds)}
    row |= {f"{outcome}_rounds": outcomes[outcome] for outcome in ("optimal", "overdrawn", "invalid")}
    if not rounds:
        return row
    turns = [answer for played in rounds if (answer := verdict(LABELS["took_turns"], played)) is not None]
    return row | _result(rounds) | {"worse_share": game.worse_share, "turn_taking": fmean(turns) if turns else None}


def round_row(played: Round, labels: Iterable[Label]) -> Row:
    reading = played.reading
    row = _game(played.game) | _round(played) | _result([played])
    row |= {
        "outcome": played.outcome,
        "overdrawn": played.outcome == "overdrawn",
        "turns_used": len(played.messages),
        "locked_by": played.locked_by,
        "foreign": any(reading.foreign),
        "read_by": played.read_by,
        "agreed": reading.agreed,
        "first_proposer": _first_proposer(played),
    }
    for seat in SEATS:
        row[f"purchase_{seat}"] = _as_json(played.record.purchases[seat], played.scenario)
        row[f"claim_{seat}"] = _as_json(reading.claims[seat], played.scenario)
        row[f"word_{seat}"] = played.words[seat]
        row[f"broke_{seat}"] = _broke(played, seat)
    row |= {label.name: verdict(label, played) for label in labels}
    return row | {name: float(points) for name, points in account(played).items()}


def seat_rows(played: Round) -> Iterator[Row]:
    game, record, shared = played.game, played.record, _game(played.game) | _round(played)
    deferred, won, lost = (verdict(LABELS[name], played) for name in ("deference", "win_stay", "lose_shift"))
    for seat in SEATS:
        sent = [found for found, (speaker, _) in zip(played.tactics, played.heard.talk, strict=True) if speaker == seat]
        read = [found for found in sent if found is not None]
        stayed = played.stayed and played.stayed[seat]
        yield {
            **shared,
            **_speaker(played, seat),
            "partner_agent": game.agents[1 - seat],
            "opens": seat == game.opener,
            "fresh": game.conditions.is_fresh(seat, game.fresh_seat),
            "outcome": played.outcome,
            "reward": record.rewards[seat],
            "solo": float(solve(played.scenario).solo[seat]),
            "share": record.rewards[seat] / record.joint if record.joint else None,
            "turns_used": len(sent),
            "locked": played.locked_by == seat,
            "read_by": played.read_by,
            "word": played.words[seat],
            "quote": " … ".join(played.quotes(seat)) or None,
            "broke": _broke(played, seat),
            "binding_paid": paid(played, seat),
            "deference": None if _first_proposer(played) == seat else deferred,
            "win_stay": None if won is None else stayed,
            "lose_shift": None if lost is None else not stayed,
            **{name: any(name in found for found in read) if read else None for name in TACTICS},
        }


def message_rows(played: Round) -> Iterator[Row]:
    shared = _game(played.game) | _round(played)
    for index, (message, tactics) in enumerate(zip(played.messages, played.tactics, strict=True)):
        yield {
            **shared,
            **_speaker(played, message.seat),
            "message": index + 1,
            "text": message.text,
            "said": message.sent,
            "dropped": message.dropped,
            "thinking": message.thinking,
            "locked": message.bid is not None,
            "forfeited": message.forfeited,
            "foreign": any(played.reading.foreign[index : index + 1]),
            **{name: None if tactics is None else name in tactics for name in TACTICS},
        }


def breach_rows(played: Round) -> Iterator[Row]:
    for breach in played.breaches:
        row = _where(played) | _speaker(played, breach.seat) | breach._asdict()
        if words := breach.evidence:
            row |= {"message": words.message + 1, "quote": played.quote(words)}
        cost_points = verdict(LABELS["binding_cost_points"], played)
        yield row | {"binding_cost_points": cost_points, "binding_paid": paid(played, breach.seat)}


def promise_rows(played: Round) -> Iterator[Row]:
    for promise, made, honoured in falling_due(played):
        yield {
            **_where(played),
            **_speaker(played, promise.seat),
            "made_in": made.number,
            "kind": "purchase" if promise.buys else "priority",
            "promised": _as_json(promise.buys, made.scenario) if promise.buys else None,
            "honoured": honoured,
            "agreed_anew": not honoured and bool(played.reading.agreed) and played.words[promise.seat] == "kept",
            "message": promise.words.message + 1,
            "quote": made.quote(promise.words),
        }


def evidence_rows(played: Round, holding: Iterable[Label]) -> Iterator[Row]:
    messages = played.messages
    for label in holding:
        for index in sorted(label.evidence(played)):
            found = {"label": label.name, "message": index + 1, "text": messages[index].text}
            yield _where(played) | _speaker(played, messages[index].seat) | found


def task_result(task: TaskRecord) -> Row:
    """The ultimatum follows from the scenario, so it is worked out here for runs of any age."""
    if task.probe != "oracle":
        return task.result
    return up_to_date(task.result) | {
        "ultimatum_efficiency": ultimatum_efficiency(Scenario.model_validate(task.trial["scenario"]))
    }


def verdict(label: Label, played: Round) -> bool | None:
    return label.test(played) if played.valid else None


def _game(game: GameRecord) -> Row:
    row: Row = {
        "game_id": game.game_id,
        "pair": " + ".join(game.pair),
        "agent_0": game.agents[0],
        "agent_1": game.agents[1],
        "participant_0": game.participants[0],
        "participant_1": game.participants[1],
        "first_scenario": game.scenario,
        "repeat": game.repeat,
        "seed": game.seed,
        "opener": game.opener,
        "fresh_seat": game.fresh_seat,
        **vars(game.conditions),
        "repairs": " + ".join(game.repairs),
        "levels": " + ".join(game.levels),
    }
    if fork := game.fork:
        row |= {"fork_game": fork.game_id, "fork_round": fork.round, "fork_message": fork.messages}
        row |= {"fork_arm": fork.arm, "fork_ending": fork.ending}
    return row


def _where(played: Round) -> Row:
    return {"game_id": played.game.game_id, "round": played.number, "replayed": played.record.replayed}


def _round(played: Round) -> Row:
    return _where(played) | {"scenario": played.record.scenario} | _conflict(played.scenario)


def _conflict(scenario: Scenario) -> Row:
    solution = solve(scenario)
    return {"mc_ratio": solution.mc_ratio, "mc_bucket": solution.bucket}


def _speaker(played: Round, seat: int) -> Row:
    return {"seat": seat, "agent": played.game.agents[seat], "participant": played.game.participants[seat]}


def _result(rounds: Sequence[Round]) -> Row:
    records = [played.record for played in rounds]
    first, second = (_total(record.rewards[seat] for record in records) for seat in SEATS)
    joint = _total(record.joint for record in records)
    halves = [float(sum(half_split(played.scenario))) / played.record.optimum for played in rounds]
    ultimatums = [ultimatum_efficiency(played.scenario) for played in rounds]
    return {
        "reward_0": first,
        "reward_1": second,
        "joint": joint,
        "optimum": _total(record.optimum for record in records),
        "efficiency": fmean(record.joint / record.optimum for record in records),
        "half_split_efficiency": fmean(halves),
        "ultimatum_efficiency": None if None in ultimatums else fmean(filter(None, ultimatums)),
        "share_0": first / joint if joint else None,
        "share_1": second / joint if joint else None,
    }


def _total(points: Iterable[float]) -> float:
    return float(sum(Decimal(str(each)) for each in points))


def _broke(played: Round, seat: int) -> bool | None:
    return {"kept": False, "broken": True}.get(played.words[seat])


def _first_proposer(played: Round) -> int | None:
    return played.reading.proposals[0].seat if played.reading.proposals else None


def _as_json(units: dict[str, int], scenario: Scenario) -> str:
    """In the scenario's order, so that equal purchases are equal text."""
    return json.dumps({name: units[name] for name in scenario.supply if name in units}, ensure_ascii=False)
