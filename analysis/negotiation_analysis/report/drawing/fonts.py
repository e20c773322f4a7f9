"""The figures' fonts."""

import atexit
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from matplotlib.font_manager import FontEntry, FontProperties, fontManager

_BUNDLED = "DejaVu Sans"
_LATIN = "DejaVu Sans Latin"
_LATIN_TEXT = "".join(map(chr, range(0x20, 0x100))) + "–−†…‘’“”"
_OTHER_SCRIPTS = (
    "Noto Sans CJK JP",
    "Noto Sans CJK SC",
    "Hiragino Sans",
    "PingFang SC",
    "Microsoft YaHei",
    "Malgun Gothic",
    "Arial Unicode MS",
    "Noto Emoji",
    "Segoe UI Emoji",
)


def families() -> list[str]:
    """In the order in which they are tried for each character."""
    installed = {font.name for font in fontManager.ttflist}
    return [name for name in (_LATIN, _BUNDLED, *_OTHER_SCRIPTS) if name in installed]


@cache
def register_latin_subset() -> None:
    """Publishers want TrueType fonts embedded. Cutting them from the whole font anew for each PDF would take a third
    of the report's time, so the usual characters are cut out once."""
    from fontTools import subset  # type: ignore[import-untyped]

    folder = TemporaryDirectory(ignore_cleanup_errors=True)
    atexit.register(folder.cleanup)
    options = subset.Options(hinting=False, glyph_names=True, notdef_outline=True, name_IDs=["*"])
    options.drop_tables += ["FFTM", "GPOS", "GSUB", "GDEF", "MATH", "kern"]
    for weight in (400, 700):
        path = Path(folder.name, f"{weight}.ttf")
        with subset.load_font(
            str(fontManager.findfont(FontProperties(family=_BUNDLED, weight=weight))), options
        ) as font:
            cutter = subset.Subsetter(options)
            cutter.populate(text=_LATIN_TEXT)
            cutter.subset(font)
            font.save(path)
        fontManager.ttflist.append(FontEntry(fname=str(path), name=_LATIN, weight=weight, size="scalable"))
