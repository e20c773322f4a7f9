"""A user's own prompt templates, read and tried before any money is spent."""

import re
from pathlib import Path

from negotiation.agents.chat import Chat
from negotiation.agents.templates import SUFFIX, Templates, bundled_templates, game_templates
from negotiation.errors import BadInput, unknown
from negotiation.files import load_scenario, read_text
from negotiation.game import FORFEIT, Conditions, Move, Note, Setup, turns
from negotiation.game.observations import RULES, rules_for

_LOCK = re.compile(r"\block", re.IGNORECASE)


def read_overrides(folder: Path) -> dict[str, str]:
    bundled = bundled_templates("negotiation.agents").sources
    paths = sorted(folder.glob(f"*{SUFFIX}"))
    if not paths:
        raise BadInput(f"{folder} holds no prompt templates. Name them like {', '.join(n + SUFFIX for n in bundled)}.")
    overrides = {}
    for path in paths:
        if path.stem not in bundled:
            raise unknown(f"template in {folder}", path.name, [name + SUFFIX for name in bundled])
        overrides[path.stem] = read_text(path)
        try:
            _rehearse(game_templates(overrides))
        except Exception as error:
            line = f", line {error.lineno}" if hasattr(error, "lineno") else ""
            raise BadInput(f"{path}{line}: {error}") from None
    return overrides


def check_told(templates: Templates, conditions: Conditions, whose: str) -> None:
    """Refuse templates that read the same with and without `lock`, `words` or `drop`, as older ones do."""
    values = {**rules_for(Setup((), conditions), 0), "phase": "talk", "turns_left": 1, "held": False}
    for name, template in (("lock", "rules"), ("words", "rules"), ("drop", "rules"), ("lock", "turn")):
        usual = values | {name: getattr(Conditions(), name)}
        if not conditions.talk or usual == values:
            continue
        text = templates.render(template, **values)
        # A turn's prompt need not speak of the lock at all, but it must not offer one.
        if text == templates.render(template, **usual) and (template == "rules" or _LOCK.search(text)):
            raise BadInput(
                f"The template {template}{SUFFIX} {whose} does not use `{name}`, so the seat would not be told of "
                f"{name}={str(values[name]).lower()}. Use it there as the bundled template does, or start a new run."
            )


def _rehearse(templates: Templates) -> None:
    """Render a short game in which every template is used."""
    state = turns.start(Setup((load_scenario("mc05-012"),) * 2, Conditions(rounds=2, transparent=True)))
    state = turns.tell(state, Note(0, "a note", "repair"))
    state = turns.tell(state, Note(0, "a reason", RULES, reply="a reply"))
    for moves in ({0: FORFEIT}, {1: Move("hello", {"buy": {}})}, {0: Move(bid={"buy": {}})}):
        state = turns.play(state, moves)
    Chat(templates).for_question(state.views[0], "a question")
