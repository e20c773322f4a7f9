"""A run as the report sees it."""

import shlex
from collections.abc import Sequence
from functools import cached_property
from itertools import combinations

import pandas as pd

from negotiation.store.records import GameRecord
from negotiation.talk import OfflineReader
from negotiation_analysis import Round, Run, probes, stats
from negotiation_analysis.labels.facts import read_rounds
from negotiation_analysis.probes.trials import trials_of
from negotiation_analysis.report.blocks import Hint, Link
from negotiation_analysis.report.names import Names
from negotiation_analysis.report.words import joined, one_line, slug
from negotiation_analysis.stats.losses import points_lost
from negotiation_analysis.stats.selection import SETTINGS

OUTCOMES = ("optimal", "suboptimal", "overdrawn", "invalid")


class Subject:
    """`label` and `prefix` tell a run from the others in a report, and are empty if there are none."""

    def __init__(self, run: Run, label: str = "", prefix: str = "", public: bool = False) -> None:
        self.run, self.label, self.prefix, self.public = run, label, prefix, public
        self.design = self
        """The runs that make up one design with this one, taken together."""
        pairs = [*run.manifest.design.pairs, *(game.pair for game in [*run.records.values(), *self.originals])]
        self.names = Names({name: spec.kind for name, spec in run.manifest.agents.items()}, pairs)

    @property
    def originals(self) -> list[GameRecord]:
        return list(self.run.manifest.forks.originals.values()) if self.run.manifest.forks else []

    @cached_property
    def rounds(self) -> pd.DataFrame:
        """All that count, with net losses and a true-or-false column for each outcome."""
        rounds = stats.net_losses(self.run.rounds[~self.run.rounds["replayed"]])
        flags = {outcome: (rounds["outcome"] == outcome).astype(bool) for outcome in OUTCOMES}
        return rounds.assign(**flags, no_overdraw=(~flags["overdrawn"]).astype("boolean").mask(flags["invalid"]))

    @cached_property
    def games(self) -> pd.DataFrame:
        return self.run.games

    @cached_property
    def tasks(self) -> pd.DataFrame:
        return self.run.tasks

    @cached_property
    def main(self) -> pd.DataFrame:
        """The rounds of the main games: no baseline and no repair, unless the run has nothing else."""
        return stats.main_games(self.rounds)

    @property
    def is_fair_sample(self) -> bool:
        """It has games, and no fork picked them for how they went, so they compare with other games."""
        return not (self.main.empty or self.run.manifest.forks)

    @cached_property
    def seats(self) -> pd.DataFrame:
        """Of the main games."""
        return self.within(self.main, self.run.seats[~self.run.seats["replayed"]])

    @cached_property
    def pairs(self) -> list[str]:
        """Those with a main game, in the study's order."""
        played = set(self.main["pair"])
        return [pair for pair in self.names.pairs if pair in played]

    @cached_property
    def agents(self) -> list[str]:
        """Those with a main game, in the study's order."""
        return list(dict.fromkeys(name for pair in self.pairs for name in self.names.pairs[pair]))

    @cached_property
    def efficiency(self) -> stats.Estimate:
        return stats.mean(self.main, "efficiency")

    @cached_property
    def losses(self) -> dict[str, stats.Estimate]:
        return points_lost(self.main)

    @cached_property
    def agent_differences(self) -> pd.DataFrame:
        return stats.agent_differences(self.rounds, self.games)

    @cached_property
    def facts(self) -> dict[tuple[str, int], Round]:
        """With those of a fork's originals."""
        read = (read_rounds(game, self.run.manifest, lambda _: OfflineReader()) for game in self.originals)
        return {(played.game.game_id, played.number): played for game in read for played in game} | self.run.facts

    @cached_property
    def contrasts(self) -> pd.DataFrame:
        return stats.contrasts(self.rounds, games=self.games)

    @cached_property
    def repair_effects(self) -> pd.DataFrame:
        return stats.repair_effects(self.rounds, self.games)

    @cached_property
    def fork_effects(self) -> pd.DataFrame:
        forks = self.run.manifest.forks
        return stats.fork_effects(self.run.rounds, forks, self.games) if forks else pd.DataFrame()

    @cached_property
    def alone(self) -> pd.DataFrame:
        """The finished tasks of the oracle baseline."""
        columns = ["task_id", "agent", "scenario", "mc_bucket", "efficiency"]
        return trials_of(self.run.tasks, "oracle").reindex(columns=columns)

    @cached_property
    def profile(self) -> pd.DataFrame:
        return probes.profile(self.run.tasks)

    @staticmethod
    def within(rounds: pd.DataFrame, table: pd.DataFrame) -> pd.DataFrame:
        """The rows of `table` that belong to the games of `rounds`."""
        return table[table["game_id"].isin(rounds["game_id"].unique())]

    def worse_share(self, rounds: pd.DataFrame) -> stats.Estimate:
        return stats.mean(self.within(rounds, self.games), "worse_share")

    def key(self, game_id: str) -> str:
        """A game's name on the page, where two runs may share an id."""
        return self.prefix + game_id

    def link(self, text: str, game_id: str, round_number: int, outcome: str = "") -> Link:
        return Link(text, self.key(game_id), round_number, outcome)

    def command(self, *name: str) -> str:
        return shlex.join(["negotiate", *name, str(self.run.path)])

    @property
    def resume_command(self) -> str:
        failed = bool(self.run.failed or self.run.tasks["error"].notna().any())
        return self.command("resume") + " --retry-failed" * failed

    @property
    def source_report(self) -> str:
        forks = self.run.manifest.forks
        return shlex.join(["negotiate", "report", forks.source if forks else str(self.run.path)])

    @property
    def no_games(self) -> Hint:
        """Why a section about games has none to show."""
        if len(self.main):
            return Hint("A fork’s games were picked for how they went. Report on its source:", self.source_report)
        if self.run.unfinished or self.run.failed:
            return Hint("No game has finished yet. To go on:", self.resume_command)
        return Hint("The run has no games. To play some:", "negotiate run --pair A,B --games 10")


def _pooled(subjects: Sequence[Subject]) -> Subject | None:
    """Runs that are parts of one design, such as a pair's games with and without talk, taken together.

    They must have the same pairs, no game in common, and mean the same by each name.
    """
    parts = [one for one in subjects if (len(one.main) or len(one.alone)) and not one.run.manifest.forks]
    playing = [one for one in parts if len(one.main)]
    if len(parts) < 2 or len({frozenset(one.pairs) for one in playing}) != 1:
        return None
    for one, other in combinations([part.run for part in parts], 2):
        agents, scenarios = other.manifest.agents, other.manifest.scenarios
        if (
            one.records.keys() & other.records.keys()
            or any(agents.get(name, spec).behaviour() != spec.behaviour() for name, spec in one.manifest.agents.items())
            or any(scenarios.get(name, scenario) != scenario for name, scenario in one.manifest.scenarios.items())
        ):
            return None
    whole = Subject(playing[0].run, f"{joined(one.label for one in parts)}, taken together", "together-")
    whole.rounds = pd.concat([one.rounds for one in playing], ignore_index=True)
    whole.games = pd.concat([one.games for one in playing], ignore_index=True)
    whole.tasks = pd.concat([one.tasks for one in parts if len(one.tasks)] or [whole.tasks], ignore_index=True)
    whole.alone = pd.concat([one.alone for one in parts], ignore_index=True).drop_duplicates("task_id")
    settings = [len(one.rounds[list(SETTINGS)].drop_duplicates()) + bool(len(one.alone)) for one in (whole, *playing)]
    return whole if settings[0] > max(settings[1:]) else None


def subjects_of(runs: Sequence[Run], public: bool = False) -> list[Subject]:
    """Each is named by as much of the end of its path as tells it from the others."""
    if len(runs) == 1:
        return [Subject(runs[0], public=public)]
    paths = [run.path.resolve().parts for run in runs]
    subjects = []
    for number, (run, path) in enumerate(zip(runs, paths, strict=True), 1):
        depths = (
            depth for depth in range(1, len(path)) if sum(other[-depth:] == path[-depth:] for other in paths) == 1
        )
        label = one_line("/".join(path[-next(depths, len(path)) :]))
        subjects.append(Subject(run, label, "-".join(filter(None, [str(number), slug(label)[:40]])) + "-", public))
    if whole := _pooled(subjects):
        for subject in subjects:
            subject.design = whole if subject.is_fair_sample else subject
    return subjects


def names_across(subjects: Sequence[Subject]) -> Names:
    return Names({name: spec.kind for subject in subjects for name, spec in subject.run.manifest.agents.items()})
