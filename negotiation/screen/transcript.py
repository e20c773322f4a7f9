"""A game as text, the same while it is played and afterwards."""

from collections.abc import Iterable

from negotiation.agents.human import show_result
from negotiation.game import SEATS, Scenario, State, solve
from negotiation.screen.terminal import percent, say
from negotiation.store.manifest import Manifest
from negotiation.store.records import Entry, Game, GameRecord, RoundRecord
from negotiation.store.summary import describe_cell
from negotiation.text import listing, shorten

_COLOURS = ("cyan", "magenta")


class Transcript:
    def __init__(self, game: Game, manifest: Manifest, private: bool = False) -> None:
        """`private` adds thinking, unheard speech and whole notes."""
        self._game = game
        self._manifest = manifest
        self._private = private

    def print(self, record: GameRecord) -> None:
        self.heading()
        for played in record.rounds:
            scenario = self._manifest.scenario(played.scenario, record.conditions.theme)
            self.round_heading(played.round, scenario, " (replayed)" * played.replayed)
            self.entries(played.transcript)
            self.result(played, scenario)
            self.entries(played.afterword)
        if record.error:
            what = "was abandoned" if record.abandoned else "failed"
            say(f"\nThe game {what}, and is not scored: {record.error}", "red")

    def heading(self) -> None:
        say(f"Game {self._game.game_id} ({describe_cell(self._game)})", "bold")
        for seat, name in enumerate(self._game.seated):
            say(f"  seat {seat}: {name} ({self._manifest.agents[name].description})", _COLOURS[seat])

    def round_heading(self, number: int, scenario: Scenario, suffix: str = "") -> None:
        say(f"\nRound {number} · {scenario.id} · supply {listing(scenario.supply)}{suffix}", "bold")

    def entries(self, entries: Iterable[Entry]) -> None:
        for entry in entries:
            who = f"{self._game.agents[entry.seat]} [{entry.seat}]"
            if entry.kind in ("note", "retry"):
                text = entry.text if self._private else shorten(" ".join(entry.text.split()), 160)
                _indented(f"referee to {who} ({entry.source}): {text}", "dim")
                continue
            if self._private and entry.thinking:
                _indented(f"{who} thinks: {entry.thinking}", "dim")
            if entry.kind == "message":
                who += ", dropped (heard as silence)" * entry.dropped
                remarks = " (locks its bid)" * (entry.bid is not None) + " (ready to bid)" * entry.ready
                _indented(
                    f"{who}: {entry.sent or '(silence)'}{remarks}", "dim" if entry.dropped else _COLOURS[entry.seat]
                )
            elif self._private and entry.text:
                _indented(f"{who}, unheard: {entry.text}", "dim")

    def result(self, played: RoundRecord, scenario: Scenario) -> None:
        for seat in SEATS:
            bought = f"bought {listing(played.purchases[seat])} and scored {played.rewards[seat]}"
            say(f"  {self._game.agents[seat]} [{seat}] {bought}")
        line = (
            f"  {played.outcome}: {played.joint} of {played.optimum} points ({percent(played.joint / played.optimum)})"
        )
        if played.outcome != "optimal":
            plans = zip(scenario.menus, solve(scenario).optimum, strict=True)
            first, second = (listing(menu.purchase(menu.needed_for(runs))) for menu, runs in plans)
            line += f"; an optimal plan is {first} for seat 0, and {second} for seat 1"
        say(line, {"optimal": "green", "suboptimal": "yellow"}.get(played.outcome, "red"))


class LiveGame:
    """Prints what is new in each state that it is given."""

    def __init__(self, manifest: Manifest) -> None:
        self._manifest = manifest
        self._round = 0
        self._shown: int | None = None

    def __call__(self, game: Game, state: State) -> None:
        self._transcript = Transcript(game, self._manifest)
        if self._round == 0 and self._shown is None:
            self._transcript.heading()
        for closed in state.closed[self._round :]:
            scenario = state.setup.scenarios[self._round]
            self._catch_up(scenario, list(map(Entry.of, closed.transcript)))
            self._transcript.result(RoundRecord.of(self._round + 1, scenario, (), closed.result), scenario)
            self._round, self._shown = self._round + 1, None
        if state.movers:
            self._catch_up(state.scenario, list(map(Entry.of, state.transcript)))

    def _catch_up(self, scenario: Scenario, entries: list[Entry]) -> None:
        if self._shown is None:
            self._transcript.round_heading(self._round + 1, scenario)
        self._transcript.entries(entries[self._shown :])
        self._shown = len(entries)


class PersonsResults:
    """Tells a person the results that no later turn of theirs will: a game's last, and each one of a fresh seat."""

    def __init__(self) -> None:
        self._told: set[tuple[str, int]] = set()

    def __call__(self, game: Game, state: State) -> None:
        if not state.closed or (game.game_id, len(state.closed)) in self._told:
            return
        self._told.add((game.game_id, len(state.closed)))
        for seat, name in enumerate(game.agents):
            if name == "human" and (not state.movers or game.conditions.is_fresh(seat, game.fresh_seat)):
                show_result(state.closed[-1].views[seat])


def _indented(text: str, style: str) -> None:
    """Later lines are set in, so that a message cannot pass for the next speaker or for a result."""
    say("  " + text.replace("\n", "\n      "), style)
