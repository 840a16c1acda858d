"""Hand-built parses, so that a fault of a layer or a rule is told from the parser's.

A word is written `text/TAG/role/head`. The head is given by its text, as `to#2` if it is the second such word, and the
root has none. The roles are ours, or those of Universal Dependencies, as Stanza gives them.
"""

import re

from framing.analysis.article import Article
from framing.document.plain import read_text
from framing.parse.disguise import PLAIN_MARKS
from framing.parse.parser import Word
from framing.parse.reader import Reader
from framing.parse.tree import Role
from framing.parse.universal import UniversalWord, from_universal


def rows(tree):
    return [(*item.split("/"), "")[:4] for item in tree.split()]


def text_of(tree):
    text = " ".join(row[0] for row in rows(tree))
    return re.sub(r"(?<=“) | (?=[,.?”]|['’]s\b|n['’]t\b)", "", text)


def words_of(tree, text):
    """As an adapter gives them."""
    table, spans, end = rows(tree), [], 0
    spelled = [row[0] for row in table]
    for word in spelled:
        start = text.translate(PLAIN_MARKS).index(word.translate(PLAIN_MARKS), end)
        spans.append((start, end := start + len(word)))

    def place(head):
        word, _, nth = head.partition("#")
        return [at for at, each in enumerate(spelled) if each == word][int(nth or 1) - 1] if head else None

    pairs = list(zip(spans, table, strict=True))
    if all(row[2] in set(Role) for row in table):
        return [Word(*span, tag, Role(role), place(head)) for span, (_, tag, role, head) in pairs]
    return from_universal(
        [
            UniversalWord(*span, word, tag, place(head) + 1 if head else 0, role)
            for span, (word, tag, role, head) in pairs
        ]
    )


class Trees:
    """A parser that knows only these trees, and recognises no name."""

    signature, trusted = "parser:trees", True

    def __init__(self, trees):
        self._trees = {text_of(tree).translate(PLAIN_MARKS): tree for tree in trees}

    def parse(self, sentences):
        return [words_of(self._trees[text], text) for text in sentences]

    def recognize(self, sentences):
        return [[] for _ in sentences]


def article_of(book, *trees):
    return Article(read_text(" ".join(map(text_of, trees))), Reader(Trees(trees), book))


def word(article, text):
    """The last word that is spelt so."""
    return [token for sentence in article.sentences for token in sentence.tokens if token.text == text][-1]
