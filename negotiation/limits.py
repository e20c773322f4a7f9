"""Sizes past which input is refused. All are far above real use; docs/limits.md explains each."""

MESSAGE_CHARACTERS = 20_000
REPLY_CHARACTERS = 1_000_000
FILE_BYTES = 1_000_000
TASKS_FILE_BYTES = 128_000_000
IMPORTED_GAME_CHARACTERS = 60_000_000
IMPORTED_GAME_VALUES = 2_000_000
JOURNAL_LINE_BYTES = 64_000_000
MANIFEST_BYTES = 256_000_000
ROUNDS = 100
TURNS = 100
STUDY_JOBS = 200_000

# For people who play in a browser.
PERSONS_MESSAGE_CHARACTERS = 2_000
REQUEST_BYTES = 32_768
REQUESTS_A_SECOND = 20
JOINS_A_SECOND = 50
PARTICIPANTS = 100_000
OPEN_GAMES_FOR_PEOPLE = 1_000
TIMEOUT_SECONDS = 604_800

FILE_DEPTH = 32
FILE_VALUES = 100_000
NAME_CHARACTERS = 80
RESOURCES = 12
PROJECTS = 20
SUPPLY = 10_000
GENERATED_SCENARIOS = 20_000

# A seat with more legal plans than this goes to the MILP solver.
ENUMERATED_PLANS = 2_500
LISTED_OPTIMA = 10_000
# The solver's search steps for one answer, and for one listing of the optima or the Pareto front.
SOLVER_STEPS = 30_000
LISTING_STEPS = 12_000

# The generator gives up after this much processor time. Each scenario that it finds earns some back.
GENERATOR_PATIENCE_SECONDS = 10.0
GENERATOR_SECONDS_EACH = 2.0
