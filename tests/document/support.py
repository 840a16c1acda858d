"""Hand-built rewrites, and small Word files."""

import io
import re
import zipfile
from pathlib import Path

from lxml import etree

from framing.document.edits import Lift, Move, Retitle
from framing.document.model import BlockKind, Segment, Span
from framing.document.placing import apply_placements
from framing.document.render import render

EXAMPLES = Path(__file__).parents[2] / "examples"
W = "{http://schemas.openxmlformats.org/wordprocessingml/2006/main}"
NAMESPACE = f'xmlns:w="{W[1:-1]}"'
SEPARATORS = "".join(
    f'<w:footnote w:type="{kind}" w:id="{number}"><w:p><w:r><w:{kind}/></w:r></w:p></w:footnote>'
    for number, kind in ((-1, "separator"), (0, "continuationSeparator"))
)


def copy(document, start, end):
    return Segment(document.text[start:end], Span(start, end), True)


def unchanged(document):
    return [copy(document, 0, len(document.text))]


def rewrite(document, old, *pieces):
    """Replace the first `old`. A piece is new text, [text to copy], or (word, its new spelling)."""
    start = document.text.index(old)
    end = start + len(old)
    segments = [copy(document, 0, start)]
    for piece in pieces:
        if isinstance(piece, str):
            segments.append(Segment(piece, Span(start, end), False))
        else:
            at = document.text.index(piece[0], start)
            span = Span(at, at + len(piece[0]))
            segments.append(copy(document, *span) if isinstance(piece, list) else Segment(piece[1], span, False))
    return [segment for segment in (*segments, copy(document, end, len(document.text))) if segment.text]


def reorder(document, *order):
    """Put the paragraphs in a new order."""
    spans = [block.span for block in document.blocks if block.kind is BlockKind.PARAGRAPH]
    return _fill(document, {span: [copy(document, *spans[n])] for span, n in zip(spans, order, strict=True)})


def shuffle(document, random):
    """A random rewrite of the kinds that the engine makes."""
    sections = {}
    for block in document.blocks:
        if block.editable:
            sections.setdefault(block.section, []).append(block.span)
    filled = {}
    for spans in sections.values():
        for place, span in zip(spans, random.sample(spans, len(spans)), strict=True):
            filled[place] = _shuffle_words(document, span, random)
    return _fill(document, filled)


def _shuffle_words(document, span, random):
    words = [Span(*match.span()) for match in re.compile(r"\w+").finditer(document.text, *span)]
    free = [word for word in words if not any(word.overlaps(other) for other in document.protected)]
    chosen = sorted(random.sample(free, min(len(free), random.randrange(4))))
    filled = {}
    for place, word in zip(chosen, random.sample(chosen, len(chosen)), strict=True):
        filled[place] = [random.choice([copy(document, *word), Segment("R&D <é*>", word, False)])]
    return _fill(document, filled, span)


def _fill(document, filled, span=None):
    position, end = span or (0, len(document.text))
    segments = []
    for place in sorted(filled):
        segments += [copy(document, position, place.start), *filled[place]]
        position = place.end
    return [segment for segment in (*segments, copy(document, position, end)) if segment.text]


def span_of(document):
    """A function that gives the span of the first of some words."""
    return lambda words: Span(start := document.text.index(words), start + len(words))


def placed(document, placements, edits=()):
    def segments_of(span):
        if not any(span.contains(edit.span) for edit in edits):
            return [copy(document, *span)]
        return [Segment(cell.text, cell.span, cell.copied) for cell in render(document.text, span, edits)]

    return apply_placements(document, placements, segments_of)


def random_placements(document, random):
    paragraphs = [block for block in document.blocks if block.kind is BlockKind.PARAGRAPH]
    sentence = re.compile(r"\S.*?(?:\.(?= )|$)")
    sentences = [Span(*each.span()) for block in paragraphs for each in sentence.finditer(document.text, *block.span)]
    lifted = random.sample(sentences, min(random.randrange(4), len(sentences)))
    placements = [Lift(span, random.choice(random.choice(paragraphs).span)) for span in lifted]
    for section in sorted({block.section for block in paragraphs}) if random.random() < 0.5 else ():
        spans = [block.span for block in paragraphs if block.section == section]
        placements += map(Move, random.sample(spans, len(spans)), spans)
    if document.blocks[0].kind is BlockKind.HEADLINE and random.random() < 0.5:
        placements.append(Retitle(document.blocks[0].span, "Chair Speaks Out", keeps_old=random.random() < 0.5))
    return placements


def text_of(segments):
    return "".join(segment.text for segment in segments)


def blocks(document):
    return [(block.kind.value, document.text[slice(*block.span)]) for block in document.blocks]


def covered(document, spans):
    return [document.text[slice(*span)] for span in spans]


def run(text, properties=""):
    return f'<w:r><w:rPr>{properties}</w:rPr><w:t xml:space="preserve">{text}</w:t></w:r>'


def paragraph(content, properties=""):
    return f"<w:p><w:pPr>{properties}</w:pPr>{content if content.startswith('<') else run(content)}</w:p>"


def note_mark(number):
    return f'<w:r><w:footnoteReference w:id="{number}"/></w:r>'


def notes(*texts):
    return "".join(f'<w:footnote w:id="{n}">{paragraph(text)}</w:footnote>' for n, text in enumerate(texts, 1))


def simple_link(text, address):
    return f'<w:fldSimple w:instr=" HYPERLINK &quot;{address}&quot; ">{run(text)}</w:fldSimple>'


def drop_cap(letter):
    frame = '<w:framePr w:dropCap="drop" w:lines="3" w:wrap="around" w:vAnchor="text" w:hAnchor="text"/>'
    return paragraph(run(letter, '<w:sz w:val="96"/>'), frame)


def word_file(body, footnotes=None, styles=""):
    """The example Word file with another body."""
    with zipfile.ZipFile(EXAMPLES / "article.docx") as example:
        parts = {name: example.read(name) for name in example.namelist()}
    parts["word/document.xml"] = f"<w:document {NAMESPACE}><w:body>{body}<w:sectPr/></w:body></w:document>"
    parts["word/styles.xml"] = parts["word/styles.xml"].replace(b"</w:styles>", f"{styles}</w:styles>".encode())
    if footnotes:
        kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships/footnotes"
        relation = f'<Relationship Id="rId2" Type="{kind}" Target="footnotes.xml"/></'.encode()
        content = "application/vnd.openxmlformats-officedocument.wordprocessingml.footnotes+xml"
        override = f'<Override PartName="/word/footnotes.xml" ContentType="{content}"/></'.encode()
        parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(b"</", override)
        parts["word/_rels/document.xml.rels"] = parts["word/_rels/document.xml.rels"].replace(b"</", relation)
        parts["word/footnotes.xml"] = f"<w:footnotes {NAMESPACE}>{SEPARATORS}{footnotes}</w:footnotes>"
    data = io.BytesIO()
    with zipfile.ZipFile(data, "w", zipfile.ZIP_DEFLATED) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def part(data, name="word/document.xml"):
    return etree.fromstring(zipfile.ZipFile(io.BytesIO(data)).read(name))


def resolved(data, accept):
    """Each paragraph's properties, and its characters with theirs, once all changes are accepted or rejected."""
    dropped = W + ("del" if accept else "ins")
    paragraphs, characters = [], []
    for element in part(data).iter(W + "p"):
        for each in element.iter(W + "r"):
            if next(each.iterancestors(dropped), None) is None:
                look = _tags(each.find(W + "rPr")) + [link.tag for link in each.iterancestors(W + "hyperlink")]
                for child in each.xpath("*[local-name()!='rPr']"):
                    is_text = child.tag in (W + "t", W + "delText")
                    characters += [(c, look) for c in (child.text if is_text else [_name(child)])]
        if element.find(f"{W}pPr/{W}rPr/{dropped}") is None:
            earlier = None if accept else element.find(f"{W}pPr/{W}pPrChange/{W}pPr")
            paragraphs.append((_tags(element.find(W + "pPr") if earlier is None else earlier), characters))
            characters = []
    assert not characters
    return paragraphs


def resolved_text(data, accept):
    return ["".join(character for character, _ in characters) for _, characters in resolved(data, accept)]


def _name(element):
    return "{" + element.tag.removeprefix(W).replace("delI", "i") + "}"


def _tags(properties):
    tags = [] if properties is None else [child.tag.removeprefix(W) for child in properties]
    return [tag for tag in tags if tag not in ("rPr", "pPrChange")]
