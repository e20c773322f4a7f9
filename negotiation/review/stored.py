"""What `interview` and `explain` have stored inside a run. Each has a run folder of its own there."""

from collections import defaultdict
from functools import cached_property
from pathlib import Path

from negotiation.review.explain.stages import Ending, Inquiry
from negotiation.review.interview.account import Account
from negotiation.review.interview.task import Moment
from negotiation.store.folder import MANIFEST, RunFolder
from negotiation.store.manifest import Manifest
from negotiation.store.tally import Spend

INTERVIEWS, EXPLANATIONS = "interviews", "explanations"


class StoredReviews:
    def __init__(self, run: Path) -> None:
        names = (name for name in (EXPLANATIONS, INTERVIEWS) if (run / name / MANIFEST).exists())
        self.folders = {name: RunFolder(run / name) for name in names}

    def manifest(self, name: str) -> Manifest | None:
        return self.folders[name].manifest if name in self.folders else None

    @cached_property
    def accounts(self) -> dict[Moment, Account | None]:
        """Both commands' interviews. None is a seat that gave no usable answer, or could not be asked."""
        found: dict[Moment, Account | None] = {}
        for folder in self.folders.values():
            silent = folder.manifest.review.silent if folder.manifest.review else ()
            for task in (task for task in folder.tasks() if task.probe == "interview"):
                moment, account = Moment(**task.trial), task.result.get("account")
                found[moment] = Account(**account) if account else found.get(moment)
                if folder.manifest.originals[moment.game_id].seated[1 - moment.seat] in silent:
                    found.setdefault(moment._replace(seat=1 - moment.seat), None)
        return found

    @cached_property
    def inquiries(self) -> dict[tuple[str, int], Inquiry]:
        """Each round that `explain` has taken up, with the endings that are on record."""
        folder = self.folders.get(EXPLANATIONS)
        if not (folder and (review := folder.manifest.review)):
            return {}
        spent: defaultdict[str, Spend] = defaultdict(Spend)
        for call in (call for call in folder.calls() if call.agent):
            spent[call.job].add(call)
        endings: defaultdict[tuple[str, int], list[Ending]] = defaultdict(list)
        # In a fixed order, so that nothing depends on which ending finished first.
        for game in sorted(folder.games(), key=lambda game: (game.fork and game.fork.ending, game.game_id)):
            if game.fork:
                original = review.originals[game.fork.game_id]
                endings[original.game_id, game.fork.round].append(Ending.of(game, original, spent[game.game_id]))
        inquiries = {}
        for asked in review.explained:
            key = asked.game_id, asked.round
            planned = sum(batch.count for batch in review.endings if (batch.point.game_id, batch.point.round) == key)
            inquiries[key] = Inquiry(review.originals[key[0]], key[1], endings[key], asked.games, planned)
        return inquiries
