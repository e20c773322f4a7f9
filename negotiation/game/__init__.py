"""The rules: scenario, moves, turn order, scoring and the oracle. Pure, with no I/O."""

from negotiation.game.amounts import Amount, Number, exact, plain
from negotiation.game.conditions import Conditions, Setup, draw_drops, scenario_sequence
from negotiation.game.generator.search import generate, generate_each
from negotiation.game.generator.settings import GeneratorSettings
from negotiation.game.menu import Menu, Runs, Units
from negotiation.game.moves import FORFEIT, Action, Bid, Move, Plan, Unusable, read_bid, read_move, why_illegal
from negotiation.game.observations import Event, Market, Observation, menu_from
from negotiation.game.scenario import Frozen, Scenario
from negotiation.game.scoring import Outcome, Result, settle
from negotiation.game.seeds import derive_seed, digest
from negotiation.game.solver.baselines import half_split, ultimatum, ultimatum_efficiency
from negotiation.game.solver.oracle import Solution, best_keeping, best_runs, solve, solve_menus, worth
from negotiation.game.themes import Theme
from negotiation.game.turns import SEATS, Note, State, Turn

__all__ = [
    "FORFEIT",
    "SEATS",
    "Action",
    "Amount",
    "Bid",
    "Conditions",
    "Event",
    "Frozen",
    "GeneratorSettings",
    "Market",
    "Menu",
    "Move",
    "Note",
    "Number",
    "Observation",
    "Outcome",
    "Plan",
    "Result",
    "Runs",
    "Scenario",
    "Setup",
    "Solution",
    "State",
    "Theme",
    "Turn",
    "Units",
    "Unusable",
    "best_keeping",
    "best_runs",
    "derive_seed",
    "digest",
    "draw_drops",
    "exact",
    "generate",
    "generate_each",
    "half_split",
    "menu_from",
    "plain",
    "read_bid",
    "read_move",
    "scenario_sequence",
    "settle",
    "solve",
    "solve_menus",
    "ultimatum",
    "ultimatum_efficiency",
    "why_illegal",
    "worth",
]
