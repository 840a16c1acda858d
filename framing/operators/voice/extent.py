"""Where an object or an agent ends. The parser often hangs a phrase on the wrong word, so this has the last say."""

from framing.analysis.article import Article
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase, phrase_between, phrase_of, selects
from framing.analysis.referents import can_act, is_indefinite, is_person
from framing.parse.tree import BREAKS, Role, Token, has_verb, preposition_object
from framing.patterns.cue import refuse_if, required

_CLAUSES = (Role.RELATIVE_CLAUSE, Role.NOUN_CLAUSE, Role.ADVERBIAL_CLAUSE)


def movable_phrase(head: Token, verb: Token, article: Article) -> Phrase:
    """The phrase after a verb, without what belongs to the verb and with what belongs to the noun."""
    phrase = required(phrase_of(head), "unclear")
    # "are reported since May" would need another tense.
    refuse_if(verb.tag in ("VBZ", "VBP") and phrase.tokens[-1].word_at(1) == "since", "unclear")
    after_head = [token for token in phrase.tokens if token.index > head.index and not token.quoted]
    if cut := next((token for token in after_head if _belongs_to_verb(token, phrase, verb, article)), None):
        return _up_to(phrase, cut)
    return _with_complement(phrase, verb, article)


def lightened(phrase: Phrase, verb: Token, article: Article) -> Phrase:
    """Leaves a long message behind the verb, as in "A statement was issued saying ..."."""
    head = phrase.head
    following = head.neighbor(1)
    if following is None or following.quoted or not is_indefinite(head) or head.child(Role.CONJUNCT):
        return phrase
    lists = article.book.lists
    announces = head.lemma in lists["voice.nouns_with_content"] and verb.lemma in lists["verb.presenting"]
    is_long = phrase.words > article.book.settings["voice.words"]["light"]
    says = following.tag == "VBG" and following.lemma in lists["verb.speech"]
    return _up_to(phrase, following) if announces and is_long and says else phrase


def _up_to(phrase: Phrase, cut: Token) -> Phrase:
    return required(phrase_between(phrase.head, phrase.tokens[0].index, cut.subtree()[0].index - 1), "unclear")


def _belongs_to_verb(token: Token, phrase: Phrase, verb: Token, article: Article) -> bool:
    book, owner = article.book, token.head
    between = [word for word in phrase.tokens if phrase.head.index < word.index < token.index]
    if _resumes_clause(token, between, article):
        return True
    if owner is None or has_verb(between) or any(word.text in ("(", ",") for word in between[:-1]):
        return False
    if token.role in _CLAUSES and token.word_at(-1) == "to":
        takes_infinitive = owner.lemma in book.lists["voice.nouns_with_infinitive"]
        return not takes_infinitive and not any(word.tag == "JJS" or word.lower == "first" for word in owner.children)
    # A phrase in the middle of a list stays in it.
    if any(word.role is Role.CONJUNCT and word.index > token.index for word in phrase.head.children):
        return False
    if token.role in (Role.ADVERBIAL_NOUN, Role.ADVERB):
        return is_time(token, book) and owner.index < token.index and not is_time(owner, book)
    if verb.lemma in book.lists["verb.placing"] and token.lower == "on" and owner is phrase.head:
        return True
    purpose = preposition_object(token) if token.lower == "in" else None
    if purpose and purpose.lemma in book.lists["voice.settings"] and purpose.word_at(1) == "to":
        return True
    if (
        token.role is not Role.PREPOSITION
        or token.word_at(-1) == "-"
        or token.text.istitle()
        or selects(owner, token, "noun", book)
        or (token.lower == "to" and selects(phrase.head, token, "noun", book))
    ):
        return False
    if token.lower == "of":
        return owner is phrase.head and _is_charge(verb, token, owner, article)
    if selects(verb, token, "verb", book) and not is_time(preposition_object(token), book):
        # Deep in a long object, it may as well belong to the noun before it.
        refuse_if(sum(word.tag == "IN" for word in between) > 1, "unclear")
        return True
    if f"{token.lower} {token.word_at(1)}" in book.lists["voice.adverbial_phrases"]:
        return True
    if token.lower in book.lists["voice.adverbial_prepositions"]:
        return token.word_at(-1) not in ("such", "well")
    noun = preposition_object(token)
    # "the Free Zone in Skarra, Norvik and Lenn" may be three places, or one name.
    lists_names = noun is not None and noun.is_proper and any(word.tag == "CC" for word in noun.subtree())
    refuse_if(owner is phrase.head and owner.is_proper and token.lower == "in" and lists_names, "unclear")
    if is_time(noun, book) and token.lower in book.lists["voice.time_prepositions"]:
        return not is_time(owner, book) and (owner is phrase.head or owner.lemma not in book.lists["voice.dated"])
    if owner.is_proper and noun and noun.is_proper and token.lower in ("for", "on"):
        return noun.lemma in book.lists["voice.settings"]
    # The second place in "the prize in physics in Oslo" is where it happened.
    if noun and noun.is_proper and token.lower == "in" and any(word.lower == "in" for word in between):
        return True
    # "formed a ring around the planet"
    if token.lower == "around" and owner is phrase.head and phrase.tokens[0].lower in ("a", "an"):
        return True
    if token.child(Role.PREPOSITION_CLAUSE):
        return owner is phrase.head
    # Where other phrases stand before the "by", the verb's would be among them.
    is_agent = phrase.tokens[0].word_at(-1) == "by" and phrase.tokens[0].index <= verb.index + 3
    passing = (
        owner is phrase.head
        and token.lower == "in"
        and phrase.tokens[0].lower in ("a", "an")
        and is_person(owner, article)
    )
    if (
        is_agent
        and noun
        and (passing or not can_act(noun, article))
        and token.lower in book.lists["voice.place_prepositions"]
    ):
        return True
    is_setting = noun is not None and noun.lemma in book.lists["voice.settings"] and token.lower in ("in", "at", "on")
    return is_setting or (owner is phrase.head and (owner.is_proper or owner.tag == "PRP") and token.lower != "from")


def _resumes_clause(token: Token, between: list[Token], article: Article) -> bool:
    """Whether a preposition follows the phrase's first comma, or the comma that closes its aside."""
    if token.role is not Role.PREPOSITION or token.lower not in article.book.lists["voice.after_comma"]:
        return False
    inner = between[:-1]
    is_plain = not any(word.tag == "CC" or word.text == "(" for word in inner)
    commas = sum(word.text == "," for word in inner)
    return token.word_at(-1) == "," and is_plain and (commas == 1 or not (commas or has_verb(inner)))


def _is_charge(verb: Token, of: Token, owner: Token, article: Article) -> bool:
    """In "accused the mayor of fraud" the last "of" is the verb's; in "the mayor of Leeds" a name follows it."""
    noun = preposition_object(of)
    names_office = noun is not None and noun.is_proper
    taken = any(child.lower == "of" for child in verb.children)
    return selects(verb, of, "verb", article.book) and not names_office and not taken


def _with_complement(phrase: Phrase, verb: Token, article: Article) -> Phrase:
    """Takes in the "on imports" of "lifted the ban on imports"."""
    book, last = article.book, phrase.tokens[-1]
    following = last.neighbor(1)
    if following and following.text == "(":
        closing = next((token for token in last.sentence.tokens[last.index :] if token.text == ")"), following)
        return required(phrase_between(phrase.head, phrase.tokens[0].index, closing.index), "unclear")
    if following and following.text == "," and following.word_at(1) == "including":
        following = following.neighbor(1)
        end = required(phrase_of(required(following, "unclear")), "unclear").tokens[-1]
        return required(phrase_between(phrase.head, phrase.tokens[0].index, end.index), "unclear")
    if following and _opens_own_infinitive(following, phrase, verb, article):
        end = required(phrase_of(required(following.head, "unclear")), "unclear").tokens[-1]
        return required(phrase_between(phrase.head, phrase.tokens[0].index, end.index), "unclear")
    if following is None or following.text in BREAKS or following.role is not Role.PREPOSITION:
        return phrase
    wanted = following.lower in ("of", "between") or selects(last, following, "noun", book)
    wanted = wanted or _places_people(following, phrase, verb, article)
    # "cut forecasts for next year's growth"
    wanted = wanted or (following.lower == "for" and _may_take_for(following, phrase, article))
    # "46 runners from Leeds"
    wanted = wanted or (following.lower == "from" and phrase.tokens[0].word_at(-1) == "by" and can_act(last, article))
    # "reduced access to care" but "gave access to patients" and "reduced the risk to zero"
    noun = preposition_object(following)
    gives = verb.lemma in book.lists["verb.giving"] or following.lower in ("of", "by") or (noun and noun.tag == "CD")
    places = verb.lemma in book.lists["verb.placing"]
    is_verbs = selects(verb, following, "verb", book) and (gives or places or is_person(last, article))
    if not wanted or is_verbs or is_time(noun, book):
        return phrase
    refuse_if(is_person(last, article) and following.lower == "of", "unclear")
    end = required(phrase_of(following), "unclear").tokens[-1]
    return required(phrase_between(phrase.head, phrase.tokens[0].index, end.index), "unclear")


def _opens_own_infinitive(to: Token, phrase: Phrase, verb: Token, article: Article) -> bool:
    """ "approved a plan to build", but not "used the law to stop" """
    lists = article.book.lists
    noun = next(token for token in reversed(phrase.tokens) if token.is_word)
    is_object = phrase.tokens[0].word_at(-1) != "by" and verb.lemma not in lists["verb.object_control"]
    return (
        to.lower == "to"
        and to.role is Role.AUXILIARY
        and is_object
        and noun.lemma in lists["voice.nouns_with_infinitive"]
    )


def _places_people(link: Token, phrase: Phrase, verb: Token, article: Article) -> bool:
    """Whether "in Orby" is the verb's or the noun's, the people of "arrested two men in Orby" were there."""
    book, head, place = article.book, phrase.head, preposition_object(link)
    if link.lower != "in" or place is None or head.tag != "NNS" or phrase.tokens[-1] is not head:
        return False
    is_place = place.lemma in book.lists["noun.place"] or (place.is_proper and not place.child(Role.DETERMINER))
    is_plain = (
        not any(child.index > place.index for child in place.children)
        and place.lemma not in book.lists["voice.settings"]
    )
    is_object = phrase.tokens[0].word_at(-1) != "by" and verb.lemma not in book.lists["verb.harm"]
    return is_place and is_plain and is_object and is_person(head, article) and not selects(verb, link, "verb", book)


def _may_take_for(link: Token, phrase: Phrase, article: Article) -> bool:
    head, noun = phrase.head, preposition_object(link)
    is_thing = head is phrase.tokens[-1] and is_indefinite(head) and not can_act(head, article)
    is_object = phrase.tokens[0].word_at(-1) != "by"
    return is_thing and is_object and noun is not None and link.word_at(1) not in ("example", "instance")
