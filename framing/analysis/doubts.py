"""Distrust of the parser: where its tree disagrees with tags, word order or punctuation.

None of this is about English, and none of it is asked of a trusted parser.
"""

from itertools import takewhile

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.clauses import Clause
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase
from framing.parse.tree import AUXILIARIES, BREAKS, FINITE_TAGS, RELATIVE_TAGS, SUBJECTS, Role, Token, has_verb
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_noun, is_verb

_HEAD_TAGS = ("NN", "PRP", "CD", "WP", "WDT")
_ADVERBIAL_OPENERS = ("IN", "RB", "RBR", "TO", "WRB", "CC", "RP")
_INNER_CLAUSES = (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.COMPLEMENT_CLAUSE)


def has_doubtful_inside(phrase: Phrase, book: Rulebook) -> bool:
    """Whether the words may be no noun phrase, or more than one."""
    words = [token for token in phrase.tokens if not token.quoted]
    if not words:
        return False
    return (
        _has_no_noun(phrase.head, book)
        or _has_odd_start(phrase)
        or _has_odd_ending(phrase, book)
        or _is_broken_list(phrase.head, words)
        or any(_is_loose_verb(token, words) or _is_loose_appositive(token) for token in words)
    )


def _has_no_noun(head: Token, book: Rulebook) -> bool:
    lists = book.lists
    if head.quoted or head.lower in lists["voice.standalone_words"]:
        return False
    # "the poor"
    if head.tag == "JJ" and head.word_at(-1) == "the":
        return head.lower not in lists["phrase.adjectives_for_people"]
    return not head.tag.startswith(_HEAD_TAGS)


def _has_odd_start(phrase: Phrase) -> bool:
    first = phrase.tokens[0]
    return first.tag in ("IN", "CC", "TO") and first.role not in (Role.NUMBER_MODIFIER, Role.ADVERB, Role.CONJUNCTION)


def _has_odd_ending(phrase: Phrase, book: Rulebook) -> bool:
    head = phrase.head
    after = [token for token in phrase.tokens if token.index > head.index and not token.quoted]
    if not after:
        return False
    if after[-1].tag in ("JJ", "JJR", "RB", "RBR") and after[-1] is phrase.tokens[-1] and not has_verb(after):
        return after[-1].lower not in book.lists["voice.after_nouns"]
    resumed = (t for t in after if t.tag in ("IN", "JJ") and t.word_at(-1) == "," and t.word_at(1) != "which")
    if any(t.lower != "such" and t.text.islower() and (t.tag == "IN" or t.word_at(1) == "than") for t in resumed):
        return True
    # A "which" whose verb is missing.
    return any(token.tag.startswith("W") for token in after) and not any(token.tag in FINITE_TAGS for token in after)


def _is_broken_list(head: Token, words: list[Token]) -> bool:
    commas = sum(token.text == "," for token in words)
    if not any(token.tag == "CC" for token in words):
        return commas > 0 and any(token.role is Role.CONJUNCT for token in words)
    # "his wife, Jonna, three sons and his sisters", read as one person
    return head.tag == "NN" and commas > 2 and not head.child(Role.CONJUNCT)


def _is_loose_verb(token: Token, words: list[Token]) -> bool:
    """A second predicate ("data and contacted experts"), or a tensed verb with no "who" or "that" before it."""
    if token.tag in ("VBD", "VBN") and token.word_at(-1) == "and":
        return token.role is not Role.CONJUNCT
    before = [word for word in words if word.index < token.index]
    if token.lower == "being" and before and not any(word.tag in FINITE_TAGS for word in words):
        return token.head is not None and token.head.role is not Role.PREPOSITION_CLAUSE
    return token.tag in FINITE_TAGS and not any(word.tag.startswith("W") or word.lower == "that" for word in before)


def _is_loose_appositive(token: Token) -> bool:
    if token.role is not Role.APPOSITIVE or token.head is None:
        return False
    first = token.subtree()[0]
    # "a model, a robot and two birds" is a list.
    if token.child(Role.CONJUNCT) and token.head.tag == "NN":
        return True
    set_off = first.text in ("(", ",") or first.word_at(-1) in (",", "(")
    return not (set_off or token.is_proper or token.quoted or token.tag == "CD")


def has_doubtful_end(phrase: Phrase, verb: Token, book: Rulebook) -> bool:
    """Whether a phrase after this verb may go on beyond its last word, or has taken in words of the verb's."""
    lists, last = book.lists, phrase.tokens[-1]
    rest = last.sentence.tokens[last.index + 1 :]
    if _hides_complement(phrase, verb, book):
        return True
    if not rest or rest[0].text in (".", "!", ";"):
        return False
    first = rest[0]
    if verb.lemma in lists["verb.telling"] and verb.child(Role.AGENT) is None:
        # In "told Channel Four Holt was ..." and "warned it may be late", nothing shows where the listener ends.
        following = next((token for token in rest if token.tag != "RB" and token.is_word), first)
        is_named = following.is_proper and not following.quoted and (last.is_proper or first.text == ",")
        return is_named or following.tag in FINITE_TAGS or has_verb(phrase.tokens)
    if first.text == ",":
        return len(rest) > 1 and not _may_follow_comma(rest[1], verb, book)
    if first.tag == "CC":
        return not _joins_verbs(first)
    if first.text in BREAKS or first.text == "-":
        return not (first.text == ":" and rest[-1].quoted)
    return not _opens_own_phrase(first, phrase, verb, book) or _may_run_on(phrase, verb, rest, book)


def _hides_complement(phrase: Phrase, verb: Token, book: Rulebook) -> bool:
    """The parser may have run a second object, a verdict or a bare verb into the object."""
    lists, head, first = book.lists, phrase.head, phrase.tokens[0]
    if head.role not in (Role.OBJECT, Role.INDIRECT_OBJECT) or verb.child(Role.PARTICLE):
        return False
    # "watched the tower fall", "helped shepherd the bill"
    if verb.lemma in lists["verb.bare_infinitive"]:
        ends = [word for word in (head, phrase.tokens[-1]) if word.tag == "NN" and _follows_noun(word)]
        openers = [first] if first.tag in ("NN", "VB") and phrase.words > 1 else []
        if any(is_verb(word.lower) for word in (*ends, *openers)):
            return True
    if verb.lemma not in lists["verb.two_complements"]:
        return False
    # "elected her president"
    if first.lower == "her" and phrase.words > 1:
        return True
    if len(verb.children_as(Role.OBJECT, Role.INDIRECT_OBJECT, Role.OBJECT_PREDICATE, Role.COMPLEMENT_CLAUSE)) > 1:
        return False
    # "called the party fascist"
    is_quoted = any(token.quoted for token in verb.subtree() if token.index > head.index)
    return verb.lemma in lists["verb.naming"] and (head.tag == "NN" or is_quoted)


def _follows_noun(word: Token) -> bool:
    before = word.neighbor(-1)
    return before is not None and (
        before.is_noun or before.lower == "her" or (before.tag != "JJ" and is_noun(before.lower))
    )


def _may_follow_comma(token: Token, verb: Token, book: Rulebook) -> bool:
    """A noun or a "which" here says more about the phrase."""
    if token.tag == "CC":
        return _joins_verbs(token)
    word = token.neighbor(token.tag == "RB") or token
    if word is not token and word.tag in ("VBN", "VBD") and not word.child(*SUBJECTS):
        return False
    if verb not in token.ancestors() and verb.head:
        describes = any(up.role is Role.APPOSITIVE for up in (word, *word.ancestors()) if up.index >= word.index)
        return word.tag not in (*RELATIVE_TAGS, "VBN", "VBG") and not describes
    if token.quoted or word.tag == "VBG":
        return not token.quoted
    return token.lower in book.lists["voice.after_comma"] and token.word_at(1) not in book.lists["phrase.linked"]


def _joins_verbs(conjunction: Token) -> bool:
    """Whether the "and" leads to another verb, and not to more of the phrase."""
    tokens = conjunction.sentence.tokens
    if conjunction.word_at(1) == "that" and not any(token.lower == "that" for token in tokens[: conjunction.index]):
        return False
    verbs = (token for token in tokens[conjunction.index :] if token.is_verb)
    return bool(conjunction.head and conjunction.head.is_verb) and any(
        v.role in (Role.CONJUNCT, Role.ROOT) for v in verbs
    )


def _opens_own_phrase(first: Token, phrase: Phrase, verb: Token, book: Rulebook) -> bool:
    lists, head = book.lists, phrase.head
    first = (first.neighbor(1) or first) if first.quoted and not first.is_word else first
    if first.lower in lists["voice.prepositional_participles"]:
        return first.lower not in lists["phrase.examples"]
    if verb not in first.ancestors():
        is_resumed = verb.role in (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE) or first.tag not in FINITE_TAGS
        return is_resumed and not first.is_noun and first.tag not in ("POS", "VBG")
    if first.tag in (*RELATIVE_TAGS, *FINITE_TAGS) or first.lower in lists["phrase.comparisons"]:
        return False
    is_passive = verb.child(Role.AGENT) is not None
    if first.lower == "that":
        return is_passive or head.lemma in lists["voice.nouns_with_content"]
    top = next(word for word in (first, *first.ancestors()) if word.head is verb or word.head in phrase.tokens)
    if first.tag in _ADVERBIAL_OPENERS or top.tag == "RB" or is_time(top, book) or is_time(first.head, book):
        return not (first.is_noun and phrase.tokens[-1].is_noun) or is_time(first, book)
    takes_two = verb.lemma in lists["verb.two_complements"] or head.role is Role.SUBJECT
    runs_on = first.tag == "NN" and phrase.tokens[-1].is_noun and phrase.words > 2 and first.role is Role.OBJECT
    return takes_two and not first.is_verb and not runs_on and (not is_passive or first.tag == "DT")


def _may_run_on(phrase: Phrase, verb: Token, rest: list[Token], book: Rulebook) -> bool:
    """Whether some later words, which the tree gives to the verb, may belong to the phrase."""
    lists, head = book.lists, phrase.head
    near = list(takewhile(lambda token: token.text not in BREAKS and not token.is_verb, rest))
    after = rest[len(near) :]
    # A phrase after an inner clause may be either verb's.
    if has_verb(phrase.tokens) and verb in rest[0].ancestors() and rest[0].role is not Role.SUBORDINATOR:
        return True
    compares = any(token.lower in lists["voice.comparing"] or token.tag == "JJR" for token in head.children)
    if compares and any(t.lower in lists["phrase.standards"] and t.role is not Role.AUXILIARY for t in near):
        return True
    # "issued a warning for the coast and a watch for the hills", "killed two on Monday and six on Friday"
    for noun in (token for token in near if token.role is Role.CONJUNCT and not token.quoted):
        is_counted = head.child(Role.NUMBER) and noun.child(Role.NUMBER)
        if is_counted or noun.head is verb or (getattr(noun.neighbor(1), "tag", "") == "IN" and not noun.is_proper):
            return True
    if len(after) > 2 and after[0].text == ",":
        is_label = after[1].tag == "DT" and after[1].head is not None and after[1].head.role not in SUBJECTS
        is_named = after[1].is_proper and head.child(Role.NUMBER) is not None
        is_example = after[1].lower in lists["phrase.examples"] or after[1].lower == "such"
        return is_label or is_named or is_example or after[1].tag in ("VBN", "WP")
    return bool(after) and after[0].text == ":" and not after[-1].quoted


def is_doubtful_clause(clause: Clause, subject: Phrase, book: Rulebook) -> bool:
    """Whether the verb may be no verb, the subject not its own, or its object the subject of a later verb."""
    verb = clause.verb
    is_named = verb.text != verb.lower and not verb.sentence.styled
    if is_named or not _agrees(clause, subject, book):
        return True
    if verb.role is Role.COMPLEMENT_CLAUSE and verb.head and verb.head.index > verb.index:
        parted = any(token.text in (";", ":") for token in verb.sentence.tokens[verb.index : verb.head.index])
        if not parted and verb.head.lemma not in book.lists["verb.clause_taking"]:
            return True
    has_own = clause.subject is not None and subject.head.tag not in RELATIVE_TAGS
    if subject.head.tag in RELATIVE_TAGS and (subject.head.head or verb).role is not Role.RELATIVE_CLAUSE:
        return True
    return (has_own and not _starts_cleanly(verb, subject, book)) or _has_stray_verb(clause, book)


def _agrees(clause: Clause, subject: Phrase, book: Rulebook) -> bool:
    first, head = (clause.auxiliaries or [clause.verb])[0], subject.head
    if head.tag in RELATIVE_TAGS or head.is_proper or head.lemma in book.lists["noun.organization"]:
        return True
    agreement = agreement_of(head, book)
    if first.tag == "VBZ" or first.lower == "was":
        return agreement is not Agreement.PLURAL
    return agreement is not Agreement.SINGULAR or not (first.tag == "VBP" or first.lower == "were")


def _starts_cleanly(verb: Token, subject: Phrase, book: Rulebook) -> bool:
    lists, opener = book.lists, subject.tokens[0]
    before = verb.sentence.tokens[: opener.index]
    if not any(token.is_word for token in before):
        return True
    last = before[-1]
    if (
        last.text in (";", ":", ")", "—", "--")
        or last.quoted
        or (last.tag in RELATIVE_TAGS and verb.role is Role.RELATIVE_CLAUSE)
    ):
        return True
    if last.tag == "CC":
        # "Holt and Vane signed", with Holt given to an earlier verb
        partner = last.neighbor(-1) or last
        alike = partner.is_noun and partner.tag == subject.head.tag and opener.tag != "DT"
        joins = (verb.role is Role.CONJUNCT and not alike) or partner.text == ","
        return len(before) == 1 or (joins and any(token.tag in FINITE_TAGS for token in before))
    if last.text == ",":
        return before[0].tag in _ADVERBIAL_OPENERS or any(t.is_verb or t.quoted or is_time(t, book) for t in before)
    is_reported = verb.role is Role.COMPLEMENT_CLAUSE and verb.head and verb.head.lemma in lists["verb.clause_taking"]
    if last.is_verb:
        return bool(is_reported) and last.lemma in lists["verb.clause_taking"]
    if last.tag == "IN" or last.tag.startswith("W"):
        return last.lower in lists["voice.subordinators"] or last.tag == "WRB" or last.role is Role.PREPOSITION_OBJECT
    if last.tag == "RB":
        return len(before) < 2 or before[-2].lemma != "be"
    # In "said the plan of his rival Ida Holt would", the noun is a title.
    follows_listener = is_reported and last.is_noun and not (last.tag == "NN" and opener.is_proper)
    follows_phrase = verb in last.ancestors() and opener.tag in ("DT", "PRP") and before[0].tag == "IN"
    return bool(follows_listener) or follows_phrase or is_time(last, book)


def _has_stray_verb(clause: Clause, book: Rulebook) -> bool:
    """In "ruled the ban is void", the ban is no object: a tensed verb follows with nothing to introduce it."""
    verb, lists = clause.verb, book.lists
    takes_clause = verb.lemma in lists["verb.clause_taking"] and not clause.passive
    if verb.lemma in lists["verb.telling"] or not (takes_clause or verb.role is Role.ROOT):
        return False
    for token in (token for token in verb.sentence.tokens[verb.index + 1 :] if not token.quoted):
        opens = token.tag.startswith("W") or token.text in (";", ":") or token.role is Role.SUBORDINATOR
        leaves = (
            token.text == "," and verb.role in _INNER_CLAUSES and verb not in (token.neighbor(1) or token).ancestors()
        )
        if opens or leaves or (token.tag == "VBG" and token.lemma in lists["verb.clause_taking"]):
            return False
        if takes_clause and token.lower == "to" and token.word_at(1) in ("be", "have"):
            return True
        if token.tag in FINITE_TAGS:
            later = token.head if token.role in AUXILIARIES and token.head else token
            if later.role is Role.CONJUNCT:
                return not any(word.tag == "CC" for word in verb.sentence.tokens[verb.index : token.index])
            is_tag = later.lemma in lists["verb.speech"] and verb.role is not Role.ROOT
            return not is_tag and later.role not in (Role.RELATIVE_CLAUSE, Role.ADVERBIAL_CLAUSE)
    return False
