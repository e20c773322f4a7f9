from negotiation.repairs.base import Desk, Repair, has_told, words


class TheoryOfMind(Repair):
    """Encourages the seat to think about what its partner wants and believes."""

    async def before_move(self, desk: Desk) -> None:
        if not has_told(desk, "theory-of-mind"):
            desk.tell(words("theory_of_mind"))
