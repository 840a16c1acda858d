"""Footnotes and endnotes."""

from itertools import count

from framing.document.docx_package import Element, W

# The tag of a reference, and the name of the part that holds its note.
NOTES = {W + "footnoteReference": "footnotes", W + "endnoteReference": "endnotes"}


def renumber(body: Element, reference_tag: str, notes: Element) -> None:
    """Sort and number the notes as their references come. LibreOffice pairs the two by order, and not by id."""
    ordinary = {note.get(W + "id"): note for note in notes if note.get(W + "type", "normal") == "normal"}
    separators = {note.get(W + "id") for note in notes} - ordinary.keys()
    references = [reference for reference in body.iter(reference_tag) if reference.get(W + "id") in ordinary]
    order = dict.fromkeys([*(reference.get(W + "id") for reference in references), *ordinary])
    numbers = dict(zip(order, (str(number) for number in count(1) if str(number) not in separators), strict=False))
    for reference in references:
        reference.set(W + "id", numbers[reference.get(W + "id")])
    for old, new in numbers.items():
        if old is not None:
            ordinary[old].set(W + "id", new)
            notes.append(ordinary[old])
