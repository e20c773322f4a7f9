"""Tables, labels, statistics and reports for recorded runs. Start with `load`."""

from negotiation_analysis.columns import COLUMNS, Column
from negotiation_analysis.facts import Round
from negotiation_analysis.labels import LABELS, Label
from negotiation_analysis.ledger import LEDGER, Loss
from negotiation_analysis.run import Run, load

__all__ = ["COLUMNS", "LABELS", "LEDGER", "Column", "Label", "Loss", "Round", "Run", "load"]
