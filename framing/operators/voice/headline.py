"""Headlines leave out "be" and tell the past in the present: "Mayor arrested by police", "Police arrest mayor"."""

from itertools import pairwise, takewhile

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.phrases import phrase_between
from framing.document.edits import Edit, Form, Ref
from framing.document.model import BlockKind, Span
from framing.grammar.inflection import inflect
from framing.grammar.verb_group import VerbGroup, build_group, spaced
from framing.operators.voice.by_phrase import is_adjective
from framing.operators.voice.extent import movable_phrase
from framing.parse.tree import BREAKS, Sentence, Token, preposition_object, span_of
from framing.patterns.cue import refuse_if, required
from framing.rulebook.morphology import known_lemma

_IN_SUBJECT = ("NN", "JJ", "CD", "DT", "POS", "HYPH", "$")


def reads_as_headline(sentence: Sentence) -> bool:
    """A first line with no stop is one, though no article follows it."""
    return sentence.block.kind is BlockKind.HEADLINE or (sentence.index == 0 and sentence.tokens[-1].text.isalnum())


def is_headline_passive(verb: Token) -> bool:
    """A plain noun phrase, a participle and "by", in a headline with no other verb. The tree says little here."""
    tokens = verb.sentence.tokens
    if not reads_as_headline(verb.sentence) or verb.tag not in ("VBN", "VBD") or verb.word_at(1) != "by":
        return False
    before = tokens[: verb.index]
    alone = not any(token.is_verb or token.tag == "MD" for token in tokens[verb.index + 1 :])
    return alone and bool(before) and before[-1].is_noun and all(token.tag.startswith(_IN_SUBJECT) for token in before)


def headline_to_active(verb: Token, by: Token, article: Article) -> list[Edit]:
    book = article.book
    refuse_if(is_adjective(verb, article), "adjective")
    subject = required(phrase_between(required(verb.neighbor(-1), "unclear"), 0, verb.index - 1), "unclear")
    agent = movable_phrase(required(preposition_object(by), "unclear"), verb, article)
    following = agent.tokens[-1].neighbor(1)
    refuse_if(following and following.tag != "IN", "unclear")
    refuse_if(any(token.text in BREAKS or token.tag.startswith("PRP") for token in agent.tokens), "unclear")
    refuse_if(any(token.lower in book.lists["scope.negative"] for token in subject.tokens), "scope")
    group = VerbGroup(verb, [verb], [], "present", False, False, False, None, ())
    verbs = required(build_group(group, agreement_of(agent.head, book), article), "agreement")
    pieces = spaced(agent.as_subject(book), verbs, subject.as_object(book))
    return [Edit(Span(subject.span.start, agent.span.end), tuple(pieces))]


def follows_true_verb(word: Token, article: Article) -> bool:
    """In "Mayor Signs Landmark Deal", the parser may take "Signs" for the subject and "Landmark" for the verb."""
    may_be_verb = known_lemma(word.word_at(-1), "VBZ") is not None
    return may_be_verb and word.tag in ("VB", "VBP") and word.sentence.styled


def hidden_verb(sentence: Sentence, article: Article) -> Token | None:
    """The verb of "Police arrest mayor", which the parser takes for a noun. Both sides must be people or bodies."""
    tokens, book = sentence.tokens, article.book
    if not reads_as_headline(sentence) or any(token.is_verb or token.tag == "MD" for token in tokens):
        return None
    run = list(takewhile(lambda token: token.tag.startswith(_IN_SUBJECT), tokens))
    if not run or run[-1].word_at(1) not in ("", *book.lists["voice.adverbial_prepositions"], "in", "at", "on", "over"):
        return None
    for before, word in pairwise(run[:-1]):
        lemma = known_lemma(word.lower, "VBZ") or word.lower
        agrees = (agreement_of(before, book) is Agreement.PLURAL) == (lemma == word.lower)
        acts = (
            before.lower in book.lists["noun.organization"]
            or before.lower.removesuffix("s") in book.lists["noun.person"]
        )
        suffers = not book.lists["noun.person"].isdisjoint((run[-1].lower, run[-1].lemma))
        if lemma in book.lists["verb.counting_people"] and agrees and acts and suffers:
            return word
    return None


def headline_to_passive(verb: Token, article: Article) -> list[Edit]:
    tokens = verb.sentence.tokens
    thing = list(takewhile(lambda token: token.tag.startswith(_IN_SUBJECT), tokens[verb.index + 1 :]))
    refuse_if(any(token.lower in article.book.lists["scope.negative"] for token in tokens), "scope")
    participle = inflect(known_lemma(verb.lower, "VBZ") or verb.lower, "VBN", article.book, article.british)
    doer = span_of(tokens[: verb.index])
    pieces = (Ref(span_of(thing)), " ", Form(verb.span, "VBN", participle), " by ", Ref(doer))
    return [Edit(Span(doer.start, thing[-1].end), pieces)]
