"""What a run's interviews add up to."""

from collections import defaultdict
from dataclasses import dataclass
from typing import TYPE_CHECKING

from negotiation.game import SEATS
from negotiation.text import counted
from negotiation_analysis.labels.accounts import CAUSES, Cause
from negotiation_analysis.stats.averages import mean
from negotiation_analysis.stats.estimate import Estimate

if TYPE_CHECKING:
    from negotiation_analysis.run import Run


@dataclass(frozen=True)
class CommonGround:
    """Over the rounds that were interviewed. All of it is the seats' own report.

    Attributes:
        of_rounds: The run's rounds with talk.
        rate: How often neither seat was misunderstood.
        lost: Points by agent and cause. What neither seat lost alone is split between the two.
        matches_reader: How often a seat that the reader cleared or accused says the same of itself.
    """

    rounds: int
    of_rounds: int
    only_lost: bool
    unanswered: int
    rate: Estimate
    lost: dict[str, dict[Cause, float]]
    matches_reader: Estimate

    @classmethod
    def of(cls, run: "Run") -> "CommonGround":
        lost: defaultdict[str, dict[Cause, float]] = defaultdict(lambda: dict.fromkeys(CAUSES, 0.0))
        for found in run.interviews.values():
            for seat in SEATS:
                totals = lost[found.played.game.agents[seat]]
                for cause, points in found.losses.items():
                    totals[cause] += points[seat]
        talked = sum(bool(played.messages) and not played.record.replayed for played in run.facts.values())
        both = run.seats[run.seats["self_breach"].notna() & run.seats["broke"].notna()]
        return cls(
            rounds=len(run.interviews),
            of_rounds=talked,
            only_lost=len(run.interviews) < talked and all(found.losses for found in run.interviews.values()),
            unanswered=sum(account is None for found in run.interviews.values() for account in found.accounts),
            rate=mean(run.rounds, "common_ground"),
            lost=dict(sorted(lost.items())),
            matches_reader=mean(both.assign(same=(both["self_breach"] != "none") == both["broke"]), "same"),
        )

    @property
    def causes(self) -> dict[Cause, float]:
        """Those that lost points, the costliest first."""
        totals = {cause: sum(own[cause] for own in self.lost.values()) for cause in CAUSES}
        return {cause: totals[cause] for cause in sorted(totals, key=lambda cause: -totals[cause]) if totals[cause]}

    @property
    def sentences(self) -> list[str]:
        scope = f"{self.rounds:,} of {counted(self.of_rounds, 'round')} with talk were interviewed."
        if not self.rounds:
            return [scope]
        if self.only_lost:
            scope += " All of them lost points, so these rates are not the whole run's."
        parts = ", ".join(
            f"{round(points, 1):g} to {CAUSES[cause].title.lower()}" for cause, points in self.causes.items()
        )
        total = round(sum(self.causes.values()), 1)
        said = [scope]
        if self.rate.n:
            said.append(f"By their own accounts, the seats had common ground in {_share(self.rate, 'round')}.")
        said.append(f"These rounds lost {total:g} points: {parts}." if parts else "These rounds lost no point.")
        if self.unanswered:
            said.append(f"{counted(self.unanswered, 'seat')} gave no account, and nothing is guessed for them.")
        if self.matches_reader.n:
            same = _share(self.matches_reader, "seat")
            said.append(f"These are self-reports. On who kept their promise, they match the reader for {same}.")
        return said


def _share(rate: Estimate, noun: str) -> str:
    interval = "" if rate.low is None else f"95% interval {rate.low:.1%} to {rate.high:.1%}"
    return f"{rate.value:.1%} of {counted(rate.n, noun)} ({', '.join(filter(None, [interval, rate.caveat]))})"
