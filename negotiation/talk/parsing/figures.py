"""Stage 2: numbers that do not count goods are masked, so that no later stage can misread them."""

from negotiation.talk.parsing.lexicon import lexicon
from negotiation.talk.parsing.shapes import Rules, finds, masked
from negotiation.talk.parsing.terms import Terms

_NO_GOODS = "(?! times? unit{0,3} resource)"
_LINE_START = "(?<![^line])"
_FIGURES: Rules = (
    # In "My projects: NAME needs 3 stone and pays 9; NAME needs ...", a name may be made of any words at all.
    ("project name", "((?<=project colon) | (?<=pays number semicolon)) [^semicolon line]{1,12}? (?=requires number)"),
    ("project name", f"project (letter | number {_NO_GOODS} (?![points runs]))"),
    ("mark", f"{_LINE_START} bullet? [number letter] [stop close] (?=[^line])"),
    ("mark", "open letter close | (?<![^stop colon comma or]) (open number | [number letter]) close"),
    ("mark", "(?<=[or and]) open number close"),
    ("mark", "(?<![^line stop bullet]) (letter (?=[colon arrow]) | the? ordinal option? (?=[colon comma] .{4}))"),
    ("item", f"{_LINE_START} bullet (?=[^line]{{2}})"),
    (
        "label",
        "option (letter (?![unknown unit]) | number (?![of dash slash times runs unknown])) (?!unit{0,3} resource)",
    ),
    ("price", "currency number for_both? | number money"),
    ("price", f"cost [colon of is]? @ number {_NO_GOODS}"),
    ("round_number", f"round number ([and comma dash] number {_NO_GOODS})*"),
    ("seat", "[for to]? player number"),
    ("score", "number unknown? points"),
    ("score", f"(?![give]) pays [pronoun of is colon equals filler]{{0,2}} @ number {_NO_GOODS}"),
    ("score", f"(?<=number resource arrow) number {_NO_GOODS}"),
    ("count", "number runs | repeated (?![me you we that]) | (?<!resource) number times (?![resource number price])"),
    ("count", f"(?<=[name unknown letter that run comma]) times number {_NO_GOODS}"),
    ("count", f"(?<![count]) ([run making] only? | buy for) @ number {_NO_GOODS}"),
    ("sum", "number round | number ([plus times] currency? number){1,8} equals number resource?"),
    ("sum", f"number (times currency? number | plus number {_NO_GOODS}){{1,8}} (?=[^stop comma line])"),
    ("for_me", "(?<=[resource number]) open (?=me) [pronoun owned] close"),
    ("for_you", "(?<=[resource number]) open (?=you) [pronoun owned] close"),
    ("pad", "(?<=number) open number close"),
)
_STARTS = """
    [number letter the ordinal repeated bullet open project option currency cost round player pays times run making buy]
  | [for to] player | (?<=[colon semicolon])
"""
_SEATS = {(False, True): "me pronoun", (False, False): "you pronoun", (True, True): "for_me", (True, False): "for_you"}


def mask_figures(terms: Terms, speaker: int) -> None:
    """Prices, points, runs, sums, rounds, names, labels and list marks each become a term of that kind."""
    found = list(finds(_FIGURES, terms.shape, starts=_STARTS))
    seats = {start: terms.phrases[end - 1].value for kind, start, end in found if kind == "seat"}
    own_number = speaker + (2 in seats.values())  # seats count from 0, unless the message speaks of a player 2
    made, masks = lexicon().made, []
    for kind, start, end in found:
        if kind == "seat":
            masks.append((start, end, made[_SEATS[end - start > 2, seats[start] == own_number]]))
        else:
            masks.append((start, end, made[kind]))
    terms.shape = masked(terms.shape, masks)
