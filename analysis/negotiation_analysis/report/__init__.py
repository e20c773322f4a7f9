"""The report: one page that says where the points went and shows the evidence, with its figures and tables."""

from negotiation_analysis.report.writing import Report, write_report

__all__ = ["Report", "write_report"]
