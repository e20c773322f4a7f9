"""The `negotiate` command. Modules here import anything heavy inside their commands, so that help is quick."""

from negotiation.cli.app import main

__all__ = ["main"]
