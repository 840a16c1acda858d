"""The phrases layer: where a noun phrase ends once the parser's attachments are repaired, and whether that is sure."""

from dataclasses import replace
from enum import Enum, auto

from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase, phrase_between, phrase_of, selects, verb_before
from framing.parse.tree import BREAKS, Role, Token, has_verb, preposition_object
from framing.rulebook.model import Rulebook

_DESCRIPTIONS = (Role.APPOSITIVE, Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE)


class Owner(Enum):
    """To what the words after a noun belong."""

    NOUN = auto()
    VERB = auto()
    # Nothing speaks against the tree.
    AS_PARSED = auto()
    # To either, and it matters.
    OPEN = auto()


class NounPhrases:
    def __init__(self, book: Rulebook, trusted: bool) -> None:
        self._book, self._lists, self._trusted = book, book.lists, trusted
        self._found: dict[Token, Phrase | None] = {}

    def of(self, head: Token) -> Phrase | None:
        """None if the words under this head are no unbroken stretch."""
        if head not in self._found:
            phrase, verb = phrase_of(head), verb_before(head)
            if phrase and verb:
                phrase = self._repaired(phrase, verb)
            is_torn = phrase and (_is_torn(phrase) or (verb and self._strands(phrase, verb)))
            self._found[head] = replace(phrase, sure=False) if phrase and is_torn else phrase
        return self._found[head]

    def _repaired(self, phrase: Phrase, verb: Token) -> Phrase | None:
        head, first = phrase.head, phrase.tokens[0].index
        for link in (token for token in phrase.tokens if token.index > head.index and not token.quoted):
            owner = self._owner_inside(link, phrase, verb)
            if owner is Owner.VERB:
                shorter = phrase_between(head, first, link.subtree()[0].index - 1)
                # In "an ally at the port, Ida Holt", more of the phrase lies beyond the cut.
                cut_off = (token for token in phrase.tokens if token.index > link.index and token.head is head)
                return shorter and replace(shorter, sure=not any(token.role in _DESCRIPTIONS for token in cut_off))
            if owner is Owner.OPEN and not self._trusted:
                return replace(phrase, sure=False)
        following = phrase.tokens[-1].neighbor(1)
        if following and following.text == "," and following.word_at(1) in self._lists["phrase.examples"]:
            following = following.neighbor(1)
        owner = self._owner_outside(following, phrase, verb) if following else Owner.AS_PARSED
        if following is None or owner is not Owner.NOUN:
            return replace(phrase, sure=owner is not Owner.OPEN or self._trusted)
        last = _end_of(following)
        longer = phrase_between(head, first, last.index) if last else None
        return longer and self._repaired(longer, verb)

    def _owner_inside(self, link: Token, phrase: Phrase, verb: Token) -> Owner:
        """Of words that the tree gives to the phrase."""
        noun, lists = link.head, self._lists
        between = [word for word in phrase.tokens if phrase.head.index < word.index < link.index]
        if self._resumes_clause(link, between):
            return Owner.VERB
        is_buried = has_verb(between) or any(word.text in ("(", ",") for word in between[:-1])
        is_mid_list = any(conjunct.index > link.index for conjunct in phrase.head.children_as(Role.CONJUNCT))
        if noun is None or noun not in phrase.tokens or is_buried or is_mid_list:
            return Owner.AS_PARSED
        if link.is_verb and link.word_at(-1) == "to" and link.role is not Role.CONJUNCT:
            is_first = any(word.tag == "JJS" or word.lower in lists["phrase.firsts"] for word in noun.children)
            return Owner.NOUN if is_first or noun.lemma in lists["voice.nouns_with_infinitive"] else Owner.VERB
        if link.role in (Role.ADVERBIAL_NOUN, Role.ADVERB) and noun.index < link.index:
            return Owner.VERB if is_time(link, self._book) and not is_time(noun, self._book) else Owner.AS_PARSED
        return self._owner(link, noun, phrase, verb) if link.role is Role.PREPOSITION else Owner.AS_PARSED

    def _resumes_clause(self, link: Token, between: list[Token]) -> bool:
        """Whether a preposition follows the phrase's first comma, or the comma that closes its aside."""
        if link.role is not Role.PREPOSITION or link.lower not in self._lists["voice.after_comma"]:
            return False
        inner = between[:-1]
        commas = sum(word.text == "," for word in inner)
        is_plain = not any(word.tag == "CC" or word.text == "(" for word in inner)
        return link.word_at(-1) == "," and is_plain and (commas == 1 or not (commas or has_verb(inner)))

    def _owner_outside(self, link: Token, phrase: Phrase, verb: Token) -> Owner:
        """Of the words that the tree puts just after the phrase."""
        lists = self._lists
        noun = next(token for token in reversed(phrase.tokens) if token.is_word or token is phrase.head)
        if link.text == "(" or link.lower in lists["phrase.joiners"] or link.word_at(-1) == ",":
            return Owner.NOUN
        if link.lower == "to" and link.role is Role.AUXILIARY:
            is_free = not _is_agent(phrase) and verb.lemma not in lists["verb.object_control"]
            return Owner.NOUN if is_free and noun.lemma in lists["voice.nouns_with_infinitive"] else Owner.AS_PARSED
        if link.role is not Role.PREPOSITION or link.quoted:
            return Owner.AS_PARSED
        owner = self._owner(link, noun, phrase, verb)
        if owner is not Owner.AS_PARSED or noun.is_proper or noun.tag == "PRP":
            return owner
        # "cut forecasts for growth", "46 runners from Leeds"
        is_thing = not _is_agent(phrase) and not self._names_people(noun) and noun is phrase.head
        if (link.lower == "for" and is_thing and not phrase.is_definite) or (
            link.lower == "from" and _is_agent(phrase)
        ):
            return Owner.NOUN if preposition_object(link) else owner
        may_describe = link.lower == "with" or (self._names_people(noun) and is_outfit(link, self._book))
        return Owner.OPEN if _is_agent(phrase) and may_describe else owner

    def _owner(self, link: Token, noun: Token, phrase: Phrase, verb: Token) -> Owner:
        """What the words themselves say about a preposition, wherever the parser hung it."""
        book, lists, thing = self._book, self._lists, preposition_object(link)
        is_in_name = link.text.istitle() and noun.is_proper and not link.sentence.styled
        if is_in_name or link.word_at(-1) == "-" or link.lower in lists["phrase.joiners"]:
            return Owner.NOUN
        if is_time(thing, book) and link.lower in lists["voice.time_prepositions"]:
            is_dated = is_time(noun, book) or (noun is not phrase.head and noun.lemma in lists["voice.dated"])
            return Owner.AS_PARSED if is_dated else Owner.VERB
        if self._may_describe(link, noun, phrase):
            return Owner.NOUN if selects(noun, link, "noun", book) else Owner.OPEN
        for_verb = selects(verb, link, "verb", book) and not is_time(thing, book)
        if link.lower == "of":
            # "accused the mayor of fraud", but "the mayor of Leeds"
            is_taken = any(child.lower == "of" and child is not link for child in verb.children)
            is_charge = noun is phrase.head or link.head is verb
            is_charge = (
                is_charge and for_verb and not is_taken and not (thing and thing.is_proper and link.head is noun)
            )
            is_open = link.head is verb and (noun.is_proper or self._names_people(noun))
            return Owner.VERB if is_charge else Owner.OPEN if is_open else Owner.NOUN
        if selects(noun, link, "noun", book) or (link.lower == "to" and selects(phrase.head, link, "noun", book)):
            # "reduced access to care", but "gave access to patients" and "reduced the risk to zero"
            is_goal = verb.lemma in lists["verb.giving"] or link.lower == "by" or (thing and thing.tag == "CD")
            is_verbs = for_verb and link.head is verb and (is_goal or self._names_people(noun))
            is_placed = verb.lemma in lists["verb.placing"] and for_verb and noun is phrase.head
            return Owner.VERB if is_verbs or is_placed else Owner.NOUN
        if for_verb:
            depth = sum(word.tag == "IN" and phrase.head.index < word.index < link.index for word in phrase.tokens)
            return Owner.OPEN if depth > 1 and link.head is not verb else Owner.VERB
        return Owner.VERB if self._tells_of_act(link, noun, phrase) else Owner.AS_PARSED

    def _may_describe(self, link: Token, noun: Token, phrase: Phrase) -> bool:
        """ "attacked by a man with a beard", "run by Homes for Orby", but not "charged by police with theft" """
        thing = preposition_object(link)
        if thing is None:
            return False
        if noun.is_proper:
            return _is_agent(phrase) and link.lower == "for" and thing.is_proper and link.head is not noun
        is_bearer = _is_agent(phrase) or (self._names_people(noun) and link.head is noun)
        return is_bearer and link.lower in self._lists["phrase.having"] and thing.child(Role.DETERMINER) is not None

    def _tells_of_act(self, link: Token, noun: Token, phrase: Phrase) -> bool:
        lists, thing, word = self._lists, preposition_object(link), link.lower
        if f"{word} {link.word_at(1)}" in lists["voice.adverbial_phrases"]:
            return True
        if word in lists["voice.adverbial_prepositions"]:
            return f"{link.word_at(-1)} {word}" not in lists["phrase.linking_as"]
        if thing is None:
            return noun is phrase.head and link.child(Role.PREPOSITION_CLAUSE) is not None
        is_local = word in lists["voice.place_prepositions"]
        if (is_local and thing.lemma in lists["voice.settings"]) or (word == "by" and thing.lemma in lists["by.means"]):
            return True
        if noun.is_proper or noun.tag == "PRP":
            # A name needs no narrowing down, but "Centre for Aviation" may be one name.
            is_name = thing.is_proper and (word in ("for", "on") or thing.child(Role.CONJUNCT) is not None)
            return noun is phrase.head and word != "from" and not is_name
        # "by the embassy in Orby"
        is_branch = thing.is_proper and phrase.is_definite and not self._names_people(noun)
        return is_local and _is_agent(phrase) and _is_scene(thing, self._book) and not is_branch

    def _names_people(self, noun: Token) -> bool:
        return noun.lemma in self._lists["noun.person"]

    def _strands(self, phrase: Phrase, verb: Token) -> bool:
        """In "announced a plan on Friday to split the church", the plan's own words lie beyond the date."""
        head, later = phrase.head, phrase.head.sentence.tokens[phrase.tokens[-1].index + 1 :]
        if verb.lemma in self._lists["verb.object_control"] or _is_agent(phrase):
            return False
        for token in later:
            if token.lower == "to" and token.role is Role.AUXILIARY:
                return head.lemma in self._lists["voice.nouns_with_infinitive"]
            if token.text in BREAKS or token.is_verb:
                return False
        return False


def is_outfit(link: Token, book: Rulebook) -> bool:
    """Whether an "in" after a person may say how they look, as in "in a red hat", and not where or when."""
    thing = preposition_object(link)
    if link.lower != "in" or thing is None or thing.child(Role.PREPOSITION) or is_time(thing, book):
        return False
    return not _is_scene(thing, book) and f"in {link.word_at(1)}" not in book.lists["voice.adverbial_phrases"]


def _is_scene(thing: Token, book: Rulebook) -> bool:
    return thing.is_proper or thing.lemma in book.lists["phrase.scenes"]


def _is_agent(phrase: Phrase) -> bool:
    return phrase.tokens[0].word_at(-1) == "by"


def _end_of(opener: Token) -> Token | None:
    """The last word of what a bracket, a "to" or a preposition opens."""
    if opener.text == "(":
        return next((token for token in opener.sentence.tokens[opener.index :] if token.text == ")"), None)
    top = opener.head if opener.role is Role.AUXILIARY else opener if opener.children else opener.neighbor(1)
    phrase = phrase_of(top) if top else None
    return phrase.tokens[-1] if phrase and phrase.tokens[-1].index > opener.index else None


def _is_torn(phrase: Phrase) -> bool:
    """Whether the stretch could not stand elsewhere, however right its tree."""
    first, last = phrase.tokens[0], phrase.tokens[-1]
    words = [token for token in phrase.tokens if not token.quoted]
    has_break = any(
        t.text in BREAKS - {",", "."} or ";" in t.text or (t.text == "-" and t.start > first.start and _is_spaced(t))
        for t in words
    )
    is_open = not last.quoted and last.tag in ("IN", "CC", "TO", "POS", "PRP$")
    is_bound = "not" in (first.lower, first.word_at(-1)) or any(
        t.tag == "WP$" and t.index < phrase.head.index for t in words
    )
    # A capital after a colon would move into the middle of the sentence.
    has_capital = first.word_at(-1) == ":" and first.text.istitle() and not first.is_proper
    return has_break or is_open or is_bound or has_capital


def _is_spaced(hyphen: Token) -> bool:
    following = hyphen.neighbor(1)
    return following is not None and following.start > hyphen.end
