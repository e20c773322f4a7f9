"""How commands are listed in the help, and what a mistyped command or flag is told."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import groupby
from typing import Any

from typer.core import TyperGroup

from negotiation.errors import unknown


class Group(TyperGroup):
    """Typer takes contexts and errors from click or from its own copy of it, by version, so neither is named here."""

    def format_commands(self, ctx: Any, formatter: Any) -> None:
        """Typer itself groups commands only through rich, which is slow to load."""
        width = max(map(len, self.commands))
        for job, names in groupby(self.commands, lambda name: getattr(self.commands[name], "rich_help_panel", None)):
            with formatter.section(job or "Commands"):
                formatter.write_dl([(name.ljust(width), self.commands[name].help) for name in names])

    def resolve_command(self, ctx: Any, args: list[str]) -> Any:
        if args[0] not in self.commands and not ctx.resilient_parsing:
            raise unknown("command", args[0], self.commands)
        return super().resolve_command(ctx, args)

    def parse_args(self, ctx: Any, args: list[str]) -> list[str]:
        with _naming_flags():
            return super().parse_args(ctx, args)

    def invoke(self, ctx: Any) -> Any:
        with _naming_flags():
            return super().invoke(ctx)


@contextmanager
def _naming_flags() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if type(error).__name__ != "NoSuchOption":
            raise
        flag, ctx = vars(error)["option_name"], vars(error)["ctx"]
        names = (name for option in ctx.command.get_params(ctx) for name in (*option.opts, *option.secondary_opts))
        flags = [name for name in names if name.startswith("--")]
        raise unknown("flag", flag, flags, otherwise=f"`{ctx.command_path} --help` lists the flags.") from None
