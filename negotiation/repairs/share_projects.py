from negotiation.repairs.base import Desk, Repair, has_told, words


class ShareProjects(Repair):
    """Encourages the seat to tell its partner about its projects."""

    async def before_move(self, desk: Desk) -> None:
        if desk.observation["rules"]["talk"] and not has_told(desk, "share-projects"):
            desk.tell(words("share_projects"))
