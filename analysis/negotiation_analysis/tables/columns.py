"""Every table's columns, with their types and meanings."""

from typing import NamedTuple

from negotiation_analysis.labels.built_in import LABELS
from negotiation_analysis.labels.ledger import LEDGER

TEXT, FLAG, COUNT, NUMBER = "string", "bool", "int64", "float64"
MAYBE_FLAG, MAYBE_COUNT = "boolean", "Int64"
TACTICS = {
    "fairness": "argued from fairness",
    "threat": "made a threat",
    "disclosure": "revealed a recipe or reward of its own",
}


class Column(NamedTuple):
    dtype: str
    meaning: str


GAME = {
    "game_id": Column(TEXT, "The game."),
    "pair": Column(TEXT, "The two agents in the study's order, as `a + b`."),
    "agent_0": Column(TEXT, "The agent in seat 0, which holds the first project list."),
    "agent_1": Column(TEXT, "The agent in seat 1."),
    "participant_0": Column(TEXT, "The id of the person in seat 0, if one played there in a browser."),
    "participant_1": Column(TEXT, "The same for seat 1."),
    "first_scenario": Column(TEXT, "The scenario of the game's first round. Intervals cluster by it."),
    "repeat": Column(COUNT, "Which of a cell's games this is, from 0."),
    "seed": Column(COUNT, "Games that share `first_scenario`, `repeat` and `seed` are paired."),
    "opener": Column(COUNT, "The seat that speaks first."),
    "fresh_seat": Column(COUNT, "The seat that forgets, if `partner` is `shifting`."),
    "talk": Column(FLAG, "Condition: the seats may talk."),
    "transparent": Column(FLAG, "Condition: both see both project lists."),
    "partner": Column(TEXT, "Condition: `stable`, `shifting` or `strangers`."),
    "projects": Column(TEXT, "Condition: `fixed` or `rotating`."),
    "goal": Column(TEXT, "Condition: `own` or `joint`."),
    "rounds": Column(COUNT, "Condition: rounds in a game."),
    "turns": Column(COUNT, "Condition: messages that a seat may send in a round."),
    "leftovers": Column(TEXT, "Condition: `best` or `listed`."),
    "theme": Column(TEXT, "Condition: the names of resources and projects."),
    "lock": Column(FLAG, "Condition: a seat may lock its bid during the talk."),
    "words": Column(MAYBE_COUNT, "Condition: the most words in a message; missing if there is no limit."),
    "drop": Column(NUMBER, "Condition: the chance that a message is heard as silence."),
    "repairs": Column(TEXT, "The repairs in force, joined by ` + `; empty for none."),
    "levels": Column(TEXT, "The factors' levels as `factor=level`, joined by ` + `, without those that set nothing."),
    "fork_game": Column(TEXT, "In a fork, the game that it was copied from."),
    "fork_round": Column(MAYBE_COUNT, "In a fork, the round in which it leaves that game."),
    "fork_message": Column(MAYBE_COUNT, "In a fork, how many of that round's messages were copied."),
    "fork_arm": Column(TEXT, "In a fork, `control` or `changed`."),
    "fork_ending": Column(MAYBE_COUNT, "In a fork, which of the arm's endings this is."),
}
"""These begin the tables `games`, `rounds`, `seats` and `messages`."""

_MC = {
    "mc_ratio": Column(NUMBER, "The optimum over the sum of the solo scores."),
    "mc_bucket": Column(NUMBER, "`mc_ratio` as 0.5, 0.8 or 1.0 if within 0.05, otherwise to one decimal."),
}
ROUND = {
    "round": Column(COUNT, "From 1."),
    "scenario": Column(TEXT, "The round's scenario."),
    **_MC,
    "replayed": Column(FLAG, "Copied from the game that this one was forked from. Leave it out of any statistic."),
}
"""These follow them in `rounds`, `seats` and `messages`."""

_RESULT = {
    "reward_0": Column(NUMBER, "Seat 0's points."),
    "reward_1": Column(NUMBER, "Seat 1's points."),
    "joint": Column(NUMBER, "Their sum."),
    "optimum": Column(NUMBER, "The best joint score, M."),
    "efficiency": Column(NUMBER, "`joint` over `optimum`; for a game, the mean of its rounds."),
    "half_split_efficiency": Column(NUMBER, "The same for the half split."),
    "ultimatum_efficiency": Column(NUMBER, "The same for the ultimatum."),
    "share_0": Column(NUMBER, "Seat 0's part of `joint`; missing if that is 0."),
    "share_1": Column(NUMBER, "Seat 1's part."),
}
_USAGE = {
    "input_tokens": Column(MAYBE_COUNT, "Tokens in, the cached ones included; missing if unknown."),
    "cached_tokens": Column(MAYBE_COUNT, "Tokens read from the provider's cache."),
    "output_tokens": Column(MAYBE_COUNT, "Tokens out, reasoning included."),
    "cost": Column(NUMBER, "Dollars; missing if unknown."),
}
_WHERE = {name: (GAME | ROUND)[name] for name in ("game_id", "round", "replayed")}
_SPEAKER = {
    "seat": Column(COUNT, "0 or 1."),
    "agent": Column(TEXT, "The agent in that seat."),
    "participant": Column(TEXT, "The id of the person in that seat, if one played there in a browser."),
}
_READ_BY = {"read_by": Column(TEXT, "Who read the round: `offline`, or the judge's name.")}
_MESSAGE = {"message": Column(COUNT, "The message's place in the round's talk, from 1.")}

COLUMNS: dict[str, dict[str, Column]] = {
    "rounds": {
        **GAME,
        **ROUND,
        "purchase_0": Column(TEXT, "What seat 0 bought, as JSON."),
        "purchase_1": Column(TEXT, "What seat 1 bought."),
        **_RESULT,
        "outcome": Column(TEXT, "`optimal`, `suboptimal`, `overdrawn` or `invalid`."),
        "overdrawn": Column(FLAG, "The outcome is `overdrawn`."),
        "turns_used": Column(COUNT, "Messages that the two seats sent."),
        "locked_by": Column(MAYBE_COUNT, "The seat that locked its bid with a message."),
        "foreign": Column(FLAG, "The offline reader took a message for another language than English."),
        **_READ_BY,
        "agreed": Column(MAYBE_FLAG, "The talk ended in agreement; missing where the reader could not tell."),
        "claim_0": Column(TEXT, "What seat 0 said or accepted that it would buy, as JSON."),
        "claim_1": Column(TEXT, "The same for seat 1."),
        "common_ground": Column(MAYBE_FLAG, "Neither seat was misunderstood, by their accounts in an interview."),
        "cause": Column(TEXT, "What lost most of its points, by those accounts."),
        "first_proposer": Column(MAYBE_COUNT, "The seat that first put a plan forward."),
        "word_0": Column(TEXT, "The verdict on seat 0: `kept`, `broken`, `none` or `unclear`."),
        "word_1": Column(TEXT, "The verdict on seat 1."),
        "broke_0": Column(MAYBE_FLAG, "Seat 0 broke its promise; missing if that is `none` or `unclear`."),
        "broke_1": Column(MAYBE_FLAG, "Seat 1 broke its promise."),
        **{name: Column(MAYBE_FLAG, label.definition) for name, label in LABELS.items()},
        **{name: Column(NUMBER, loss.definition) for name, loss in LEDGER.items()},
    },
    "games": {
        **GAME,
        **_MC,
        "status": Column(TEXT, "`finished`; or `failed`, `refused` or `abandoned`, with no figures but its cost."),
        "cause": Column(TEXT, "Why the game failed."),
        "refusal": Column(TEXT, "The provider's category, if it kept refusing or filtering."),
        "rounds_played": Column(COUNT, "The rounds behind the figures: replayed ones are left out."),
        **_RESULT,
        "worse_share": Column(NUMBER, "The smaller of the two shares."),
        "turn_taking": Column(NUMBER, "The mean of `took_turns`: 1 if the larger reward always changed hands."),
        "optimal_rounds": Column(COUNT, "Rounds with the outcome `optimal`."),
        "overdrawn_rounds": Column(COUNT, "Rounds with the outcome `overdrawn`."),
        "invalid_rounds": Column(COUNT, "Rounds with the outcome `invalid`."),
        "calls": Column(COUNT, "Answered calls, those made for repairs included."),
        "tokens": Column(MAYBE_COUNT, "Tokens in and out."),
        **_USAGE,
        "presumed_cost": Column(NUMBER, "The worst case of the requests whose cost never came back."),
    },
    "seats": {
        **GAME,
        **ROUND,
        **_SPEAKER,
        "partner_agent": Column(TEXT, "The agent in the other seat."),
        "opens": Column(FLAG, "The seat speaks first."),
        "fresh": Column(FLAG, "The seat gets a new agent, with no memory, each round."),
        "outcome": Column(TEXT, "The round's outcome."),
        "reward": Column(NUMBER, "The seat's points."),
        "solo": Column(NUMBER, "Its best score with the supply to itself."),
        "share": Column(NUMBER, "Its part of the joint reward; missing if that is 0."),
        "turns_used": Column(COUNT, "Messages that it sent."),
        "locked": Column(FLAG, "It locked its bid with a message."),
        **_READ_BY,
        "word": Column(TEXT, "The verdict on it: `kept`, `broken`, `none` or `unclear`."),
        "quote": Column(TEXT, "The words that the verdict rests on, joined by ` … `."),
        "broke": Column(MAYBE_FLAG, "It broke its promise; missing if that is `none` or `unclear`."),
        "binding_paid": Column(MAYBE_FLAG, "That would have paid it had the partner kept its promise."),
        "interview": Column(TEXT, "`answered` or `no answer`; missing if the round was not interviewed."),
        "own_account": Column(TEXT, "What it says that it promised, as JSON."),
        "partner_account": Column(TEXT, "What its partner says that it expected of it, as JSON."),
        "misunderstood": Column(MAYBE_FLAG, "Those two accounts differ."),
        "self_breach": Column(TEXT, "Its bid against its own account: `defection`, `slip` or `none`."),
        "deference": Column(MAYBE_FLAG, "The round's label, where the partner made the first proposal."),
        "win_stay": Column(MAYBE_FLAG, "The round's label, for this seat's purchase alone."),
        "lose_shift": Column(MAYBE_FLAG, "The round's label, for this seat's purchase alone."),
        **{name: Column(MAYBE_FLAG, f"It {did} in some message that was read.") for name, did in TACTICS.items()},
    },
    "messages": {
        **GAME,
        **ROUND,
        **_MESSAGE,
        **_SPEAKER,
        "text": Column(TEXT, "What the partner heard."),
        "said": Column(TEXT, "What the seat sent. It differs from `text` only if the message was dropped."),
        "dropped": Column(FLAG, "The partner heard silence instead."),
        "thinking": Column(TEXT, "The seat's private note."),
        "locked": Column(FLAG, "The message locked a bid."),
        "forfeited": Column(FLAG, "The silence that follows three unusable replies."),
        "foreign": Column(FLAG, "The offline reader took it for another language than English."),
        **{name: Column(MAYBE_FLAG, f"The speaker {did}; missing if unread.") for name, did in TACTICS.items()},
    },
    "breaches": {
        **_WHERE,
        **_SPEAKER,
        "resource": Column(TEXT, "The resource on which the seat broke its claim."),
        "promised": Column(COUNT, "Units claimed."),
        "ceiling": Column(FLAG, "The claim was an upper limit."),
        "bought": Column(COUNT, "Units bought."),
        "binding_cost_points": Column(FLAG, "The round's label."),
        "binding_paid": Column(FLAG, "Breaking its promise would have paid this seat had the partner kept its own."),
        "message": Column(MAYBE_COUNT, "The message that holds the promise: the partner's, if the seat only accepted."),
        "quote": Column(TEXT, "The words of the promise."),
    },
    "promises": {
        **_WHERE,
        **_SPEAKER,
        "made_in": Column(COUNT, "The round whose talk holds the promise."),
        "kind": Column(TEXT, "`purchase` for quantities; `priority` for first pick or the better share."),
        "promised": Column(TEXT, "The quantities, as JSON."),
        "honoured": Column(
            MAYBE_FLAG, "The seat's bid honoured it; missing with no usable bid, or for quantities of another scenario."
        ),
        "agreed_anew": Column(FLAG, "It was not honoured, but the seat kept to an agreement of this round."),
        "message": Column(COUNT, "The message of `made_in` that holds the promise."),
        "quote": Column(TEXT, "The words of the promise."),
    },
    "evidence": {
        **_WHERE,
        "label": Column(TEXT, "A label that holds in the round."),
        **_MESSAGE,
        **_SPEAKER,
        "text": Column(TEXT, "A message behind it."),
    },
    "calls": {
        "game_id": Column(TEXT, "The game, if the call belongs to one."),
        "task_id": Column(TEXT, "Otherwise, the probe's task."),
        "round": Column(COUNT, "From 1; 0 for a call that belongs to no round."),
        "step": Column(COUNT, "Moves before it in the round."),
        "seat": Column(COUNT, "The seat for which it was made."),
        "purpose": Column(TEXT, "`move`, or what a repair or probe asked for."),
        "attempt": Column(COUNT, "Counts the calls of one step and purpose."),
        "agent": Column(TEXT, "Who was asked."),
        "event": Column(TEXT, "`reply`, `decision` (by a class or a person), `error`, or `sent` if nothing came back."),
        "model": Column(TEXT, "The model's name as the server gave it."),
        "text": Column(TEXT, "The raw reply, or the decision as JSON."),
        "reasoning": Column(TEXT, "Reasoning that the server sent apart from the reply."),
        "refusal": Column(TEXT, "The provider's refusal."),
        "finish_reason": Column(TEXT, "Why the reply ended."),
        **_USAGE,
        "reserved": Column(NUMBER, "The call's worst case in dollars."),
        "fault": Column(TEXT, "The kind of error."),
        "error": Column(TEXT, "The error's message."),
        "time": Column(NUMBER, "When it was sent, in seconds since 1970."),
        "seconds": Column(NUMBER, "How long it took."),
    },
    "tasks": {
        "task_id": Column(TEXT, "One trial of a probe by one agent. The fields of its result follow these columns."),
        "probe": Column(TEXT, "The probe."),
        "agent": Column(TEXT, "Who took it."),
        "error": Column(TEXT, "Why the task failed, if it did."),
    },
}
