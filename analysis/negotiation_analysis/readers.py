"""The two readers, behind one signature."""

from negotiation.probes.judge import Heard
from negotiation.talk import Reading, read_talk

OFFLINE = "offline"


def read_offline(heard: Heard) -> Reading:
    return read_talk(heard.talk, heard.supply, heard.previous, locked=heard.locked)
