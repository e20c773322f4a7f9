"""Where a round's points were lost, from the endings and interviews that `explain` has stored."""

from negotiation_analysis.explaining.explanation import Explanation, explanation_of

__all__ = ["Explanation", "explanation_of"]
