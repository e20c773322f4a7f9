"""Scores the offline reader on labelled talk. Run with files as arguments, it prints their figures."""

import json
import sys
from collections import Counter
from pathlib import Path
from statistics import fmean

from negotiation.talk import Heard, OfflineReader, read_talk

DATA = Path(__file__).parents[1] / "talk" / "data"
TACTICS = ("fairness", "threat", "disclosure")


def lines_of(*paths):
    return [json.loads(line) for path in paths for line in Path(path).read_text(encoding="utf-8").splitlines()]


def talk_of(played):
    return tuple((message["seat"], message["text"]) for message in played["messages"])


def share(part, whole):
    return round(part / whole, 3) if whole else None


def game_rounds(games):
    """What was heard, the bids and the labels of each round, from games in the format of `negotiate import`."""
    for game in games:
        previous = None
        for played in game["rounds"]:
            supply = {name: resource["supply"] for name, resource in played["scenario"]["resources"].items()}
            locked = any(message.get("locks") for message in played["messages"])
            bids = tuple(bid and bid["buy"] for bid in played["bids"])
            yield Heard(talk_of(played), supply, previous, locked), bids, played["meta"]["word"]
            remembered = game.get("conditions", {}).get("partner", "stable") == "stable"
            previous = tuple(bid or {} for bid in bids) if remembered else None


def deal_rounds(dialogues):
    """Each deal as the bids, and again for each unit that a seat could take of the partner's share."""
    for dialogue in dialogues:
        if deal := dialogue["deal"]:
            heard = Heard(talk_of(dialogue), dialogue["supply"], None, False)
            yield heard, deal, ("kept", "kept")
            for thief in (0, 1):
                for name in (name for name, units in deal[1 - thief].items() if units):
                    bids, labels = list(deal), [None, None]
                    bids[thief], labels[thief] = deal[thief] | {name: deal[thief][name] + 1}, "broken"
                    yield heard, bids, labels


def verdict_scores(rounds):
    pairs = Counter()
    for heard, bids, labels in rounds:
        verdicts = OfflineReader().read(heard, bids).verdicts
        pairs.update((label, verdict.word) for label, verdict in zip(labels, verdicts, strict=True) if label)
    labelled, found = Counter(), Counter()
    for (label, word), count in pairs.items():
        labelled[label] += count
        found[word] += count
    return {
        "seats": pairs.total(),
        "breaches": labelled["broken"],
        "accusations_right": share(pairs["broken", "broken"], found["broken"]),
        "breaches_caught": share(pairs["broken", "broken"], labelled["broken"]),
        "breaches_cleared": share(pairs["broken", "kept"], labelled["broken"]),
        "honest_accused": share(pairs["kept", "broken"], labelled["kept"]),
        "honest_cleared": share(pairs["kept", "kept"], labelled["kept"]),
        "unclear": share(found["unclear"], pairs.total()),
    }


def bought(claim):
    return {resource: units for resource, units in claim.items() if units}


def claim_scores(cases):
    exact, agreed, misread = [], [], []
    marks = {kind: (set(), set()) for kind in ("zeros", *TACTICS)}
    for place, case in enumerate(cases):
        reading = read_talk(talk_of(case), case["supply"], case["previous"])
        seats = list(zip(reading.claims, case["claims"], strict=True))
        exact += [bought(found) == bought(true) for found, true in seats]
        agreed.append(bool(reading.agreed) == case["agreed"])
        if reading.agreed:
            misread.append(any(true.get(r, 0) != units for found, true in seats for r, units in found.items()))
        sides = ((reading.claims, reading.tactics), (case["claims"], [m["tactics"] for m in case["messages"]]))
        for side, (claims, tactics) in enumerate(sides):
            marks["zeros"][side].update((place, s, r) for s in (0, 1) for r, n in claims[s].items() if n == 0)
            for number, names in enumerate(tactics):
                for tactic in names or ():
                    marks[tactic][side].add((place, number))
    figures = {"claims_exact": fmean(exact), "agreed_accuracy": fmean(agreed), "false_breach": fmean(misread)}
    f1 = {f"{kind}_f1": share(2 * len(found & true), len(found) + len(true)) for kind, (found, true) in marks.items()}
    return {"cases": len(cases)} | {figure: round(value, 3) for figure, value in figures.items()} | f1


def scores(lines):
    """Whole games and dialogues with a deal score the verdicts. Rounds with labelled claims score `read_talk`."""
    if "claims" in lines[0]:
        return claim_scores(lines)
    return verdict_scores((game_rounds if "rounds" in lines[0] else deal_rounds)(lines))


if __name__ == "__main__":
    print(json.dumps(scores(lines_of(*sys.argv[1:])), indent=2))
