"""What sort of thing a noun or a pronoun means."""

from framing.analysis.actors import Actor, Naming
from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.clauses import antecedent
from framing.analysis.entities import Kind
from framing.parse.tree import Role, Token


def is_person(head: Token, article: Article) -> bool:
    """Known to be one or more people."""
    lists = article.book.lists
    if head.lower == "who" or (head.tag == "PRP" and head.lower not in ("it", "they", "them")):
        return True
    actor = article.actor_of(head)
    # The tagger may take a name that opens a sentence for a common noun.
    if (head.is_proper or article.entities.is_name(head)) and actor and actor.kind in (Kind.PERSON, Kind.ORGANIZATION):
        return actor.kind is Kind.PERSON
    return head.lemma in lists["noun.person"] or head.lower.removesuffix("s") in lists["noun.person"]


def is_body(head: Token, article: Article) -> bool:
    actor = article.actor_of(head)
    named = head.is_proper and actor is not None and actor.kind is Kind.ORGANIZATION
    return named or head.lemma in article.book.lists["noun.organization"]


def may_be_person(head: Token, article: Article) -> bool:
    is_name = head.is_proper or (head.is_noun and article.entities.is_name(head))
    bare_name = is_name and not head.child(Role.DETERMINER) and not is_body(head, article)
    return bare_name or is_person(head, article)


def can_act(head: Token, article: Article) -> bool:
    return head.is_proper or head.tag in ("PRP", "PRP$") or is_person(head, article) or is_body(head, article)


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
        return head.tag != "NNS" and not is_person(head, article)
    is_other_name = head.is_proper and not is_person(head, article)
    return pronoun.lower in lists["pronoun.group"] and (plural or is_body(head, article) or is_other_name)


def number_of(head: Token, article: Article) -> Agreement | None:
    """Like `agreement_of`, but "Holt and Vane" may be one firm, unless the article or the verb shows two."""
    agreement, pair = agreement_of(head, article.book), head.conjuncts()
    if agreement is not Agreement.PLURAL or len(pair) != 2 or not all(name.is_proper for name in pair):
        return agreement
    if pair[1].index != head.index + 2 or any(name.tag == "NNPS" for name in pair):
        return agreement
    actors = [article.actor_of(name) for name in pair]
    if actors[0] is actors[1]:
        return Agreement.SINGULAR if actors[0] else None
    stands_alone = any(actor and (len(actor.mentions) > 1 or actor.descriptions) for actor in actors)
    are_places = all(actor and actor.kind is Kind.PLACE for actor in actors)
    are_people = head.head is not None and head.head.lemma in article.book.lists["verb.counting_people"]
    are_people = are_people and not any(actor and actor.kind is Kind.ORGANIZATION for actor in actors)
    return agreement if stands_alone or are_places or are_people else None


def is_definite(noun: Token) -> bool:
    return noun.is_proper or any(
        child.lower in ("the", "this", "these", "that") or child.role is Role.POSSESSOR for child in noun.children
    )


def is_indefinite(head: Token) -> bool:
    if head.is_proper or not head.is_noun or head.child(Role.POSSESSOR):
        return False
    determiner = head.child(Role.DETERMINER)
    return determiner is None or determiner.lower in ("a", "an", "another", "some", "no")


def is_given(head: Token, article: Article) -> bool:
    """Whether the reader has met it: a pronoun, or a name or a definite noun that stood in an earlier sentence."""
    if head.tag == "PRP":
        return True
    actor = article.actor_of(head)
    earlier = [mention.head for mention in actor.mentions] if actor else article.mentions.chain_of(head)
    return not is_indefinite(head) and any(token.sentence.index < head.sentence.index for token in earlier)


def pronoun_for(actor: Actor) -> str | None:
    """Nobody's sex is guessed: it is "he" or "she" only if the article has said so."""
    return actor.pronoun or {Kind.ORGANIZATION: "it", Kind.GROUP: "they"}.get(actor.kind)


def short_name(actor: Actor) -> str | None:
    """The "Holt" or "Ms. Holt" of "Mayor Ida Holt", if the article itself says so."""
    short = (m for m in actor.mentions if m.naming is Naming.SURNAME and not (m.head.quoted or m.head.sentence.styled))
    return next((mention.head.sentence.text_of(mention.span) for mention in short), None)


def shares_surname(actor: Actor, article: Article) -> bool:
    """Whether the surname alone could mean another of the story's people."""
    people = (other for other in article.actors if other.kind is Kind.PERSON and other.named and other is not actor)
    surname = actor.name.split()[-1]
    has_family = f"{surname} family" in article.text
    return has_family or any(other.name.split()[-1] == surname and len(other.mentions) > 1 for other in people)
