"""Prompts: Jinja template files, rendered in a sandbox because a run folder carries its own copies."""

from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from jinja2 import DictLoader, StrictUndefined
from jinja2.sandbox import SandboxedEnvironment

from negotiation.text import listing, quoted

SUFFIX = ".j2"


class Templates:
    def __init__(self, sources: Mapping[str, str]) -> None:
        self.sources = dict(sources)
        self._environment = SandboxedEnvironment(
            loader=DictLoader(self.sources),
            undefined=StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
        )
        self._environment.filters.update(quoted=quoted, listing=listing)

    def render(self, template: str, /, **values: object) -> str:
        return self._environment.get_template(template).render(values).strip()


@cache
def bundled_templates(package: str) -> Templates:
    """The templates in a package's `prompts` folder, named by their files' stems."""
    found = sorted(files(package).joinpath("prompts").iterdir(), key=lambda file: file.name)
    return Templates(
        {
            file.name.removesuffix(SUFFIX): file.read_text(encoding="utf-8")
            for file in found
            if file.name.endswith(SUFFIX)
        }
    )


def game_templates(overrides: Mapping[str, str]) -> Templates:
    """A seat's prompts, with an agent's own in place of the bundled ones."""
    return Templates({**bundled_templates("negotiation.agents").sources, **overrides})
