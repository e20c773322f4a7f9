"""How agents and pairs are named. A scripted agent carries a dagger wherever it appears."""

from collections.abc import Iterable, Mapping

from negotiation_analysis.report.blocks import Cell
from negotiation_analysis.report.words import SCRIPTED, joined, one_line

_BRIEF = 32


class Names:
    def __init__(self, kinds: Mapping[str, str], pairs: Iterable[tuple[str, str]] = ()) -> None:
        """`kinds` gives each agent's kind. Pairs are known by the `pair` column's text."""
        self.scripted = [name for name, kind in kinds.items() if kind == "scripted"]
        self.pairs = {" + ".join(pair): pair for pair in pairs}
        self._brief: dict[str, str] = {}
        for number, name in enumerate(kinds, 1):
            text = one_line(name)
            if len(text) > _BRIEF:
                text = f"{text[: _BRIEF // 3]}…{text[-2 * _BRIEF // 3 :]}"
            self._brief[name] = f"{text} ({number})" if text in self._brief.values() else text

    @property
    def note(self) -> str:
        if not self.scripted:
            return ""
        what = "not a model" if len(self.scripted) == 1 else "not models"
        return f"{SCRIPTED} Scripted, {what}: {joined(self._brief[name] for name in self.scripted)}."

    def agent(self, name: str) -> str:
        """Short enough for a figure, and still unlike the others."""
        return self._brief.get(name, one_line(name)) + SCRIPTED * (name in self.scripted)

    def pair(self, pair: str) -> str:
        return " + ".join(map(self.agent, self.pairs[pair]))

    def agent_cell(self, name: str) -> Cell:
        return Cell(name + SCRIPTED * (name in self.scripted), raw={"": name, "scripted": name in self.scripted})

    def pair_cell(self, pair: str) -> Cell:
        scripted = any(name in self.scripted for name in self.pairs[pair])
        return Cell(self.pair(pair), raw={"": pair, "scripted": scripted})
