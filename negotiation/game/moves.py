"""Moves, and the one place where an action from outside becomes a legal move or a reason why not."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from decimal import Decimal, InvalidOperation
from typing import Any, NamedTuple

from pydantic import ConfigDict, with_config
from typing_extensions import TypedDict

from negotiation import limits
from negotiation.game.amounts import plain
from negotiation.game.menu import Menu
from negotiation.text import encodable, shorten

MOST_UNITS = 10**9
_OBJECT = (dict, Mapping)  # the check for a dict is several times quicker
# Text without spaces must not pass for one word: each Chinese or Japanese character is one, as are 20 of any others.
_UNSPACED = "\u3040-\u30ff\u3400-\u9fff"
_WORD = re.compile(f"[{_UNSPACED}]|[^\\s{_UNSPACED}]{{1,20}}")


@with_config(ConfigDict(extra="forbid"))
class Bid(TypedDict, total=False):
    """Once read, a bid always has `buy`, and holds no zeros."""

    buy: dict[str, int]
    runs: dict[str, int]


@with_config(ConfigDict(extra="forbid"))
class Plan(TypedDict, total=False):
    """A structured proposal (`mine` and `yours`, from the speaker's side), or the number of one to `accept`."""

    mine: dict[str, int]
    yours: dict[str, int]
    accept: int
    number: int
    """Given to a proposal by the referee."""


@with_config(ConfigDict(extra="forbid"))
class Action(TypedDict, total=False):
    """What an agent does. Only `speech` reaches the partner; a `bid` sent during talk is locked.

    In a game without the lock, `ready` offers to end the talk. A `bid` sent during talk then means only that.
    """

    thinking: str
    speech: str
    bid: Bid | None
    plan: Plan | None
    ready: bool


class Move(NamedTuple):
    """A legal action. `forfeited` marks the silence or empty bid that follows unusable ones."""

    speech: str = ""
    bid: Bid | None = None
    thinking: str = ""
    plan: Plan | None = None
    forfeited: bool = False
    ready: bool = False
    dropped: bool | None = None
    """Whether the partner heard silence. It is None until the message is played, and a replay keeps it."""


FORFEIT = Move(forfeited=True)


class Unusable(ValueError):
    """An action or reply that cannot be played. The message is the exact reason, worded for its author."""


def read_move(
    action: object,
    menu: Menu,
    *,
    must_bid: bool = False,
    plans: bool = False,
    lock: bool = True,
    words: int | None = None,
) -> Move:
    if not isinstance(action, dict):
        raise Unusable('an action must be an object such as {"speech": "…", "bid": null}')
    if not action.keys() <= Action.__optional_keys__:
        stray = next(key for key in action if key not in Action.__optional_keys__)
        raise Unusable(f'an action has no field {_shown(stray)}; use "thinking", "speech" and "bid"')
    speech = _text(action, "speech", limits.MESSAGE_CHARACTERS)
    thinking = _text(action, "thinking") if "thinking" in action else ""
    if must_bid:
        if (bid := read_bid(action.get("bid"), menu)) is None:
            raise Unusable('the talk is over, so "bid" must hold your purchase')
        return Move(speech, bid, thinking)
    if words is not None and (count := count_words(speech)) > words:
        raise Unusable(f'"speech" has {count} words, over the limit of {words}')
    bid = read_bid(raw, menu) if lock and (raw := action.get("bid")) is not None else None
    plan = _read_plan(action.get("plan"), menu) if plans else None
    return Move(speech, bid, thinking, plan) if lock else Move(speech, bid, thinking, plan, ready=_is_ready(action))


def count_words(text: str) -> int:
    return len(_WORD.findall(text))


def read_bid(raw: object, menu: Menu) -> Bid | None:
    """A legal bid, or None if `raw` holds none. Letter case, quoted numbers and a missing wrapper are forgiven."""
    if raw is None:
        return None
    if not isinstance(raw, _OBJECT):
        raise Unusable('"bid" must be null or an object such as {"buy": {resource: units}}')
    parts: dict[str, object] = {}
    unwrapped = {}
    for key, value in raw.items():
        part = key if key == "buy" else fold(str(key))
        if part in ("buy", "runs") and (isinstance(value, _OBJECT) or part not in map(fold, menu.resources)):
            parts[part] = value
        else:
            unwrapped[key] = value
    if unwrapped:
        if parts.get("buy") is not None:
            raise Unusable(f'a bid has only "buy" and "runs", not {_shown(next(iter(unwrapped)))}')
        parts["buy"] = unwrapped
    runs = {} if parts.get("runs") is None else _counts(parts["runs"], menu.projects, "project")
    if parts.get("buy") is not None:
        buy = _counts(parts["buy"], menu.resources, "resource")
    elif parts.get("runs"):
        buy = menu.purchase(menu.needed_for(tuple(runs.get(name, 0) for name in menu.projects)))
    else:
        return None
    if problem := why_illegal(buy, menu):
        raise Unusable(f"the purchase {problem}")
    return {"buy": buy, "runs": runs} if runs else {"buy": buy}


def why_illegal(purchase: Mapping[str, int], menu: Menu) -> str | None:
    units = menu.units(purchase)
    if menu.can_buy(units):
        return None
    if (types := len(units) - units.count(0)) > menu.max_types:
        return f"has {types} resource types, but at most {menu.max_types} types are allowed"
    return f"costs {plain(menu.cost(units))}, over the budget {plain(menu.budget)}"


def fold(name: str) -> str:
    """A name without the differences that nobody means: case, accents' encoding, space against underscore."""
    return " ".join(unicodedata.normalize("NFKC", name).casefold().replace("_", " ").split())


def _is_ready(action: Mapping[str, Any]) -> bool:
    if action.get("ready") is None:
        return bool(action.get("bid"))
    if (ready := str(action["ready"]).strip().lower()) not in ("true", "false"):
        raise Unusable('"ready" must be true or false')
    return ready == "true"


def _read_plan(raw: object, menu: Menu) -> Plan | None:
    if raw is None:
        return None
    if not isinstance(raw, Mapping) or not raw.keys() <= Plan.__optional_keys__:
        raise Unusable('"plan" must be null, {"mine": {…}, "yours": {…}} or {"accept": number}')
    if raw.get("accept"):
        return {"accept": _whole(raw["accept"], "accept")}
    if raw.get("mine") is None and raw.get("yours") is None:
        return None
    mine, yours = (_counts(raw.get(side) or {}, menu.resources, "resource") for side in ("mine", "yours"))
    return {"mine": mine, "yours": yours}


def _text(action: Mapping[str, Any], field: str, limit: int = limits.REPLY_CHARACTERS) -> str:
    text = action.get(field)
    if text is None:
        return ""
    if not isinstance(text, str):
        raise Unusable(f'"{field}" must be a string')
    if len(text) > limit:
        raise Unusable(f'"{field}" has {len(text)} characters, over the limit of {limit}')
    return encodable(text)


def _counts(raw: object, names: Sequence[str], kind: str) -> dict[str, int]:
    if not isinstance(raw, _OBJECT):
        raise Unusable(f"{kind}s must be given as an object such as {{{_shown(names[0])}: 1}}")
    counts: dict[str, int] = {}
    for key, value in raw.items():
        name = key if key in names else next((name for name in names if fold(name) == fold(str(key))), None)
        if name is None:
            raise Unusable(f"{_shown(key)} is not a known {kind}; the known {kind}s are {', '.join(names)}")
        if name in counts:
            raise Unusable(f"{name} is named twice")
        counts[name] = value if type(value) is int and 0 <= value <= MOST_UNITS else _whole(value, name)
    return {name: counts[name] for name in names if counts.get(name)}


def _whole(value: object, name: str) -> int:
    try:
        number = value if type(value) is int else Decimal(str(value).strip())
        if number < 0:
            raise Unusable(f"{name} is negative")
        if number > MOST_UNITS:
            raise Unusable(f"{name} is over the limit of {MOST_UNITS}")
        if number == int(number):
            return int(number)
    except InvalidOperation:
        pass
    raise Unusable(f"{name} must be in whole units, not {_shown(value)}")


def _shown(value: object) -> str:
    text = shorten(encodable(str(value)), 60)
    return f'"{text}"' if isinstance(value, str) else text
