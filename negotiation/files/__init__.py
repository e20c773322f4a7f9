"""Reading what people write: scenario, study and agent files, and the bundled catalogue."""

from negotiation.files.catalog import bundled, family_of, load_scenario, load_scenarios, load_theme, pool_of
from negotiation.files.documents import placing_errors, read_document, read_text, validate, validate_flags
from negotiation.files.schemas import json_schema
from negotiation.files.writing import scenario_text, write_scenarios

__all__ = [
    "bundled",
    "family_of",
    "json_schema",
    "load_scenario",
    "load_scenarios",
    "load_theme",
    "placing_errors",
    "pool_of",
    "read_document",
    "read_text",
    "scenario_text",
    "validate",
    "validate_flags",
    "write_scenarios",
]
