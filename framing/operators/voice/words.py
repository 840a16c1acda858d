"""Small questions about a word or a phrase, which the checks share."""

from collections.abc import Iterable

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.mentions import Kind
from framing.parse.tree import Role, Token
from framing.rulebook.model import Rulebook

RELATIVE_TAGS = ("WP", "WDT")
_INSIDE_NOUN = (Role.COMPOUND, Role.NUMBER)
BREAKS = frozenset((",", ".", ";", ":", "!", "?", "—", "–", "--", "...", "…"))


def preposition_object(token: Token) -> Token | None:
    return token.child(Role.PREPOSITION_OBJECT)


def has_verb(tokens: Iterable[Token]) -> bool:
    """Whether a clause lies among the tokens; "the proposed law" has none."""
    return any(
        token.is_verb and token.role not in (Role.ADJECTIVE, Role.COMPOUND, Role.PREPOSITION) for token in tokens
    )


def is_time(noun: Token | None, book: Rulebook) -> bool:
    if noun is None:
        return False
    # "Doris Day", "the Times"
    if noun.is_proper and noun.text.istitle() and noun.lower not in book.lists["voice.named_times"]:
        return False
    is_year = noun.text.isdigit() and len(noun.text) == 4
    is_clock = noun.tag == "CD" and ":" in noun.text
    is_day = noun.tag == "CD" and not book.lists["calendar"].isdisjoint((noun.word_at(-1), noun.word_at(1)))
    return is_year or is_clock or is_day or not book.lists["voice.times"].isdisjoint((noun.lemma, noun.lower))


def is_date(tokens: list[Token], book: Rulebook) -> bool:
    """Whether the words say only when: "on Friday", "last year"."""
    nouns = [token for token in tokens if (token.is_noun or token.tag == "CD") and token.role not in _INSIDE_NOUN]
    if not nouns or tokens[0].tag in ("RB", "RBR", "RP") or tokens[0].lower in ("by", "to", "for", "from"):
        return False
    return all(is_time(noun, book) for noun in nouns)


def antecedent(head: Token) -> Token:
    """The noun behind a relative pronoun; any other word stands for itself."""
    verb = head.head.head if head.head and head.head.lower == "by" else head.head
    if head.tag in RELATIVE_TAGS and verb and verb.role is Role.RELATIVE_CLAUSE and verb.head:
        return verb.head
    return head


def is_person(head: Token, article: Article) -> bool:
    """Known to be one or more people."""
    lists = article.book.lists
    if head.lower == "who" or (head.tag == "PRP" and head.lower not in ("it", "they", "them")):
        return True
    actor = article.actor_of(head)
    if head.is_proper and actor and actor.kind in (Kind.PERSON, Kind.ORGANIZATION):
        return actor.kind is Kind.PERSON
    return head.lemma in lists["noun.person"] or head.lower.removesuffix("s") in lists["noun.person"]


def is_body(head: Token, article: Article) -> bool:
    actor = article.actor_of(head)
    named = head.is_proper and actor is not None and actor.kind is Kind.ORGANIZATION
    return named or head.lemma in article.book.lists["noun.organization"]


def may_be_person(head: Token, article: Article) -> bool:
    bare_name = head.is_proper and not head.child(Role.DETERMINER) and not is_body(head, article)
    return bare_name or is_person(head, article)


def can_act(head: Token, article: Article) -> bool:
    return head.is_proper or head.tag == "PRP" or is_person(head, article) or is_body(head, article)


def may_stand_for(pronoun: Token, head: Token, article: Article) -> bool:
    """Whether nothing in number or kind keeps this pronoun from meaning that noun."""
    lists = article.book.lists
    if not pronoun.tag.startswith("PRP"):
        return False
    head = antecedent(head)
    if head.tag == "PRP":
        persons = article.book.maps["pronoun.referent"]
        return persons.get(pronoun.lower) == persons.get(head.lower)
    plural = agreement_of(head, article.book) is not Agreement.SINGULAR
    if pronoun.lower in lists["pronoun.person"]:
        return may_be_person(head, article) and (head.tag != "NNS" or bool(head.child(Role.CONJUNCT)))
    if pronoun.lower in lists["pronoun.body"]:
        return head.tag != "NNS" and (head.is_proper or not is_person(head, article))
    return pronoun.lower in lists["pronoun.group"] and (plural or head.is_proper or is_body(head, article))


def is_indefinite(head: Token) -> bool:
    if head.is_proper or not head.is_noun or head.child(Role.POSSESSOR):
        return False
    determiner = head.child(Role.DETERMINER)
    return determiner is None or determiner.lower in ("a", "an", "another", "some", "no")


def selects(word: Token, preposition: Token, kind: str, book: Rulebook) -> bool:
    """Whether the preposition belongs with this verb ("accuse of") or noun ("ban on")."""
    return word.lemma in book.lists.get(f"voice.{kind}_with.{preposition.lower}", ())
