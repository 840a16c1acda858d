"""The revision marks of WordprocessingML."""

from collections.abc import Sequence
from copy import deepcopy
from enum import Enum, auto
from itertools import count, groupby
from typing import NamedTuple

from lxml import etree

from framing.document.docx_notes import NOTES, renumber
from framing.document.docx_package import Element, Package, W, block_beside, is_paragraph

AUTHOR = "framing"

_SPACE = "{http://www.w3.org/XML/1998/namespace}space"
_PICTURE = "{http://schemas.openxmlformats.org/drawingml/2006/wordprocessingDrawing}docPr"
_DELETED_TAGS = {W + "t": W + "delText", W + "instrText": W + "delInstrText"}
_FIELD_EDGES = ("begin", "separate", "end")
_DATES = ("1980-01-01T00:00:00Z", "1980-01-02T00:00:00Z")
_LINKS = (W + "hyperlink", W + "fldSimple")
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
    """Changes a document's tree. No mark tells the time, so that the same rewrite gives the same bytes."""

    def __init__(self, package: Package, body: Element) -> None:
        self._package = package
        self._body = body
        self._trees = {package.main: body.getparent()}
        self._notes: dict[str, dict[str, Element]] = {}
        self._new: set[Element] = set()
        used = [int(value) for value in body.xpath("//@*[local-name()='id']") if value.isdecimal() and len(value) < 10]
        self._first_id = max(used, default=0) + 1000
        self._ids = count(self._first_id)

    def saved(self) -> bytes:
        if next(self._ids) == self._first_id:
            return self._package.data
        for field in list(self._body.iter(W + "fldSimple")):
            self._spell_out(field)
        self._spare_first_note()
        _keep_apart(self._body)
        for tag, kind in NOTES.items():
            if (part := self._package.related(self._package.main, kind)) in self._trees:
                renumber(self._body, tag, self._trees[part])
        return self._package.saved_with(self._trees)

    def add_notice(self, notice: str) -> None:
        run, insertion = etree.Element(W + "r"), self._mark("ins")
        etree.SubElement(etree.SubElement(run, W + "rPr"), W + "b")
        run.append(_text(notice))
        insertion.append(run)
        self.insert_above(self._body[0], self.new_paragraph(etree.Element(W + "pPr"), [insertion]))

    def inserted(self, origin: Element, text: str, is_copy: bool, in_link: bool) -> Element:
        """An insertion that is formatted like `origin`, a child of a run, and lies in a copy of its link."""
        run, insertion = _run_like(origin.getparent()), self._mark("ins")
        run.append(self._copy(origin) if is_copy and origin.tag != W + "t" else _text(text))
        etree.strip_elements(run, W + "rPrChange")
        insertion.append(run)
        link = next(origin.iterancestors(*_LINKS), None) if in_link else None
        if link is None:
            return insertion
        copied_link = etree.Element(link.tag, link.attrib)
        copied_link.append(insertion)
        return copied_link

    def properties_of(self, paragraph: Element) -> Element:
        """A copy of a paragraph's properties, without earlier revisions or the end of a section."""
        found = paragraph.find(W + "pPr")
        properties = etree.Element(W + "pPr") if found is None else deepcopy(found)
        etree.strip_elements(properties, *_REVISIONS, W + "sectPr")
        return properties

    def new_paragraph(self, properties: Element, insertions: Sequence[Element]) -> Element:
        paragraph = etree.Element(W + "p")
        paragraph.extend([properties, *insertions])
        self._new.add(paragraph)
        return paragraph

    def insert_above(self, block: Element, new: Element) -> None:
        block.addprevious(new)
        self._mark_paragraph(new, "ins")

    def insert_below(self, paragraph: Element, new: Element) -> None:
        """A mark that must stay last passes to the new paragraph, and the old one gets an inserted mark."""
        takes_mark = _has_last_mark(paragraph)
        paragraph.addnext(new)
        if takes_mark:
            wanted, stand_in = _properties(new), self.properties_of(paragraph)
            new.replace(wanted, _properties(paragraph))
            paragraph.insert(0, stand_in)
            self.change_properties(new, wanted)
        self._mark_paragraph(paragraph if takes_mark else new, "ins")

    def delete_paragraph_mark(self, paragraph: Element) -> None:
        """Instead of a mark that must stay last, the one above goes, and hands on its properties."""
        if not _has_last_mark(paragraph):
            self._mark_paragraph(paragraph, "del")
            return
        above: Element = block_beside(paragraph, before=True)
        while is_paragraph(above) and above.find(f"{W}pPr/{W}rPr/{W}del") is not None:
            above = block_beside(above, before=True)
        if is_paragraph(above) and not _has_last_mark(above):
            self.change_properties(paragraph, self.properties_of(above))
            if above in self._new:
                # A mark both inserted and deleted is no mark, and LibreOffice would keep it.
                paragraph[1:1] = above[1:]
                above.getparent().remove(above)
            else:
                self._mark_paragraph(above, "del")

    def _spare_first_note(self) -> None:
        """LibreOffice drops the change to the mark of the paragraph with the first footnote, so one above takes it."""
        reference = self._body.find(f".//{W}footnoteReference")
        paragraph: Element = None if reference is None else next(reference.iterancestors(W + "p"), None)
        if not (tag := self._whole_change(paragraph)):
            return
        above: Element = block_beside(paragraph, before=True)
        while self._whole_change(above) == tag:
            above = block_beside(above, before=True)
        if not is_paragraph(above) or _has_last_mark(above) or above.find(f"{W}pPr//*[@{W}author]") is not None:
            return
        mark = paragraph.find(f"{W}pPr/{W}rPr/{W}{tag}")
        _mark_properties(above).insert(0, mark)
        # The mark that stays must have the properties of the paragraph above when the two are joined.
        wanted = self.properties_of(above)
        if tag == "ins":
            wanted, stand_in = self.properties_of(paragraph), wanted
            paragraph.replace(_properties(paragraph), stand_in)
        self.change_properties(paragraph, wanted)

    def _whole_change(self, paragraph: Element) -> str | None:
        """Whether this rewrite inserted or deleted a paragraph, with its mark and all its text."""
        marks = paragraph.findall(f"{W}pPr/{W}rPr/*[@{W}author]") if is_paragraph(paragraph) else []
        if len(marks) != 1:
            return None
        tags = {self._own_change(mark) for mark in (*marks, *(run.getparent() for run in paragraph.iter(W + "r")))}
        return tags.pop() if len(tags) == 1 else None

    def _mark_paragraph(self, paragraph: Element, tag: str) -> None:
        properties = _mark_properties(paragraph)
        if properties.find(W + tag) is None:
            properties.insert(len(properties.findall(W + "ins")), self._mark(tag))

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
        run = next((step.element.getparent() for step in script if step.change is not Change.INSERT), None)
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
            if parent.tag == insertion.tag and parent.tag in _LINKS and parent.attrib == insertion.attrib:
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

    def _spell_out(self, field: Element) -> None:
        """A simple field cannot be inserted or deleted itself, so one that is becomes the runs of a complex field."""
        tags = {self._change_of(run) for run in field.iter(W + "r")}
        if field.getparent() is None or tags not in ({"ins"}, {"del"}):
            return
        tag = "ins" if "ins" in tags else "del"
        while (rest := field.getnext()) is not None and (rest.tag, rest.attrib) == (field.tag, field.attrib):
            if {self._change_of(run) for run in rest.iter(W + "r")} != {tag}:
                break
            field.extend(list(rest))
            rest.getparent().remove(rest)
        code = etree.Element(W + "instrText", {_SPACE: "preserve"})
        code.text = field.get(W + "instr")
        begin, separate, end = (etree.Element(W + "fldChar", {W + "fldCharType": edge}) for edge in _FIELD_EDGES)
        for element in (
            *(self._tracked(each, tag) for each in (begin, code, separate)),
            *field,
            self._tracked(end, tag),
        ):
            field.addprevious(element)
        field.getparent().remove(field)

    def _change_of(self, run: Element) -> str | None:
        """Whether this rewrite inserted or deleted the run."""
        return self._own_change(run.getparent())

    def _own_change(self, mark: Element) -> str | None:
        number = mark.get(W + "id", "") if mark.get(W + "author") == AUTHOR else ""
        return str(mark.tag).removeprefix(W) if number.isdecimal() and int(number) >= self._first_id else None

    def _tracked(self, content: Element, tag: str) -> Element:
        run = etree.Element(W + "r")
        run.append(content)
        if tag == "del":
            return self._deleted(run)
        insertion = self._mark("ins")
        insertion.append(run)
        return insertion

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
        if origin.tag in NOTES and (part := self._package.related(self._package.main, NOTES[origin.tag])):
            copied.set(W + "id", self._move_note(part, origin.get(W + "id")))
        return copied

    def _move_note(self, part: str, old_id: str) -> str:
        """A note has one reference, so a moved reference deletes its note and inserts a copy."""
        if part not in self._trees:
            self._trees[part] = self._package.xml(part)
            self._notes[part] = {note.get(W + "id"): note for note in self._trees[part]}
        old = self._notes[part].get(old_id)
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


def demote(paragraph: Element, style: str | None) -> None:
    """Make a new paragraph that was copied from a title a subtitle or, in a file without that style, ordinary text."""
    etree.strip_elements(paragraph, *(W + tag for tag in ("pStyle", "outlineLvl", "pageBreakBefore", "sz", "szCs")))
    if style:
        _properties(paragraph).insert(0, etree.Element(W + "pStyle", {W + "val": style}))


def _keep_apart(body: Element) -> None:
    """LibreOffice joins like changes around a paragraph mark, and the mark with them, unless their dates differ."""
    following: Element = None
    for paragraph in reversed(list(body.iter(W + "p"))):
        marks = [run.getparent() for run in paragraph.iter(W + "r")]
        own = paragraph.findall(f"{W}pPr/{W}rPr/*[@{W}author]")
        last = marks[-1] if marks else None
        if last is not None and last.get(W + "author") == AUTHOR and following is not None:
            is_between = all(mark.tag != last.tag for mark in own)
            if is_between and (last.tag, last.get(W + "date")) == (following.tag, following.get(W + "date")):
                last.set(W + "date", next(date for date in _DATES if date != last.get(W + "date")))
        following = next(iter([*marks, *own]), None)


def _has_last_mark(paragraph: Element) -> bool:
    """Word cannot track the mark that ends a body, a cell or a section, nor join a paragraph to a table."""
    return not is_paragraph(block_beside(paragraph)) or paragraph.find(f"{W}pPr/{W}sectPr") is not None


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
