"""Write a telling's slots as references and forms, so that tense, case and agreement come out right."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import takewhile

from framing.analysis.actors import Actor, Naming
from framing.analysis.agreement import Agreement
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, understood_subject
from framing.analysis.phrases import Phrase, object_case, phrase_between
from framing.analysis.referents import is_person, may_be_person, number_of, pronoun_for, short_name
from framing.document.edits import Edit, Form, Piece, Ref
from framing.document.model import Span
from framing.grammar.inflection import inflect, true_tag
from framing.grammar.verb_group import VerbGroup, build_group, main_tag, read_group
from framing.parse.tree import AUXILIARIES, RELATIVE_TAGS, SUBJECTS, Role, Token, span_of
from framing.patterns.cue import Telling, refuse_if, required
from framing.patterns.extents import extent
from framing.patterns.guards import Scene, noun_of
from framing.patterns.joined import following_suit
from framing.patterns.model import Bound, Match, Slot, TellingSpec
from framing.rulebook.morphology import is_verb, known_lemma, lemma_of

_DANGLING = (Role.ADVERBIAL_CLAUSE, Role.PREPOSITION_CLAUSE)
_TAGS = {"base": "VB", "gerund": "VBG", "participle": "VBN"}


def realize(match: Match, spec: TellingSpec, blank: Telling, article: Article) -> Telling:
    """`blank` with its edits, and what they lose and write. Raises a RefusalError where a slot cannot be filled."""
    writer = _Writer(match, spec, article)
    pieces = [piece for part in spec.write for piece in ([part] if isinstance(part, str) else writer.fill(part))]
    covered = sorted({*writer.lost, *writer.used}, key=lambda token: token.index)
    refuse_if(not covered, "unclear")
    between = covered[0].sentence.tokens[covered[0].index : covered[-1].index]
    strays = [token.text for token in between if token.is_word and token not in covered]
    refuse_if(strays, "words-between", " ".join(strays))
    left = _left_hanging(writer, covered[-1]) if pieces else None
    refuse_if(left, "left-hanging", left.text if left else "")
    # The "'s" of "she's" leaves no space behind it.
    pieces = [" ", *pieces] if pieces and covered[0].is_verb and covered[0].lower[0] == "'" else pieces
    # The edit of a subject takes in the next word, so that no change of voice can make it "by she".
    if writer.has_subject_pronoun and (following := covered[-1].neighbor(1)) and following.start > covered[-1].end:
        pieces, covered = [*pieces, Ref(Span(covered[-1].end, following.end))], [*covered, following]
    fixed = [token for name in spec.loses if name in match.nodes for token in match.nodes[name].fixed]
    written = " ".join(p for p in pieces if isinstance(p, str) and p not in writer.mentions).lower().split()
    return replace(
        blank,
        edits=(_trimmed(span_of(covered), pieces), *writer.further),
        loses=tuple(token.span for token in (*fixed, *writer.rewritten)),
        writes=tuple(written),
        restructures=bool(pieces),
    )


def _left_hanging(writer: "_Writer", last: Token) -> Token | None:
    """The second "of" in "of Holt and of Lund", or the "happy" of "is wary and happy", where the first has gone."""
    gone = [token for token in writer.lost if not token.is_verb]
    links = {token.lower for token in gone if token.role is Role.PREPOSITION}
    for token in last.sentence.tokens[last.index + 1 :]:
        is_joined = token.role is Role.CONJUNCT and token.head in gone and not token.is_verb
        is_repeated = token.lower in links and token.word_at(-1) in ("and", "or", "but")
        if (is_joined or is_repeated) and not any(edit.span.contains(token.span) for edit in writer.further):
            return token
    return None


def _trimmed(span: Span, pieces: list[Piece]) -> Edit:
    """A last piece that stays where it is need not be part of the edit."""
    last = pieces[-1] if len(pieces) > 2 else None
    if isinstance(last, Ref) and last.span.end == span.end and pieces[-2] == " " and last.span.start > span.start + 1:
        inside = Span(span.start, last.span.start)
        if all(isinstance(piece, str) or inside.contains(piece.span) for piece in pieces[:-1]):
            return Edit(inside, tuple(pieces[:-1]))
    return Edit(span, tuple(pieces))


def _behind(verb: Token) -> list[Token]:
    """Only a lone "be" has its "not" and its adverbs behind it: "is still not"."""
    later = verb.sentence.tokens[verb.index + 1 :] if verb.lemma == "be" and not verb.child(*AUXILIARIES) else []
    return list(takewhile(lambda t: t.lower in ("not", "n't", "never") or (t.tag == "RB" and t.head is verb), later))


class _Writer:
    def __init__(self, match: Match, spec: TellingSpec, article: Article) -> None:
        self._nodes, self._article, self._book = match.nodes, article, article.book
        self._slots = [part for part in spec.write if isinstance(part, Slot)]
        self.lost = [token for name in spec.loses if name in match.nodes for token in match.nodes[name].tokens]
        placed = [name for name in (*spec.loses, *(slot.node for slot in self._slots)) if name in match.nodes]
        self._placed_words = [token for name in placed for token in match.nodes[name].tokens]
        # The options and the tag of the verb that was written last for this subject.
        self._last: tuple[dict[str, str], str] = ({}, "")
        # The words that the edit takes in; those of them that it puts in other words; and edits further on.
        self.used: list[Token] = []
        self.rewritten: list[Token] = []
        self.further: list[Edit] = []
        # Other words for an actor. They are not declared, so that the fact check must find whom they mean.
        self.mentions: list[str] = []
        self.has_subject_pronoun = False

    def fill(self, slot: Slot) -> list[Piece]:
        """An absent node leaves a double space, which the seams close."""
        node = self._nodes.get(slot.node)
        if slot.node.startswith("="):
            return self._verb(slot, None, slot.node[1:])
        if node is None:
            return []
        if slot.form == "verb" or slot.form in _TAGS:
            return self._verb(slot, node.verb, self._lemma(node.verb))
        if slot.form == "relative":
            return [self._relative(node.head)]
        if slot.form == "conjunction":
            self.used += node.tokens
            self.rewritten += node.tokens
            return [required(self._book.maps["nominal.links"].get(" ".join(t.lower for t in node.tokens)), "unclear")]
        if slot.form in ("word", "rest"):
            tokens = node.tokens if slot.form == "word" else self._rest(node)
            self.used += tokens
            return [Ref(span_of(tokens))] if tokens else []
        phrase = self._phrase(node)
        refuse_if(phrase.tokens[0].tag in (*RELATIVE_TAGS, "WP$") and slot is not self._slots[0], "relative-pronoun")
        self.used += phrase.tokens
        if slot.form in ("pronoun", "name", "description"):
            self.mentions.append(self._other_mention(phrase.head, slot.form))
            return [self.mentions[-1]]
        if slot.form == "subject":
            self._last = ({}, "")
        if slot.form == "phrase":
            return [Ref(phrase.span)]
        if phrase.head.tag == "PRP$" and len(phrase.tokens) == 1:
            owner = required(self._book.maps["pronoun.referent"].get(phrase.head.lower), "unclear")
            return [owner if slot.form == "subject" else object_case(owner, self._book)]
        refuse_if(any(t.tag == "POS" and t.word_at(1) in ("and", "or") for t in phrase.tokens[:-1]), "unclear")
        if phrase.tokens[-1].tag == "POS":
            self.rewritten.append(phrase.tokens[-1])
            phrase = replace(phrase, tokens=phrase.tokens[:-1])
        pieces = phrase.as_subject(self._book) if slot.form == "subject" else phrase.as_object(self._book)
        is_open = phrase.needs_closing_comma or (node.is_run and sum(t.text == "," for t in phrase.tokens) == 1)
        return [*pieces, ","] if is_open else pieces

    def _own_words(self, node: Bound) -> list[Token]:
        """What hangs on the node, but for the nodes that the telling places or loses apart."""
        repaired = extent(node.head, Scene.of(self._article)) if node.head.is_noun else None
        below = repaired.tokens if repaired else node.head.subtree()
        apart = [token for token in self._placed_words if token not in node.tokens]
        cut = {word for token in apart if token in below for word in token.subtree()}
        return [token for token in below if token not in cut]

    def _phrase(self, node: Bound) -> Phrase:
        if node.is_run:
            return Phrase(noun_of(node), node.tokens)
        own = self._own_words(node)
        words = [token for token in own if token.is_word or token.tag in ("$", "POS")] or own
        # An owner whose "'s" the telling loses is still a whole phrase.
        lost_mark = getattr(words[-1].neighbor(1), "tag", "") == "POS"
        phrase = required(phrase_between(node.head, words[0].index, words[-1].index + lost_mark), "unclear")
        phrase = replace(phrase, tokens=phrase.tokens[:-1]) if lost_mark else phrase
        is_torn = phrase.tokens[-1].tag == "CC"
        refuse_if(is_torn or any(token.is_word and token not in own for token in phrase.tokens), "unclear")
        return phrase

    def _rest(self, node: Bound) -> list[Token]:
        later = [token for token in self._own_words(node) if token.index > node.tokens[-1].index and token.text != "."]
        return node.head.sentence.tokens[later[0].index : later[-1].index + 1] if later else []

    def _relative(self, noun: Token) -> str:
        if is_person(noun, self._article):
            return "whom"
        is_set_off = noun.word_at(1) == ","
        refuse_if(is_set_off and may_be_person(noun, self._article), "unclear")
        return "which" if is_set_off else "that"

    def _other_mention(self, head: Token, form: str) -> str:
        mention = required(self._article.mentions.mention_of(head), "unclear")
        actor = required(self._article.actor_of(head), "unclear")
        refuse_if(not mention.sure or actor.introduction.head.start >= mention.head.start, "pronoun-shift")
        if form == "pronoun":
            pronoun = required(pronoun_for(actor), "pronoun-shift")
            self.has_subject_pronoun = head.role in SUBJECTS
            # "She on Monday said"
            refuse_if(
                self.has_subject_pronoun and getattr(head.neighbor(1), "tag", "") in ("IN", "NNP", ","), "stilted"
            )
            return pronoun if head.role in SUBJECTS else object_case(pronoun, self._book)
        if form == "description":
            return self._description(actor, head)
        return required(short_name(actor), "pronoun-shift")

    def _description(self, actor: Actor, head: Token) -> str:
        """One that the article has already used for this actor, and that fits nobody else."""
        earlier = (m for m in actor.mentions if m.naming is Naming.DESCRIPTION and m.head.start < head.start)
        plain = (m.head for m in earlier if m.sure and m.head.word_at(-1) == "the" and not m.head.quoted)
        noun = required(next((noun for noun in plain if len(noun.children) == 1), None), "pronoun-shift")
        others = (other for other in self._article.actors if other is not actor)
        refuse_if(any(noun.lemma in other.descriptions for other in others), "pronoun-shift")
        # "The inventor also invented"
        refuse_if(any(word.is_verb and noun.lemma.startswith(word.lemma[:-1]) for word in head.ancestors()), "stilted")
        return f"the {noun.text}"

    def _lemma(self, word: Token) -> str:
        nouns = self._book.maps["verb_of_noun"]
        lemma = word.lemma if word.is_verb else lemma_of(word.lower, "VBZ" if word.is_noun else "VBN")
        lemma = (word.is_noun and known_lemma(word.lower, "VBG")) or lemma
        lemma = lemma if word.is_verb else nouns.get(word.lemma, lemma)
        refuse_if(word.protected, "unclear")
        refuse_if(not is_verb(lemma.partition(" ")[0]), "unclear" if word.is_verb else "no-verb")
        return lemma

    def _verb(self, slot: Slot, word: Token | None, lemma: str) -> list[Piece]:
        """`word` is the verb or noun that is written anew, if the verb is not the rule's own."""
        article, options = self._article, slot.options
        like = self._nodes[options["like"]].verb if options.get("like") in self._nodes else None
        like = like.head if like and like.role in AUXILIARIES else like
        subject = options.get("agree") or next((each.node for each in self._slots if each.form == "subject"), None)
        # The "very" of "very wary" does not go with a verb.
        takes_adverb = word and word is not like and word.tag != "JJ"
        adverbs = (
            [t for t in word.children_as(Role.ADVERB) if t.index == word.index - 1] if word and takes_adverb else []
        )
        behind = _behind(like) if like else []
        negation = next((token for token in behind if token.lower in ("not", "n't")), None)
        behind = [token for token in behind if token is not negation and token not in self._placed_words]
        adverbs = list(dict.fromkeys((*behind, *adverbs)))
        self.used += [*adverbs, *filter(None, (word, like, negation))]
        self.used += [t for t in word.children_as(Role.AUXILIARY) if t.tag == "TO"] if word and word.is_verb else []
        self.rewritten += [word] if word and not word.is_verb else []
        own = word if word and word.is_verb else None
        # In "will threaten and insult", the second verb shares the auxiliaries and the "not" of the first.
        tag = _TAGS.get(slot.form) or (self._last[1] if word and self._last[0] == options else "")
        keeps_group = subject not in (*self._nodes, *Agreement) and options.keys().isdisjoint(("voice", "aspect"))
        if tag or (like and keeps_group and lemma != "be" and not negation):
            tag = tag or true_tag(required(like, "unclear"))
            text = inflect(lemma, tag, self._book, article.british)
            pieces: list[Piece] = [
                *(p for t in adverbs for p in (Ref(t.span), " ")),
                Form(own.span, tag, text) if own else text,
            ]
        else:
            group = self._group(options, like, own or like or next(iter(self._nodes.values())).head, adverbs)
            # A verb in its own tense keeps its own voice: "was hired" is not "hired".
            passive = options["voice"] == "passive" if "voice" in options else group.passive and own is like
            group = replace(group, passive=passive, progressive=group.progressive or "aspect" in options)
            group = replace(group, auxiliaries=[like], negation=negation) if like and negation else group
            head = noun_of(self._nodes[subject]) if subject in self._nodes else understood_subject(like or group.verb)
            agreement = number_of(head, self._article) if head else None
            agreement = next((each for each in Agreement if each == subject and each not in self._nodes), agreement)
            self.further += self._agreeing(own, agreement) if own and own is like and self._renames(own) else ()
            pieces = required(
                build_group(group, agreement, article, None if own and lemma != "be" else lemma), "agreement"
            )
            tag = main_tag(group, agreement, lemma)
        self._last = (options, tag)
        if word and not (own and own is like and self._renames(own)):
            written = [self._nodes[each.node].verb for each in self._filled("verb")]
            self.further += following_suit(word, like, tag, written, article)
        return pieces

    def _group(self, options: dict[str, str], like: Token | None, verb: Token, adverbs: list[Token]) -> VerbGroup:
        group = VerbGroup(
            verb, [verb], [], "past" if options.get("tense") == "past" else "present", False, False, False, None, ()
        )
        if like:
            group = required(read_group(like), "verb-group")
            self.used += group.tokens
            # Under a new subject, "It fell to him to go, and was hard" would say that he was hard.
            later = [other for other in like.conjuncts()[1:] if not other.child(*SUBJECTS) and other.tag != "VB"]
            later = [other for other in later if other not in self._placed_words]
            has_new_subject = any(slot.form == "subject" for slot in self._slots) and not self._renames(like)
            # So would ", dropping to last place" and "after losing", if the old subject is a party.
            acts = [*like.children_as(Role.ADVERBIAL_CLAUSE), *(w for c in like.children for w in c.children)]
            acts = [act for act in acts if act.tag == "VBG" and act.role in _DANGLING and not act.child(*SUBJECTS)]
            is_swapped = any(self._nodes[s.node].head is like.child(*SUBJECTS) for s in self._filled("object"))
            later += [act for act in acts if is_swapped and act not in self._placed_words]
            refuse_if(later and has_new_subject, "shared-subject")
        runs = (*group.adverbs, *((len(group.auxiliaries), [adverb]) for adverb in adverbs))
        return replace(group, verb=verb, adverbs=runs)

    def _filled(self, form: str) -> list[Slot]:
        return [slot for slot in self._slots if slot.form == form and slot.node in self._nodes]

    def _renames(self, verb: Token) -> bool:
        """Whether the new subject takes the place of a "who", and so is the same party."""
        subject = verb.child(*SUBJECTS)
        return subject is not None and subject.tag in RELATIVE_TAGS and subject in self.lost

    def _agreeing(self, verb: Token, agreement: Agreement | None) -> Iterator[Edit]:
        """The joined verbs that have a tense of their own: "hires them but does not pay them"."""
        for other in verb.conjuncts()[1:]:
            if not other.child(*SUBJECTS) and clause_of(other).finite:
                group = required(read_group(other), "verb-group")
                yield Edit(group.span, tuple(required(build_group(group, agreement, self._article), "agreement")))
