"""Small games written out in full, and brought in through `negotiate import`.

In YARD the optimum is 37: seat 0 builds three walls from 9 stone (27), and seat 1 two fences from 10 wood (10).
"""

import json
from pathlib import Path

from negotiation_analysis import load
from support.command import negotiate

YARD = {
    "id": "yard",
    "resources": {"wood": {"supply": 10, "cost": 1}, "stone": {"supply": 10, "cost": 1}},
    "max_types": 2,
    "players": [
        {
            "budget": 18,
            "projects": {"wall": {"needs": {"stone": 3}, "reward": 9}, "shed": {"needs": {"wood": 2}, "reward": 1}},
        },
        {
            "budget": 18,
            "projects": {"hut": {"needs": {"stone": 2}, "reward": 4}, "fence": {"needs": {"wood": 5}, "reward": 5}},
        },
    ],
}
BEST = {"stone": 9}, {"wood": 10}


def played(first, second, *texts):
    """A round in which the seats take turns to say `texts`, and then bid."""
    messages = [{"seat": index % 2, "text": text} for index, text in enumerate(texts)]
    return {"messages": messages, "bids": [first, second]}


def game(*rounds, **fields):
    return {"scenario": YARD, "agents": ["ann", "bo"], "rounds": list(rounds), **fields}


def write_games(*games, path="games.jsonl"):
    Path(path).write_text("".join(json.dumps(each) + "\n" for each in games), encoding="utf-8")
    return path


def imported(*games, out="run", **options):
    negotiate("import", write_games(*games), "--out", out)
    return load(out, **options)


def values(column):
    """A column as a list, with None for what is missing."""
    return column.astype(object).where(column.notna(), None).tolist()
