"""Charts as PNG and PDF for a paper, and as SVG that follows the page's colours and width."""

from negotiation_analysis.report.drawing.pictures import Pictures, draw

__all__ = ["Pictures", "draw"]
