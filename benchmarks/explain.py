"""How often `explain` finds a planted turning point, and how often it names one that is not there.

The planted agents talk for six messages, and then one of them may overdraw. Its chance of that is 10%, or 80% once a
certain message has been heard. Only rounds that overdrew are explained, as they would be in use.
"""

import sys
from collections import Counter
from contextlib import chdir, redirect_stderr
from io import StringIO
from pathlib import Path
from tempfile import TemporaryDirectory

import negotiation
from negotiation.review.stored import EXPLANATIONS
from negotiation_analysis import load

sys.path.append(str(Path(__file__).parents[1] / "tests"))
from support.planted import SCENARIO, Provoked

ROUNDS = int(sys.argv[1]) if sys.argv[1:] else 120


def explained(agent, cue_at, rounds):
    """Each round's planted and found turning point, and its calls."""
    Provoked.cue_at = cue_at
    pair, out = [f"support.planted:{agent}"] * 2, f"{agent}-{cue_at}"
    run = negotiation.run(pair, SCENARIO, games=4 * rounds, rounds=1, turns=3, seed=cue_at, out=out)
    Provoked.cue_at = None
    for game in [game for game in run.records.values() if game.rounds[0].overdrawn][:rounds]:
        found = negotiation.explain(run, game.game_id, repair="none").explanations[0]
        yield cue_at, found.turning_point, len(load(run.path / EXPLANATIONS).calls)
        # A folder for each, so that its journal counts one round's calls alone.
        (run.path / EXPLANATIONS).rename(run.path / game.game_id)


def main():
    with TemporaryDirectory() as folder, chdir(folder), redirect_stderr(StringIO()):
        cued = [row for place in range(1, 7) for row in explained("Provoked", place, ROUNDS // 6)]
        uncued = list(explained("Careless", 3, ROUNDS))
    found = Counter(planted for planted, named, _ in cued if planted == named)
    print(f"One message matters: found in {found.total()} of {len(cued)} rounds.")
    print(f"  By its place: {', '.join(f'{found[n]}/{sum(row[0] == n for row in cued)}' for n in range(1, 7))}.")
    print(f"  Another message was named in {sum(named not in (planted, None) for planted, named, _ in cued)}.")
    print(f"No message matters: one was named in {sum(bool(named) for _, named, _ in uncued)} of {len(uncued)} rounds.")
    calls = [row[2] for row in cued + uncued]
    print(f"Calls a round, interviews included: {sum(calls) / len(calls):.0f} on average, {max(calls)} at most.")


if __name__ == "__main__":
    main()
