"""Why a loaded word must stay, though it has its loaded sense."""

from collections.abc import Sequence

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_denied, is_hedged, is_ruled_out
from framing.analysis.entities import Kind
from framing.analysis.referents import can_act, is_definite
from framing.analysis.senses import Use
from framing.operators.wording.constructions import is_bound, speech_objection
from framing.operators.wording.ownership import PREDICATES, report_of
from framing.parse.tree import DASHES, SUBJECTS, Role, Token, preposition_object
from framing.rulebook.model import Rulebook

MODIFIERS = ("adjective", "adverb", "quantity")
# In tokens: how far a contrast reaches.
_NEAR = 5
_SAYS_NOTHING = (Role.DETERMINER, Role.CONJUNCT, Role.CONJUNCTION, Role.ADVERB, Role.PUNCTUATION, Role.POSSESSOR)


def objection(use: Use, article: Article) -> str | None:
    """Why the word can be neither removed nor replaced."""
    entry, book = use.entry, article.book
    if entry.optional and entry.optional not in book.enabled:
        return f"a contested label; it is rewritten only with `enable: [{entry.optional}]` in your rules"
    if not entry.rewrite:
        return "the word may carry a fact"
    if entry.word in book.lists["lexical.plain_in_british"] and not entry.layer and article.british:
        return "the word is plain in British English"
    if entry.pos == "verb" and not entry.layer and getattr(clause_of(use.word).doer, "lower", "") in ("i", "we"):
        return "the word may be the source's own"
    if use.misframed:
        return "no plain word takes the same construction"
    if use.predicative and not (entry.optional or entry.layer):
        return "the word is what the sentence asserts"
    following = use.tokens[-1].neighbor(1)
    describes = use.word.role is Role.COMPOUND or (use.word.tag == "NN" and following and following.tag == "JJ")
    if entry.pos == "noun" and describes and not (entry.optional or entry.layer):
        return "the word is part of a longer term"
    if entry.word in book.lists["lexical.heads_of_terms"] and use.word.child(Role.COMPOUND) and not entry.layer:
        return "the word is part of a longer term"
    if is_bound(use, article):
        return "no plain word takes the same construction"
    if entry.pos == "speech":
        # "said that they had *confirmed* that ..."
        report = article.reports.of(use.word)
        if report and report.verb not in use.tokens and entry.word in book.lists["verb.vouching"]:
            return "the verb's own sense matters here"
        return speech_objection(use.word, book)
    # A budget that "was not *slashed*" may still have been cut.
    denies = entry.pos == "verb" and entry.lean and not (entry.optional or entry.layer)
    return "the plain word would deny more" if denies and is_denied(use.word, book) else None


def restriction(use: Use, article: Article) -> str | None:
    """Why a modifier picks out which things or acts are meant, and so does more than comment on them."""
    lists, head = article.book.lists, use.head
    first, last = use.tokens[0], use.tokens[-1]
    describes = use.entry.pos == "adjective" and head is not None
    leader = first.head if first.role is Role.CONJUNCT and first.head else first
    before = leader.neighbor(-2 if first.word_at(-1) in ("a", "an") and use.entry.pos == "adjective" else -1)
    if last.word_at(1) == "enough" or (
        before and before.lower in lists["lexical.comparing"] and before.role is not Role.PREPOSITION
    ):
        return "the word is part of a comparison"
    if {first.word_at(-1), last.word_at(1)} & {"or", "nor"} and (
        use.word.role is Role.CONJUNCT or use.word.child(Role.CONJUNCT)
    ):
        return "the word is one of two alternatives"
    if use.entry.pos == "adjective" and {first.word_at(-1), last.word_at(1)} & {"but", "yet"} and first.index > 1:
        return "the word is set against another"
    if objection := _turns_on(use, article.book):
        return objection
    # "made *sincerely*, not for gain", "but also *loudly*"
    is_set_off = "not" in (last.word_at(1), last.word_at(2)) and last.word_at(1) == ","
    if (
        use.entry.pos == "adverb"
        and use.shapes != {"sentence"}
        and (is_set_off or (first.word_at(-2), first.word_at(-1)) == ("but", "also"))
    ):
        return "the word is set against another"
    partner = last.neighbor(2) if last.word_at(1) in ("and", ",") and use.entry.pos == "adjective" else None
    if partner and partner.tag == "RB" and partner.lower not in lists["lexical.degree"]:
        return "the word is set against another"
    if (
        use.entry.pos == "adjective"
        and first.word_at(-1) == "and"
        and first.role is Role.CONJUNCT
        and report_of(use, article)
    ):
        return "the word is one of a pair that someone else used"
    # "Pulitzer *prize-winning*", "and *deservedly* so"
    if (describes and before and before.is_noun and before.head in (head, *use.tokens)) or last.word_at(1) == "so":
        return "another word depends on it"
    if first is first.sentence.first_word and last.word_at(1)[:1].isdigit() and not first.sentence.in_headline:
        return "without the word, the sentence would open with a figure"
    if head and describes and _is_contrasted(head):
        return "the word is set against another"
    if head and describes and first.word_at(-1) == "the" and _may_lack_article(head, last, article):
        return "another word depends on it"
    # "the *only* state", "the *very* poor"
    is_class = head and (head.is_noun or head.role is not Role.ADJECTIVE)
    if use.entry.pos == "adverb" and is_class and first.word_at(-1) == "the":
        return "the word says which ones are counted"
    if head and describes and head.head and head.head.lower == "of" and head.head.word_at(-1) in lists["lexical.sorts"]:
        return "the word says which kind is meant"
    if use.shapes == {"sentence"} or (" " in use.entry.word and use.entry.pos == "quantity"):
        return None
    if (
        head
        and describes
        and any(_counts(child, article.book) and child.index < first.index for child in head.children)
    ):
        return "the word says which ones are counted"
    if describes and use.entry.scale in lists["lexical.ranking"] and last.word_at(1).isdigit():
        return "the word says which ones are counted"
    if head and describes and abs(use.entry.lean) == 1 and _is_sampled(use, head, article.book):
        return "the word says which ones are meant"
    if head and describes and is_definite(head):
        return None
    verb = next((word for word in use.word.ancestors() if word.is_verb), None)
    # "not enough to *greatly* reduce it"
    is_short = "enough" in (t.lower for t in first.sentence.tokens[: first.index]) and first.word_at(-1) == "to"
    if is_short or is_ruled_out(use.word, article.book) or (describes and verb and is_denied(verb, article.book)):
        return "without the word, the negation or condition would claim more"
    if head and (_is_generic(head, article.book) if describes else _is_prescribed(use, head, article.book)):
        return "the word says which kind is meant"
    return None


def _turns_on(use: Use, book: Rulebook) -> str | None:
    """Where a word further off makes the modifier the point."""
    first, last, head = use.tokens[0], use.tokens[-1], use.head
    earlier = [token.lower for token in first.sentence.tokens[: first.index]]
    if use.entry.word == "only" and not book.lists["lexical.contrasting"].isdisjoint(earlier[-_NEAR:]):
        return "the word is set against another"
    # "even a *hasty* look", "the world's *famous* ports"
    if use.entry.pos == "adjective" and (earlier[-2:-1] == ["even"] or earlier[-2:] == ["world", "'s"]):
        return "the word says which ones are meant"
    # "when used *wisely*"
    opener = head.subtree()[0].lower if head and head.is_verb and not head.child(*SUBJECTS) else ""
    if use.entry.pos == "adverb" and opener in ("when", "if"):
        return "without the word, the negation or condition would claim more"
    # "*economically*-driven", "*To be fair* - it ...", "a theory, *of course*, that ...", "but *more importantly* help"
    following = last.neighbor(1)
    is_joined = following is not None and (following.text in DASHES | {"-"}) and first.word_at(-1) not in DASHES
    is_between = (last.word_at(1), last.word_at(2)) == (",", "that") and first.word_at(-1) == ","
    # "when *suddenly*, ..." would leave its comma behind.
    is_between = is_between or (last.word_at(1) == "," and first.word_at(-1) in ("when", "while", "as"))
    ranks = first.lower in ("more", "most") and first is not first.sentence.first_word
    return "another word depends on it" if use.entry.pos == "adverb" and (is_joined or is_between or ranks) else None


def _is_contrasted(noun: Token) -> bool:
    """ "*embattled* mayors but not safe ones", "went from hero to *disgraced* mayor" """
    others = (t for t in noun.sentence.tokens if t.lower in ("one", "ones") and t.child(Role.ADJECTIVE))
    link = noun.head if noun.role is Role.PREPOSITION_OBJECT and not noun.child(Role.DETERMINER) else None
    is_range = link and link.lower in ("from", "to") and {"from", "to"} <= {t.lower for t in noun.sentence.tokens}
    return any(others) or bool(is_range and noun.tag == "NN")


def _may_lack_article(name: Token, adjective: Token, article: Article) -> bool:
    """ "The *notorious* Norvik" has its "the" from the adjective, and "the *notorious* Orby Gang" need not."""
    actor, mention = article.actor_of(name), article.mentions.mention_of(name)
    if not (actor and mention and mention.name and mention.tokens[0] is adjective.neighbor(1)):
        return False
    has_own = any(other.name and other.tokens[0].word_at(-1) == "the" for other in actor.mentions)
    return actor.kind is not Kind.PERSON and not has_own


def may_select(cluster: Sequence[Use], book: Rulebook, is_one_sided: bool) -> bool:
    """Whether adjectives tell their noun from others: "over *charged* texts", "his *divisive* remarks"."""
    first, last, noun = cluster[0].tokens[0], cluster[-1].tokens[-1], cluster[-1].head
    if noun is None or "and" in (first.word_at(-1), last.word_at(1)) or noun.lemma in book.lists["lexical.told_apart"]:
        return True
    is_people = noun.tag == "NNPS" or (noun.tag == "NNS" and noun.lemma in book.lists["noun.person"])
    is_class = noun.role is Role.SUBJECT or is_people
    if is_class and not (noun.child(Role.DETERMINER, Role.NUMBER) or (is_definite(noun) and noun.tag != "NNPS")):
        return True
    stands_alone = noun.lemma in book.lists["lexical.stands_alone"] - book.lists["lexical.bare_people"]
    # "tightened *irrational* lending" is of a kind.
    is_bare = noun.tag == "NN" and not noun.child(Role.DETERMINER, Role.POSSESSOR) and not noun.sentence.in_headline
    return not (is_one_sided or noun.is_proper or (stands_alone and not is_bare))


def is_undone(noun: Token, book: Rulebook) -> bool:
    """Whether the noun is what its verb cuts, blocks or ends."""
    verb = noun.head
    return verb is not None and verb.lemma in book.lists["lexical.undoing"] and clause_of(verb).undergoer is noun


def is_whole_story(article: Article) -> bool:
    """Long enough for its habits, and its silences, to say something."""
    return len(article.body) >= article.book.settings["lexical.register"]["sentences"]


def _counts(word: Token, book: Rulebook) -> bool:
    ordinal = word.tag == "JJ" and word.text[0].isdigit()
    return ordinal or word.tag in ("JJS", "RBS") or word.lower in book.lists["lexical.counting"]


def _is_sampled(use: Use, noun: Token, book: Rulebook) -> bool:
    """Whether the phrase speaks of some out of those that the word describes."""
    link = noun.head
    takers = [*noun.children, *((link, link.head) if link and link.lower in ("of", "among") else ())]
    bare_plural = noun.tag in ("NNS", "NNPS") and not noun.child(Role.DETERMINER, Role.POSSESSOR, Role.NUMBER)
    people = bare_plural and (noun.is_proper or noun.lemma in book.lists["noun.person"])
    ranks = people and noun.role not in SUBJECTS and use.entry.scale in book.lists["lexical.ranking"]
    return ranks or any(word and word.lower in book.lists["lexical.sampling"] for word in takers)


def _is_generic(noun: Token, book: Rulebook) -> bool:
    """Whether the noun stands for a kind ("*reckless* drivers pay more"), and not for some that there are."""
    source = [preposition_object(child) for child in noun.children if child.lower in ("from", "at")]
    bare = not (noun.child(Role.DETERMINER, Role.NUMBER) or any(place and is_definite(place) for place in source))
    while noun.role is Role.CONJUNCT and noun.head:
        noun = noun.head
    link = noun.head
    # In "protects tenants from high fees", the parser may hang the phrase on the object.
    if (
        link
        and link.lower == "from"
        and any(f"{word.lemma} from" in book.lists["negation.implied"] for word in link.ancestors())
    ):
        return True
    if link and noun.role is Role.PREPOSITION_OBJECT and link.head and not link.head.is_verb:
        return bare and link.lower not in book.lists["lexical.belonging_prepositions"]
    verb = next((word for word in noun.ancestors() if word.is_verb), None)
    if verb is None or noun.role in (Role.APPOSITIVE, Role.PREDICATE):
        return False
    # A headline drops its articles, and tells in the present what has happened.
    headline = noun.sentence.in_headline and noun.tag == "NN"
    happened = (headline or verb.tag in ("VBD", "VBN", "VBG")) and not is_hedged(verb, book)
    if noun.role in SUBJECTS:
        return not happened and (bare or is_hedged(verb, book))
    # "speakers who make *rude* remarks"
    if verb.lemma in book.lists["lexical.verbs_of_kinds"] or (verb.role is Role.RELATIVE_CLAUSE and verb.tag == "VBP"):
        return bare or not happened
    return (
        bare
        and not happened
        and (noun.role is Role.OBJECT or (link is not None and link.lower in book.lists["lexical.kind_prepositions"]))
        and verb.lemma not in book.lists["lexical.verbs_of_instances"]
    )


def _is_prescribed(use: Use, verb: Token, book: Rulebook) -> bool:
    """In "must check carefully" and "a pledge to act promptly", the manner is what is asked for."""
    auxiliaries = {child.lower for child in clause_of(verb).auxiliaries}
    measurable = use.entry.scale in book.lists["lexical.measurable_manners"]
    is_open = auxiliaries & (book.lists["statement.future"] | {"can"})
    is_promised = "to" in auxiliaries or (use.word.index > verb.index and is_open)
    return use.entry.pos == "adverb" and (
        not auxiliaries.isdisjoint(book.lists["statement.demand"]) or (measurable and bool(is_promised))
    )


def leaves_nothing(use: Use, article: Article) -> bool:
    """Whether the head says nothing without the word: "acted *wisely*", "had a *stunning* quarter"."""
    head, lists = use.head, article.book.lists
    if head is None or use.entry.pos == "quantity" or use.shapes == {"sentence"}:
        return False
    others = [child for child in head.children if child not in use.tokens and child.role not in _SAYS_NOTHING]
    if use.entry.pos == "adverb":
        # In "treating him *rudely* may cost", the parser may take the adverb for the next verb's.
        earlier = use.word.neighbor(-2)
        if earlier and earlier.is_verb and earlier.lemma in lists["verb.needs-manner"] and earlier.child(Role.OBJECT):
            return True
        sequel = any(child.index > head.index for child in others)
        sequel = sequel and not (head.lemma in lists["lexical.reacting"] and use.word.index == head.index + 1)
        if head.lemma in lists["lexical.needs_adverb_alone"] and not clause_of(head).passive:
            return not sequel
        completed = head.child(Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.OBJECT)
        return head.lemma in lists["lexical.needs_adverb"] and (
            use.word.index > head.index or (head.tag == "VBN" and not completed)
        )
    # "a *defiant* Holt", "a *divided* South Skarra"
    if head.is_proper and use.tokens[0].word_at(-1) in ("a", "an") and all(word.is_proper for word in others):
        return not any(head.lemma in lists[name] for name in ("noun.person", "proper_adjectives"))
    link = head.head
    first = link if link and head.role is Role.CONJUNCT else head
    asserted = first.role in PREDICATES or (link is not None and link.lower in ("as", "like"))
    if asserted and (not others or not is_definite(head) or head.lemma in lists["lexical.judged"]):
        return True
    # "An *eloquent* speaker, Holt ..."
    opens = head.word_at(1) == "," and head.subtree()[0].lower in ("a", "an") and not head.subtree()[0].index
    if (not others and head.role is Role.APPOSITIVE) or (opens and head.lemma in lists["lexical.bare_people"]):
        return head.lemma in lists["lexical.bare_people"] or not can_act(head, article)
    # ", a *humiliating* result for the mayor"
    if head.role is Role.APPOSITIVE and head.lemma in lists["lexical.judged"] and not head.child(Role.COMPOUND):
        return not is_definite(head)
    if head.lemma in lists["lexical.counting"]:
        return True
    if link and link.head and link.lower in ("for", "over") and link.head.lemma in lists["lexical.known_for"]:
        return True
    # "a history of *bombastic* remarks", "in her *brash* style"
    is_habit = link and link.lower == "of" and link.word_at(-1) in lists["lexical.habits"]
    if not others and (is_habit or (link and link.lower == "in" and head.lemma in lists["lexical.manners"])):
        return True
    if is_definite(head):
        return False
    # "has *outdated* textbooks", "was due to *sloppy* paperwork"
    if link and ((link.lemma == "have" and not others) or ({link.word_at(-1), link.lower} & lists["lexical.causing"])):
        return True
    is_bare = not any(child.role is Role.COMPOUND for child in others)
    if head.lemma in lists["lexical.needs_adjective"]:
        return head.lemma in lists["lexical.measures"] or is_bare
    # "In a *miraculous* recovery, she ..."
    if link and link.lower == "in" and not link.index and not others and head.word_at(1) == ",":
        return head.lemma in article.book.maps["verb_of_noun"] and head.lemma not in lists["adj.saying"]
    return (
        link is not None
        and link.lemma in lists["lexical.light_verbs"]
        and head.lemma in lists["lexical.needs_adjective_as_object"]
        and is_bare
    )
