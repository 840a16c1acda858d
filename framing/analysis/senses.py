"""Whether a word stands where its entry says: in the right place, with the right head, subject and frame."""

from dataclasses import dataclass, field

from framing.analysis.article import Article
from framing.analysis.clauses import antecedent, clause_of, understood_subject
from framing.analysis.entities import Kind
from framing.analysis.lexicon import Hit
from framing.document.model import Span
from framing.parse.tree import Role, Token, span_of
from framing.rulebook.model import Entry, Words
from framing.rulebook.morphology import is_common_word

_PREMODIFIER_TAGS = ("JJ", "NN", "CD", "$", "VBN", "VBG", "HYPH", "RB")
_LINKS = (",", "and", "but", "yet")
_NOT_MODIFIERS = (Role.ROOT, Role.PREPOSITION, Role.COMPLEMENT_CLAUSE, Role.RELATIVE_CLAUSE, Role.PREPOSITION_CLAUSE)
# What may follow an object: "told her *that* ...", "urged her *to* ...", "called it *a mistake*".
_SEQUELS = {Role.COMPLEMENT_CLAUSE: "that", Role.OPEN_CLAUSE: "infinitive", Role.OBJECT_PREDICATE: "label"}
# Stand-ins by which names and pronouns meet the lists `noun.person` and `noun.organization`.
_PERSON, _BODY = "person", "organization"


@dataclass(eq=False)
class Use:
    """A word in its place."""

    entry: Entry
    tokens: list[Token]
    # What it describes or acts on.
    head: Token | None = None
    # The lemmas that `with` and `fits` are tested against, and further ones for `not_with`.
    heads: set[str] = field(default_factory=set)
    nearby: set[str] = field(default_factory=set)
    subjects: set[str] = field(default_factory=set)
    # A verb's frames, or what an adverb modifies.
    shapes: set[str] = field(default_factory=set)
    predicative: bool = False
    # A loaded verb in a construction that its scale does not provide for.
    misframed: bool = False

    @property
    def span(self) -> Span:
        return span_of(self.tokens)

    @property
    def word(self) -> Token:
        """The token that ties the words to the rest of the sentence."""
        outward = [token for token in self.tokens if token.head not in self.tokens and token.is_word]
        return outward[0] if self.entry.pos in ("verb", "speech") else outward[-1]

    def suits(self, entry: Entry) -> bool:
        wanted = entry.frames or entry.modifies or _DEFAULT_FRAMES.get(entry.pos, frozenset())
        others = (token for token in self.tokens[0].sentence.tokens if token not in self.tokens)
        return (
            _meets(self.heads, entry.only_with)
            and _meets(self.subjects, entry.subject)
            and _meets(self.shapes, wanted)
            and entry.not_with.isdisjoint(self.heads | self.nearby)
            and entry.not_subject.isdisjoint(self.subjects)
            and not (entry.not_near and any(t.lemma in entry.not_near for t in others))
        )

    def admits(self, entry: Entry) -> bool:
        """Whether another word of the scale may be written here. A whole class of heads is too rough to tell."""
        exact = {head for head in self.heads if not head.startswith("<")}
        return self.suits(entry) and (not entry.lean or (entry.produce and _meets(exact, entry.fits)))


_DEFAULT_FRAMES = {"verb": frozenset(("object",)), "speech": frozenset(("clause", "quote"))}


def _meets(found: set[str], wanted: Words) -> bool:
    return not wanted or not wanted.isdisjoint(found)


def use_of(hit: Hit, article: Article) -> Use | None:
    use = Use(hit.entry, hit.tokens)
    if not any(token.head not in use.tokens and token.is_word for token in use.tokens) or _is_name(use, article):
        return None
    if not _READERS[hit.entry.pos](use, article):
        return None
    use.misframed = not use.suits(hit.entry)
    return use if not use.misframed or _is_loaded_anyway(use) else None


def _is_loaded_anyway(use: Use) -> bool:
    """A clear verb whose entry names no other sense is loaded in any frame, and so is "claims to be"."""
    entry = use.entry
    if abs(entry.lean) < 2 or entry.frames or entry.only_with or entry.subject:
        return False
    any_frame = entry.pos == "verb" or (entry.pos == "speech" and "infinitive" in use.shapes)
    return any_frame and use.suits(entry._replace(frames=frozenset(use.shapes)))


def _is_name(use: Use, article: Article) -> bool:
    """A user who lists a name means it, in whatever case they wrote it."""
    common = not use.entry.layer or all(is_common_word(token.lower) for token in use.tokens)
    return common and use.entry.word.islower() and any(article.entities.is_name(token) for token in use.tokens)


def classes_of(noun: Token | None, article: Article) -> set[str]:
    """The noun's lemma, and stand-ins such as "<act>" for the classes that it is in."""
    if noun is None:
        return set()
    noun = antecedent(noun)
    lemmas = {noun.lemma}
    actor = article.actor_of(noun)
    if noun.tag == "PRP" and (noun.lower != "it" or actor):
        return lemmas | {_PERSON, _BODY}
    if noun.is_proper:
        # A Ms. Fox is no animal.
        kinds = {Kind.PERSON: {_PERSON}, Kind.ORGANIZATION: lemmas | {_BODY}}
        return kinds.get(actor.kind if actor else Kind.UNKNOWN, lemmas | {_PERSON, _BODY})
    return lemmas | {
        f"<{name}>" for name in article.book.lists["class.names"] if noun.lemma in article.book.lists[f"class.{name}"]
    }


def noun_after(token: Token) -> list[Token]:
    """The nouns of the phrase that goes on after this token, its head last."""
    nouns: list[Token] = []
    for following in token.sentence.tokens[token.index + 1 :]:
        modifies = not nouns or nouns[-1].role in (Role.COMPOUND, Role.ADJECTIVE, Role.ADVERBIAL_NOUN)
        if following.is_noun and (modifies or following.head is not nouns[-1].head):
            nouns.append(following)
        elif not modifies or not (following.tag.startswith(_PREMODIFIER_TAGS) or following.lower in (*_LINKS, '"')):
            break
        if nouns and nouns[-1].role not in (Role.COMPOUND, Role.ADJECTIVE, Role.ADVERBIAL_NOUN, Role.NUMBER):
            break
    return nouns


def number_after(token: Token, article: Article) -> Token | None:
    """The number that follows at once, or after words such as "at least"."""
    for following in token.sentence.tokens[token.index + 1 : token.index + 5]:
        if following.tag in ("CD", "$") or following.text[0].isdigit():
            return following
        if following.lower not in article.book.lists["lexical.before_numbers"]:
            break
    return None


def _read_adjective(use: Use, article: Article) -> bool:
    word, last = use.word, use.tokens[-1]
    nouns = noun_after(last)
    before = use.tokens[0].neighbor(-1)
    after_determiner = before is not None and before.tag in ("DT", "PRP$", "POS") and before.role is not Role.SUBJECT
    while word.role is Role.CONJUNCT and word.head and not word.head.is_verb:
        word = word.head
    modifies = word.role in (Role.ADJECTIVE, Role.COMPOUND) and word.head is not None and word.head.index > last.index
    takes_object = word.is_verb and (word.child(Role.OBJECT) or word.role in _NOT_MODIFIERS)
    adjoins = last.word_at(1) not in _LINKS and not (last.is_noun and word.role is not Role.COMPOUND)
    governed = before is not None and before.lemma != "be" and (before.is_verb or before.tag == "IN")
    participial = governed and word.lower in article.book.lists["lexical.participial"] and _are_things(nouns, article)
    # In "she is *confident* Orvia will pay" and "they are *frustrating* judges", the noun is not its own.
    if before and before.lemma == "be" and nouns and (nouns[0].is_proper or last.lower.endswith("ing")):
        return False
    # "far from *inspiring* confidence"
    is_gerund = (
        word.tag == "VBG" and before is not None and before.lower in article.book.lists["lexical.before_gerunds"]
    )
    # ", *leading* the host to ask"
    opens_clause = last.lower.endswith("ing") and before is not None and before.text == ","
    opens_clause = opens_clause and not getattr(use.tokens[0].neighbor(-2), "tag", "").startswith(("JJ", "VBN", "VBG"))
    # "*stunning* many last month"
    opens_clause = opens_clause or (
        last.lower.endswith("ing") and last.word_at(1) in article.book.lists["lexical.sampling"]
    )
    if (is_gerund and not participial) or opens_clause:
        return False
    if modifies or (nouns and adjoins and (after_determiner or participial or (word.tag == "JJ" and not takes_object))):
        use.head = nouns[-1] if nouns else word.head
        use.heads = classes_of(use.head, article) | ({last.word_at(1)} & {'"'})
        use.nearby = {noun.lemma for noun in nouns} | {last.word_at(1), use.tokens[0].word_at(-1)}
        lists = article.book.lists
        names_group = use.entry.word in lists["group_terms"] and use.heads & lists["noun.person"]
        return not (names_group or _is_title(use) or (last.tag == "NN" and last.lower.endswith("ing") and not nouns))
    if (
        after_determiner
        and number_after(last, article)
        and last.word_at(1) not in article.book.lists["lexical.counting"]
    ):
        return True
    if not word.tag.startswith("JJ") or word.head is None:
        return False
    use.predicative = True
    use.head = word.head.child(Role.OBJECT) or understood_subject(word.head)
    use.heads = classes_of(use.head, article)
    return True


def _are_things(nouns: list[Token], article: Article) -> bool:
    return bool(nouns) and not nouns[-1].is_proper and nouns[-1].lemma not in article.book.lists["noun.person"]


def _is_title(use: Use) -> bool:
    """ "Notorious returns on Friday." has no verb but the word that would be its noun."""
    sentence = use.word.sentence
    return use.tokens[0] is sentence.first_word and use.word.head is sentence.root and sentence.text.endswith(".")


def _read_quantity(use: Use, article: Article) -> bool:
    if use.entry.word.startswith(("a ", "an ")) and use.tokens[0].word_at(-1) not in ("a", "an"):
        return False
    nouns = noun_after(use.tokens[-1])
    use.head = nouns[-1] if nouns else None
    use.heads = {noun.lemma for noun in nouns}
    number = number_after(use.tokens[-1], article)
    use.nearby = {use.tokens[0].word_at(-1), use.tokens[-1].word_at(1), number.word_at(1) if number else ""}
    return number is not None


def _read_adverb(use: Use, article: Article) -> bool:
    word, last = use.word, use.tokens[-1]
    is_adverb = word.tag == "RB" or word.lower.endswith("ly") or word.role is Role.ADVERB
    if len(use.tokens) == 1 and not (is_adverb or (word.index == 0 and word.word_at(1) == "," and not word.children)):
        return False
    # "to its credit card": the last word belongs to what follows.
    if len(use.tokens) > 1 and any(
        child.index > last.index and child.is_word for t in use.tokens for child in t.children
    ):
        return False
    if len(use.tokens) > 1 and last.role in (Role.COMPOUND, Role.ADJECTIVE):
        return False
    while word.role is Role.CONJUNCT and word.head:
        word = word.head
    use.head = head = word.head
    use.heads = {head.lemma, head.lower} if head else set()
    use.nearby = {last.word_at(1)}
    opens = use.tokens[0] is word.sentence.first_word
    if last.word_at(1) == "," and (opens or use.tokens[0].word_at(-1) == ","):
        use.shapes = {"sentence"}
    elif head and head.is_verb and head.role is not Role.ADJECTIVE:
        # "has regrettably refused": a sentence adverb may also stand by the verb.
        use.shapes = {"verb", "sentence"} if word.index < head.index or head.lemma == "be" else {"verb"}
        use.shapes |= {"adjective"} if head.tag == "VBN" or head.lemma == "be" else set()
    else:
        use.shapes = {"adjective"}
    return True


def _read_noun(use: Use, article: Article) -> bool:
    word = use.word
    links = [child.child(Role.PREPOSITION_OBJECT) for child in word.children if child.lower == "of"]
    use.head = word
    use.heads = {token.lemma for token in (use.tokens[0].neighbor(-1), *links) if token}
    use.nearby = {word.word_at(1), *(child.lemma for child in word.children if child.index < word.index)}
    use.predicative = word.role in (Role.PREDICATE, Role.OBJECT_PREDICATE)
    # In "Drudge says", a noun that needs an article has none, so it is a name.
    is_bare = word.tag != "NNS" and word.role is Role.SUBJECT and word.text.istitle() and not word.children
    return word.is_noun and not (
        is_bare and not use.entry.layer and use.entry.word.islower() and word.sentence.text.endswith(".")
    )


def _read_phrase(use: Use, article: Article) -> bool:
    use.head = next((t for t in use.tokens[-1].children if t.role is Role.PREPOSITION_OBJECT), None)
    use.heads = classes_of(use.head, article)
    return True


def _read_verb(use: Use, article: Article) -> bool:
    verb = next((token for token in use.tokens if token.is_verb), None)
    if verb is None or verb.role in (Role.ADJECTIVE, Role.COMPOUND, Role.AUXILIARY, Role.PASSIVE_AUXILIARY):
        return False
    clause = clause_of(verb)
    below = [child for token in use.tokens for child in token.children if child not in use.tokens]
    objects = [child for child in below if child.role in (Role.OBJECT, Role.PREPOSITION_OBJECT)]
    # The parser may take "resort to flash mobs" for an infinitive.
    objects += [last.head] if (last := use.tokens[-1]).role is Role.AUXILIARY and last.head and last is not verb else []
    use.head = clause.undergoer if clause.passive else next(iter(objects), None)
    if use.head is None and verb.role is Role.RELATIVE_CLAUSE and clause.subject and clause.subject.tag[0] != "W":
        use.head = verb.head if use.entry.pos == "verb" else None
    use.subjects = classes_of(clause.doer, article)
    # The parser may hang the reason on the object: "hammered *him over* the toll".
    reasons = [child for noun in objects for child in noun.children if child.lower in ("for", "over", "at")]
    use.shapes = _frames(verb, below + reasons, bool(use.head or clause.passive))
    use.heads = use.subjects if use.entry.pos == "speech" else _object_classes(use.head, article)
    use.nearby = {verb.word_at(1)} if use.entry.pos == "speech" else set()
    if use.head is None and use.entry.pos == "verb":
        after = [child.child(Role.PREPOSITION_OBJECT) for child in below if f"prep:{child.lower}" in use.entry.frames]
        use.heads = classes_of(next(iter(after), verb.child(Role.OPEN_CLAUSE)), article)
    if use.entry.word in article.book.lists["lexical.also_physical"] and _may_be_a_blow(use, below, article):
        return False
    # In "was rammed into a wall", the subject is not what the preposition governs.
    if clause.passive and last.role is Role.PREPOSITION and objects:
        return False
    # "slashed away", "bowed out of": a particle makes another verb.
    return not any(child.role is Role.PARTICLE for child in below) and (len(use.tokens) == 1 or last.word_at(1) != "of")


def _may_be_a_blow(use: Use, below: list[Token], article: Article) -> bool:
    lists, victim = article.book.lists, use.head
    if victim is None or use.heads.isdisjoint(lists["noun.person"]):
        return False
    links = {child.lower: child for child in (*below, *victim.children) if child.role is Role.PREPOSITION}
    means = (links[word].child(Role.PREPOSITION_OBJECT) for word in links if word in lists["lexical.blow_prepositions"])
    if any(noun and not noun.is_proper and noun.lemma not in lists["adj.saying"] for noun in means):
        return True
    parties = filter(None, (clause_of(use.word).doer, victim))
    public = any(
        noun.lemma in lists["lexical.public_figures"] or ((actor := article.actor_of(noun)) and actor.named)
        for noun in parties
    )
    bodies = not use.subjects.isdisjoint(lists["noun.organization"])
    return not (public or bodies or links.keys() & lists["lexical.reason_prepositions"])


def _object_classes(noun: Token | None, article: Article) -> set[str]:
    """In "a series of reforms" the object is also the reforms."""
    found = classes_of(noun, article)
    if noun and noun.lemma in article.book.lists["lexical.partitives"]:
        for link in (child for child in noun.children if child.lower == "of"):
            found |= classes_of(link.child(Role.PREPOSITION_OBJECT), article)
    return found


def _frames(verb: Token, below: list[Token], has_object: bool) -> set[str]:
    prepositions = [child.lower for child in below if child.role is Role.PREPOSITION and child.index > verb.index]
    if has_object:
        return {"object", *(f"object+{word}" for word in prepositions + _sequels(below))}
    frames = {f"prep:{word}" for word in prepositions}
    for child in below:
        if child.role is Role.COMPLEMENT_CLAUSE:
            frames |= _clause_frames(verb, child)
        elif child.role in (Role.OPEN_CLAUSE, Role.PREPOSITION_CLAUSE):
            frames.add("gerund" if child.tag == "VBG" else "infinitive")
        elif child.role is Role.ADVERBIAL_CLAUSE and child.tag == "VB" and child.index == verb.index + 2:
            frames.add("infinitive")
    if verb.role is Role.ASIDE:
        frames.add("clause")
    return frames if frames & {"quote", "clause", "gerund", "infinitive"} else frames | {"none"}


def _sequels(below: list[Token]) -> list[str]:
    found = [_SEQUELS[child.role] for child in below if child.role in _SEQUELS]
    # The parser may hang the clause on the object, or take the label for a second object.
    nouns = [child for child in below if child.role in (Role.OBJECT, Role.ADVERBIAL_NOUN)]
    found += ["that" for noun in nouns[:1] if noun.child(Role.NOUN_CLAUSE)]
    return found + ["label" for noun in nouns[1:] if any(child.lower in ("a", "an") for child in noun.children)]


def _clause_frames(verb: Token, said: Token) -> set[str]:
    opener = said.subtree()[0]
    # What was said stands before its verb only if a comma or the like parts the two.
    between = verb.sentence.tokens[said.index : verb.index]
    subject = verb.child(Role.SUBJECT)
    last = subject.subtree()[0].neighbor(-1) if subject and subject.index < verb.index else verb.neighbor(-1)
    if between and last and last.is_word:
        return set()
    # "declared him *unwelcome*" reports nothing said.
    if not said.is_verb and said.child(Role.SUBJECT):
        return set()
    if said.quoted:
        return {"quote"}
    if opener.lower == "that":
        return {"clause", "that"}
    # Nor does "noted which birds returned".
    asks = opener.tag.startswith("W") and opener.lower != "when"
    return set() if asks or opener.lower in ("so", "why", "just") or not said.is_verb else {"clause"}


_READERS = {
    "adjective": _read_adjective,
    "adverb": _read_adverb,
    "quantity": _read_quantity,
    "noun": _read_noun,
    "phrase": _read_phrase,
    "verb": _read_verb,
    "speech": _read_verb,
}
