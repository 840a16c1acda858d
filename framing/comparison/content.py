"""What each sentence is about, in keys that two outlets share when they tell the same thing."""

import math
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from framing.analysis.actors import Actor, Naming
from framing.analysis.article import Article
from framing.analysis.dates import is_time
from framing.analysis.discourse import stem_of
from framing.analysis.entities import Kind
from framing.facts.vocabulary import vocabulary_of
from framing.parse.tree import Role, Sentence, Token

_CONTENT_TAGS = ("NN", "VB", "JJ", "RB", "CD")
_COMPLETING = (Role.OBJECT, Role.PASSIVE_SUBJECT, Role.PREDICATE, Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE)
_WHO_IT_IS = (Role.APPOSITIVE, Role.PARTY_TAG)


@dataclass(eq=False)
class Content:
    """`story` is the article's index, and `place` counts the sentences of its body from 1."""

    story: int
    place: int
    sentence: Sentence
    article: Article

    @cached_property
    def keys(self) -> dict[Token, str]:
        keyed = ((token, key_of(token, self.article)) for token in self.sentence.tokens)
        return {token: key for token, key in keyed if key}

    @cached_property
    def matter(self) -> set[str]:
        """The keys of what happened or was said, without who and when, which any sentence of the story may repeat."""
        return {key for token, key in self.keys.items() if not _is_setting(token, self.article)}

    @cached_property
    def setting(self) -> set[str]:
        return set(self.keys.values()) - self.matter

    @cached_property
    def couples(self) -> set[tuple[str, str]]:
        """Neighbouring keys, of which one at least is matter."""
        return {couple for couple in pairwise(self.keys.values()) if not self.matter.isdisjoint(couple)}

    @cached_property
    def point(self) -> set[str]:
        """The keys of the main assertion's verbs and what completes them, as against its background."""
        report = self.article.reports.told(self.sentence)
        said = report.verb.child(Role.COMPLEMENT_CLAUSE) if report and report.verb else None
        words = (said or self.sentence.root).conjuncts()
        for word in words:
            words += word.children_as(*_COMPLETING)
        return {self.keys[word] for word in words if word in self.keys} & self.matter

    @cached_property
    def verbs(self) -> set[tuple[str, bool]]:
        """The key of each verb, and whether it is negated."""
        clauses = self.article.clauses[self.sentence]
        return {(self.keys[each.verb], each.negation is not None) for each in clauses if each.verb in self.keys}

    @cached_property
    def speaker(self) -> Actor | None:
        report = self.article.reports.main(self.sentence)
        return self.article.actor_of(report.speaker) if report else None

    @cached_property
    def quoted(self) -> list[str]:
        return [token.lower for token in self.sentence.tokens if token.quoted and token.is_word]

    @cached_property
    def weekdays(self) -> set[str]:
        return {token.lower for token in self.sentence.tokens} & self.article.book.lists["fact.weekdays"]


def read_contents(articles: Sequence[Article]) -> list[list[Content]]:
    return [
        [Content(story, place, sentence, article) for place, sentence in enumerate(article.body, 1)]
        for story, article in enumerate(articles)
    ]


def key_of(token: Token, article: Article) -> str | None:
    """One key for all forms of a word and its synonyms, and for all mentions of a person. None for a function word."""
    actor, mention = article.actor_of(token), article.mentions.mention_of(token)
    if (
        actor
        and actor.named
        and mention
        and mention.sure
        and (actor.kind is Kind.PERSON or mention.naming is Naming.PRONOUN)
    ):
        return actor_key(actor)
    lists = article.book.lists
    if not (token.is_word and token.tag.startswith(_CONTENT_TAGS)) or token.lemma in lists["compare.empty_words"]:
        return None
    if token.is_verb and not token.quoted and token.lemma in lists["verb.speech"]:
        return None
    return vocabulary_of(article.book).synonym.get(token.lemma) or stem_of(token).lower()


def actor_key(actor: Actor) -> str:
    return actor.name.split()[-1].lower()


def _is_setting(token: Token, article: Article) -> bool:
    actor = article.actor_of(token)
    if token.is_proper or (actor and actor.named) or article.entities.is_title(token):
        return True
    return is_time(token, article.book) or any(
        word.role in _WHO_IT_IS and word.head and word.head.is_proper and not word.quoted
        for word in (token, *token.ancestors())
    )


def rarities(stories: Sequence[Sequence[Content]]) -> Mapping[str, float]:
    """From 1, for a key that no story repeats, down toward 0 for one that runs through a story."""
    most: Counter[str] = Counter()
    for story in stories:
        most |= Counter(key for content in story for key in set(content.keys.values()))
    return {key: 1 / (1 + math.log(count) / 2) for key, count in most.items()}
