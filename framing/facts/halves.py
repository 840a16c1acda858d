"""The two claims of a headline such as "Holt Opens Pier, Says Fares Will Fall", each as a headline of its own."""

import re
from collections.abc import Iterator

from framing.document.model import Span
from framing.facts.context import Concordance
from framing.facts.terms import Sort, Term, read_line
from framing.parse.quotations import find_quotations
from framing.rulebook.morphology import is_third_person

_JOINT = re.compile(r"[;,:] ")
# In words. "Holt Lied, Says Lund" has a source, and no second claim.
_FEWEST = 3


def halves_in(text: str, original: Concordance) -> Iterator[tuple[str, str]]:
    """Each way to read it so. After a comma or a colon, the second half has the subject of the first."""
    quotations = [Span(*found) for found in find_quotations(text, Span(0, len(text)))]
    for joint in _JOINT.finditer(text):
        first, second = text[: joint.start()], text[joint.end() :]
        if any(span.contains(Span(*joint.span())) for span in quotations) or len(first.split()) < _FEWEST:
            continue
        if joint[0] == "; ":
            yield first, second
        elif subject := _subject_of(first, original):
            terms = read_line(second, original.article, original.article.sentences[0]).terms
            if joint[0] == ": " and all(term.quoted for term in terms):
                yield first, f"{subject}: {second}"
            elif joint[0] == ", " and len(terms) >= _FEWEST and _is_verb(terms[0], original):
                yield first, f"{subject} {second}"


def _subject_of(half: str, original: Concordance) -> str:
    terms = read_line(half, original.article, original.article.sentences[0]).terms
    verb = next((term for term in terms[1:] if _is_verb(term, original)), None)
    subject = half[: verb.span.start].rstrip() if verb else ""
    # The old headline's "Orby Mayor" is somebody whom the body names.
    old = (each for each in original.article.headline[:1] if subject and each.text.lower().startswith(subject.lower()))
    ends = (token for each in old for token in each.tokens if token.end - each.span.start == len(subject))
    return next((actor.name for token in ends if (actor := original.article.holders.headliners.get(token))), subject)


def _is_verb(term: Term, original: Concordance) -> bool:
    """A headline cannot be parsed, so this goes by the word's ending and by its use in the article."""
    uses = [use for use in original.uses.get(term.key, ()) if not use.line.place.in_headline]
    if term.quoted or (uses and all(use.sort is Sort.NAME for use in uses)):
        return False
    return is_third_person(term.lower) or term.sort is Sort.MODAL or (bool(uses) and all(use.is_verb for use in uses))
