"""Whose name it is in "a spokesman for the mayor, *Eli Vance*, said": parsers give it to the mayor."""

from framing.parse.tree import Role, Sentence, Token, rehang
from framing.rulebook.model import Rulebook


def mend_appositives(sentence: Sentence, book: Rulebook) -> None:
    for name in sentence.tokens:
        if name.role is Role.APPOSITIVE and name.is_proper and name.head and (servant := _servant_of(name.head, book)):
            commas = [word for word in name.head.children if word.text == "," and word.index > name.head.index]
            rehang([name, *commas], servant)


def _servant_of(master: Token, book: Rulebook) -> Token | None:
    link, lists = master.head, book.lists
    servant = link.head if link and link.lower in ("for", "to") and master.word_at(1) == "," else None
    if servant is None or servant.tag != "NN" or servant.subtree()[0].lower not in ("a", "an"):
        return None
    # In "a lawyer for the suspect, Eli Vance", the name may be either's.
    is_known = master.lemma in lists["noun.person"] or master.lemma in lists["sides.own_bodies"]
    posts = "sides.mouthpieces" if master.is_proper else "sides.spokespeople"
    is_free = not servant.child(Role.APPOSITIVE) and (master.is_proper or is_known)
    return servant if is_free and servant.lemma in lists[posts] else None
