"""A fork's endings, beside the original."""

from collections import defaultdict
from collections.abc import Iterator

from negotiation.store.manifest import Change, Forks
from negotiation.text import counted, shorten
from negotiation_analysis.report.blocks import Answer, Block, Cell, Hint, Link, Prose, Table
from negotiation_analysis.report.cells import Estimates, figure, marks, number
from negotiation_analysis.report.charts import Axis, Forest, Panel, Row
from negotiation_analysis.report.subject import Subject
from negotiation_analysis.report.words import Unit, amount, direction, joined, sentence, stated
from negotiation_analysis.stats.forks import paired_endings

_ARMS = {"original": "The original", "control": "Control", "changed": "Changed"}
_MEASURES = {"efficiency": "Efficiency", "overdrawn": "Overdrawn rounds"}
MOST_LINKS = 20


def fork_answers(subject: Subject) -> Iterator[Block]:
    forks = subject.run.manifest.forks
    if not forks or subject.fork_effects.empty:
        yield Prose("No ending has finished together with its control, so the change is not yet measured.", lead=True)
        yield from map(Prose, _failed_endings(subject))
        return
    effects = _effects(subject)
    original, control, change = (effects["forked round", "joint", arm] for arm in ("original", "control", "difference"))
    replayed = paired_endings(subject.rounds[subject.rounds["round"] == subject.rounds["fork_round"]], forks)
    optimum, count = replayed["optimum"].mean(), len(replayed.drop_duplicates(["fork_game", "round"]))
    yield Answer(
        "What was replayed?",
        f"{counted(count, 'recorded round')}, which scored {amount(original.value, 'number')} of "
        f"{amount(optimum, 'number')} points{' a round' * (count > 1)}. Played afresh with no change, as the control, "
        f"{'it' if count == 1 else 'they'} scored {stated(control, 'number')}.",
    )
    if forks.change:
        size = stated(change, "gain", "points a round")
        did = {1: f"wins back {size[1:]}", -1: f"loses a further {size[1:]}", 0: f"has no clear effect: {size}"}
        text = f"Against the control, the change, {_describe(subject, forks.change)}, {did[direction(change)]}."
        yield Answer("What does the change win back?", text)
    yield from map(Prose, _failed_endings(subject))


def _failed_endings(subject: Subject) -> Iterator[str]:
    arms = [game.fork.arm for game in subject.run.records.values() if game.fork and game.error]
    if arms and subject.run.manifest.forks and subject.run.manifest.forks.change:
        yield (
            f"{counted(arms.count('changed'), 'changed ending')} and {arms.count('control'):,} of the control "
            "failed. Figures are of the pairs that finished, and the change’s interval holds whatever the failed "
            "endings would have scored."
        )


def forks(subject: Subject) -> Iterator[Block]:
    forked = subject.run.manifest.forks
    if not forked:
        yield Hint("To replay a recorded round with fresh endings:", f"{subject.command('fork')} GAME --round N")
        return
    if subject.fork_effects.empty:
        yield Hint("No ending has finished together with its control. To go on:", subject.resume_command)
        return
    effects = _effects(subject)
    spans = list(dict.fromkeys(subject.fork_effects["span"]))
    arms = [arm for arm in _ARMS if arm != "changed" or forked.change]
    yield Prose(
        "A failure that was picked for being a failure improves on any replay, so a change is judged against the "
        "control and not against the original. Copied rounds are in no statistic.",
        intro=True,
    )
    places = [(span, arm) for span in spans for arm in ("", *arms)]
    yield Forest(
        name="forks",
        title="The endings beside the original",
        caption="Bars are 95% intervals, with all forks of one game as one cluster. The original is on record, so it "
        "has none.",
        rows=[Row(_ARMS[arm]) if arm else Row(sentence(span), heading=True) for span, arm in places],
        panels=[
            Panel(
                title,
                [mark._replace(caveat=mark.caveat * (arm != "original"))
                 for row, (span, arm) in enumerate(places) for mark in marks(row, effects[span, measure, arm])],
                Axis("", limits=(0, 1)),
            )
            for measure, title in _MEASURES.items()
        ],
    )  # fmt: skip
    columns = [*arms[1:], *["difference"] * bool(forked.change)]
    yield Table(
        name="forks",
        title="The fork’s effect",
        headers=["Rounds", "Measure", _ARMS["original"], *(_ARMS.get(arm, "Changed − control") for arm in columns)],
        rows=[
            [
                Cell(sentence(span)),
                Cell(title),
                number(effects[span, measure, "original"].value, _unit(measure, "original"), 1),
                *(figure(effects[span, measure, arm], _unit(measure, arm)) for arm in columns),
            ]
            for span in spans
            for measure, title in {"joint": "Points a round", **_MEASURES}.items()
        ],
        caption="With 95% intervals. A difference of shares is in percentage points.",
        text_columns=2,
    )
    yield _endings(subject, forked, arms)


def _unit(measure: str, arm: str) -> Unit:
    if measure == "joint":
        return "gain" if arm == "difference" else "number"
    return "change" if arm == "difference" else "share"


def _effects(subject: Subject) -> Estimates:
    return Estimates(subject.fork_effects, "span", "measure", "arm")


def _endings(subject: Subject, forked: Forks, arms: list[str]) -> Table:
    links: defaultdict[tuple[str, int, str], list[Link]] = defaultdict(list)
    rounds = subject.rounds[subject.rounds["round"] == subject.rounds["fork_round"]].sort_values("fork_ending")
    for row in rounds.to_dict("records"):
        link = subject.link(f"{row['joint']:g}", row["game_id"], row["round"], row["outcome"])
        links[row["fork_game"], row["round"], row["fork_arm"]].append(link)
    rows = []
    for point in forked.points:
        played = forked.originals[point.game_id].rounds[point.round - 1]
        links[point.game_id, point.round, "original"] = [
            subject.link(f"{played.joint:g}", point.game_id, point.round, played.outcome)
        ]
        place = Cell(point.game_id, f"round {point.round} {point.place}; optimum {played.optimum:g}")
        rows.append([place, *(_chips(links[point.game_id, point.round, arm]) for arm in arms)])
    return Table(
        name="fork-endings",
        title="Joint points in the forked round",
        headers=["Forked game", *(_ARMS[arm] for arm in arms)],
        rows=rows,
        caption="Each links to its transcript. ● optimal, ◐ suboptimal, ✕ overdrawn, ? invalid.",
        text_columns=1 + len(arms),
    )


def _chips(links: list[Link]) -> Cell:
    more = f"and {len(links) - MOST_LINKS} more" * (len(links) > MOST_LINKS)
    return Cell("", more, {"": " ".join(link.text for link in links)}, links=links[:MOST_LINKS])


def _describe(subject: Subject, change: Change) -> str:
    parts = [*change.repairs, *(f"{subject.names.agent(name)} in seat {seat}" for seat, name in change.agents.items())]
    if change.reword is not None:
        parts.append(f"one message reworded as “{shorten(change.reword, 120)}”")
    return joined(parts)
