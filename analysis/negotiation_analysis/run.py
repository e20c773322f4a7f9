"""`load`: a run folder as DataFrames."""

import os
from collections.abc import Iterable, Iterator
from functools import cached_property
from itertools import chain
from operator import attrgetter
from pathlib import Path

import pandas as pd

from negotiation.collector import collector_paused
from negotiation.errors import BadInput
from negotiation.game import SEATS
from negotiation.review.interview.task import Moment
from negotiation.review.judge.facts import JudgedReading
from negotiation.review.judge.questions import StoredQuestions
from negotiation.review.judge.rounds import UNSETTLED, is_doubtful
from negotiation.review.judge.stored import OFFLINE, StoredJudge
from negotiation.review.stored import StoredReviews
from negotiation.store.folder import RunFolder
from negotiation.store.people import with_pseudonyms
from negotiation.store.records import Call, GameRecord, Task
from negotiation.store.tally import Tally
from negotiation.study.jobs import jobs
from negotiation.talk import OfflineReader, Reading
from negotiation_analysis.explaining.explanation import Explanation, accounts_at, explanation_of
from negotiation_analysis.labels.accounts import Interviewed
from negotiation_analysis.labels.asked import AskedLabels
from negotiation_analysis.labels.built_in import LABELS, Label
from negotiation_analysis.labels.facts import Round, read_rounds
from negotiation_analysis.labels.own import OwnLabels, own_labels
from negotiation_analysis.tables import accounts, rows
from negotiation_analysis.tables.columns import COLUMNS, MAYBE_FLAG, TEXT, Column
from negotiation_analysis.tables.factors import with_factors
from negotiation_analysis.tables.frames import Row, frame
from negotiation_analysis.tables.spending import Spending, call_row

FOREIGN_SHARE = 0.1
"""From this share of rounds in another language, the user is told that the offline reader is the wrong tool."""


def load(
    run_dir: str | os.PathLike[str],
    *,
    judge: str | None = None,
    labels: OwnLabels | None = None,
    pseudonyms: bool = False,
) -> "Run":
    """Read a run folder. This changes nothing, calls no model and imports no code that the folder names.

    Args:
        run_dir: A folder written by any command that plays or imports games. It may still be running.
        judge: Use the readings that were stored for this agent, or "offline" for none. By default, those of the
            judge that settled the run's doubtful rounds, if one did.
        labels: Your own labels: functions from a `Round` to True, False or None. Each becomes a column of `rounds`.
        pseudonyms: Replace the ids of people who played in a browser by P001, P002 and so on.

    Raises:
        BadInput: The folder is no run or is damaged, the judge has not read it, or a label cannot be used.
    """
    with collector_paused():
        return Run(RunFolder(run_dir), judge, LABELS | own_labels(() if labels is None else labels), pseudonyms)


class Run:
    """A run's tables, each built when first asked for. `COLUMNS` describes them. Rows are in the order of their ids.

    Attributes:
        path: The folder.
        manifest: Its run.json.
        reader: "offline", or the name of the judge whose readings are used.
        readers: The name and version of each reader in `read_by`.
        labels: The labels in `rounds` by name, the user's included.
        records: Each recorded game by its id.
        stopped: Why the call that returned this run ended early, such as at its cap. Otherwise None.
    """

    def __init__(
        self, folder: RunFolder, judge: str | None, labels: dict[str, Label], pseudonyms: bool = False
    ) -> None:
        self.path, self.manifest = folder.path, folder.manifest
        self.asked = AskedLabels(StoredQuestions(folder.path))
        if clash := labels.keys() & self.asked.labels.keys():
            raise BadInput(f"A judge has answered a question named {min(clash)!r}. Give the label another name.")
        self.labels = labels | self.asked.labels
        self._judge = _judge_of(folder, judge)
        self.reader = self._judge.name if self._judge else OFFLINE
        games = self._with_pseudonyms(list(folder.games())) if pseudonyms else folder.games()
        self.records = {game.game_id: game for game in sorted(games, key=attrgetter("game_id"))}
        self.stopped: str | None = None
        self._folder = folder
        self._reviews = StoredReviews(folder.path)
        self._spending = Spending(self._calls(), self.manifest)

    def _with_pseudonyms(self, games: list[GameRecord]) -> list[GameRecord]:
        """A fork's originals, which its manifest holds, get theirs too."""
        forks = self.manifest.forks
        renamed = with_pseudonyms([*games, *(forks.originals.values() if forks else ())])
        if forks:
            originals = dict(zip(forks.originals, renamed[len(games) :], strict=True))
            self.manifest = self.manifest.model_copy(
                update={"forks": forks.model_copy(update={"originals": originals})}
            )
        return renamed[: len(games)]

    def __repr__(self) -> str:
        return f"<run {self.path}: {len(self.records)} games, {self.failed} failed, {self.unfinished} unfinished>"

    def __fspath__(self) -> str:
        """So that a run can be given wherever its folder can."""
        return os.fspath(self.path)

    def _repr_html_(self) -> str:
        from negotiation_analysis.report.glance import glance_html

        return glance_html(self)

    def report(
        self, out: str | os.PathLike[str] | None = None, *, page_only: bool = False, public: bool = False
    ) -> Path:
        """Write report.html, by default into the run's folder, and return its path. The options are the command's."""
        from negotiation_analysis.report import write_report

        return write_report([self], out or self.path, page_only=page_only, public=public).page

    @property
    def spent(self) -> float:
        """The dollars that its own calls count against its cap. A call of unknown cost counts as its worst case."""
        return Tally(self._calls()).total.charged

    @property
    def failed(self) -> int:
        """Games that ended in an error. They are in `games`, and in no other table but `calls`."""
        return sum(bool(game.error) for game in self.records.values()) - self.abandoned

    @property
    def abandoned(self) -> int:
        """Games that a participant left. They are in the tables that failed games are in, and fill no planned place."""
        return sum(game.abandoned for game in self.records.values())

    @property
    def unfinished(self) -> int:
        """Planned games that have no record yet."""
        return max(self.manifest.planned_games - len(self.records) + self.abandoned, 0)

    @cached_property
    def facts(self) -> dict[tuple[str, int], Round]:
        """Each round as a label sees it, by game id and round."""
        return self.facts_of(game.game_id for game in self.records.values() if not game.error)

    def facts_of(self, game_ids: Iterable[str]) -> dict[tuple[str, int], Round]:
        """`facts` of only these finished games."""
        reader_of = self._judge.reader_of if self._judge else lambda heard: OfflineReader()
        games = (read_rounds(self.records[game_id], self.manifest, reader_of) for game_id in game_ids)
        with collector_paused():
            return {(played.game.game_id, played.number): played for played in chain.from_iterable(games)}

    @cached_property
    def interviews(self) -> dict[tuple[str, int], Interviewed]:
        """The rounds whose seats were both asked at the end of the talk, by `interview` or by `explain`."""
        asked = self._reviews.accounts
        ends = ((key, played, len(played.messages)) for key, played in (self.facts.items() if asked else ()))
        return {
            key: Interviewed(played, accounts_at(played, messages, asked))
            for key, played, messages in ends
            if all(Moment(*key, messages, seat) in asked for seat in SEATS)
        }

    @cached_property
    def explanations(self) -> list[Explanation]:
        """The rounds that `explain` has taken up, the costliest first."""
        inquiries = {key: one for key, one in self._reviews.inquiries.items() if key in self.facts}
        found = (explanation_of(self.facts[key], one, self._reviews.accounts) for key, one in inquiries.items())
        return sorted(found, key=lambda one: -one.lost)

    @cached_property
    def readings(self) -> dict[tuple[str, int], Reading]:
        """What the reader found, by game id and round."""
        return {key: played.reading for key, played in self.facts.items()}

    @property
    def readers(self) -> dict[str, int]:
        judge = {self._judge.name: self._judge.version} if self._judge else {}
        return {OFFLINE: OfflineReader.version} | judge

    @cached_property
    def doubtful(self) -> list[Round]:
        """The rounds with talk that need a judge and have not had one: a seat's offline verdict is `broken` or
        `unclear`, or points were lost."""
        offline = (played for played in self.facts.values() if played.read_by == OFFLINE and not played.heard.silent)
        return [played for played in offline if is_doubtful(played.record, played.reading)]

    @property
    def unconfirmed(self) -> int:
        """The `broken` and `unclear` verdicts that rest on the offline reader alone."""
        return sum(word in UNSETTLED for played in self.doubtful for word in played.words)

    @property
    def caveats(self) -> list[str]:
        """What anyone who quotes the labels must be told about the reading."""
        talked = [played.reading for played in self.facts.values() if not played.heard.silent]
        left = sum(not isinstance(reading, JudgedReading) for reading in talked)
        if left and self._judge and not self._judge.confirms:
            return [
                f"{self.reader} has no reading of {left:,} of {len(talked):,} rounds with talk, so they count as "
                "unread. If that is because it was stopped, or games were added, run `negotiate judge` again."
            ]
        foreign = sum(any(reading.foreign) for reading in talked)
        if foreign and foreign >= FOREIGN_SHARE * len(talked):
            return [
                f"{foreign:,} of {len(talked):,} rounds with talk do not look like English, the only language that "
                "the offline reader knows, so they count as unread. A model can read them: use --judge AGENT."
            ]
        return []

    @cached_property
    def rounds(self) -> pd.DataFrame:
        """One row a round: its result, labels and ledger."""
        columns = COLUMNS["rounds"] | {name: Column(MAYBE_FLAG, own.definition) for name, own in self.labels.items()}
        columns |= {f"{name}_quote": Column(TEXT, "The words behind a yes.") for name in self.asked.labels}
        found = (
            rows.round_row(played, self.labels.values())
            | accounts.round_columns(self.interviews.get(key))
            | {f"{name}_quote": quote for name, quote in self.asked.quotes(played).items()}
            for key, played in self.facts.items()
        )
        return self._of_games(found, columns)

    @cached_property
    def games(self) -> pd.DataFrame:
        """One row a recorded game, failed ones included."""

        def row(game: GameRecord) -> Row:
            counted = [] if game.error else [record.round for record in game.rounds if not record.replayed]
            rounds = [self.facts[game.game_id, number] for number in counted]
            return rows.game_row(game, self.manifest.scenario(game.scenario), rounds) | self._spending.of(game)

        return self._of_games(map(row, self.records.values()), COLUMNS["games"])

    @cached_property
    def seats(self) -> pd.DataFrame:
        """Two rows a round, for questions about one agent or one seat."""
        found = (
            row | accounts.seat_columns(self.interviews.get(key), row["seat"])
            for key, played in self.facts.items()
            for row in rows.seat_rows(played)
        )
        return self._of_games(found, COLUMNS["seats"])

    @cached_property
    def messages(self) -> pd.DataFrame:
        """One row a message of the talk."""
        return self._of_games(chain.from_iterable(map(rows.message_rows, self.facts.values())), COLUMNS["messages"])

    @cached_property
    def breaches(self) -> pd.DataFrame:
        """One row a broken claim: which seat, promised against bought, and the words of the promise."""
        return frame(chain.from_iterable(map(rows.breach_rows, self.facts.values())), COLUMNS["breaches"])

    @cached_property
    def promises(self) -> pd.DataFrame:
        """One row for each promise about a later round, and each round in which it fell due."""
        return frame(chain.from_iterable(map(rows.promise_rows, self.facts.values())), COLUMNS["promises"])

    @cached_property
    def evidence(self) -> pd.DataFrame:
        """One row for each message behind each label that holds."""
        found = (
            rows.evidence_rows(played, [label for label in self.labels.values() if rows.verdict(label, played)])
            for played in self.facts.values()
        )
        return frame(chain.from_iterable(found), COLUMNS["evidence"])

    @cached_property
    def calls(self) -> pd.DataFrame:
        """One row a request to a model, a class or a person, those of unfinished games included."""
        tasks = {job.task_id for job in jobs(self.manifest) if isinstance(job, Task)} if self.manifest.probes else set()
        table = frame((call_row(call, call.job in tasks) for call in self._calls()), COLUMNS["calls"])
        order = ["game_id", "task_id", "round", "step", "seat", "purpose", "attempt"]
        return table.sort_values(order, kind="stable", ignore_index=True)

    @cached_property
    def tasks(self) -> pd.DataFrame:
        """One row a trial of a probe, with the fields of its result."""
        tasks = sorted(self._folder.tasks(), key=attrgetter("probe", "agent", "task_id"))
        named = frame(({name: getattr(task, name) for name in COLUMNS["tasks"]} for task in tasks), COLUMNS["tasks"])
        results = pd.DataFrame(
            [_placed(task) if task.error else rows.task_result(task) for task in tasks], index=named.index
        )
        results = results.drop(columns=named.columns, errors="ignore")
        # Text and flags become nullable. Numbers are left alone, so that 1.0 does not turn into an integer.
        return named.join(results.astype(results.select_dtypes(exclude="number").convert_dtypes().dtypes.to_dict()))

    def _of_games(self, found: Iterable[Row], columns: dict[str, Column]) -> pd.DataFrame:
        return with_factors(frame(found, columns), self.manifest, self.records)

    def _calls(self) -> Iterator[Call]:
        # A repair's own decisions are journalled under no agent: they are not calls.
        return (call for call in self._folder.calls() if call.agent)


def _judge_of(folder: RunFolder, name: str | None) -> StoredJudge | None:
    own = folder.manifest.judge
    # A run's own judge has no folder until some round is doubtful.
    if name is None or (own and own.name == name):
        return StoredJudge.usual(folder)
    return StoredJudge.find(folder.path, name) if name == OFFLINE else StoredJudge.named(folder.path, name)


def _placed(task: Task) -> Row:
    """Where a failed task belongs, so that a paired difference can allow for it."""
    place = {name: task.trial[name] for name in ("instance", "task", "way", "repeat") if name in task.trial}
    return place | ({"scenario": task.trial["scenario"]["id"]} if task.probe == "oracle" else {})
