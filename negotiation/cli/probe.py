"""`probe`."""

import typer

app = typer.Typer(
    help="Single-agent controls: is it the partner, or does this model get lost on its own?", no_args_is_help=True
)
