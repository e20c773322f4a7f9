"""The journal as rows: each call, and what each game used."""

import json
from collections import defaultdict
from collections.abc import Iterable

from negotiation.store.manifest import Manifest
from negotiation.store.records import Call, GameRecord
from negotiation.store.tally import Spend
from negotiation_analysis.tables.frames import Row

_TOKENS = ("input_tokens", "cached_tokens", "output_tokens")


class Spending:
    """Each game's calls, tokens and dollars. One answer without a figure makes the game's total unknown."""

    def __init__(self, calls: Iterable[Call], manifest: Manifest) -> None:
        self._agents = manifest.agents
        self._spent: defaultdict[str, Spend] = defaultdict(Spend)
        self._uncounted: set[str] = set()
        self._unpriced: set[str] = set()
        for call in calls:
            self._spent[call.job].add(call)
            if call.event in ("reply", "decision"):
                if call.cost is None:
                    self._unpriced.add(call.job)
                if call.usage is None and call.agent in self._agents and self._agents[call.agent].kind != "human":
                    self._uncounted.add(call.job)

    def of(self, game: GameRecord) -> Row:
        spend = self._spent[game.game_id]
        row: Row = {"calls": spend.calls, "presumed_cost": round(spend.presumed, 9)}
        if any(self._agents[name].kind == "imported" for name in game.agents):
            return row
        if game.game_id not in self._uncounted:
            row |= {name: getattr(spend, name) for name in _TOKENS}
            row["tokens"] = spend.input_tokens + spend.output_tokens
        # Rounded, so that the order in which replies came cannot show in the last digits.
        return row if game.game_id in self._unpriced else row | {"cost": round(spend.cost, 9)}


def call_row(call: Call, is_task: bool) -> Row:
    row = {name: getattr(call, name) for name in call.__slots__} | {"task_id" if is_task else "game_id": call.job}
    if call.reply:
        row |= {name: getattr(call.reply, name) for name in ("model", "text", "reasoning", "refusal", "finish_reason")}
    elif call.event == "decision":
        row["text"] = json.dumps(call.value, ensure_ascii=False)
    return row | ({name: getattr(call.usage, name) for name in _TOKENS} if call.usage else {})
