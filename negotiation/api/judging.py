"""A model reads a run's talk, in a folder of its own inside the run: on request, or as the run's second step."""

from pathlib import Path

from negotiation.agents import AgentsFile, read_agents_file, resolve_agent
from negotiation.api.forecast import Forecast, with_judge
from negotiation.api.launch import Caller, Launch, Options, Played, slug
from negotiation.errors import BadInput
from negotiation.game import digest
from negotiation.review.judge.rounds import rounds_to_judge
from negotiation.review.judge.stored import JUDGES, StoredJudge
from negotiation.review.judge.task import talk_of_trial
from negotiation.runner.order import Order, finished_jobs
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.manifest import Judge, ProbeRun
from negotiation.store.records import Game
from negotiation.store.tally import Tally
from negotiation.study.jobs import jobs
from negotiation.study.judging import DOUBTFUL_SHARE, cut_short, plan_judge, trials_for, unread, work_ahead
from negotiation.study.planning import counted
from negotiation.text import dollars


def judge(
    folder: Path,
    agent: str,
    *,
    doubtful: bool = False,
    concurrency: int | None = None,
    max_cost: float | None = None,
    dry_run: bool = False,
) -> Launch | None:
    """None if no round is doubtful."""
    options, run = Options.among(dict(locals()), "negotiate judge"), RunFolder(folder)
    if not has_talk(run):
        raise BadInput(f"{folder} holds no talk for a judge to read.")
    return _reading(run, agent, doubtful, read_agents_file(), options)


def has_talk(run: RunFolder) -> bool:
    return any(rounds_to_judge(run.games(), run.manifest, doubtful=False))


def only_confirms(run: RunFolder, agent: str) -> bool:
    """Whether this agent has been asked for the run's doubtful rounds, and never for all."""
    stored, own = StoredJudge.find(run.path, agent), run.manifest.judge
    return not stored.reads_all if stored else bool(own and own.name == agent)


class Judged(Launch):
    """A run's games, and then, if it has a judge, its doubtful rounds. One price and one cap cover both."""

    def forecast(self, caller: Caller) -> Forecast:
        games, order = super().forecast(caller), self.order(caller)
        if not (own := order.manifest.judge):
            return games
        stored, finished, trials = StoredJudge.find(order.path, own.name), order.finished(), []
        if order.found:
            trials = unread(trials_for(RunFolder(order.path), stored, doubtful=True), stored, order.retry_failed)
        pending = (job for job in jobs(order.manifest) if isinstance(job, Game) and job.game_id not in finished)
        return with_judge(games, own, work_ahead(own.spec, trials, pending, _doubtful_share(self.options.pilot)))

    def play(self, caller: Caller) -> Played:
        games = super().play(caller)
        run = RunFolder(games.path)
        if games.stopped or not (own := run.manifest.judge):
            return games
        cap, spent = run.manifest.max_cost, _spent_by_others(run, own.name)
        left = None if cap is None else max(cap - spent, 0)
        options = Options(max_cost=left, concurrency=run.manifest.concurrency, retry_failed=self.options.retry_failed)
        if not (reading := _reading(run, own.name, True, self.agents_file, options)):
            return games
        read = reading.play(caller._replace(live=False))
        if not read.stopped:
            return games._replace(advice=games.advice or read.advice)
        why = f"The games are complete, and the judge {own.name} has doubtful rounds still to read."
        if read.status.capped:
            why += f" Of the run's cap of {dollars(cap)}, {dollars(left)} was left for it."
        return games._replace(status=read.status._replace(reasons=[why, *read.status.reasons]))


class Continued(Launch):
    @property
    def is_complete(self) -> bool:
        assert self.options.out is not None
        folder = RunFolder(self.options.out)
        return len(finished_jobs(folder, self.options.retry_failed)) >= folder.manifest.planned_tasks

    def play(self, caller: Caller) -> Played:
        """Whoever is given a run that has been read needs neither the judge's key nor its entry in agents.yaml."""
        assert self.options.out is not None
        return Played.with_nothing_to_do(self.options.out) if self.is_complete else super().play(caller)


class _Narrowed(Launch):
    """The doubtful rounds, for a judge that was to read all. If that was stopped, the rest of it is given up."""

    def order(self, caller: Caller) -> Order:
        order = super().order(caller)
        stored = StoredJudge(RunFolder(order.path), order.manifest.probes[0].agents[0])
        if not _stopped_reading_all(stored):
            return order
        runs = [run if run.doubtful else cut_short(run, stored) for run in order.manifest.probes]
        return order._replace(manifest=counted(order.manifest.changed(probes=tuple(runs))))


def _reading(run: RunFolder, name: str, doubtful: bool, file: AgentsFile, options: Options) -> Launch | None:
    stored, own = StoredJudge.find(run.path, name), run.manifest.judge
    options = options.changed(out=stored.folder.path if stored else _vacant(run.path / JUDGES, name))
    trials = trials_for(run, stored, doubtful=doubtful)
    if not trials:
        return None
    new = tuple(trial for trial in trials if not stored or talk_of_trial(trial) not in stored.planned)
    narrows = doubtful and stored is not None and (not stored.confirms or _stopped_reading_all(stored))
    if not (new or narrows):
        return Continued(None, file, options)
    recorded = own.spec if own and own.name == name else stored and stored.folder.manifest.agents[name]
    spec = recorded if recorded and name not in file.agents and recorded.model else resolve_agent(name, file)
    earlier = stored.folder.manifest.probes if stored else ()
    runs = [
        *earlier,
        ProbeRun(probe="judge", agents=(name,), trials=tuple(trials) if narrows else new, doubtful=doubtful),
    ]
    return (_Narrowed if narrows else Launch)(plan_judge(Judge(name=name, spec=spec), runs, file), file, options)


def _stopped_reading_all(stored: StoredJudge) -> bool:
    return any(unread(run.trials, stored) for run in stored.folder.manifest.probes if not run.doubtful)


def _vacant(judges: Path, name: str) -> Path:
    """Two names may have one slug."""
    path = judges / slug(name)
    return judges / f"{slug(name)}-{digest(name)[:6]}" if (path / MANIFEST).exists() else path


def _spent_by_others(run: RunFolder, name: str) -> float:
    """What counts against the run's cap, apart from this judge's own calls."""
    judges = (judge for judge in StoredJudge.all_of(run.path) if judge.confirms and judge.name != name)
    return Tally(run.calls()).total.charged + sum(judge.spend.charged for judge in judges)


def _doubtful_share(pilot: Path | None) -> float:
    if not pilot:
        return DOUBTFUL_SHARE
    run = RunFolder(pilot)
    talked, doubtful = (len(list(rounds_to_judge(run.games(), run.manifest, doubtful=it))) for it in (False, True))
    return doubtful / talked if talked else DOUBTFUL_SHARE
