"""How far a reader agrees with another reader, or with labels."""

from negotiation_analysis.agreement.comparing import AGREEMENT, between_readers

__all__ = ["AGREEMENT", "between_readers"]
