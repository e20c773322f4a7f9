from negotiation.repairs.base import Desk, Talk, words
from negotiation.repairs.briefing import Briefing


class Recap(Briefing):
    """Restates the public talk just before the bid."""

    async def brief(self, desk: Desk, talk: Talk) -> str:
        return words("recap", talk=talk, seat=desk.observation["seat"])
