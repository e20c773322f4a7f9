"""The options that a seat has listed, and which of them a later message picks."""

from typing import NamedTuple

from negotiation.talk.meaning import Acts, Option, Plan


class Menu(NamedTuple):
    options: tuple[Option, ...]
    message: int
    speaker: int

    def chosen(self, acts: Acts) -> Plan | None:
        """The option that a message picks by its name or its place. One that names several picks none."""
        last = len(self.options) - 1
        for words in acts.choices:
            picked = [
                option.plan
                for place, option in enumerate(self.options[:8])
                if words & option.names or f"#{place + 1}" in words or ("#-1" in words and place == last)
            ]
            if picked:
                return picked[0] if len(picked) == 1 else None
        return None
