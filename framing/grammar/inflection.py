"""Inflect a word or a phrase, in the article's own spelling."""

from framing.analysis.clauses import clause_of
from framing.parse.tree import AUXILIARIES, SUBJECTS, Role, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import spellings_of

VERB_TAGS = ("VB", "VBP", "VBZ", "VBD", "VBN", "VBG")


def inflect(phrase: str, tag: str, book: Rulebook, british: bool = False) -> str:
    """A verb inflects its first word ("gunned down"), a noun its head ("tax grabs", "acts of war")."""
    if fixed := book.maps["inflections"].get(f"{phrase} {tag}"):
        return fixed
    words = respell(phrase, book, british).split()
    links = (index for index, word in enumerate(words) if index and word in book.lists["inflection.links"])
    head = 0 if tag.startswith("VB") else next(links, len(words)) - 1
    prefix, hyphen, stem = words[head].rpartition("-")
    words[head] = prefix + hyphen + _inflect_word(stem, tag, book, british)
    return " ".join(words)


def _inflect_word(lemma: str, tag: str, book: Rulebook, british: bool) -> str:
    if fixed := book.maps["inflections"].get(f"{lemma} {tag}"):
        return fixed
    spellings = spellings_of(lemma, tag)
    doubled = [spelling for spelling in spellings if lemma.endswith("l") and spelling.startswith(lemma + "l")]
    return doubled[0] if british and doubled else spellings[0]


def respell(phrase: str, book: Rulebook, british: bool) -> str:
    """The lexicons are American."""
    if not british:
        return phrase
    table = book.maps["spelling.british"]
    return " ".join("-".join(table.get(part, part) for part in word.split("-")) for word in phrase.split())


def true_tag(verb: Token) -> str:
    """The tagger confuses a regular verb's two past forms, which an irregular replacement would expose."""
    # "raised fares and *cut* jobs"
    joined = verb.head if verb.role is Role.CONJUNCT and not verb.child(*AUXILIARIES) else None
    if verb.tag == "VB" and joined and joined.tag == "VBD" and not joined.child(Role.OPEN_CLAUSE):
        return "VBD"
    if verb.tag not in ("VBD", "VBN"):
        return verb.tag
    # A headline's "hit out" is in the present.
    if verb.tag == "VBD" and verb.lower == verb.lemma and verb.sentence.in_headline:
        return "VBP"
    lead = verb
    own_parts = (*SUBJECTS, *AUXILIARIES)
    while lead.role is Role.CONJUNCT and lead.head and lead.head.is_verb and not lead.child(*own_parts):
        lead = lead.head
    clause = clause_of(lead)
    if any(auxiliary.lemma in ("have", "be", "get") for auxiliary in clause.auxiliaries):
        # "was fired and sued the firm"
        return "VBD" if lead is not verb and clause.passive and verb.child(Role.OBJECT) else "VBN"
    return "VBN" if clause.passive or lead.role is Role.NOUN_CLAUSE else "VBD"
