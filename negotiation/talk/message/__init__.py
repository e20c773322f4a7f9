"""From clauses to the meaning of one message: `frames`, `statements`, `plans`, then `recipes`, `acts` and `tactics`."""

from negotiation.talk.message.read import read_message

__all__ = ["read_message"]
