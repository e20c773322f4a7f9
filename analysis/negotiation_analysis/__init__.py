"""Tables, labels, statistics and reports for recorded runs. Start with `load`."""

from negotiation_analysis.explaining import Explanation
from negotiation_analysis.labels.built_in import LABELS, Label
from negotiation_analysis.labels.facts import Round
from negotiation_analysis.labels.ledger import LEDGER, Loss
from negotiation_analysis.run import Run, load
from negotiation_analysis.tables.columns import COLUMNS, Column

__all__ = ["COLUMNS", "LABELS", "LEDGER", "Column", "Explanation", "Label", "Loss", "Round", "Run", "load"]
