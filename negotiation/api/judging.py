"""`judge`: have a model read a run's talk, in a folder of its own inside the run."""

from pathlib import Path

from negotiation.agents import read_agents_file
from negotiation.api.launch import Caller, Launch, Options, Played, slug
from negotiation.errors import BadInput
from negotiation.game import digest
from negotiation.review.judge.stored import JUDGES
from negotiation.review.judge.task import JudgeProbe, JudgeSettings
from negotiation.runner.order import finished_jobs
from negotiation.runner.running import Status
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.manifest import ProbeRun
from negotiation.store.tally import Spend
from negotiation.study.planning import plan_probe


class _Continued(Launch):
    def play(self, caller: Caller) -> Played:
        """Whoever is given a run that has been read needs neither the judge's key nor its entry in agents.yaml."""
        assert self.options.out is not None
        folder = RunFolder(self.options.out)
        planned = folder.manifest.planned_tasks
        if len(finished_jobs(folder)) < planned:
            return super().play(caller)
        return Played(folder.path, Status(planned, planned, 0, Spend(), 0, False, []))


def judge(
    folder: Path, agent: str, *, concurrency: int | None = None, max_cost: float | None = None, dry_run: bool = False
) -> Launch:
    options = Options.among(dict(locals()), "negotiate judge")
    from negotiation_analysis.labels.facts import talk_of

    source, out, file = RunFolder(folder), folder / JUDGES / slug(agent), read_agents_file()
    # Shuffled, so that a judge that is stopped early has read a fair sample.
    games = sorted((game for game in source.games() if not game.error), key=lambda game: digest(game.game_id))
    rounds = tuple(heard for game in games for heard in talk_of(game, source.manifest))
    trials = JudgeProbe().trials(JudgeSettings(rounds=rounds), seed=0)
    if not trials:
        raise BadInput(f"{folder} holds no talk for a judge to read.")
    runs = list(RunFolder(out).manifest.probes if (out / MANIFEST).exists() else ())
    planned = {digest(trial) for run in runs if agent in run.agents for trial in run.trials}
    if not (new := tuple(trial for trial in trials if digest(trial) not in planned)):
        return _Continued(None, file, options.changed(out=out))
    runs.append(ProbeRun(probe="judge", agents=(agent,), trials=new))
    return Launch(plan_probe(runs, 0, file), file, options.changed(out=out))
