"""Cross-checks of the tree against tags, word order and punctuation. A wrong tree makes a broken sentence."""

import re
from itertools import takewhile

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.clauses import antecedent
from framing.analysis.dates import is_time
from framing.analysis.referents import is_indefinite
from framing.grammar.inflection import inflect
from framing.operators.voice.layout import Layout
from framing.operators.voice.wholeness import is_noun_phrase
from framing.parse.tree import BREAKS, FINITE_TAGS, RELATIVE_TAGS, Role, Token, has_verb
from framing.patterns.cue import refuse_if

_CLAUSE_OPENERS = ("IN", "WRB", "WP", "WDT", "WP$")
_PRONOUNS = ("it", "he", "she", "they")
_ADVERBIAL_OPENERS = ("IN", "RB", "RBR", "TO", "WRB", "CC", "RP")


def check_soundness(layout: Layout) -> None:
    verb, article = layout.verb, layout.article
    refuse_if(any(token.text == "?" and not token.quoted for token in verb.sentence.tokens), "question")
    named = verb.text != verb.lower and not verb.sentence.styled
    refuse_if(
        named or not is_noun_phrase(layout.subject, layout) or not is_noun_phrase(layout.other, layout), "unclear"
    )
    refuse_if(not _agrees(layout) or is_time(layout.doer.head, article.book), "unclear")
    refuse_if(_hides_tense(layout), "verb-group")
    refuse_if(not _starts_cleanly(layout) or not _ends_cleanly(layout), "unclear")
    refuse_if(
        _swallows_message(layout) if verb.lemma in article.book.lists["verb.telling"] else _may_run_on(layout),
        "unclear",
    )


def _hides_tense(layout: Layout) -> bool:
    """The bare verb of "requires that people buy it" has none, and that of "their jobs put them" may be either."""
    verb, book = layout.verb, layout.article.book
    if layout.group.auxiliaries or verb.lower != verb.lemma:
        return False
    if verb.role is Role.COMPLEMENT_CLAUSE and verb.head and verb.head.lemma in book.lists["verb.demanding"]:
        return True
    others = {token.tag for token in verb.sentence.tokens if token is not verb and not token.quoted}
    in_present = bool(others & {"VBZ", "VBP"}) and "VBD" not in others
    in_past = "VBD" in others and not others & {"VBZ", "VBP"} and inflect(verb.lemma, "VBD", book) == verb.lower
    clashes = in_present if verb.tag == "VBD" else in_past
    return clashes and agreement_of(layout.subject.head, book) is not Agreement.SINGULAR


def _swallows_message(layout: Layout) -> bool:
    """Whether the supposed listener holds what was told, or is its subject: "warned it may be too late"."""
    following = [token for token in layout.tail if token.tag != "RB"][:1]
    return any(token.tag in FINITE_TAGS for token in (*layout.other.tokens, *following))


def _agrees(layout: Layout) -> bool:
    """A subject that does not agree with its verb is not the subject, or the verb is a noun."""
    first = (layout.group.auxiliaries or [layout.verb])[0]
    head = layout.subject.head
    if head.tag in RELATIVE_TAGS or head.is_proper or head.lemma in layout.article.book.lists["noun.organization"]:
        return True
    agreement = agreement_of(head, layout.article.book)
    if first.tag == "VBZ" or first.lower == "was":
        return agreement is not Agreement.PLURAL
    return agreement is not Agreement.SINGULAR or not (first.tag == "VBP" or first.lower == "were")


def _starts_cleanly(layout: Layout) -> bool:
    verb, book = layout.verb, layout.article.book
    before = verb.sentence.tokens[: layout.subject.tokens[0].index]
    if verb.role in (Role.OTHER, Role.APPOSITIVE, Role.OPEN_CLAUSE):
        return False
    if verb.role is Role.COMPLEMENT_CLAUSE and verb.head and verb.head.index > verb.index:
        parted = any(token.text in (";", ":") for token in verb.sentence.tokens[verb.index : verb.head.index])
        if not parted and verb.head.lemma not in book.lists["verb.clause_taking"]:
            return False
    if verb.role is Role.ADVERBIAL_CLAUSE and not before and layout.group.tense == "present":
        return False
    if layout.link:
        return True
    if layout.is_relative or layout.other_is_fronted:
        return verb.role is Role.RELATIVE_CLAUSE
    if not before:
        return True
    # "were ostensibly veterans"
    if len(before) > 1 and before[-1].tag == "RB" and before[-2].lemma == "be" and before[-1].lower.endswith("ly"):
        return False
    last = before[-1]
    if last.text in (";", ":") or last.quoted:
        return True
    if last.tag == "CC":
        # "Holt and Vane signed", with Holt given to an earlier verb
        partner = before[-2] if len(before) > 1 else last
        alike = partner.tag == layout.subject.head.tag and layout.subject.tokens[0].tag != "DT" and partner.is_noun
        joins = (verb.role is Role.CONJUNCT and not alike) or partner.text == ","
        return len(before) == 1 or (joins and any(token.tag in FINITE_TAGS for token in before))
    if last.text == ",":
        return before[0].tag in _ADVERBIAL_OPENERS or _has_clause_or_time(before, layout)
    if last.is_verb:
        return last.lemma in book.lists["verb.clause_taking"] and verb.role is Role.COMPLEMENT_CLAUSE
    # "yet that state also has"
    if last.lower == "that" and layout.subject.tokens[0].tag == "NN" and layout.subject.head.tag == "NN":
        return len(before) > 1 and (before[-2].is_verb or before[-2].is_noun)
    if last.tag in _CLAUSE_OPENERS:
        return last.lower in book.lists["voice.subordinators"] or last.tag == "WRB" or _follows_preposition(last)
    reports = verb.head is not None and verb.head.lemma in book.lists["verb.clause_taking"]
    told = reports and verb.role is Role.COMPLEMENT_CLAUSE and last.is_noun
    # "said the plan of his rival Ida Holt would"
    is_title = last.tag == "NN" and layout.subject.tokens[0].is_proper and not is_time(last, book)
    told = told and not is_title
    ends_phrase = last in layout.front and layout.front[0].tag == "IN" and layout.subject.tokens[0].tag in ("DT", "PRP")
    return last.tag == "RB" or last.text == ")" or is_time(last, book) or told or ends_phrase


def _follows_preposition(pronoun: Token) -> bool:
    """ "for which" """
    return pronoun.lower in ("which", "whom") and pronoun.role is Role.PREPOSITION_OBJECT


def _has_clause_or_time(before: list[Token], layout: Layout) -> bool:
    return any(token.is_verb or token.quoted or is_time(token, layout.article.book) for token in before)


def _ends_cleanly(layout: Layout) -> bool:
    rest, lists = layout.rest, layout.article.book.lists
    # The parser split the stop from an abbreviation.
    if rest and rest[0].text == "." and re.fullmatch(r"(\w\.)+\w", layout.last.text) and layout.last.text[-1].isalpha():
        return False
    if not rest or rest[0].text in (".", "!", ";") or layout.relative:
        return True
    first = rest[0]
    if _has_stray_verb(layout) or _continues_phrase(first, layout):
        return False
    # "the rule that the court said should apply"
    if layout.other_is_fronted and first.tag in FINITE_TAGS:
        is_subject = antecedent(layout.other.head).role in (Role.SUBJECT, Role.PASSIVE_SUBJECT)
        return is_subject and layout.verb.lemma not in lists["verb.speech"]
    if first.tag in FINITE_TAGS and not layout.is_relative:
        return False
    # "the guns that they love to deride"
    if layout.other_is_fronted and first.tag == "TO" and first.head and first.head.is_verb:
        return first.head is layout.verb or first.head.child(Role.OBJECT) is not None
    if first.text == ",":
        return len(rest) < 2 or _may_follow_comma(rest[1], layout)
    if first.tag == "CC":
        return _joins_clauses(first, layout)
    if first.text in BREAKS or first.text == "-":
        return layout.verb.lemma in lists["verb.telling"] and first.text == ":"
    if layout.other_is_fronted or layout.verb.lemma in lists["verb.telling"] or first not in layout.tail:
        return first.tag not in ("NN", "NNS", "NNP", "POS", "VBN", "VBG") or first in layout.tail
    if first.tag in RELATIVE_TAGS or first.lower in ("than", "like", "such", "including", "per"):
        return False
    if first.lower == "that":
        return layout.other.head.lemma in lists["voice.nouns_with_content"] or layout.group.passive
    if first.tag in _ADVERBIAL_OPENERS or first.lower in lists["voice.prepositional_participles"]:
        return True
    top = next((word for word in (first, *first.ancestors()) if word.head is layout.last_verb), first)
    if first.tag == "VBG":
        announces = layout.other.head.lemma in lists["voice.nouns_with_content"] and is_indefinite(layout.other.head)
        return announces and (layout.subject.head.is_proper or layout.subject.head.tag in ("PRP", "NNS"))
    is_complement = layout.takes_two and not first.is_verb and (not layout.group.passive or first.tag == "DT")
    return (
        is_complement
        or is_time(top, layout.article.book)
        or is_time(first.head, layout.article.book)
        or top.tag == "RB"
    )


def _continues_phrase(first: Token, layout: Layout) -> bool:
    """A noun straight after a noun, or "first announced" and the like, is more of the same phrase."""
    book = layout.article.book
    after = first.neighbor(1)
    if first.tag == "RB" and after and after.tag in ("VBN", "VBD") and after not in layout.verb.ancestors():
        return True
    if first.tag == "VBN" and first.lower not in book.lists["voice.prepositional_participles"]:
        return not layout.other_is_fronted
    if first.text == "," and _is_name_alone(layout.rest[1:]):
        return True
    if first.text == "," and first.word_at(1) == "also" and first.word_at(2) in ("called", "known", "named"):
        return True
    if not ((first.is_noun or first.text.istitle()) and layout.last.is_noun) or is_time(first, book):
        return False
    takes_two = layout.takes_two and not layout.group.passive
    return not takes_two and layout.verb.lemma not in book.lists["verb.telling"]


def _is_name_alone(tokens: list[Token]) -> bool:
    """A name with no verb after it describes the phrase before its comma."""
    name = list(takewhile(lambda token: token.is_proper or token.text == "-", tokens))
    return bool(name) and name[-1].word_at(1) in (",", ".", "") and name[-1].role is not Role.SUBJECT


def _may_run_on(layout: Layout) -> bool:
    """Whether some later words, which the tree gives to the verb, may belong to the phrase that is to move."""
    lists, other, near = layout.article.book.lists, layout.other, layout.near
    after = layout.rest[len(near) :]
    if layout.other_is_fronted or layout.relative or not layout.rest:
        return False
    if has_verb(other.tokens) and not other.needs_closing_comma:
        outer = any(token.lower in lists["voice.outer_prepositions"] and not token.quoted for token in other.tokens)
        if outer or layout.rest[0].tag == "WRB":
            return True
    opens_phrase = layout.rest[0].tag in ("IN", "TO", "RB") and layout.rest[0].role is not Role.SUBORDINATOR
    if opens_phrase and layout.rest[0] in layout.tail and has_verb(other.tokens):
        return True
    if has_verb(other.tokens) and is_time(other.tokens[-1], layout.article.book) and not other.needs_closing_comma:
        return True
    if (
        layout.last.lemma in lists["time.words"]
        and layout.rest[0].lower in ("before", "after")
        and len(other.tokens) > 3
    ):
        return True
    # "will build a hospital to treat patients, which it aims to open"
    if any(t.lower == "which" and t.word_at(-1) == "," and t.word_at(1) in _PRONOUNS for t in layout.tail[1:]):
        return True
    # "sent a letter asking for help to the mayor"
    holds_receiver = any(token.lower == "to" and token.role is Role.PREPOSITION for token in other.tokens)
    if layout.verb.lemma in lists["verb.giving"] and has_verb(other.tokens) and holds_receiver:
        return True
    if near and near[0].lower in lists["voice.adverbs_of_state"] and len(near) > 1:
        return True
    if (
        any(token.lower == "of" and token.head is layout.last_verb for token in layout.tail[1:])
        and layout.verb.lemma not in lists["verb.with.of"]
    ):
        return True
    compares = any(token.lower in lists["voice.comparing"] or token.tag == "JJR" for token in other.head.children)
    clause = takewhile(lambda token: token.text not in BREAKS, layout.tail)
    if compares and any(
        token.lower in ("to", "as", "than", "from") and token.role is not Role.AUXILIARY for token in clause
    ):
        return True
    # "issued a warning for the coast and a watch for the hills"
    conjuncts = [
        token for token in layout.tail if token.role is Role.CONJUNCT and not token.is_verb and not token.quoted
    ]
    parallel = (token for token in conjuncts if token.child(Role.PREPOSITION) or token.word_at(1) == "for")
    if any(token in near and not token.is_proper for token in parallel):
        return True
    if other.head.child(Role.NUMBER) and any(token.child(Role.NUMBER) for token in conjuncts):
        return True
    if any(token.head is layout.last_verb for token in conjuncts):
        return True
    if len(after) > 2 and after[0].text == "," and near:
        counted = other.head.child(Role.NUMBER) is not None and after[1].is_proper
        describes = after[1].tag == "DT" and (after[1] in layout.tail or _opens_appositive(after[1]))
        return counted or describes or after[1].tag in ("VBN", "WP") or after[1].lower in ("including", "such")
    return bool(after) and after[0].text == ":" and bool(near)


def _opens_appositive(determiner: Token) -> bool:
    return determiner.head is not None and determiner.head.role not in (Role.SUBJECT, Role.PASSIVE_SUBJECT)


def _has_stray_verb(layout: Layout) -> bool:
    """In "ruled the ban is void", the ban is no object: a tensed verb follows with nothing to introduce it."""
    lists = layout.article.book.lists
    if layout.verb.lemma in lists["verb.telling"]:
        return False
    takes_clause = layout.verb.lemma in lists["verb.clause_taking"] and not layout.group.passive
    if not takes_clause and layout.verb.role is not Role.ROOT:
        return False
    for token in layout.rest:
        if token.quoted:
            continue
        if token.tag.startswith("W") or token.text in (";", ":") or token.role is Role.SUBORDINATOR:
            return False
        if token.tag == "VBG" and token.lemma in lists["verb.clause_taking"]:
            return False
        if token.text == "," and layout.verb.role is Role.ADVERBIAL_CLAUSE and token not in layout.tail[:-1]:
            return False
        if takes_clause and token.lower == "to" and token.word_at(1) in ("be", "have"):
            return True
        if token.tag in FINITE_TAGS:
            clause = token.head if token.role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY) and token.head else token
            is_tag = clause.lemma in lists["verb.speech"] and layout.verb.role is not Role.ROOT
            if clause.role is Role.CONJUNCT:
                return not any(word.tag == "CC" and word.index < token.index for word in layout.rest)
            return not is_tag and clause.role not in (Role.RELATIVE_CLAUSE, Role.ADVERBIAL_CLAUSE)
    return False


def _may_follow_comma(token: Token, layout: Layout) -> bool:
    """A noun or a "which" here says more about the phrase that is to move away."""
    lists = layout.article.book.lists
    if token.tag == "CC":
        return _joins_clauses(token, layout)
    if token not in layout.tail and layout.verb.role is not Role.ROOT:
        word = token.neighbor(token.tag == "RB") or token
        describes = any(
            above.role is Role.APPOSITIVE for above in (word, *word.ancestors()) if above.index >= word.index
        )
        return word.tag not in (*RELATIVE_TAGS, "VBN", "VBG") and not describes
    if token.quoted or token.lower in ('"', "'"):
        return layout.verb.lemma in lists["verb.telling"]
    if layout.verb.lemma in lists["verb.telling"] and layout.other.needs_closing_comma:
        return token.tag in ("DT", "PRP", "PRP$", "IN")
    if token.tag == "VBG":
        return token.lower != "including"
    return token.lower in lists["voice.after_comma"] and token.word_at(1) not in ("which", "whom", "well")


def _joins_clauses(conjunction: Token, layout: Layout) -> bool:
    """Whether the "and" leads to another verb, and not to more of the object."""
    following = conjunction.sentence.tokens[conjunction.index + 1 :]
    if conjunction.word_at(1) == "that" and not any(
        t.lower == "that" for t in conjunction.sentence.tokens[: conjunction.index]
    ):
        return False
    joins_verbs = conjunction.head is not None and conjunction.head.is_verb
    return joins_verbs and any(token.is_verb and token.role in (Role.CONJUNCT, Role.ROOT) for token in following)
