"""The Python entry points. Each command hands its flags to the same function, so the two cannot drift apart.

The analysis package is imported inside functions here, since it takes a second that a plain run does not need.
"""

from negotiation.api import forking, playing, prompting, reviewing
from negotiation.api.entry import entry_point

run = entry_point(playing.run)
tournament = entry_point(playing.tournament)
resume = entry_point(playing.resume)
fork = entry_point(forking.fork)
interview = entry_point(reviewing.interview)
explain = entry_point(reviewing.explain)
prompt = entry_point(prompting.prompt)

__all__ = ["explain", "fork", "interview", "prompt", "resume", "run", "tournament"]
