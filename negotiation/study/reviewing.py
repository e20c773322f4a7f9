"""Plan the folder of `interview` or `explain`, and know which of a run's agents can still be asked."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cache

from negotiation.agents import AgentsFile
from negotiation.errors import BadInput
from negotiation.repairs import check_together
from negotiation.review.interview.task import Interview, Moment
from negotiation.store.manifest import Endings, Explained, Manifest, ProbeRun, Review
from negotiation.store.records import GameRecord
from negotiation.study.continuing import Unlike, current_agents
from negotiation.study.forking import inherited
from negotiation.study.planning import complete


class Reviewer:
    def __init__(self, source: Manifest, games: Mapping[str, GameRecord], file: AgentsFile) -> None:
        self._source, self._games, self._file = source, games, file
        self.why_silent = cache(self._why_silent)

    def why_no_endings(self, game: GameRecord) -> str | None:
        """Endings must be played by the very agents and repairs that played the game."""
        reason = next(filter(None, map(self.why_silent, game.seated)), None)
        return reason or self.why_changed(inherited(self._source, [game]))

    def why_changed(self, manifest: Manifest) -> str | None:
        try:
            current_agents(manifest, self._file)
        except (Unlike, BadInput) as reason:
            return str(reason).rstrip(".")
        return None

    def plan(
        self,
        name: str,
        before: Manifest | None,
        moments: Iterable[Moment] = (),
        explained: Iterable[Explained] = (),
        endings: Sequence[Endings] = (),
    ) -> Manifest:
        """All that the folder had `before`, and these too."""
        old = before.review if before and before.review else Review(originals={})
        earlier = [Moment(**trial) for run in (before.probes if before else ()) for trial in run.trials]
        asked: defaultdict[str, list[Moment]] = defaultdict(list)
        for moment in dict.fromkeys([*earlier, *moments]):
            asked[self._games[moment.game_id].seated[moment.seat]].append(moment)
        rounds = {(one.game_id, one.round): one for one in (*old.explained, *explained)}
        batches = (*old.endings, *endings)
        playing = {batch.point.game_id: self._games[batch.point.game_id] for batch in batches}
        named = [*(game_id for game_id, _ in rounds), *(moment.game_id for own in asked.values() for moment in own)]
        originals = {game_id: self._games[game_id] for game_id in named}
        # A game that is only asked about needs neither its repairs nor its other seat.
        needed = [replace(game, repairs=game.repairs * (game_id in playing)) for game_id, game in originals.items()]
        manifest = inherited(self._source, needed)
        silent = tuple(agent for agent in manifest.agents if self.why_silent(agent) and agent not in asked)
        manifest = manifest.changed(
            kind="review",
            name=name,
            agents={agent: spec for agent, spec in manifest.agents.items() if agent not in silent},
            review=Review(originals=originals, explained=tuple(rounds.values()), endings=batches, silent=silent),
            probes=tuple(
                ProbeRun(probe="interview", agents=(agent,), trials=tuple(Interview().trials(own, 0)))
                for agent, own in asked.items()
            ),
        )
        try:
            manifest = manifest.changed(agents=current_agents(manifest, self._file))
        except Unlike as difference:
            raise BadInput(f"Cannot add to the {name} on record: {difference}. Restore that.") from None
        added = {text for batch in batches for text in batch.repairs} - manifest.repairs.keys()
        manifest = complete(manifest, [], sorted(added), self._file)
        for batch in (batch for batch in endings if batch.repairs):
            game = playing[batch.point.game_id]
            check_together({text: manifest.repairs[text] for text in (*game.repairs, *batch.repairs)}, game.agents)
        return manifest.changed(providers=self._source.providers | self._file.providers)

    def _why_silent(self, agent: str) -> str | None:
        spec = self._source.agents[agent]
        if spec.kind == "imported":
            return "the games were imported, so their agents cannot be called"
        if spec.kind == "human":
            return "a person cannot be asked afterwards"
        return self.why_changed(self._source.changed(agents={agent: spec}, repairs={}))
