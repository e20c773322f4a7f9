"""One game, finished or not, as the report's transcript view takes it."""

from collections.abc import Iterator
from dataclasses import replace

from negotiation.review.judge.stored import OFFLINE
from negotiation.store.folder import RunFolder
from negotiation.store.records import Call, GameRecord
from negotiation.web.watch.following import Following, Json
from negotiation.web.watch.replaying import so_far
from negotiation_analysis import LABELS, Run
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.transcripts import Describer, describe_entry


async def describe_game(run: Following, game_id: str) -> Json:
    talk = None
    if game_id in run.recorded:
        record = run.games.at(run.recorded[game_id].offset)
    else:
        first, second = run.participants.get(game_id, (None, None))
        record, talk = await so_far(run.game(game_id), run.folder.manifest, run.playing[game_id])
        record = replace(record, participants=(first, second))
    describer = Describer()
    game = describer.game(Subject(Run(_OneGame(run.folder, record), OFFLINE, LABELS)), record)
    is_open = talk is not None and len(record.rounds) < record.conditions.rounds
    return {"game": game, "talk": list(map(describe_entry, talk or ())) if is_open else None, **describer.legend()}


class _OneGame(RunFolder):
    """So that describing a game costs the same in a run of any size."""

    def __init__(self, folder: RunFolder, game: GameRecord) -> None:
        self.path, self.manifest, self._game = folder.path, folder.manifest, game

    def games(self) -> Iterator[GameRecord]:
        yield self._game

    def calls(self) -> Iterator[Call]:
        yield from ()
