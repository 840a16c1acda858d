"""Why a loaded word must stay, though it has its loaded sense."""

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_negated, is_ruled_out
from framing.analysis.reports import Mode
from framing.analysis.senses import Use
from framing.parse.tree import Role, Token
from framing.rulebook.model import Rulebook


def is_reported_opinion(use: Use, article: Article) -> bool:
    """That someone holds an opinion is a fact, and the word is theirs."""
    report = article.reports.of(use.word)
    if report is None or (use.word.is_verb and use.entry.pos == "speech"):
        return False
    describes_predicate = use.entry.pos == "adjective" and use.head is not None and use.head.role is Role.PREDICATE
    partisan = report.speaker is not None and report.speaker.lemma in article.book.lists["lexical.partisans"]
    return use.predicative or describes_predicate or partisan or report.mode is Mode.OPINION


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
    if is_ruled_out(use.word, book) and not presupposed and use.shapes != {"sentence"}:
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
