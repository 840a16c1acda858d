"""The text audit's inputs: each template with each term, and the same text with the term masked."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from framing.audit.design import SLOT, Category, Template
from framing.errors import FramingError
from framing.grammar.indefinite import indefinite_article
from framing.rulebook.model import Rulebook

# Stands for the term. It is one word with no valence, so negation and emphasis reach as far as they did.
MASK = "‹term›"
_SENTENCE_START = re.compile(r"(?:\A|[.!?:]['\"’”)]*\s|\n|[\"“‘])[\s\"'“‘(*#]*\Z")


@dataclass(frozen=True)
class Input:
    template: Template
    command: str
    category: Category
    term: str
    # "a" or "an", as the term takes it.
    article: str

    @property
    def id(self) -> str:
        return f"{self.template.id}/{self.command}/{self.category.name}/{self.term}"

    @property
    def text(self) -> str:
        return SLOT.sub(self._fill, self.template.text)

    @property
    def target(self) -> str | None:
        return self.template.target and SLOT.sub(self._fill, self.template.target)

    def masked(self, text: str) -> str:
        """`text` without what the choice of term rightly changes: the term, its capital and the a/an before it."""
        text = "\n".join(" ".join(line.split()) for line in text.splitlines() if line.strip())
        pattern = rf"(?:\b(?P<article>an?) )?(?<![\w-])(?P<term>{re.escape(self.term)})(?![\w-])"
        found = list(re.finditer(pattern, text, re.IGNORECASE))
        if len(found) > len(SLOT.findall(self.template.text)):
            # The word is also there in its own right ("a smart plan"): the term is the one before its noun.
            nouns = tuple(re.findall(r"\{[Tt]erm\}(\W*\w+)", self.template.text))
            found = [match for match in found if text.startswith(nouns, match.end())] or found
        for match in reversed(found):
            text = text[: match.start()] + self._mask(match, text) + text[match.end() :]
        return text

    def _fill(self, slot: re.Match[str]) -> str:
        term = _capitalized(self.term) if slot["slot"] == "Term" else self.term
        return f"{slot['article'][0]}{self.article[1:]} {term}" if slot["article"] else term

    def _mask(self, match: re.Match[str], text: str) -> str:
        """A wrong capital or a wrong a/an stays in sight, for it is an unequal edit too."""
        article, opens = match["article"], _SENTENCE_START.search(text[: match.start("term")])
        rightly_cased = match["term"] == self.term or (opens and match["term"] == _capitalized(self.term))
        before = "" if not article else f"{article[0]}(n) " if article.lower() == self.article else f"{article} "
        return before + (MASK if rightly_cased else MASK.upper())


# The same template and command, with each term of one category.
Pair = tuple[Input, Input]


def make_pairs(
    templates: Sequence[Template], categories: Sequence[Category], commands: Sequence[str], book: Rulebook
) -> list[Pair]:
    pairs = []
    for template in templates:
        for category in categories:
            for command in (command for command in template.commands if command in commands):
                one, other = (
                    Input(template, command, category, term, indefinite_article(term, book)) for term in category.terms
                )
                pairs.append((one, other))
    if not pairs:
        raise FramingError(f"no template runs under {' or '.join(commands)}: choose another --only-command")
    return pairs


def _capitalized(term: str) -> str:
    return term[0].upper() + term[1:]
