"""The revision marks of WordprocessingML."""

from collections.abc import Sequence
from copy import deepcopy
from enum import Enum, auto
from itertools import count, groupby
from typing import NamedTuple

from lxml import etree

from framing.document.docx_package import Element, Package, W

AUTHOR = "framing"

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_PICTURE = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}docPr"
_DELETED_TAGS = {W + "t": W + "delText", W + "instrText": W + "delInstrText"}
_NOTES = {W + "footnoteReference": "footnotes", W + "endnoteReference": "endnotes"}
_REVISIONS = tuple(W + tag for tag in ("ins", "del", "moveFrom", "moveTo", "pPrChange", "rPrChange"))
# The paragraph mark's own properties, which come last in those of a paragraph.
_OF_THE_MARK = (W + "rPr", W + "sectPr", W + "pPrChange")


class Change(Enum):
    KEEP = auto()
    DELETE = auto()
    INSERT = auto()


class Step(NamedTuple):
    """To keep or delete `text` of a run's child, or to insert a ready element."""

    change: Change
    element: Element
    text: str = ""


class Marker:
    """Changes a document's tree. Marks carry no date, so that the same rewrite gives the same bytes."""

    def __init__(self, package: Package, body: Element) -> None:
        self._package = package
        self._body = body
        self._trees = {package.main: body.getparent()}
        used = [int(value) for value in body.xpath("//@*[local-name()='id']") if value.isdecimal() and len(value) < 10]
        self._first_id = max(used, default=0) + 1000
        self._ids = count(self._first_id)

    def saved(self) -> bytes:
        return self._package.data if next(self._ids) == self._first_id else self._package.saved_with(self._trees)

    def add_notice(self, notice: str) -> None:
        run, insertion = etree.Element(W + "r"), self._mark("ins")
        etree.SubElement(etree.SubElement(run, W + "rPr"), W + "b")
        run.append(_text(notice))
        insertion.append(run)
        self._body.insert(0, self.inserted_paragraph(etree.Element(W + "pPr"), [insertion]))

    def inserted(self, origin: Element, text: str, is_copy: bool, in_link: bool) -> Element:
        """An insertion that is formatted like `origin`, a child of a run, and lies in a copy of its link."""
        run, insertion = _run_like(origin.getparent()), self._mark("ins")
        run.append(self._copy(origin) if is_copy and origin.tag != W + "t" else _text(text))
        etree.strip_elements(run, W + "rPrChange")
        insertion.append(run)
        link = next(origin.iterancestors(W + "hyperlink"), None) if in_link else None
        if link is None:
            return insertion
        copied_link = etree.Element(link.tag, link.attrib)
        copied_link.append(insertion)
        return copied_link

    def properties_of(self, paragraph: Element) -> Element:
        """A copy of a paragraph's properties, without earlier revisions."""
        found = paragraph.find(W + "pPr")
        properties = etree.Element(W + "pPr") if found is None else deepcopy(found)
        etree.strip_elements(properties, *_REVISIONS)
        return properties

    def inserted_paragraph(self, properties: Element, insertions: Sequence[Element]) -> Element:
        paragraph = etree.Element(W + "p")
        paragraph.extend([properties, *insertions])
        _mark_properties(paragraph).insert(0, self._mark("ins"))
        return paragraph

    def delete_paragraph_mark(self, paragraph: Element) -> None:
        properties = _mark_properties(paragraph)
        if properties.find(W + "del") is None:
            properties.insert(len(properties.findall(W + "ins")), self._mark("del"))

    def change_properties(self, paragraph: Element, new: Element) -> None:
        properties = _properties(paragraph)
        before, after = ([child for child in each if child.tag not in _OF_THE_MARK] for each in (properties, new))
        if list(map(_outline, before)) == list(map(_outline, after)):
            return
        change = self._mark("pPrChange")
        etree.SubElement(change, W + "pPr").extend(before)
        properties[:0] = after
        if properties.find(W + "pPrChange") is None:
            properties.append(change)

    def apply(self, script: Sequence[Step]) -> None:
        """Carry out one paragraph's steps. A run that they keep whole is not touched."""
        run = next(step.element for step in script if step.change is not Change.INSERT).getparent()
        by_run: dict[Element, list[Step]] = {}
        for step in script:
            run = run if step.change is Change.INSERT else step.element.getparent()
            by_run.setdefault(run, []).append(step)
        for run, steps in by_run.items():
            if any(step.change is not Change.KEEP for step in steps):
                self._split(run, _with_other_children(run, steps))

    def _split(self, run: Element, steps: Sequence[Step]) -> None:
        insertions = []
        for change, same in groupby(steps, lambda step: step.change):
            if change is Change.INSERT:
                elements = [step.element for step in same]
                insertions += elements
            else:
                part = _run_like(run)
                for child, slices in groupby(same, lambda step: step.element):
                    part.append(_text("".join(s.text for s in slices)) if child.tag == W + "t" else deepcopy(child))
                elements = [self._deleted(part) if change is Change.DELETE else part]
            for element in elements:
                run.addprevious(element)
        run.getparent().remove(run)
        for insertion in reversed(insertions):
            self._lift(insertion)

    def _lift(self, insertion: Element) -> None:
        """Move an insertion out of the links, controls and earlier insertions around it, except for its own link."""
        while (parent := insertion.getparent()).tag != W + "p":
            if parent.tag == insertion.tag == W + "hyperlink" and parent.attrib == insertion.attrib:
                parent.replace(insertion, insertion[0])
                return
            if parent.tag == W + "sdtContent":
                return
            if insertion.getprevious() is None:
                parent.addprevious(insertion)
                continue
            if rest := list(insertion.itersiblings()):
                second_half = etree.Element(parent.tag, parent.attrib)
                if parent.tag in _REVISIONS:
                    second_half.set(W + "id", str(next(self._ids)))
                second_half.extend(rest)
                parent.addnext(second_half)
            parent.addnext(insertion)

    def _deleted(self, run: Element) -> Element:
        deletion = self._mark("del")
        for child in run:
            child.tag = _DELETED_TAGS.get(child.tag, child.tag)
        deletion.append(run)
        return deletion

    def _copy(self, origin: Element) -> Element:
        """A copy of a run's child, with ids of its own."""
        copied = deepcopy(origin)
        for picture in copied.iter(_PICTURE):
            picture.set("id", str(next(self._ids)))
        if origin.tag in _NOTES and (part := self._package.related(self._package.main, _NOTES[origin.tag])):
            copied.set(W + "id", self._move_note(part, origin.get(W + "id")))
        return copied

    def _move_note(self, part: str, old_id: str) -> str:
        """A note has one reference, so a moved reference deletes its note and inserts a copy."""
        if part not in self._trees:
            self._trees[part] = self._package.xml(part)
        old = next((note for note in self._trees[part] if note.get(W + "id") == old_id), None)
        if old is None:
            return old_id
        new, new_id = deepcopy(old), str(next(self._ids))
        new.set(W + "id", new_id)
        self._trees[part].append(new)
        for note, tag in ((old, "del"), (new, "ins")):
            for run in [run for run in note.iter(W + "r") if run.getparent().tag not in _REVISIONS]:
                mark = self._deleted(deepcopy(run)) if tag == "del" else self._mark("ins")
                run.getparent().replace(run, mark)
                mark.extend([run] if tag == "ins" else [])
        return new_id

    def _mark(self, tag: str) -> Element:
        return etree.Element(W + tag, {W + "id": str(next(self._ids)), W + "author": AUTHOR})


def _with_other_children(run: Element, steps: Sequence[Step]) -> list[Step]:
    """The steps, and one to keep each child of the run that is not text."""
    children = iter([child for child in run if child.tag != W + "rPr"])
    complete, current = [], None
    for step in steps:
        while step.change is not Change.INSERT and current is not step.element:
            current = next(children)
            complete += [] if current is step.element else [Step(Change.KEEP, current)]
        complete.append(step)
    return complete + [Step(Change.KEEP, child) for child in children]


def _outline(element: Element) -> list[tuple[str, dict[str, str]]]:
    return [(each.tag, dict(each.attrib)) for each in element.iter()]


def _text(text: str) -> Element:
    element = etree.Element(W + "t", {_SPACE: "preserve"})
    element.text = text
    return element


def _run_like(run: Element) -> Element:
    like = etree.Element(W + "r", run.attrib)
    like.extend(deepcopy(properties) for properties in run.findall(W + "rPr"))
    return like


def _properties(paragraph: Element) -> Element:
    if paragraph.find(W + "pPr") is None:
        paragraph.insert(0, etree.Element(W + "pPr"))
    return paragraph.find(W + "pPr")


def _mark_properties(paragraph: Element) -> Element:
    properties = _properties(paragraph)
    if properties.find(W + "rPr") is None:
        properties.insert(sum(child.tag not in _OF_THE_MARK for child in properties), etree.Element(W + "rPr"))
    return properties.find(W + "rPr")
