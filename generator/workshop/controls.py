"""Stock widgets in the workshop's sizes, and the markup inside them."""

from collections.abc import Callable, Iterable
from html import escape
from typing import Any

import ipywidgets

Step = Callable[[], None]
STYLE = """<style>
.rh-workshop { --jp-widgets-font-size: 16px; --jp-widgets-inline-height: 40px; max-width: 1240px; }
.rh-workshop, .rh-workshop input, .rh-workshop select, .rh-workshop button { font-size: 16px !important; }
.rh-workshop .widget-html-content { line-height: 1.4; overflow-wrap: anywhere; min-width: 0; }
.rh-workshop h2 { margin: 18px 0 4px; color: #3d7336; }
.rh-workshop h3 { margin: 10px 0 0; }
.rh-workshop p { margin: 4px 0; }
.rh-workshop button { border-radius: 8px; }
.rh-workshop button.mod-success { background: #3d7336; }
.rh-workshop a { display: inline-block; padding: 9px 0; color: #1b62a5; text-decoration: underline; }
.rh-workshop .rh-trouble { padding: 6px 10px; border-radius: 8px; background: #fff0c2; color: #33241c; }
.rh-workshop .rh-card .rh-trouble { font-size: 14px; }
</style>"""


def paragraphs(texts: Iterable[str], is_trouble: bool = False) -> str:
    attributes = ' class="rh-trouble" role="alert"' if is_trouble else ' role="status"'
    return "".join(f"<p{attributes}>{escape(text)}</p>" for text in texts)


def heading(text: str, level: int = 2) -> Any:
    return ipywidgets.HTML(f"<h{level}>{escape(text)}</h{level}>")


def button(text: str, icon: str, action: Step, is_main: bool = False) -> Any:
    style = "success" if is_main else ""
    made = ipywidgets.Button(description=text, icon=icon, button_style=style, layout={"width": "auto"})
    made.on_click(lambda _: action())
    return made


def text_field(width: str, hint: str = "") -> Any:
    return ipywidgets.Text(placeholder=hint, tooltip=hint, continuous_update=False, layout={"width": width})


def choice(options: Iterable[tuple[str, object]]) -> Any:
    return ipywidgets.Dropdown(options=list(options), layout={"width": "auto", "min_width": "7em", "max_width": "100%"})


def labelled(text: str, *fields: Any) -> Any:
    """A label above, since one at the side is cut short in German."""
    return ipywidgets.VBox([ipywidgets.HTML(escape(text)), row(*fields)], layout={"margin": "4px 14px 4px 0"})


def row(*children: Any) -> Any:
    return ipywidgets.Box(children, layout={"flex_flow": "row wrap", "align_items": "flex-start"})
