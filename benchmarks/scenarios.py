"""How fast scenarios are generated, read and solved. Run: python benchmarks/scenarios.py"""

import tempfile
import time
from functools import partial
from pathlib import Path
from random import Random

from measure import Spread, hardware, rates

from negotiation.files import load_scenarios, write_scenarios
from negotiation.game import GeneratorSettings, Scenario, generate, solve

COUNT = 1000
LARGE = 20


def main() -> None:
    print(hardware())
    print(f"CPU seconds for {COUNT:,} scenarios, median (range) of 3:")
    with tempfile.TemporaryDirectory() as folder:
        write_scenarios(generate(GeneratorSettings(mc=0.8, count=COUNT)), Path(folder))
        jobs = {
            f"generate M/C {mc}{' traps' * trap}": partial(_generate, mc, trap)
            for trap in (False, True)
            for mc in (0.5, 0.8, 1.0)
        }
        jobs["read a folder"] = lambda: len(load_scenarios(folder))
        for name, rate in rates(jobs, repeats=3).items():
            print(f"  {name:26}{Spread(tuple(COUNT / sample for sample in rate.samples)):.1f}")
    started = time.process_time()
    generate(GeneratorSettings(hard=True, count=100, seed=7))
    print(f"CPU seconds for 100 hard scenarios: {time.process_time() - started:.1f}. Target: 30.")
    print(f"CPU seconds for 6 resources, supplies of 100 and 10 projects a seat, median (range) of {LARGE} scenarios:")
    solve(_large(-1))  # Loads SciPy.
    scenarios = [_large(seed) for seed in range(LARGE)]
    for name, field in {"solo scores and optimum": "joint", "all optima": "optima", "Pareto front": "pareto"}.items():
        print(f"  {name:26}{Spread(tuple(_seconds_for(scenario, field) for scenario in scenarios)):.2f}")


def _generate(mc: float, trap: bool) -> int:
    return len(generate(GeneratorSettings(mc=mc, count=COUNT, seed=7, trap=trap)))


def _seconds_for(scenario: Scenario, field: str) -> float:
    started = time.process_time()
    getattr(solve(scenario), field)
    return time.process_time() - started


def _large(seed: int) -> Scenario:
    random = Random(seed)
    resources = {name: {"supply": 100, "cost": random.choice([1, 1.5, 2, 3])} for name in "abcdef"}

    def project() -> dict[str, object]:
        needs = {name: random.randint(1, 9) for name in random.sample(list(resources), random.randint(1, 3))}
        return {"needs": needs, "reward": random.randint(1, 30)}

    players = [{"budget": 400, "projects": {f"p{index}": project() for index in range(10)}} for _ in range(2)]
    market = {"resources": resources, "max_types": random.randint(2, 6)}
    return Scenario.model_validate({"id": f"large-{seed}", **market, "players": players})


if __name__ == "__main__":
    main()
