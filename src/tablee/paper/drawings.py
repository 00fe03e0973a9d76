"""Reads SVG as a browser does, where fpdf2 would read it otherwise."""

from typing import Final
from xml.etree import ElementTree

from fpdf.drawing import GradientPaint, GraphicsContext, PaintedPath
from fpdf.drawing_primitives import Transform
from fpdf.svg import SVGObject

_SVG: Final = "{http://www.w3.org/2000/svg}"


def read_drawing(svg: str) -> SVGObject:
    root = ElementTree.fromstring(svg)
    for stop in root.iter(f"{_SVG}stop"):
        stop.attrib.setdefault("offset", "0")
    # fpdf2 sees a gradient only in a <defs> that comes before its use.
    gradients = ElementTree.Element(f"{_SVG}defs")
    for parent in list(root.iter()):
        for child in [child for child in parent if child.tag.endswith("Gradient")]:
            parent.remove(child)
            gradients.append(child)
    root.insert(0, gradients)
    _hand_down_stroke_width(root, "1")
    return SVGObject(ElementTree.tostring(root, encoding="unicode"))


def _hand_down_stroke_width(element: ElementTree.Element, inherited: str) -> None:
    """fpdf2 forgets the width that a shape inherits, once that shape names its own colour."""
    if "stroke" in element.attrib:
        element.attrib.setdefault("stroke-width", inherited)
    for child in element:
        _hand_down_stroke_width(child, element.get("stroke-width", inherited))


def placed(drawing: SVGObject, to_page: Transform) -> GraphicsContext:
    """To be drawn before the same drawing is placed again."""
    group = GraphicsContext()
    group.transform = to_page
    group.add_item(drawing.base_group, False)
    if drawing.gradient_definitions:
        _move_gradients(group, Transform.identity())
    return group


def _move_gradients(group: GraphicsContext, to_page: Transform) -> None:
    """A PDF's gradient is fixed to the page, and fpdf2 does not move it with the groups around its shape."""
    to_page = (group.transform or Transform.identity()) @ to_page
    for paint in (group.style.fill_color, group.style.stroke_color):
        if isinstance(paint, GradientPaint):
            paint.coordinate_transform, paint.local_bbox = to_page, True
    for item in group.path_items:
        if isinstance(item, (GraphicsContext, PaintedPath)):
            _move_gradients(item.get_graphics_context() if isinstance(item, PaintedPath) else item, to_page)
