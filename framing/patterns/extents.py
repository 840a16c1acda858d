"""Where a noun phrase ends, once rules/agency/attachments.yaml has repaired the parser's attachments."""

from dataclasses import replace

from framing.analysis.phrases import Phrase, phrase_between, phrase_of, verb_before
from framing.parse.tree import Role, Token, preposition_object
from framing.patterns.compile import patterns_of
from framing.patterns.guards import Scene
from framing.patterns.match import bind
from framing.patterns.stops import Part, as_nodes, unquoted

_DESCRIPTIONS = (Role.APPOSITIVE, Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE)
_LINKS = (Role.PREPOSITION, Role.ADVERB, Role.ADVERBIAL_NOUN)


def extent(head: Token, scene: Scene) -> Phrase | None:
    """None if the words under this head are no unbroken stretch."""
    phrase, verb = phrase_of(head), verb_before(head)
    below = head.subtree()
    # The quotation of 'opposed the plan: "It is theft."' stays where it is.
    for colon in (token for token in unquoted(below) if token.text == ":" and token.index > head.index):
        if all(token.quoted for token in below if token.index > colon.index):
            phrase = phrase_between(head, below[0].index, colon.index - 1)
    return _repaired(phrase, verb, scene) if phrase and verb else phrase


def _repaired(phrase: Phrase, verb: Token, scene: Scene) -> Phrase | None:
    head, first, trusted = phrase.head, phrase.tokens[0].index, scene.article.reader.parser.trusted
    trail = [token for token in unquoted(phrase.tokens) if token.index > head.index]
    for link in (token for token in trail if token.role in _LINKS or (token.is_verb and token.word_at(-1) == "to")):
        owner = _owner(link, phrase, verb, scene)
        if owner == "verb":
            shorter = phrase_between(head, first, link.subtree()[0].index - 1)
            # In "an ally at the port, Ida Holt", more of the phrase lies beyond the cut.
            cut_off = (token for token in phrase.tokens if token.index > link.index and token.head is head)
            return shorter and replace(shorter, sure=not any(token.role in _DESCRIPTIONS for token in cut_off))
        if owner == "open" and not trusted:
            return replace(phrase, sure=False)
    following = phrase.tokens[-1].neighbor(1)
    if following and following.text == "," and following.word_at(1) in scene.article.book.lists["phrase.examples"]:
        following = following.neighbor(1)
    owner = _owner(following, phrase, verb, scene) if following else None
    if following is None or owner != "noun":
        return replace(phrase, sure=owner != "open" or trusted)
    last = _end_of(following)
    longer = phrase_between(head, first, last.index) if last else None
    return longer and _repaired(longer, verb, scene)


def _owner(link: Token, phrase: Phrase, verb: Token, scene: Scene) -> str | None:
    """Of the words that `link` opens or heads, in the phrase or just after it."""
    is_inside = link in phrase.tokens
    last = next(token for token in reversed(phrase.tokens) if token.is_word or token is phrase.head)
    between = [token for token in phrase.tokens if phrase.head.index < token.index < link.index]
    parts: dict[str, Part] = {
        "link": link,
        "inside" if is_inside else "outside": link,
        "on_verb": link if link.head is verb else None,
        "thing": preposition_object(link),
        "noun": link.head if is_inside else last,
        "phrase": phrase,
        "by": phrase.by,
        "between": between,
        "inner": between[:-1],
        "verb": verb,
    }
    nodes, shapes = as_nodes(parts), patterns_of(scene.article.book).attachments
    return next((owner for owner, shape in shapes if next(bind(shape, nodes, link, scene), None)), None)


def _end_of(opener: Token) -> Token | None:
    """The last word of what a bracket, a "to" or a preposition opens."""
    if opener.text == "(":
        return next((token for token in opener.sentence.tokens[opener.index :] if token.text == ")"), None)
    top = opener.head if opener.role is Role.AUXILIARY else opener if opener.children else opener.neighbor(1)
    phrase = phrase_of(top) if top else None
    return phrase.tokens[-1] if phrase and phrase.tokens[-1].index > opener.index else None
