"""The first screen: four questions, answered in points and in plain words."""

import math
import re
import shlex
from collections.abc import Iterator

from negotiation.game import SEATS
from negotiation.text import counted, listing, shorten
from negotiation_analysis import Round, stats
from negotiation_analysis.labels.built_in import deal_messages
from negotiation_analysis.report.blocks import Answer, Quote
from negotiation_analysis.report.cells import Found, each
from negotiation_analysis.report.sections.reader import unconfirmed
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import amount, direction, joined, one_line, sentence, stated
from negotiation_analysis.stats.losses import net_losses
from negotiation_analysis.stats.power import games_to_tell, standard_error

CAUSE_WORDS = {
    "loss_invalid": "invalid bids",
    "loss_unread": "talk that could not be read",
    "loss_no_agreement": "rounds with no agreement",
    "loss_poor_plan": "poor plans",
    "loss_broken_promise": "broken promises",
    "loss_left_open": "what agreed plans left open",
    "loss_misassigned": "running worse projects than the purchases allowed",
}
_LONGEST_QUOTE = 220
_SENTENCE_END = re.compile(r"[.!?]\s+|\n+")
_WORTH_TELLING = 0.05
"""The part of the optimum by which two agents should differ for a user to choose between them."""
_USUAL_SPREAD = 0.2
"""Of a game's efficiency, where too few games show it."""


def answers(subject: Subject) -> Iterator[Answer]:
    yield Answer("How many points were lost?", _lost(subject))
    yield _cause(subject)
    partner, to_tell = _partner(subject)
    yield Answer("Which agent is the better partner?", partner)
    text, command = _next_step(subject, to_tell)
    yield Answer("What to run next?", text, command=command)


def points(value: float) -> str:
    return f"{round(float(value), 1):,.1f}".removesuffix(".0")


def _lost(subject: Subject) -> str:
    main = subject.main
    who = subject.names.pair(subject.pairs[0]) if len(subject.pairs) == 1 else f"the {len(subject.pairs)} pairs"
    unusual = {
        "without talk": not main["talk"].any(),
        "with full transparency": main["transparent"].all(),
        f"with {joined(sorted(set(main['repairs'])))}": main["repairs"].ne("").all(),
    }
    named = joined(words for words, holds in unusual.items() if holds)
    left_out = main["game_id"].nunique() < subject.rounds["game_id"].nunique()
    setting = f" {named}" if named else ", baselines and repairs aside" * left_out
    total, lost = main["optimum"].sum(), (main["optimum"] - main["joint"]).sum()
    size = (
        f"{points(lost)} of {points(total)} points ({amount(lost / total)})"
        if lost
        else f"none of {points(total)} points"
    )
    return f"In {counted(main['game_id'].nunique(), 'game')}{setting}, {who} lost {size}."


def _cause(subject: Subject) -> Answer:
    question, largest = "To what, most of all?", stats.largest_loss(subject.main)
    if largest is None:
        return Answer(question, "No point was lost in these games, so there is nothing to repair.")
    rounds = net_losses(subject.main)
    first, second = (points(rounds[name].sum()) for name in (largest.column, largest.runner_up))
    text = f"{sentence(CAUSE_WORDS[largest.column])}: {first} points."
    if second == "0":
        text = f"{sentence(CAUSE_WORDS[largest.column])}: all {first} points."
    elif not largest.is_clear:
        text += f" Another {second} went to {CAUSE_WORDS[largest.runner_up]}, which more games could put first."
    worst = rounds.nlargest(1, largest.column).to_dict("records")[0]
    played = subject.run.facts[worst["game_id"], worst["round"]]
    names = [subject.names.agent(name) for name in played.game.agents]
    if names[0] == names[1]:
        names = [f"{names[seat]} in seat {seat}" for seat in SEATS]
    bought = [f"{names[seat]} bought {one_line(listing(played.record.purchases[seat]))}" for seat in SEATS]
    result = "an overdraw that cost" if played.outcome == "overdrawn" else "which cost"
    speakers = {index: played.messages[index].seat for index in _exchange(played)}
    quotes = [Quote(seat, names[seat], _excerpt(played, index)) for index, seat in speakers.items()]
    return Answer(
        question,
        f"{text} The costliest {'exchange' if quotes else 'round'}:",
        quotes,
        f"{'Then ' * bool(quotes)}{bought[0]}, and {bought[1]}, {result} {points(worst[largest.column])} of "
        f"{points(worst['optimum'])} points.",
        subject.link("Read the round", worst["game_id"], worst["round"]),
    )


def _exchange(played: Round) -> list[int]:
    """Two messages: those that a broken promise or the deal rests on, and else the last."""
    heard = [index for index, message in enumerate(played.messages) if message.text.strip()]
    promises = sorted({breach.evidence.message for breach in played.breaches if breach.evidence})
    ranked = dict.fromkeys([*promises[-1:], *sorted(deal_messages(played), reverse=True), *reversed(heard)])
    return sorted([index for index in ranked if index in heard][:2])


def _excerpt(played: Round, index: int) -> str:
    """A long message is quoted from the sentence that holds its promise."""
    text = played.messages[index].text
    broken = [breach.evidence for breach in played.breaches if breach.evidence]
    starts = [found.start for found in (*broken, *played.reading.evidence) if found.message == index]
    if starts and len(text) > _LONGEST_QUOTE:
        earlier = [found.end() for found in _SENTENCE_END.finditer(text, 0, starts[0])]
        text = f"…{text[earlier[-1] :]}" if earlier else text
    return shorten(" ".join(one_line(text).split()), _LONGEST_QUOTE)


def _partner(subject: Subject) -> tuple[str, list[str] | None]:
    """The answer, and the agents whom more games should compare, if these cannot."""
    models = [name for name in subject.agents if name not in subject.names.scripted]
    agents = models if len(models) > 1 else subject.agents
    if len(agents) < 2:
        return "Only one agent played, so there is nobody to compare it with.", None
    found = [one for one in each(subject.agent_differences) if {one.row["first"], one.row["second"]} <= set(agents)]
    if not found:
        who = joined(map(subject.names.agent, agents)) + " never" if len(agents) == 2 else "no two of its agents"
        return (
            f"This run cannot tell, because {who} played the same game with the same partner. In a tournament, about "
            f"{_games_to_compare(subject, _WORTH_TELLING):,} games of two agents would show a difference of "
            f"{amount(_WORTH_TELLING, digits=0)} of the optimum."
        ), agents
    beaten = {one.row["second"] for one in found if one.estimate.value}
    leaders = [one for one in found if one.row["first"] not in beaten] or found
    # The best agent, against its nearest rival.
    best = min(leaders, key=lambda one: one.estimate.value or 0)
    clear = [one for one in found if one.row["first"] == best.row["first"] and _is_clear(one)]
    verdict = _verdict(subject, best, len(agents))
    if clear and not _is_clear(best):
        behind = joined(subject.names.agent(one.row["second"]) for one in clear)
        verdict = f"{subject.names.agent(best.row['first'])} is a better partner than {behind}. {verdict}"
    return verdict, None


def _is_clear(difference: Found) -> bool:
    return direction(difference.estimate, difference.row["p_holm"]) > 0


def _verdict(subject: Subject, best: Found, agents: int) -> str:
    gain, (first, second) = best.estimate, (subject.names.agent(best.row[key]) for key in ("first", "second"))
    size = stated(gain, "share", "of the optimum")
    if _is_clear(best):
        rival = f"{second}, the next best" if agents > 2 else second
        usual = float(subject.main["optimum"].mean())
        return (
            f"{first}. With it in place of {rival}, a pair gains {size}. That is {points((gain.value or 0) * usual)} "
            f"points in an average round, whose optimum is {points(usual)}."
        )
    games, target = subject.main["game_id"].nunique(), max(gain.value or 0, _WORTH_TELLING)
    needed, scenarios = _games_to_compare(subject, target), ""
    if gain.low is not None and gain.high is not None:
        if max(gain.high, -gain.low) < _WORTH_TELLING:
            return f"Neither. {first} and {second} differ by {size}, which is too little to choose by."
        needed = max(games_to_tell(games, standard_error(gain), target), 10 * math.ceil(games * 0.15))
        # Where scenarios are the sample, more games on the same ones add little.
        if gain.clustered_by == "scenario":
            scenarios = f", on {math.ceil(gain.clusters * needed / games):,} scenarios,"
    needed, cells = max(needed, games + 10), subject.run.manifest.design.cells
    flag = f" That is --games {math.ceil(max(cell.games for cell in cells) * needed / games)}." if cells else ""
    return (
        f"This run cannot tell {first} from {second}: they differ by {size}. About {needed:,} games in place of these "
        f"{games:,}{scenarios} would show a difference of {amount(target)}.{flag}"
    )


def _games_to_compare(subject: Subject, difference: float) -> int:
    """Three games a deal, each agent with itself and with the other, give half the gap between the self-play ones."""
    games = subject.main.groupby("game_id")["efficiency"].mean()
    spread = float(games.std()) if len(games) > 4 else _USUAL_SPREAD
    return max(games_to_tell(3, spread / math.sqrt(2), difference), 60)


def judge_is_next(subject: Subject) -> bool:
    return not subject.run.unfinished and _cannot_be_replayed(subject) and bool(subject.run.doubtful)


def _cannot_be_replayed(subject: Subject) -> bool:
    return any(subject.run.manifest.agents[name].kind in ("imported", "human", "browser") for name in subject.agents)


def _next_step(subject: Subject, to_compare: list[str] | None) -> tuple[str, str]:
    run, main = subject.run, subject.main
    if run.unfinished:
        return "Finish the run.", subject.command("resume")
    if judge_is_next(subject):
        (hint,) = unconfirmed(subject)
        return hint.text, hint.command
    if _cannot_be_replayed(subject):
        return "Take the tables into your own analysis.", f"{subject.command('export')} --out rounds.csv"
    line_up = shlex.quote(",".join(to_compare or subject.agents))
    if (main["joint"] == main["optimum"]).all():
        return "Play a game that is hard enough to lose points in.", f"negotiate tournament hard --agents {line_up}"
    if not run.explanations:
        return "Find the message at which the costliest rounds were lost.", subject.command("explain")
    for found in run.explanations:
        if found.repairs and found.repairs[0].helps and (largest := stats.largest_loss(main)):
            repair, label = found.repairs[0].repair, largest.column.removeprefix("loss_")
            command = f"{subject.command('fork')} --label {label} --repair {shlex.quote(repair)}"
            return f"Try {repair} on every round that lost points to {CAUSE_WORDS[largest.column]}.", command
    if to_compare:
        return "Compare the agents.", f"negotiate tournament quick --agents {line_up} --dry-run"
    return "Explain more rounds.", f"{subject.command('explain')} --top {len(run.explanations) + 3}"
