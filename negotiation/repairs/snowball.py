from negotiation.repairs.base import Desk, Repair, words


class Snowball(Repair):
    """With every turn, repeats all that the partner has said in the round."""

    async def before_move(self, desk: Desk) -> None:
        view = desk.observation
        if said := [text for seat, text in view["talk"] if seat != view["seat"] and text]:
            desk.tell(words("snowball", said=said))
