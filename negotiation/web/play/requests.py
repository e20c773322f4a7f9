"""A participant's requests. Each but the first two must carry the secret that the participant's browser joined with."""

import asyncio
import hashlib
import hmac
import time
from collections import defaultdict
from typing import Annotated, TypeVar

from aiohttp import web
from aiohttp.typedefs import Handler
from pydantic import ConfigDict, Field, ValidationError

from negotiation import limits
from negotiation.game import Action, Bid, Frozen, Observation, Plan, Unusable, digest
from negotiation.game.moves import MOST_UNITS
from negotiation.game.observations import bid_is_due, move_for
from negotiation.match.session import Suspended
from negotiation.store.people import Visit
from negotiation.web.play.invitation import Invitation
from negotiation.web.play.rules import PRACTICE, common_rules
from negotiation.web.play.seating import Seating
from negotiation.web.play.table import Ask, Chair, Person
from negotiation.web.play.views import Json, game_view, own_menu, preview, sentence
from negotiation.web.server import json_response

KEY_HEADER = "X-Seat-Key"
# Proxies close a request that stays silent for 30 or 60 seconds.
_HOLD_SECONDS = 20
_OPEN_REQUESTS = 4
_STEPS_OF_A_MOVE = 8
# A shorter id, or one of letters alone, may be an ordinary word.
_TELLTALE_ID = 8
Counts = dict[str, Annotated[int, Field(ge=0, le=MOST_UNITS)]]


class _Body(Frozen):
    model_config = ConfigDict(strict=True)


class _Joining(_Body):
    consent: bool = False
    answer: int
    wrong_answers: int = Field(default=0, ge=0, le=1000)


class _Purchase(_Body):
    buy: Counts
    runs: Counts = Field(default_factory=dict)

    @property
    def bid(self) -> Bid:
        return {"buy": self.buy, "runs": self.runs}


class _Move(_Body):
    ask: str
    text: str = ""
    bid: _Purchase | None = None
    plan: Plan | None = None
    ready: bool = False


Body = TypeVar("Body", bound=_Body)


class _Allowance:
    """So many requests a second, of which five seconds' worth may come at once."""

    def __init__(self, rate: float = limits.REQUESTS_A_SECOND) -> None:
        self._interval, self._due = 1 / rate, 0.0

    def take(self) -> None:
        now = time.monotonic()
        if self._due > now + 5:
            raise _too_many()
        self._due = max(self._due, now) + self._interval


class Requests:
    def __init__(self, seating: Seating, invitation: Invitation) -> None:
        self._seating = seating
        self._invitation = invitation
        self._rules = common_rules(seating.games)
        self._joining = _Allowance(limits.JOINS_A_SECOND)
        self._allowances: defaultdict[str, _Allowance] = defaultdict(_Allowance)

    @property
    def routes(self) -> list[tuple[str, str, Handler]]:
        return [
            ("GET", "welcome", self._welcome),
            ("POST", "join", self._join),
            ("GET", "state", self._state),
            ("POST", "preview", self._preview),
            ("POST", "move", self._move),
            ("POST", "more-time", self._more_time),
        ]

    async def _welcome(self, request: web.Request) -> web.Response:
        """Keeps nothing, so that a visitor who only reads holds no place."""
        known = self._claimed(request)
        return json_response(
            {
                "joined": known is not None,
                "room": self._seating.has_room,
                "consent": self._invitation.consent,
                "rules": self._rules,
                "timeout": self._invitation.timeout,
                "practice": {"question": PRACTICE.question, "choices": PRACTICE.choices},
                "longest": limits.PERSONS_MESSAGE_CHARACTERS,
            }
        )

    async def _join(self, request: web.Request) -> web.Response:
        self._joining.take()
        body, consent = await _read(request, _Joining), self._invitation.consent
        if person := self._claimed(request):
            return self._send(person)
        if consent and not body.consent:
            raise web.HTTPUnprocessableEntity(text="To take part, please agree to the consent form.")
        if body.answer != PRACTICE.right:
            raise web.HTTPUnprocessableEntity(text=PRACTICE.hint)
        if not self._seating.has_room or len(self._seating.people) >= limits.PARTICIPANTS:
            raise web.HTTPConflict(text="Sorry, every place has been taken. One may come free later.")
        participant, key = _credentials(request)
        visit = Visit(
            event="joined",
            participants=(participant,),
            key=key,
            consent=consent and digest(consent),
            wrong_answers=body.wrong_answers,
        )
        try:
            return self._send(self._seating.join(visit))
        except Suspended:
            raise web.HTTPServiceUnavailable(text="The study has stopped.") from None

    async def _state(self, request: web.Request) -> web.Response:
        """Answers once the page differs from the one that was `seen`, or after a while."""
        person = self._person(request)
        if person.listening >= _OPEN_REQUESTS:
            raise _too_many()
        until = time.monotonic() + _HOLD_SECONDS
        person.listening += 1
        try:
            while (page := self._page(person))["version"] == request.query.get("seen") and time.monotonic() < until:
                # Nothing announces that a wait for a game has lasted long enough.
                await person.changed.wait(until - time.monotonic() if person.game_id else 1)
        finally:
            person.listening -= 1
            person.last_seen = time.monotonic()
        return self._send(person, page)

    async def _preview(self, request: web.Request) -> web.Response:
        person = self._person(request)
        body = await _read(request, _Purchase)
        return json_response(preview(_seat_of(person)[1], body.bid))

    async def _move(self, request: web.Request) -> web.Response:
        """An illegal move is refused here, so it costs a person none of the three attempts that a model has."""
        person = self._person(request)
        body = await _read(request, _Move)
        chair, view = _seat_of(person)
        ask = _open_ask(chair)
        if body.ask != ask.name:
            raise web.HTTPConflict(text="That move has already been made.")
        _check_text(body.text, person.participant)
        if ask.question:
            ask.reply.set_result(body.text.strip())
        else:
            chair.sent = _legal(body, view)
            ask.reply.set_result(chair.sent)
        # The game goes first, so that a partner who answers at once is in this very response.
        for _ in range(_STEPS_OF_A_MOVE):
            if person.ending or chair.ask not in (None, ask):
                break
            await asyncio.sleep(0)
        person.changed.notify()
        return self._send(person)

    async def _more_time(self, request: web.Request) -> web.Response:
        person = self._person(request)
        if person.game_id is None:
            person.waiting_since = time.monotonic()
        elif (ask := _open_ask(_seat_of(person)[0])).extensions:
            ask.extensions, ask.deadline = ask.extensions - 1, time.monotonic() + self._invitation.timeout
        person.changed.notify()
        return self._send(person)

    def _claimed(self, request: web.Request) -> Person | None:
        """The person whom the request names, if that id has joined. An id alone opens no seat: it can be guessed."""
        participant, key = _credentials(request)
        person = self._seating.people.get(participant)
        if person and not hmac.compare_digest(person.key, key):
            raise web.HTTPForbidden(
                text="This participant id has already been used, and each can play once. "
                "If the game is yours, open the link in the browser in which you began it."
            )
        return person

    def _person(self, request: web.Request) -> Person:
        if not (person := self._claimed(request)):
            raise web.HTTPForbidden(text="You have not joined this study. Reload the page to do so.")
        self._allowances[person.participant].take()
        person.last_seen = time.monotonic()
        return person

    def _page(self, person: Person) -> Json:
        """Its version follows from its content, as a counter could tell of moves that the seat may not know of."""
        chair, ending = person.chair, person.ending
        game = game_view(chair, chair.view) if chair and chair.view else None
        unmatched = self._seating.has_waited_enough(person)
        stage = ending.kind if ending else "playing" if game else "unmatched" if unmatched else "waiting"
        has_earned_code = stage not in ("playing", "waiting", "timed_out")
        page = {
            "stage": stage,
            "game": game,
            "points": ending and ending.points,
            "code": self._invitation.completion_code if has_earned_code else None,
        }
        return page | {"version": digest(page)}

    def _send(self, person: Person, page: Json | None = None) -> web.Response:
        person.told = person.ending is not None
        ask = person.chair and person.chair.ask
        seconds = round(ask.deadline - time.monotonic(), 1) if ask else None
        person.pages_sent += 1
        return json_response((page or self._page(person)) | {"seconds_left": seconds, "serial": person.pages_sent})


def _credentials(request: web.Request) -> tuple[str, str]:
    participant, key = request.query.get("participant", ""), request.headers.get(KEY_HEADER, "")
    is_plain = all(character.isalnum() or character in "._-@+ " for character in participant)
    if not (0 < len(participant) <= limits.NAME_CHARACTERS and is_plain and participant == participant.strip()):
        raise web.HTTPBadRequest(
            text=f"The link’s participant id must have 1 to {limits.NAME_CHARACTERS} letters, digits or . _ - @ +"
        )
    if len(key) < 32:
        raise web.HTTPForbidden(text="The request lacks the browser’s key.")
    return participant, hashlib.sha256(key.encode(errors="replace")).hexdigest()


async def _read(request: web.Request, kind: type[Body]) -> Body:
    if request.content_type != "application/json":
        raise web.HTTPUnsupportedMediaType(text="The request must be JSON.")
    try:
        return kind.model_validate_json(await request.read())
    except ValidationError:
        raise web.HTTPBadRequest(text="The request cannot be read. Quantities are whole numbers from 0.") from None


def _too_many() -> web.HTTPException:
    return web.HTTPTooManyRequests(text="Too many requests. Wait a moment.", headers={"Retry-After": "1"})


def _seat_of(person: Person) -> tuple[Chair, Observation]:
    if person.ending or not (person.chair and person.chair.view):
        raise web.HTTPConflict(text="You are not in a game.")
    return person.chair, person.chair.view


def _open_ask(chair: Chair) -> Ask:
    if not chair.ask or chair.ask.reply.done():
        raise web.HTTPConflict(text="It is not your turn.")
    return chair.ask


def _check_text(text: str, participant: str) -> None:
    if len(text) > limits.PERSONS_MESSAGE_CHARACTERS:
        raise web.HTTPUnprocessableEntity(text=f"Use at most {limits.PERSONS_MESSAGE_CHARACTERS:,} characters.")
    # In the talk it would reach the partner and its provider, and outlive any pseudonym.
    if len(participant) >= _TELLTALE_ID and not participant.isalpha() and participant.casefold() in text.casefold():
        raise web.HTTPUnprocessableEntity(text="Please leave your participant id out of what you write.")


def _legal(body: _Move, view: Observation) -> Action:
    must_bid = bid_is_due(view)
    sent = {"speech": body.text.strip(), "bid": body.bid and body.bid.bid, "plan": body.plan, "ready": body.ready}
    try:
        move = move_for(view, sent, own_menu(view), must_bid=must_bid)
    except Unusable as reason:
        raise web.HTTPUnprocessableEntity(text=sentence(str(reason))) from None
    action: Action = {"speech": move.speech, "bid": move.bid}
    if move.plan:
        action["plan"] = move.plan
    if move.ready:
        action["ready"] = True
    return action
