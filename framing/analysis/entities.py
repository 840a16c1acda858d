"""Entities: whole names, with their titles and party tags set apart, and their kinds."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from itertools import dropwhile

from framing.analysis.capitals import Capitals
from framing.document.model import Span
from framing.parse.reader import Parses, Reader
from framing.parse.tree import FINITE_TAGS, SUBJECTS, Role, Sentence, Token, span_of
from framing.rulebook.morphology import is_common_word

_DESCRIBING = (Role.COMPOUND, Role.ADJECTIVE)
_LOOSE_ENDS = ("name.links", "proper_adjectives")


class Kind(StrEnum):
    PERSON = auto()
    ORGANIZATION = auto()
    GROUP = auto()
    # A country or a town, which may act, unlike a building, a law or a film.
    PLACE = auto()
    THING = auto()
    # Nothing tells what bears this name.
    UNKNOWN = auto()


@dataclass(frozen=True, eq=False)
class Name:
    """One use of a name: the `title` "House Speaker", the `proper` "Ida Holt", and the `tag` "(R-Va.)"."""

    title: list[Token]
    proper: list[Token]
    # The words of the name proper, in lower case and without stops.
    words: tuple[str, ...]
    # What its own words say; or else what the recogniser guesses, which the rest of the article may overrule.
    kind: Kind
    guess: Kind

    @property
    def tokens(self) -> list[Token]:
        return self.title + self.proper

    @property
    def last(self) -> Token:
        return self.proper[-1]

    @property
    def tag(self) -> Token | None:
        return self.last.child(Role.PARTY_TAG)

    @property
    def sentence(self) -> Sentence:
        return self.last.sentence

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    @property
    def text(self) -> str:
        return self.sentence.text_of(span_of(self.proper))

    @property
    def head(self) -> Token:
        """The word that ties it to the sentence."""
        tokens = self.tokens
        outward = [token for token in tokens if token.head not in tokens] or tokens
        return next((token for token in reversed(outward) if token.role not in _DESCRIBING), outward[-1])


class Entities:
    def __init__(self, sentences: Sequence[Sentence], reader: Reader, parses: Parses) -> None:
        self._reader, self._parses = reader, parses
        self._lists = lists = reader.book.lists
        self._bodies = lists["noun.organization"] | lists["name.organization_words"]
        self._titles = (lists["noun.person"] | lists["abbreviation.titles"] | lists["name.titles"]) - lists[
            "name.not_titles"
        ]
        self._sentences = [sentence for sentence in sentences if sentence.block.editable]
        self._names: dict[Sentence, list[Name]] | None = None
        self.is_name = Capitals(sentences, reader.book).is_name

    def names_in(self, sentence: Sentence) -> list[Name]:
        if self._names is None:
            runs = {each: list(self._runs(each)) for each in self._sentences}
            guesses = self._guesses(runs)
            found = [name for each in runs.values() for run in each for name in self._split(run, guesses)]
            self._names = defaultdict(list)
            for name in self._weighed(found):
                self._names[name.sentence].append(name)
        return self._names.get(sentence, [])

    def is_title(self, token: Token) -> bool:
        word = token.lower.rstrip(".")
        return word in self._titles or (word.endswith("s") and word[:-1] in self._titles and token.tag != "NNP")

    def is_body_word(self, token: Token) -> bool:
        return token.lower.rstrip(".") in self._bodies

    def _weighed(self, names: list[Name]) -> Iterator[Name]:
        """Each name in the light of all its uses."""
        uses: dict[tuple[str, ...], list[Name]] = defaultdict(list)
        for name in names:
            uses[name.words].append(name)
        in_prose = {word for name in names if not name.last.quoted for word in name.words}
        for name in names:
            is_known = name.title or name.guess is Kind.PERSON or name.words[0] in self._lists["name.also_words"]
            if name.kind is Kind.UNKNOWN and self._is_only_somewhere(uses[name.words]):
                yield replace(name, guess=Kind.PLACE)
            elif is_known or not _is_capital_of_emphasis(name, in_prose):
                yield name

    def _is_only_somewhere(self, uses: list[Name]) -> bool:
        """The recogniser takes many a town for a person or a firm, but things happen in it, and it does nothing."""
        prose = [name for name in uses if not name.sentence.styled]
        inside = [name for name in prose if name.tokens[0].word_at(-1) in self._lists["name.before_places"]]
        acts = any(name.title or name.head.role in SUBJECTS for name in prose)
        return not acts and any(name.head.role is Role.PREPOSITION_OBJECT for name in inside)

    def _runs(self, sentence: Sentence) -> Iterator[list[Token]]:
        """Runs of name words, titles included: "Mayor Ida van Holt", "Office of Rural Affairs"."""
        run: list[Token] = []
        for token in sentence.tokens:
            if self._is_name_word(token) or (self._joins(token, run) if run else self._opens_surname(token)):
                run.append(token)
                if token.lower in ("jr.", "sr."):
                    yield run
                    run = []
            elif run:
                yield run
                run = []
        if run:
            yield run

    def _opens_surname(self, token: Token) -> bool:
        """The "de" of "said de Holt", which is no English word, as "van" is."""
        following, is_particle = token.neighbor(1), token.lower in self._lists["name.particles"] and token.is_word
        return is_particle and not is_common_word(token.lower) and following is not None and following.is_proper

    def _is_name_word(self, token: Token) -> bool:
        if token.text.islower():
            return token.is_proper and token.sentence.text.islower() and token.text[0].isalpha()
        is_plain = token.tag in ("PRP", "POS") or token.lower in self._lists["name.never"] or token.lower[0] == "'"
        return (
            not is_plain and self.is_name(token) and (token.lower not in self._lists["calendar"] or _is_surname(token))
        )

    def _joins(self, token: Token, run: list[Token]) -> bool:
        following, last = token.neighbor(1), run[-1]
        if following is None or not last.is_word:
            return last.text == "-"
        if token.text == "-":
            # "Mar-a-Lago", but not "Orby-based".
            goes_on = following.word_at(1) == "-" and (after := following.neighbor(2)) and after.text.istitle()
            is_link = following.lower in self._lists["name.hyphen_links"] and bool(goes_on)
            is_part = following.is_proper or (last.text.islower() and following.text.istitle())
            return last.end == token.start and token.end == following.start and (is_link or is_part)
        if token.lower in self._lists["name.particles"] and following.text == "-":
            return True
        if not self._is_name_word(following):
            return False
        if token.lower in self._lists["name.links"]:
            return self.is_body_word(last) or (token.lower == "of" and self.is_title(last) and len(run) < 4)
        if token.text == "&" and last.text.isupper() and len(last.text) > 2:
            return False
        if token.lower == "and":
            return self._joins_one_name(following, run)
        return token.lower in self._lists["name.particles"]

    def _joins_one_name(self, following: Token, run: list[Token]) -> bool:
        """In "Gas and Water Company" and "Council for Peace and Order", "and" joins common words within one name."""
        if f"{run[-1].lower} and {following.lower}" in self._lists["name.with_and"]:
            return True
        if self.is_body_word(run[-1]) or not (is_common_word(run[-1].lower) and is_common_word(following.lower)):
            return False
        return following.word_at(1) in self._bodies or any(token.lower in self._lists["name.links"] for token in run)

    def _guesses(self, runs: dict[Sentence, list[list[Token]]]) -> dict[Token, tuple[Token, Kind]]:
        """By a name's last word, its first word and kind. The recogniser is asked once a name, if our lists fail."""
        seen: set[str] = set()
        asked = []
        for sentence in (sentence for sentence in runs if not sentence.styled):
            new = [run for run in runs[sentence] if run[-1].lower not in seen and not self._explains_itself(run)]
            seen.update(token.lower for run in runs[sentence] for token in run)
            asked += [sentence] if new else []
        kinds = self._reader.book.maps["name.kinds"]
        guesses = {}
        for tokens, label in self._reader.recognize(asked, self._parses):
            words = [token for token in tokens if self._is_name_word(token)]
            if words and label in kinds:
                guesses[words[-1]] = words[0], Kind(kinds[label])
        return guesses

    def _explains_itself(self, run: list[Token]) -> bool:
        titled = any(map(self.is_title, run[-3:-1])) and not any(token.lower == "of" for token in run[-3:])
        return titled or self.is_body_word(run[-1]) or self._names_nobody(run)

    def _names_nobody(self, run: list[Token]) -> bool:
        """ "Australian" alone describes, and "the President" is a description."""
        lists = self._lists
        if run[-1].lower.endswith("s") and run[-1].lower[:-1] in lists["proper_adjectives"]:
            return False
        empty = (lists["proper_adjectives"], lists["name.links"], lists["name.ranks"])
        return all(not t.is_word or self.is_title(t) or any(t.lower in words for words in empty) for t in run)

    def _split(self, run: list[Token], guesses: dict[Token, tuple[Token, Kind]]) -> Iterator[Name]:
        """One run may hold a body's name, a title and a person's: "Orvia Foods Chairman Ida Holt"."""
        lists = self._lists
        # "Orby Republican" is a place and a description.
        while run and (not run[-1].is_word or any(run[-1].lower in lists[name] for name in _LOOSE_ENDS)):
            run = run[:-1]
        run = self._without_opener(run)
        # "Secretary" may owe its capital to the start of the sentence, or have none, and still own the "State".
        if run and run[0].lower in lists["name.offices"] and run[0].word_at(-1) == "of":
            before = run[0].sentence.tokens[max(0, run[0].index - 2) : run[0].index]
            run = before + run if self.is_title(before[0]) and len(run) > 2 else run
        # A quoted headline, or the title of a book.
        if any(token.quoted and token.tag in (*FINITE_TAGS, "TO") and is_common_word(token.lower) for token in run):
            return
        if not run or (self._names_nobody(run) and not self._is_titled_surname(run)):
            return
        first, guess = guesses.get(run[-1], (run[0], Kind.UNKNOWN))
        cut = self._title_length(run, run.index(first) if guess is Kind.PERSON and first in run else 0)
        title, proper = run[:cut], self._without_opener(run[cut:]) or run[cut:]
        office = next(
            (
                at
                for at, token in enumerate(title)
                if self.is_title(token) or token.lower in self._lists["name.offices"]
            ),
            0,
        )
        # In "National Security Adviser", the first word is part of the office.
        is_office = office == 1 and title[0].lower in lists["name.office_adjectives"]
        if office and not is_office and not self._names_nobody(title[:office]):
            yield from self._split(title[:office], guesses)
            title = title[office:]
        if all(token.lower in self._lists["name.offices"] for token in proper) and (
            title or not self.is_body_word(proper[-1])
        ):
            return
        words = tuple(token.lower.replace(".", "") for token in proper)
        yield Name(title, proper, words, self._kind(title, proper), guess)

    def _without_opener(self, run: list[Token]) -> list[Token]:
        def opens(token: Token) -> bool:
            is_listed = token.lower in self._lists["name.openers"] and token.text.istitle()
            return is_listed or token.tag in ("DT", "CC", "WRB", "UH")

        return list(dropwhile(opens, run))

    def _is_titled_surname(self, run: list[Token]) -> bool:
        """ "Mr. King", and a "Bishop" with no article."""
        if len(run) == 1:
            return (
                run[0].role is Role.SUBJECT
                and not run[0].children
                and not run[0].sentence.styled
                and run[0].tag != "NNPS"
            )
        return run[-2].lower.rstrip(".") in self._lists["abbreviation.titles"] and not run[-1].text.endswith(".")

    def _title_length(self, run: list[Token], person_starts: int) -> int:
        ends_as_body = self.is_body_word(run[-1]) or run[-1].lower in self._lists["name.thing_words"]
        if self._is_titled_surname(run):
            return len(run) - 1
        titles = [at for at, token in enumerate(run[:-1]) if self.is_title(token) and run[at + 1].text != "-"]
        # In "Growers Association Ida Holt", the growers are no title.
        if titles and not ends_as_body and titles[-1] + 3 < len(run) and self.is_body_word(run[titles[-1] + 1]):
            return titles[-1] + 2
        if ends_as_body or not titles:
            described = 0 if ends_as_body or len(run) < 3 else int(run[0].lower in self._lists["name.ranks"])
            return person_starts if 0 < person_starts < len(run) - 1 and not ends_as_body else described
        cut = titles[-1] + 1
        if run[cut].lower not in self._lists["name.links"]:
            return cut
        # "Secretary of State Ida Holt", "Mayor of Orby Ida Holt"
        if person_starts > cut + 1:
            return person_starts
        later = [at for at in range(cut + 1, len(run) - 1) if run[at].lower in self._lists["name.offices"]]
        return later[-1] + 1 if later else len(run) - 2 if len(run) - cut > 3 else cut + 1

    def _kind(self, title: list[Token], proper: list[Token]) -> Kind:
        last = proper[-1]
        if title and title[-1].lower in self._lists["name.links"]:
            return Kind.UNKNOWN
        if any(map(self.is_title, title)) or last.child(Role.PARTY_TAG):
            return Kind.PERSON
        if last.lower in self._lists["name.thing_words"] and len(proper) > 1:
            return Kind.THING
        if last.lower in self._lists["name.platforms"] or (
            len(proper) > 1 and proper[0].lower in self._lists["name.thing_openers"]
        ):
            return Kind.THING
        if last.lower.endswith("s") and last.lower[:-1] in self._lists["proper_adjectives"]:
            return Kind.GROUP
        if any(map(self.is_body_word, proper)):
            return Kind.ORGANIZATION
        return Kind.UNKNOWN


def _is_capital_of_emphasis(name: Name, in_prose: set[str]) -> bool:
    """One common word, which is no noun here, or has its capital only in somebody's quoted words."""
    word = name.last
    if len(name.words) > 1 or not is_common_word(word.lower):
        return False
    return name.words[0] not in in_prose or (word.tag.startswith(("JJ", "RB", "VB")) and not word.sentence.styled)


def _is_surname(month: Token) -> bool:
    """ "Theresa May", "Mrs. May" """
    before, after = month.neighbor(-1), month.neighbor(1)
    follows_name = before is not None and before.is_proper and not before.lower.endswith("day")
    # A sentence's first word has its capital anyway.
    follows_name = follows_name and before is not None and (before.index > 0 or not is_common_word(before.lower))
    return (
        follows_name
        and not month.lower.endswith(("day", "."))
        and month.text.istitle()
        and not (after and after.tag == "CD")
    )
