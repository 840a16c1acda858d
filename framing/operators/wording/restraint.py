"""Why a loaded word must stay, though it has its loaded sense."""

from framing.analysis.clauses import clause_of
from framing.analysis.senses import Use
from framing.parse.tree import Role, Token
from framing.rulebook.model import Rulebook

_CLAUSE_EDGES = (Role.RELATIVE_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.APPOSITIVE, Role.ASIDE)


def reporting_verb(token: Token, book: Rulebook) -> Token | None:
    """The verb under which this word is somebody else's: "she *said* the plan ...", "*according* to her, ..."."""
    for word in (token, *token.ancestors()):
        head = word.head
        if head and word.role is Role.COMPLEMENT_CLAUSE and head.lemma in book.lists["lexical.reporting_verbs"]:
            return head
        for child in word.children if word.is_verb else ():
            reports = child.lower == "according" or (
                child.role is Role.ASIDE and child.lemma in book.lists["verb.speech"]
            )
            if reports and child is not token and child not in token.ancestors():
                return child
    return None


def is_reported_opinion(use: Use, book: Rulebook) -> bool:
    """That someone holds an opinion is a fact, and the word is theirs."""
    word = use.word
    if word.is_verb and use.entry.pos == "speech":
        return False
    if is_in_verdict(word, book):
        return True
    verb = reporting_verb(word, book)
    if verb is None:
        return False
    describes_predicate = use.entry.pos == "adjective" and use.head is not None and use.head.role is Role.PREDICATE
    is_the_point = use.predicative or describes_predicate
    speaker = clause_of(verb).doer
    partisan = speaker is not None and speaker.lemma in book.lists["lexical.partisans"]
    return is_the_point or partisan or verb.lemma in book.lists["lexical.opinion_verbs"]


def is_in_verdict(word: Token, book: Rulebook) -> bool:
    return any(_is_verdict(token, book) for token in (word, *word.ancestors()))


def _is_verdict(token: Token, book: Rulebook) -> bool:
    """Whether the token heads what someone calls a thing: "called it *X*", "saw it *as* X", "accused him *of* X"."""
    head = token.head
    if head is None:
        return False
    if token.role is Role.OBJECT_PREDICATE or (token.role is Role.COMPLEMENT_CLAUSE and not token.is_verb):
        return head.lemma in book.lists["lexical.labeling_verbs"]
    if token.role is Role.OBJECT and head.child(Role.INDIRECT_OBJECT):
        return head.lemma in book.lists["lexical.labeling_verbs"]
    if token.lower in ("as", "of", "for"):
        verb = next((word for word in token.ancestors() if word.is_verb), head)
        return verb.index < token.index and verb.lemma in book.lists[f"lexical.verdict_after.{token.lower}"]
    # "what she called a reckless plan"
    return head.lemma in book.lists["lexical.labeling_verbs"] and token.index > head.index and _follows_what(head)


def _follows_what(verb: Token) -> bool:
    return any(child.lower == "what" for child in verb.children)


def is_negated(token: Token, book: Rulebook) -> bool:
    """Under negation or "if" a modifier narrows the claim: "no meaningful payout" is not "no payout"."""
    negatives = book.lists["lexical.negatives"]
    for word in (token, *token.ancestors()):
        if word is not token and word.lemma in negatives:
            return True
        if any(child.lemma in negatives and child.index < token.index for child in word.children):
            return True
        if word.role in _CLAUSE_EDGES or (word.role is Role.CONJUNCT and word.is_verb):
            break
    return False


def objection(use: Use, book: Rulebook) -> str | None:
    """Why the word can be neither removed nor replaced."""
    entry = use.entry
    if entry.optional and entry.optional not in book.enabled:
        return f"a contested label; it is rewritten only with `enable: [{entry.optional}]` in your rules"
    if not entry.rewrite:
        return "the word may carry a fact"
    if use.misframed:
        return "no plain word takes the same construction"
    if use.predicative:
        return "the word is what the sentence asserts"
    if entry.pos in ("adjective", "adverb", "quantity"):
        return _modifier_objection(use, book)
    if entry.pos == "speech":
        return _speech_objection(use.word, book)
    return None


def _modifier_objection(use: Use, book: Rulebook) -> str | None:
    first, last = use.tokens[0], use.tokens[-1]
    compared = first.word_at(-1) in book.lists["lexical.comparing"] and not _is_preposition(first.neighbor(-1))
    if compared or last.word_at(1) == "enough":
        return "the word is part of a comparison"
    if {first.word_at(-1), last.word_at(1)} & {"or", "nor"} and _is_coordinated(use.word):
        return "the word is one of two alternatives"
    presupposed = use.head is not None and _is_definite(use.head)
    if is_negated(use.word, book) and not presupposed and use.shapes != {"sentence"}:
        return "without the word, the negation or condition would claim more"
    return None


def _is_preposition(token: Token | None) -> bool:
    return token is not None and token.role is Role.PREPOSITION


def _is_coordinated(token: Token) -> bool:
    return token.role is Role.CONJUNCT or token.child(Role.CONJUNCT) is not None


def _is_definite(noun: Token) -> bool:
    return any(child.lower == "the" or child.role is Role.POSSESSOR for child in noun.children)


def _speech_objection(verb: Token, book: Rulebook) -> str | None:
    clause = clause_of(verb)
    if verb.tag == "VB" or is_negated(verb, book):
        return "nothing was said here, so the verb's own sense matters"
    said = verb.child(Role.COMPLEMENT_CLAUSE)
    if said and not said.quoted and verb.lemma in book.lists["lexical.demanding_verbs"] and _is_subjunctive(said):
        return "the verb makes a demand here"
    if any(child.lower in book.lists["lexical.formal_adverbs"] for child in verb.children):
        return "the verb names a formal act here"
    if clause.passive or (clause.doer and clause.doer.lemma in book.lists["lexical.mute_subjects"]):
        return "nobody is speaking here"
    return None


def _is_subjunctive(verb: Token) -> bool:
    """As in "insisted that he resign", where the tagger may see a present tense."""
    clause = clause_of(verb)
    first = (clause.auxiliaries or [verb])[0]
    singular = clause.subject is not None and clause.subject.tag in ("NN", "NNP")
    return not clause.finite or first.lower == "should" or (first.tag == "VBP" and singular)


def deletion_objection(use: Use, book: Rulebook) -> str | None:
    """Why the word cannot simply go."""
    head = use.head
    if head is None or use.entry.pos == "quantity":
        return None
    if _needs_adverb(use, head, book) if use.entry.pos == "adverb" else _needs_adjective(head, book):
        return f"'{head.text}' says nothing without it"
    bare = (Role.DETERMINER, Role.CONJUNCT, Role.CONJUNCTION, Role.ADVERB, Role.PUNCTUATION)
    described = any(child.role not in bare and child not in use.tokens for child in head.children)
    is_actor = not use.heads.isdisjoint(book.lists["adj.actor"]) and head.lemma not in book.lists["lexical.bare_people"]
    is_predicate = use.entry.pos == "adjective" and head.role in (Role.PREDICATE, Role.APPOSITIVE)
    return "the word is what the sentence asserts" if is_predicate and not (described or is_actor) else None


def _needs_adverb(use: Use, verb: Token, book: Rulebook) -> bool:
    if verb.lemma not in book.lists["lexical.needs_adverb"] or use.shapes == {"sentence"}:
        return False
    sequel = (Role.OPEN_CLAUSE, Role.ADVERBIAL_CLAUSE, Role.OBJECT, Role.PREPOSITION)
    if verb.lemma in book.lists["lexical.needs_adverb_alone"] and not clause_of(verb).passive:
        return not any(child not in use.tokens and child.index > verb.index for child in verb.children_as(*sequel))
    completed = verb.child(Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.OBJECT)
    return use.word.index > verb.index or (verb.tag == "VBN" and not completed)


def _needs_adjective(noun: Token, book: Rulebook) -> bool:
    if _is_definite(noun):
        return False
    if noun.lemma in book.lists["lexical.needs_adjective"]:
        return not noun.child(Role.COMPOUND)
    after_light_verb = noun.head is not None and noun.head.lemma in book.lists["lexical.light_verbs"]
    return after_light_verb and noun.lemma in book.lists["lexical.needs_adjective_as_object"]
