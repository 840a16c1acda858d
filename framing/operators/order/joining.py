"""A headline in two halves: the event, and then an angle that alone would seem to be of another story."""

from framing.analysis.article import Article
from framing.analysis.discourse import stem_of
from framing.analysis.entities import Kind
from framing.analysis.referents import shares_surname
from framing.operators.order.cut import Cut
from framing.parse.tree import Token
from framing.rulebook.morphology import is_third_person

# After one of these, a further half could be read as part of the first.
_CLOSED = (", ", ";", ":", "?", "!", "|", " - ", "—", "―", "–", "--", "…", "...")


def may_open(event: Cut) -> bool:
    return bool(event.text) and not any(mark in event.text for mark in _CLOSED) and event.text[-1] != "."


def joined(event: Cut, angle: Cut, article: Article) -> Cut | None:
    """ "Holt Opens Pier, Says ...", "Holt Opens Pier: ‘...’" or "Holt Opens Pier; Critics Say ..."."""
    half = _second_half(event, angle, article)
    # "Holt Resigns; Resignation Comes After Audit"
    told = {stem_of(word) for word in event.tokens if word.is_word}
    if half is None or event.verb is angle.verb or not told.isdisjoint(map(stem_of, _news_of(angle, article))):
        return None
    tokens = list(dict.fromkeys([*event.tokens, *angle.tokens]))
    return angle._replace(text=event.text + half, tokens=tokens, actors=event.actors | angle.actors, kind="joined")


def _news_of(angle: Cut, article: Article) -> list[Token]:
    """Its subject, unless that is somebody, and its act."""
    subject = [] if angle.subject else angle.words[:1]
    return [word for word in (*subject, angle.verb) if word.lemma not in article.book.lists["headline.say"]]


def _second_half(event: Cut, angle: Cut, article: Article) -> str | None:
    rest = angle.text.removeprefix(angle.who)
    if not (event.who and event.subject and angle.subject is event.subject and rest != angle.text):
        return f"; {_by_surname(angle, event, article)}"
    if rest.startswith(":"):
        return rest
    # A second verb would join whatever the first one reports or lists.
    is_open = event.kind == "statement" or event.text[-1] == "’"
    is_open = is_open or any(word.lemma in article.book.lists["headline.say"] for word in event.tokens)
    verb = rest.split()[0]
    is_present = verb == angle.verb.lemma or (is_third_person(verb) and verb not in ("is", "has"))
    return f",{rest}" if is_present and not is_open else None


def _by_surname(angle: Cut, event: Cut, article: Article) -> str:
    text = angle.text
    for actor in sorted(event.actors & angle.actors, key=lambda each: each.name):
        surname = actor.name.split()[-1]
        is_clear = surname in event.text and not (surname.endswith(".") or shares_surname(actor, article))
        if actor.kind is Kind.PERSON and is_clear:
            opens = angle.subject is actor and text.startswith(angle.who) and angle.who.endswith(surname)
            text = surname + text.removeprefix(angle.who) if opens else text
            head, mark, quoted = text.partition("‘")
            text = head.replace(actor.name, surname) + mark + quoted
    return text
