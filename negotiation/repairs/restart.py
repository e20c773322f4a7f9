from itertools import takewhile

from negotiation.repairs.base import Desk, Repair, words


class Restart(Repair):
    """After an overdraw or a repeated allocation, replaces the history with one brief of the facts."""

    async def before_move(self, desk: Desk) -> None:
        view, results = desk.observation, desk.results
        if not results:
            return
        repeated = len(results) > 1 and results[-1]["purchases"] == results[-2]["purchases"]
        this_round = takewhile(lambda event: event["kind"] != "round", reversed(view["events"]))
        # The round's own event stands first once the history has been replaced.
        already = view["events"][0].get("round") == view["round"]
        if (
            (results[-1]["overdrawn"] or repeated)
            and not already
            and all(event["kind"] != "move" for event in this_round)
        ):
            desk.tell(words("restart", results=results, seat=view["seat"]), replace_history=True)
