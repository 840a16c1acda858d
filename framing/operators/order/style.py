"""A new headline takes the capitals and quotation marks of the old one."""

import re
from itertools import takewhile

from framing.analysis.article import Article
from framing.operators.order.cut import Cut
from framing.parse.tree import Sentence

_WORD = re.compile(r"\b[^\W\d_][\w’'.]*")
_INITIALS = re.compile(r"(?:\w\.){2,}")
# "mm" and "mph"
_UNIT = re.compile(r"[b-df-hj-np-tv-xz]{2,3}")


def styled(cut: Cut, old: Sentence, article: Article) -> str:
    text, small = cut.text, article.book.lists["title_case.small_words"]
    # Some papers give every word a capital.
    is_total = any(word.istitle() for word in old.text.split()[1:] if word.lower() in small) and not any(
        word in small for word in old.text.split()
    )

    names = (token.text for token in cut.tokens if article.entities.is_name(token))
    in_names = {part for name in names for part in name.split("-")}

    def capitalized(word: re.Match[str]) -> str:
        is_edge = not word.start() or word.end() >= len(text) - 1 or text[: word.start()].endswith(("‘", "; "))
        keeps_small = word[0] in small and not (is_total or is_edge)
        # The middle of "Pick-a-Pier" is as its owner spells it.
        keeps_small = keeps_small or (text[word.start() - 1 : word.start()] == "-" and word[0] in in_names)
        keeps_small = keeps_small or bool(_UNIT.fullmatch(word[0]))
        if keeps_small or not word[0].islower():
            return word[0]
        return word[0].upper() if _INITIALS.fullmatch(word[0]) else word[0][0].upper() + word[0][1:]

    text = _WORD.sub(capitalized, text, count=0 if old.styled else int(text[0].isalpha()))
    # What is kept of the old headline is in its style already.
    pairs = zip(old.text.split(" "), text.split(" "), strict=False)
    same = [word for word, _ in takewhile(lambda pair: pair[0].lower() == pair[1].lower(), pairs)]
    text = " ".join([*same, *text.split(" ")[len(same) :]])
    text = text.upper() if old.text.isupper() else text
    is_curly = any(mark in (old.text if re.search("['\"‘’“”]", old.text) else article.text) for mark in "‘’“”")
    return text if is_curly else text.replace("‘", "'").replace("’", "'")
