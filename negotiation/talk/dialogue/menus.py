"""The options that a seat has listed, and which of them a later message picks."""

from typing import NamedTuple

from negotiation.talk.meaning import Meaning, Option, Plan, Share


class Menu(NamedTuple):
    options: tuple[Option, ...]
    message: int
    speaker: int

    def chosen(self, meaning: Meaning, speaker: int) -> Plan | None:
        """The option that a message picks by name, by place or by its goods. One that names several picks none."""
        last = len(self.options) - 1
        for words in meaning.choices:
            picked = [
                option.plan
                for place, option in enumerate(self.options[:8])
                if words & option.names or f"#{place + 1}" in words or ("#-1" in words and place == last)
            ]
            if picked:
                return picked[0] if len(picked) == 1 else None
        said = _goods(meaning.plan.mine)
        if not said or speaker == self.speaker:
            return None
        picked = [option.plan for option in self.options if _goods(option.plan.yours) == said]
        return picked[0] if len(picked) == 1 else None


def _goods(share: Share) -> set[tuple[str | None, int]]:
    return {(amount.resource, amount.units) for amount in share.amounts if amount.units}
