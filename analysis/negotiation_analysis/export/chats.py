"""Each seat's games as chats to fine-tune on.

A recorded transcript is put through the rules again, and the seat's observation is rendered with the run's own
prompts by the code that renders it for a model. So a chat holds what that seat saw, and cannot hold anything else.
"""

from collections.abc import Collection, Iterator
from statistics import fmean
from typing import Any, NamedTuple

from jinja2 import TemplateError

from negotiation.agents.chat import Chat
from negotiation.agents.templates import Prompts, Templates
from negotiation.errors import BadInput, unknown
from negotiation.game import SEATS, Move, Observation, Setup, turns
from negotiation.store.records import Entry, GameRecord, RoundRecord
from negotiation_analysis.run import Run


class _Reply(NamedTuple):
    played: RoundRecord
    worth_learning: bool
    """False for a reply that was sent back, and for one that a fork copied."""


class _Conversation(NamedTuple):
    """One stretch of a seat's memory: its last observation, and the replies in it."""

    seat: int
    view: Observation
    replies: list[_Reply]


def chats(run: Run, outcomes: Collection[str] = (), agents: Collection[str] = ()) -> Iterator[dict[str, Any]]:
    """One chat for each seat of each game, or one for each stretch of it if the seat's memory was wiped.

    With `outcomes`, only the chats all of whose rounds ended in one of them. With `agents`, only theirs.
    """
    if run.manifest.kind == "import":
        raise BadInput(f"{run.path} holds imported games. What their seats were shown is not on record.")
    for name in agents:
        if name not in run.manifest.agents:
            raise unknown(f"agent in {run.path}:", name, run.manifest.agents)
    return _chats(run, outcomes, agents or run.manifest.agents)


def _chats(run: Run, outcomes: Collection[str], agents: Collection[str]) -> Iterator[dict[str, Any]]:
    prompts = Prompts(run.manifest.prompts)
    templates = {name: prompts.game(spec.prompts, spec.instructions) for name, spec in run.manifest.agents.items()}
    for game in (game for game in run.records.values() if not game.error):
        for conversation in _conversations(game, run.manifest.setup(game)):
            seat, agent = conversation.seat, game.agents[conversation.seat]
            rounds = list({played.round: played for played, learn in conversation.replies if learn}.values())
            if agent not in agents or not rounds or (outcomes and any(it.outcome not in outcomes for it in rounds)):
                continue
            yield {
                "messages": _messages(conversation, templates[game.seated[seat]]),
                "game_id": game.game_id,
                "seat": seat,
                "agent": agent,
                "agent_kind": run.manifest.agents[agent].kind,
                "rounds": [played.round for played in rounds],
                "outcomes": [played.outcome for played in rounds],
                "rewards": [played.rewards[seat] for played in rounds],
                "joint_rewards": [played.joint for played in rounds],
                "efficiency": fmean(played.joint / played.optimum for played in rounds),
            }


def _messages(conversation: _Conversation, templates: Templates) -> list[dict[str, Any]]:
    try:
        # The last message asks for a move that this conversation never made.
        messages = [dict(message) for message in Chat(templates).for_move(conversation.view)[:-1]]
    except TemplateError as error:
        raise BadInput(f"The run's recorded prompts cannot be filled in: {type(error).__name__}: {error}") from None
    answers = (message for message in messages if message["role"] == "assistant")
    for message, reply in zip(answers, conversation.replies, strict=True):
        if not reply.worth_learning:
            message["weight"] = 0
    return messages


def _conversations(game: GameRecord, setup: Setup) -> Iterator[_Conversation]:
    state = turns.start(setup)
    replies: list[list[_Reply]] = [[], []]
    moves: dict[int, Move] = {}

    def ended(seat: int, view: Observation) -> _Conversation:
        conversation, replies[seat] = _Conversation(seat, view, replies[seat]), []
        return conversation

    for played, entry, copied in _entries(game):
        if entry.effect == "replace_history":
            yield ended(entry.seat, state.views[entry.seat])
        if entry.kind != "note" and not entry.forfeited:
            replies[entry.seat].append(_Reply(played, entry.kind != "retry" and not copied))
        if entry.kind in ("note", "retry"):
            state = turns.tell(state, entry.as_note())
            continue
        if entry.seat not in state.movers or entry.seat in moves:
            raise BadInput(f"The record of {game.game_id} is damaged: round {played.round} has a move out of turn.")
        moves[entry.seat] = entry.as_move()
        if len(moves) == len(state.movers):
            state, moves = turns.play(state, moves), {}
            for seat in SEATS if len(state.closed) == played.round else ():
                if not state.movers or game.conditions.is_fresh(seat, game.fresh_seat):
                    yield ended(seat, state.closed[-1].views[seat])


def _entries(game: GameRecord) -> Iterator[tuple[RoundRecord, Entry, bool]]:
    """Each entry with its round, and whether a fork copied it."""
    for played in game.rounds:
        to_copy = game.fork.messages if game.fork and game.fork.round == played.round else 0
        for entry in (*played.transcript, *played.afterword):
            yield played, entry, played.replayed or to_copy > 0
            to_copy -= entry.kind == "message"
