"""Stage 2: numbers that do not count goods are masked, so that no later stage can misread them."""

from negotiation.talk.parsing.lexicon import lexicon
from negotiation.talk.parsing.shapes import Rules, masked
from negotiation.talk.parsing.terms import Terms

_NO_GOODS = "(?! times? unit{0,3} resource)"
_LINE = "(?<![^line])"  # at the start of one
_STARTS = """
    [number letter the ordinal repeated bullet open project option currency cost round player pays times run making buy]
  | [for to] player | (?<=[colon semicolon])
"""
# In a list of projects, a name may be made of any words at all.
_LISTED = "((?<=project colon) | (?<=pays number semicolon)) [^semicolon line]{1,12}? (?=requires number)"
_FIGURES = {
    "My projects: fair trade needs 3 wood": ("project name", _LISTED),
    "project 2": ("project name", f"project (letter | number {_NO_GOODS} (?![points runs]))"),
    "1. I take": ("mark", f"{_LINE} bullet? [number letter] [stop close] (?=[^line])"),
    "(a)": ("mark", "open letter close | (?<![^stop colon comma or]) (open number | [number letter]) close"),
    "A: me": (
        "mark",
        "(?<![^line stop bullet]) (letter (?=[colon arrow]) | the? ordinal option? (?=[colon comma] .{4}))",
    ),
    "- I take": ("item", f"{_LINE} bullet (?=[^line]{{2}})"),
    "Option B": (
        "label",
        f"option (letter (?![unknown unit]) | number (?![of dash slash times runs unknown])) {_NO_GOODS}",
    ),
    "$3": ("price", "currency number for_both? | number money"),
    "cost 13.5": ("price", f"cost [colon of is]? @ number {_NO_GOODS}"),
    "rounds 1 and 3": ("round_number", f"round number ([and comma dash] number {_NO_GOODS})*"),
    "for player 0": ("seat", "[for to]? player number"),
    "9 points": ("score", "number unknown? points"),
    "pays only 8": ("score", f"(?!give) pays [pronoun of is colon equals filler]{{0,2}} @ number {_NO_GOODS}"),
    "3 gold → 21": ("score", f"(?<=number resource arrow) number {_NO_GOODS}"),
    "two runs": ("count", "number runs | repeated (?![me you we that])"),
    "2x statue": ("count", "(?<!resource) number times (?![resource number price])"),
    "statue x2": ("count", f"(?<=[name unknown letter that run comma]) times number {_NO_GOODS}"),
    "build two": ("count", f"([run making] only? | buy for) @ number {_NO_GOODS}"),
    "4 + 2 = 6": ("sum", "number round | number ([plus times] currency? number){1,8} equals number resource?"),
    "6 + 6 is": ("sum", f"number (times currency? number | plus number {_NO_GOODS}){{1,8}} (?=[^stop comma line])"),
    "6 wood (me)": ("for_me", "(?<=[resource number]) open (?=me) [pronoun owned] close"),
    "4 wood (you)": ("for_you", "(?<=[resource number]) open (?=you) [pronoun owned] close"),
    "ten (10)": ("pad", "(?<=number) open number close"),
}
FIGURES = Rules(_STARTS, _FIGURES)
_SEATS = {(False, True): "me pronoun", (False, False): "you pronoun", (True, True): "for_me", (True, False): "for_you"}


def mask_figures(terms: Terms, speaker: int) -> None:
    """Prices, points, runs, sums, rounds, names, labels and list marks each become a term of that kind."""
    found = list(FIGURES.finds(terms.shape))
    seats = {start: terms.phrases[end - 1].value for kind, start, end in found if kind == "seat"}
    own_number = speaker + (2 in seats.values())  # seats count from 0, unless the message speaks of a player 2
    made, masks = lexicon().made, []
    for kind, start, end in found:
        if kind == "seat":
            masks.append((start, end, made[_SEATS[end - start > 2, seats[start] == own_number]]))
        else:
            masks.append((start, end, made[kind]))
    terms.shape = masked(terms.shape, masks)
