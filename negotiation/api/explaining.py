"""Play `explain` stage by stage, until each of its rounds has nothing more to ask."""

from collections.abc import Sequence
from contextlib import ExitStack
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING

from negotiation.api.forecast import Forecast
from negotiation.api.launch import Caller, Launch, Played
from negotiation.game import SEATS
from negotiation.repairs.registry import AT_THE_BID, ON_TALK
from negotiation.review.explain.stages import Inquiry, likely_endings, next_search, next_trials
from negotiation.review.interview.task import Moment
from negotiation.review.stored import EXPLANATIONS, StoredReviews
from negotiation.runner.executors import Executor
from negotiation.runner.running import run
from negotiation.screen.progress import display
from negotiation.store.failures import what_to_change
from negotiation.store.folder import RunFolder
from negotiation.store.manifest import Endings, Explained, Manifest
from negotiation.store.records import GameRecord
from negotiation.study.reviewing import Reviewer

if TYPE_CHECKING:
    from negotiation_analysis import Explanation, Round, Run


@dataclass(frozen=True)
class Explaining(Launch):
    source: RunFolder
    rounds: Sequence[tuple[str, int]]
    games: int | None
    repairs: tuple[str, ...] | None
    """None is those that are aimed at each round's cause."""

    def forecast(self, caller: Caller) -> Forecast:
        """What comes after the first stage depends on its results, so a likely course is priced."""
        stored = StoredReviews(self.source.path)
        endings = []
        for inquiry in self._inquiries(stored):
            if inquiry.endings and inquiry.is_settled:
                endings += [] if inquiry.is_waiting else self._next_endings(inquiry, stored)
            else:
                endings += likely_endings(inquiry, self._suited(inquiry.game, ("commit-check", "structured-plan")))
        options = self.options.changed(pilot=self.source.path)
        manifest = self._planned(stored, endings)
        return Launch(manifest, self.agents_file, options).forecast(caller) if manifest else Forecast.of_nothing()

    def play(self, caller: Caller) -> Played:
        played, shown = Played.with_nothing_to_do(self.source.path / EXPLANATIONS), None
        with ExitStack() as stack:
            while not (played.stopped or (shown and played.advice) or played.status.interrupted):
                stored = StoredReviews(self.source.path)
                ready = (inquiry for inquiry in self._inquiries(stored) if not inquiry.is_waiting)
                endings = [batch for inquiry in ready for batch in self._next_endings(inquiry, stored)]
                if not (manifest := self._planned(stored, endings)):
                    break
                order = replace(self, manifest=manifest).order(caller)
                shown = shown or stack.enter_context(display(order.manifest, live=False))
                status = run(order, Executor(self.options.workers), shown.report)
                advice = what_to_change(RunFolder(order.path)) if status.failed else None
                played = played._replace(status=status, advice=advice)
        return played.as_review_of(self.source.path)

    def explanations(self) -> "list[Explanation]":
        """Of the rounds that were asked about, as far as they have got."""
        from negotiation_analysis.explaining import explanation_of

        stored = StoredReviews(self.source.path)
        return [
            explanation_of(self._facts[key], stored.inquiries.get(key), stored.accounts, self._why_not[key[0]])
            for key in self.rounds
        ]

    def result(self, played: Played) -> "Run":
        found = super().result(played)
        found.explanations = self.explanations()
        return found

    def _inquiries(self, stored: StoredReviews) -> list[Inquiry]:
        """Of the rounds whose endings can be played."""
        inquiries = (stored.inquiries.get(key) or Inquiry(self._games[key[0]], key[1]) for key in self.rounds)
        return [one._replace(games=self.games or one.games) for one in inquiries if not self._why_not[one.game.game_id]]

    def _next_endings(self, inquiry: Inquiry, stored: StoredReviews) -> list[Endings]:
        from negotiation_analysis.explaining import explanation_of
        from negotiation_analysis.labels.accounts import CAUSES

        if search := next_search(inquiry):
            return search
        found = explanation_of(self._facts[inquiry.game.game_id, inquiry.round], inquiry, stored.accounts)
        aimed = CAUSES[found.cause].repairs
        if 0 < found.repairs_from == inquiry.points[-1]:
            aimed = tuple(name for name in aimed if name in AT_THE_BID) or ("recap",)
        return next_trials(inquiry, found.repairs_from, self._suited(inquiry.game, aimed))

    def _suited(self, game: GameRecord, aimed: Sequence[str]) -> list[str]:
        """Without the repairs that the game has already, or that have nothing to work on in it."""
        has = {self.source.manifest.repairs[text].name for text in game.repairs}
        names = {
            text: text.partition("=")[0].partition("@")[0] for text in (aimed if self.repairs is None else self.repairs)
        }
        return [
            text for text, name in names.items() if name not in has and (game.conditions.talk or name not in ON_TALK)
        ]

    def _planned(self, stored: StoredReviews, endings: Sequence[Endings]) -> Manifest | None:
        """None if nothing is left to play or ask."""
        if self._why_closed:
            return None
        moments = [
            moment
            for game_id, number in self.rounds
            for messages in range(1, len(self._games[game_id].rounds[number - 1].messages) + 1)
            for seat in SEATS
            if (moment := Moment(game_id, number, messages, seat)) not in stored.accounts
            and not self._reviewer.why_silent(self._games[game_id].seated[seat])
        ]
        if not (endings or moments or any(inquiry.is_waiting for inquiry in self._inquiries(stored))):
            return None
        known = {key: inquiry.games for key, inquiry in stored.inquiries.items()}
        explained = [Explained(game_id=key[0], round=key[1], games=self.games or known.get(key)) for key in self.rounds]
        return self._reviewer.plan(EXPLANATIONS, stored.manifest(EXPLANATIONS), moments, explained, endings)

    @cached_property
    def _games(self) -> dict[str, GameRecord]:
        return {game.game_id: game for game in self.source.games()}

    @cached_property
    def _reviewer(self) -> Reviewer:
        return Reviewer(self.source.manifest, self._games, self.agents_file)

    @cached_property
    def _why_not(self) -> dict[str, str | None]:
        games = (self._games[game_id] for game_id, _ in self.rounds)
        reasons = {game.game_id: self._why_closed or self._reviewer.why_no_endings(game) for game in games}
        return {game_id: reason and f"no ending can be played, because {reason}" for game_id, reason in reasons.items()}

    @cached_property
    def _why_closed(self) -> str | None:
        """Nothing can be added to a folder whose agents or repairs have changed since they played in it."""
        before = StoredReviews(self.source.path).manifest(EXPLANATIONS)
        return self._reviewer.why_changed(before) if before else None

    @cached_property
    def _facts(self) -> "dict[tuple[str, int], Round]":
        from negotiation_analysis import load

        return load(self.source.path).facts_of(game_id for game_id, _ in self.rounds)
