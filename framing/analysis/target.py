"""The target: the actor whom an article is mainly about, or the one that the user names."""

import re
from dataclasses import dataclass

from framing.analysis.actors import Actor, Mention, Naming
from framing.analysis.article import Article
from framing.analysis.entities import Kind
from framing.analysis.harm import is_story_of_harm, is_victim
from framing.analysis.mentions import initials
from framing.errors import FramingError
from framing.parse.tree import SUBJECTS, Role, Token
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import known_lemma

_ACTORS_LISTED = 8
_STEM_LENGTH = 7
_ACTING = ("main_doer", "doer", "speaker")


@dataclass(frozen=True, eq=False)
class Target:
    """One actor as a rule; several where the user names a pair, or words that several actors share alike."""

    name: str
    actors: tuple[Actor, ...]

    def includes(self, actor: Actor | None) -> bool:
        return actor in self.actors

    @property
    def mentions(self) -> list[Mention]:
        return sorted((mention for actor in self.actors for mention in actor.mentions), key=lambda m: m.head.start)


def rank_actors(article: Article) -> list[tuple[Actor, float]]:
    """Each actor with its prominence, the most prominent first."""
    own = {actor: _prominence(actor, article) for actor in article.actors}
    scores, share = dict(own), article.book.settings["actor.coverage"]["kin"]
    for actor in article.actors:
        if (head := article.holders.head_of(actor)) is not actor:
            scores[head] += share * own[actor]
    return sorted(scores.items(), key=lambda pair: -pair[1])


def infer_target(article: Article) -> Target | None:
    threshold = article.book.settings["actor.prominence"]["threshold"]
    # With the victim passed over, the place where it happened is no target either.
    bystanders = (Kind.PLACE, Kind.THING) if is_story_of_harm(article) else ()
    for actor in (actor for actor, _ in rank_actors(article) if actor.kind not in bystanders):
        if _parts(actor, article) * _standing(actor, article) >= threshold and not is_victim(actor, article):
            return Target(actor.name, (actor,))
    return None


def _prominence(actor: Actor, article: Article) -> float:
    """In a whole story it is the coverage that decides, and in a sentence or two the parts."""
    return (_coverage(actor, article) + _parts(actor, article)) * _standing(actor, article)


def _coverage(actor: Actor, article: Article) -> float:
    """The sentences that are about the actor. A place or a thing must act in them, or they are only set there."""
    weights = article.book.settings["actor.coverage"]
    is_party = actor.named and actor.kind not in (Kind.PLACE, Kind.THING)
    parts = ((mention.head.sentence, _part_played(mention.top, article.book)) for mention in actor.mentions)
    about = {sentence for sentence, part in parts if part in _ACTING or (is_party and part != "place")}
    if len(about) < 2:
        return 0.0
    lead = [mention.top for mention in actor.mentions if mention.head.sentence in article.body[:1]]
    leads = any(noun.role in SUBJECTS and noun.head is noun.sentence.root for noun in lead)
    up_front = 1 + weights["in_headline"] * _in_headline(actor, article) + weights["in_lead"] * bool(lead)
    up_front += weights["leads"] * leads
    return weights["sentence"] * (len(about) - 1) * up_front


def _in_headline(actor: Actor, article: Article) -> bool:
    return any(article.holders.meant(token) is actor for sentence in article.headline for token in sentence.tokens)


def _standing(actor: Actor, article: Article) -> float:
    """How likely its kind is to be what a story is about. A newspaper is mostly a source, a parliament a stage."""
    weights, lists, name = article.book.settings["actor.prominence"], article.book.lists, actor.name.lower()
    is_source = actor.named and actor.kind is not Kind.PERSON and name.split()[-1] in lists["sides.impartial"]
    vague = (is_source and not _in_headline(actor, article)) or (not actor.named and name in lists["vague_actors"])
    vague = vague or name in lists["actor.arenas"]
    return weights["vague" if vague else f"kind_{actor.kind}"] * (1 if actor.named else weights["unnamed"])


def _parts(actor: Actor, article: Article) -> float:
    weights = article.book.settings["actor.prominence"]
    places = {article.body[0]: "in_lead"} if article.body else {}
    score = 0.0
    bonus: dict[str, float] = {}
    for mention in actor.mentions:
        part, sentence = weights[_part_played(mention.top, article.book)], mention.head.sentence
        score += part * (weights["by_pronoun"] if mention.naming is Naming.PRONOUN else 1)
        if place := "in_headline" if sentence.in_headline else places.get(sentence):
            # A headline's parse is weak, so there the mention counts more than its part.
            part = max(part, weights["other"] if article.body[1:] and actor.kind is not Kind.PLACE else 0)
            bonus[place] = max(bonus.get(place, 0), (part + weights["up_front"] * bool(part)) * weights[place])
    # Later mentions count for less and less, or a much-quoted spokesman would outrank whoever made the news.
    return float(score ** weights["repetition"] + sum(bonus.values()))


def _part_played(noun: Token, book: Rulebook) -> str:
    while noun.role is Role.CONJUNCT and noun.head and not noun.head.is_verb:
        noun = noun.head
    head = noun.head
    if head is None:
        return "other"
    if noun.role is Role.SUBJECT:
        if head.lemma in book.lists["verb.speech"]:
            return "speaker"
        return "main_doer" if head.head is None else "doer"
    if noun.role is Role.PREPOSITION_OBJECT:
        return "doer" if head.lower == "by" else "place" if head.lower in book.lists["place_prepositions"] else "other"
    return book.maps["actor.parts"].get(noun.role.name.lower(), "other")


def find_target(article: Article, name: str) -> Target:
    """The actors that share most content words, or an acronym, with the name."""
    ranked = [actor for actor, _ in rank_actors(article)]
    whole = [actor for actor in ranked if actor.name.lower() == name.strip().lower()]
    parts = [] if whole else re.split(r"\s+and\s+|\s*[,;]\s*", name)
    found = whole or [actor for part in parts for actor in _best_matches(ranked, part, article.book)]
    if found:
        return Target(name.strip(), tuple(dict.fromkeys(found)))
    if thing := _thing_called(name, article):
        return Target(name.strip(), (thing,))
    listed = ", ".join(dict.fromkeys(actor.name for actor in ranked[:_ACTORS_LISTED]))
    hint = f"its actors are: {listed}" if listed else "it names no actors; leave out --target"
    raise FramingError(f"the target {name!r} is not in the article; {hint}")


def content_stems(text: str, book: Rulebook) -> set[str]:
    """Lets "ministers" meet "minister", "Australian" meet "Australia", and "U.S." meet "US"."""
    words = re.findall(r"\w+", text.lower().replace(".", ""))
    return {(known_lemma(word, "NNS") or word)[:_STEM_LENGTH] for word in words if word not in book.lists["stop_words"]}


def _best_matches(ranked: list[Actor], name: str, book: Rulebook) -> list[Actor]:
    wanted = content_stems(name, book)
    scores = {actor: _match(actor, name, wanted, book) for actor in ranked}
    best = max(scores.values(), default=0)
    tied = [actor for actor in ranked if best and scores[actor] == best]
    return tied[:1] + [actor for actor in tied[1:] if not actor.named]


def _match(actor: Actor, name: str, wanted: set[str], book: Rulebook) -> float:
    own = content_stems(actor.name, book)
    around = content_stems(" ".join(actor.descriptions), book)
    for mention in actor.mentions:
        if mention.naming is not Naming.PRONOUN:
            around |= content_stems(" ".join(token.text for token in mention.tokens), book)
    long_names = (name.split(), actor.name.split())
    acronyms = [initials(words) if len(words) > 1 else None for words in long_names]
    if acronyms[0] in own | around or acronyms[1] in wanted:
        return len(wanted) + 1
    shared = wanted & (own | around)
    if not shared:
        return 0
    # What the actor is ("mayors") says more than where it is from ("island").
    names_kind = bool(shared & content_stems(" ".join(actor.descriptions), book))
    return len(shared) + 0.5 * names_kind + 0.4 * len(wanted & own) / max(1, len(own))


def _thing_called(name: str, article: Article) -> Actor | None:
    """A target need not be a person or a body: "the budget" will do."""
    wanted = content_stems(name, article.book)
    words = (token for s in article.sentences for token in s.tokens if token.is_noun or token.text.istitle())
    nouns = [word for word in words if word.lemma[:_STEM_LENGTH] in wanted]
    return article.mentions.adopt(name, nouns) if nouns else None
