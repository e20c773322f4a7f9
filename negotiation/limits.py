"""Sizes past which input is refused. All are far above real use; docs/limits.md explains each."""

MESSAGE_CHARACTERS = 20_000
REPLY_CHARACTERS = 1_000_000
FILE_BYTES = 1_000_000
JOURNAL_LINE_BYTES = 64_000_000
ROUNDS = 100
TURNS = 100
STUDY_JOBS = 200_000
