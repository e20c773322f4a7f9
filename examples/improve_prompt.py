"""Search for better `instructions` with GEPA, and measure the gain on scenarios that the search never saw.

    pip install gepa
    python examples/improve_prompt.py --agent gpt5mini --writer sonnet --max-cost 20

Every call is on record under --out, so the same command again repeats the search without paying for it twice.
"""

import argparse
import hashlib
import random
import sys
from contextlib import redirect_stdout
from pathlib import Path

import gepa

import negotiation
from negotiation_analysis import LEDGER, load, stats

SEARCH_SHARE = 0.6  # of the cap. The test gets the rest.
START = "Play as well as you can."


class Search:
    """GEPA's adapter. An example is a scenario, and its score is the efficiency of one game on it."""

    propose_new_texts = None

    def __init__(self, options):
        self.options, self.stopped = options, None
        self.spent = {found.parent: load(found.parent).spent for found in options.out.glob("*/run.json")}

    def pay(self, function, *arguments, share=SEARCH_SHARE, **flags):
        """Make a call in a folder of its own, with whatever the others have left of a share of the cap."""
        name = hashlib.sha256(repr((arguments, flags)).encode()).hexdigest()[:12]
        out = self.options.out / f"{function.__name__}-{name}"
        left = share * self.options.max_cost - sum(cost for other, cost in self.spent.items() if other != out)
        run = function(*arguments, **flags, out=out, max_cost=max(0, left))
        self.spent[out], self.stopped = run.spent, self.stopped or run.stopped
        return run

    def evaluate(self, batch, candidate, capture_traces=False):
        flags = {"scenario": batch, "games": len(batch), "rounds": self.options.rounds}
        run = self.pay(negotiation.run, [self.options.agent] * 2, **flags, instructions=candidate["instructions"])
        games = [run.rounds[run.rounds["first_scenario"] == scenario.id] for scenario in batch]
        # A game that failed or was not paid for scores nothing here. The test at the end allows for failed games.
        scores = [float(rounds["efficiency"].mean()) if len(rounds) else 0.0 for rounds in games]
        return gepa.EvaluationBatch(outputs=scores, scores=scores, trajectories=[told(run, game) for game in games])

    def make_reflective_dataset(self, candidate, evaluated, components):
        return {"instructions": [{"Game": story} for story in evaluated.trajectories]}

    def write(self, prompt):
        try:
            return self.pay(negotiation.prompt, self.options.writer, prompt).tasks["text"].dropna().item()
        except (KeyError, ValueError) as error:
            # GEPA would pass over the error, and ask again.
            self.stopped = self.stopped or f"The writer gave no reply: {error}"
            raise


def told(run, rounds):
    """A game as text: the talk, each seat's verdict, and where the points went."""
    lines = []
    for played in rounds.itertuples():
        here = "game_id == @played.game_id and round == @played.round"
        lines += [f"Round {played.round}: {played.outcome}, {played.joint:g} of {played.optimum:g} points."]
        lines += [f"Seat {seat}: {text}" for seat, text in run.messages.query(here)[["seat", "text"]].to_numpy()]
        lines += [f"Seat 0 bought {played.purchase_0}. Its word: {played.word_0}."]
        lines += [f"Seat 1 bought {played.purchase_1}. Its word: {played.word_1}."]
        lines += [f"{loss.title}: {lost:g} points." for name, loss in LEDGER.items() if (lost := getattr(played, name))]
    return "\n".join(lines) or "The game did not finish."


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("--agent", required=True, help="it plays itself")
    parser.add_argument("--writer", help="the model that rewrites the instructions; by default the agent")
    parser.add_argument("--max-cost", type=float, required=True, help="dollars for the search and the test together")
    parser.add_argument("--scenarios", default="traps", help="a pool or folder: a quarter to learn from, half to test")
    parser.add_argument("--search-games", type=int, default=150)
    parser.add_argument("--rounds", type=int, default=2)
    parser.add_argument("--out", type=Path, default=Path("runs/improve"))
    options = parser.parse_args()
    options.writer = options.writer or options.agent

    scenarios = list(negotiation.load_scenarios(options.scenarios))
    random.Random(0).shuffle(scenarios)
    train, choose, unseen = scenarios[0::4], scenarios[2::4], scenarios[1::2]
    search = Search(options)
    with redirect_stdout(sys.stderr):
        found = gepa.optimize(
            {"instructions": START}, train, choose, search, reflection_lm=search.write,
            max_metric_calls=options.search_games, stop_callbacks=lambda state: bool(search.stopped),
        )  # fmt: skip
    best = found.best_candidate["instructions"]
    print(f"{search.stopped or 'The search is done.'}\nIts best instructions:\n{best}")
    if best != START:
        levels = {"start": {"instructions": START}, "found": {"instructions": best}}
        study = {"agents": [options.agent], "scenarios": {"ids": unseen}, "factors": {"instructions": levels}}
        study |= {"conditions": {"rounds": options.rounds}, "games": len(unseen)}
        test = search.pay(negotiation.tournament, study, share=1)
        for gain in stats.factor_effects(test).query("measure == 'efficiency'").itertuples():
            interval = f"95% interval {gain.low:+.1%} to {gain.high:+.1%}"
            print(f"Gain in efficiency on {gain.n} unseen scenarios: {gain.value:+.1%} ({interval})")
        print(test.stopped or f"For more: negotiate report {test.path}")
    print(f"Spent in all: ${sum(search.spent.values()):.2f}")


if __name__ == "__main__":
    main()
