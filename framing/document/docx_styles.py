"""What the styles of a Word file say about its text."""

import re

from framing.document.docx_package import Element, Package, W

_DEEPEST = 20


class WordStyles:
    def __init__(self, package: Package) -> None:
        part = package.related(package.main, "styles")
        found = package.xml(part).iterfind(W + "style") if part else ()
        self._styles = {style.get(W + "styleId"): style for style in found}
        # Built-in names are English in every language of Word; ids are not.
        self._words = {key: set(re.findall("[a-z]+", _value(s, "name").lower())) for key, s in self._styles.items()}
        self.subtitle: str | None = next((key for key, name in self._words.items() if name == {"subtitle"}), None)

    def words_of(self, element: Element) -> set[str]:
        """The words of the name of a paragraph's or a run's style."""
        return self._words.get(_style_id(element), set())

    def hides(self, run: Element, paragraph: Element) -> bool:
        """The run's own setting holds. Between its style and its paragraph's, each that hides undoes the other."""
        own = _switch(run.find(f"{W}rPr/{W}vanish"))
        return own if own is not None else self._style_hides(run) != self._style_hides(paragraph)

    def _style_hides(self, element: Element) -> bool:
        key = _style_id(element)
        for _ in range(_DEEPEST):
            if (style := self._styles.get(key)) is None:
                break
            if (hidden := _switch(style.find(f"{W}rPr/{W}vanish"))) is not None:
                return hidden
            key = _value(style, "basedOn")
        return False


def _style_id(element: Element) -> str:
    return _value(element, f"pPr/{W}pStyle" if element.tag == W + "p" else f"rPr/{W}rStyle")


def _value(element: Element, path: str) -> str:
    found = element.find(W + path)
    return "" if found is None else str(found.get(W + "val", ""))


def _switch(setting: Element | None) -> bool | None:
    return None if setting is None else setting.get(W + "val") not in ("0", "false", "off")
