"""One chart in every format."""

import io
import re
from typing import NamedTuple
from xml.etree import ElementTree

import matplotlib
from markupsafe import Markup
from matplotlib.figure import Figure

from negotiation_analysis.report.charts import Bars, Chart, Curves, Forest, HeatMaps
from negotiation_analysis.report.drawing.bars import draw_bars
from negotiation_analysis.report.drawing.curves import draw_curves
from negotiation_analysis.report.drawing.fonts import register_latin_subset
from negotiation_analysis.report.drawing.forest import draw_forest
from negotiation_analysis.report.drawing.heat import draw_heat_maps
from negotiation_analysis.report.drawing.sheet import Sheet
from negotiation_analysis.report.drawing.style import COLOURS, NARROW, WIDE, styled

_DOTS_AN_INCH = 300
_TALLEST_PNG = 12_000
_VARIABLES = {colour: f"var(--{name})" for name, colour in COLOURS.items()}
_COLOUR = re.compile("#[0-9a-f]{6}")
_FAMILY = re.compile("font-family: [^;]*;?")


class Pictures(NamedTuple):
    wide: Markup
    narrow: Markup
    png: bytes
    pdf: bytes


def draw(chart: Chart, name: str, footnote: str | None) -> Pictures:
    """`name` is unique on the page. The footnote is drawn into the files, which travel without their caption.

    With no footnote, no files are made.
    """
    if footnote is not None:
        register_latin_subset()
    with styled():
        narrow = _inline(_sheet(chart, NARROW).figure(), f"{name}-narrow")
        sheet = _sheet(chart, WIDE)
        wide = _inline(sheet.figure(), f"{name}-wide")
        if footnote is None:
            return Pictures(wide, narrow, b"", b"")
        sheet.top += 3
        sheet.footnote(footnote)
        figure, png, pdf = sheet.figure(), io.BytesIO(), io.BytesIO()
        dpi = min(_DOTS_AN_INCH, _TALLEST_PNG / figure.get_figheight())
        figure.savefig(png, format="png", dpi=dpi, pil_kwargs={"compress_level": 2})
        figure.savefig(pdf, format="pdf", metadata={"CreationDate": None})
    return Pictures(wide, narrow, png.getvalue(), pdf.getvalue())


def _sheet(chart: Chart, width: float) -> Sheet:
    sheet = Sheet(width)
    match chart:
        case Forest():
            draw_forest(sheet, chart)
        case Bars():
            draw_bars(sheet, chart)
        case HeatMaps():
            draw_heat_maps(sheet, chart)
        case Curves():
            draw_curves(sheet, chart)
    return sheet


def _inline(figure: Figure, salt: str) -> Markup:
    """SVG for use inside HTML: it takes the page's colours and font, and shares no id with another figure."""
    file = io.BytesIO()
    with matplotlib.rc_context({"svg.hashsalt": salt}):
        figure.savefig(file, format="svg", transparent=True)
    root = ElementTree.fromstring(file.getvalue())
    for parent in list(root.iter()):
        parent[:] = [child for child in parent if _local(child.tag) not in ("metadata", "style")]
    for element in root.iter():
        element.tag, element.tail = _local(element.tag), None
        element.attrib = {_local(key): " ".join(value.split()) for key, value in element.items()}
        if element.tag != "text":
            element.text = None
        if element.tag == "g":
            element.attrib.pop("id", None)
        if style := element.get("style"):
            style = _COLOUR.sub(lambda match: _VARIABLES.get(match[0], match[0]), style)
            element.set("style", _FAMILY.sub("", style))
    root.attrib = {"viewBox": root.attrib["viewBox"], "aria-hidden": "true"}
    # The serialiser escapes all text and attributes.
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def _local(name: str) -> str:
    return name.rpartition("}")[2]
