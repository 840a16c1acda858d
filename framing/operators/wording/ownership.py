"""Whether a loaded word is the reporter's, or somebody else's."""

from framing.analysis.article import Article
from framing.analysis.referents import is_definite
from framing.analysis.reports import Mode, Report
from framing.analysis.senses import Use
from framing.parse.tree import SUBJECTS, Role, Token
from framing.rulebook.model import Rulebook

PREDICATES = (Role.PREDICATE, Role.OBJECT_PREDICATE)
# In steps up the tree from a noun: "tired of X" takes two, and "demanded an end to X" three.
_REACH = 3


def is_anothers(use: Use, article: Article) -> bool:
    """That someone holds an opinion is a fact, so a verdict, a wish or a partisan's paraphrased word is theirs."""
    report, head = report_of(use, article), use.head
    if report is None:
        return use.entry.pos == "adjective" and use.entry.lean < 0 and _is_held_against(use, article.book)
    partisan = report.speaker is not None and report.speaker.lemma in article.book.lists["report.partisans"]
    predicated = use.entry.pos == "adjective" and head is not None and head.role in PREDICATES
    is_finding = report.verb is not None and report.verb.lemma in article.book.lists["report.finding"]
    predicated = predicated or (is_finding and use.entry.lean < 0 and use.entry.pos in ("adjective", "adverb"))
    return bool(use.predicative or predicated or partisan or report.mode is not Mode.PARAPHRASED or use.entry.optional)


def is_likely_anothers(use: Use, article: Article) -> bool:
    """In other paraphrase, an attack, a manner or a new judgment probably is; so is "condemned the *cruel* cuts"."""
    entry, head = use.entry, use.head
    if entry.pos == "adjective" and head:
        if report_of(use, article):
            return entry.lean < 0 or (entry.lean > 1 and head.role is Role.OBJECT and not is_definite(head))
        return abs(entry.lean) > 1 and is_reacted_to(head, entry.lean, article.book)
    if entry.pos == "noun" and entry.lean < -1 and is_reacted_to(use.word, entry.lean, article.book):
        return True
    is_manner = entry.pos == "adverb" and use.shapes != {"sentence"} and abs(entry.lean) == 1
    return bool(report_of(use, article)) and entry.pos != "quantity" and (is_manner or entry.lean < -1)


def report_of(use: Use, article: Article) -> Report | None:
    """The report that holds the word, unless the word is the reporter's way to introduce it, or nobody speaks."""
    report = article.reports.of(use.word)
    if report is None or use.entry.pos == "speech" or report.verb in use.tokens:
        return None
    return None if report.speaker and report.speaker.lemma in article.book.lists["lexical.mute_subjects"] else report


def is_reacted_to(noun: Token, side: float, book: Rulebook) -> bool:
    """Whether the noun is what its verb praises (side > 0) or blames."""
    if noun.role not in (Role.OBJECT, Role.PREPOSITION_OBJECT):
        return False
    verb = noun.head.head if noun.head and noun.head.lower in book.lists["lexical.reacting_prepositions"] else noun.head
    if verb is None or any(child.lower == "as" for child in verb.children):
        return False
    return verb.lemma in book.lists["lexical.praising" if side > 0 else "lexical.blaming"]


def _is_held_against(use: Use, book: Rulebook) -> bool:
    """Whether it says what somebody dreads or tells of, or why somebody is blamed: "censured for *rude* remarks"."""
    lists, above = book.lists, list(use.head.ancestors()) if use.head and use.head.role not in SUBJECTS else []
    if any(word.lemma in lists["lexical.minding"] and word.index < use.word.index for word in above[:_REACH]):
        return True
    before = [token.lower for token in use.word.sentence.tokens[: use.word.index]]
    if ":" in before and not lists["lexical.verdicts"].isdisjoint(before[: before.index(":")]):
        return True
    link = next((word for word in above[:_REACH] if word.lower in ("for", "over")), None)
    earlier = use.word.sentence.tokens[: link.index] if link else []
    is_blamed = any(word.lemma in lists["lexical.known_for"] | lists["report.verdict_nouns"] for word in earlier)
    return is_blamed and use.head is not None and not is_definite(use.head)
