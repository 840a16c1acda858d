"""Write the words of a cut as a headline has them: short names, and no word that points outside it."""

import re
from itertools import islice, takewhile

from framing.analysis.actors import Actor, Mention, Naming
from framing.analysis.article import Article
from framing.analysis.discourse import stem_of
from framing.analysis.entities import Kind
from framing.analysis.fillings import filling_of
from framing.analysis.referents import is_person, may_stand_for, shares_surname
from framing.analysis.sides import Sides
from framing.analysis.ties import is_empty_it
from framing.analysis.valence import valenced_at
from framing.operators.order.cut import Who
from framing.operators.order.trimming import trim
from framing.parse.tree import SUBJECTS, Role, Token, has_verb, span_of

_MARKS = ('"', "'")
# In sentences: how long the last person to act or speak is the one in view.
_IN_VIEW = 2


class Speller:
    """Text is as in mid-sentence, with "‘" and "’" around what is quoted."""

    def __init__(self, article: Article, sides: Sides) -> None:
        self._article, self._sides, self._lists = article, sides, article.book.lists
        self._limits = article.book.settings["headline.words"]

    def who(self, head: Token) -> Who | None:
        article, actor, mention = self._article, self._article.actor_of(head), self._article.mentions.mention_of(head)
        if head.quoted or head.word_at(1) == "-" or (mention and self._is_tail(mention)):
            return None
        if mention and not mention.sure:
            is_clear = not (head.child(Role.CONJUNCT) or (actor and shares_surname(actor, article)))
            return Who(mention.name.text, mention.tokens, head) if mention.name and is_clear else None
        # In "League of Ferries president Ida Holt said", the parser may take the League for the speaker.
        phrase = takewhile(lambda token: token.text != ",", head.subtree()[head.subtree().index(head) :])
        others = {article.actor_of(token) for token in phrase} - {actor, None}
        is_body = actor and actor.kind is not Kind.PERSON and head.tag != "NNS"
        if is_body and any(other and other.kind is Kind.PERSON for other in others):
            return None
        is_one = not head.child(Role.CONJUNCT) or head.tag == "PRP"
        if (
            actor
            and actor.named
            and mention
            and is_one
            and (mention.top.tag != "NNS" or (mention.name and mention.top is mention.head))
            and not (actor.kind is Kind.GROUP and head.children)
        ):
            if not (self._speaks_on(head, actor) if head.lower == "it" else self._is_in_view(mention, actor)):
                return None
            return Who(self.name(actor), mention.tokens, head) if len(self.name(actor)) > 1 else None
        is_vague = head.tag in ("PRP", "DT", "CD", "JJ", "JJS", "WDT", "WP")
        # "Other critics" are other than those whom the headline does not have.
        other = [child for child in head.children[:1] if child.lower == "other" and head.tag in ("NNS", "NNPS")]
        # "A poll released on Monday" is a poll.
        if head.lemma in self._lists["headline.bare"]:
            other += [child for child in head.children_as(Role.NOUN_CLAUSE) if child.tag == "VBN"]
        tokens = None if is_vague else trim(head, int(self._limits["subject"]), article, other)
        if (
            tokens
            and head.lemma in self._lists["headline.serving"]
            and len(tokens) == 1
            and actor
            and self._serving(actor)
        ):
            return Who(f"{self._serving(actor).rpartition(' ')[0]} {head.lower}", tokens, head)
        # "Holt *criticized* spending" is a clause that the parser took for a noun.
        if tokens and tokens[0].is_proper and any(word.tag in ("VBN", "VBD") for word in tokens[1:2]):
            return None
        is_bare = tokens and len(tokens) == 1 and head.tag == "NN" and not article.holders.first(head)
        is_bare = is_bare and not valenced_at(head, article.book) and head.lemma not in self._lists["headline.bare"]
        text = self.words(tokens, [], {}) if tokens and not is_bare and not has_verb(tokens) else None
        return Who(text, tokens, head) if text and tokens else None

    def _speaks_on(self, it: Token, actor: Actor) -> bool:
        """An "it" may as well be a thing or another body, unless it speaks just after that one has acted or spoken."""
        article, index = self._article, it.sentence.index
        reading = article.discourse.readings.get(article.sentences[index - 1]) if index else None
        is_next = reading is not None and article.actor_of(reading.speaker or reading.subject) is actor
        return is_next and it.head is not None and it.head.lemma in self._lists["verb.speech"]

    def _is_in_view(self, mention: Mention, actor: Actor) -> bool:
        """A "he" or "the Orby Republican" is a guess if it also stands in its own claim, or another has just acted."""
        article, head = self._article, mention.head
        if actor.kind is not Kind.PERSON or mention.name or not (mention.naming is Naming.PRONOUN or head.children[1:]):
            return True
        later = (other for other in actor.mentions if other.name and other.head.sentence is head.sentence)
        if any(other.head.index > head.index and article.reports.of(other.head) for other in later):
            return False
        if any(other.head.sentence is head.sentence and other.head.index < head.index for other in actor.mentions):
            return True
        readings = filter(None, map(article.discourse.readings.get, reversed(article.sentences[: head.sentence.index])))
        doers = (article.actor_of(reading.speaker or reading.subject) for reading in islice(readings, _IN_VIEW))
        people = (doer for doer in doers if doer and doer.named and doer.kind is Kind.PERSON)
        return next(people, actor) is actor

    def _is_tail(self, mention: Mention) -> bool:
        """Of "the Orby Sheriffs' Association", the name that was found is only the end."""
        first, actor_of = mention.tokens[0], self._article.actor_of
        is_owned = mention.name is not None and first.word_at(-1) in ("'", "'s")
        kinds = {actor.kind for actor in (actor_of(first), actor_of(first.neighbor(-2))) if actor}
        return is_owned and kinds.isdisjoint((Kind.PERSON, Kind.PLACE))

    def name(self, actor: Actor) -> str:
        """As the old headline has it; else the surname of one whom the story is about, and the role of another."""
        names = [(mention, mention.name) for mention in actor.mentions if mention.name and not mention.head.quoted]
        # The "Orby" of "Orby Water Users Warned" need not be the Orby Water Board, unless the body calls it so.
        told = {name.text for mention, name in names if mention.head.role in SUBJECTS and not mention.in_headline}
        short = (name for m, name in names if m.in_headline and (m.naming is not Naming.CLIPPED or name.text in told))
        top = next(short, None)
        if top and not top.sentence.text.isupper() and len(top.words) < 3 and not shares_surname(actor, self._article):
            return top.text
        if actor.kind is not Kind.PERSON:
            return next((name.text for mention, name in names if mention.naming is Naming.ACRONYM), actor.name)
        if self._sides.is_target(actor):
            return self._surname(actor) if len(actor.name.split()) > 2 else actor.name
        if serving := self._serving(actor):
            return serving
        is_up_front = any(mention.head.sentence in self._article.opening for mention in actor.mentions)
        if is_up_front and len(actor.mentions) >= self._limits["well_known"]:
            return self._surname(actor)
        if role := self._role(actor):
            return role
        title = actor.introduction.name.title[-1:] if actor.introduction.name else []
        offices = (t for t in title if t.text.endswith(".") or t.lower in self._lists["headline.titles"])
        titles = [t.text for t in offices if t.lower[:-1] not in self._lists["title.honorifics"]]
        # A state senator is no senator.
        return " ".join([*["state"] * bool(titles and title[0].word_at(-1) == "state"), *titles, actor.name])

    def tag(self, who: str, speaker: Token, subject: Actor) -> str:
        """After her name, "Holt's lawyer" is just "lawyer"."""
        serves = not self._lists["headline.serving"].isdisjoint((who.split()[-1], speaker.lemma))
        return re.sub(rf"^{re.escape(subject.name.split()[-1])}(['’]s)? ", "", who) if serves else who

    def _in_line(self, actor: Actor, word: Token, named: set[Actor | None]) -> str:
        is_target = self._sides.is_target(actor)
        is_known = actor in named or (is_target and (word.role not in SUBJECTS or any(named)))
        return self._surname(actor) if is_known and actor.kind is Kind.PERSON else self.name(actor)

    def _surname(self, actor: Actor) -> str:
        names = (m.name.text for m in actor.mentions if m.name and m.naming is Naming.SURNAME and not m.head.quoted)
        return actor.name if shares_surname(actor, self._article) else next(names, actor.name)

    def _serving(self, actor: Actor) -> str:
        """ "Holt lawyer", for one who speaks for the target."""
        roles = sorted(actor.descriptions & self._lists["headline.serving"])
        master = next(filter(self._sides.is_target, self._article.actors), None)
        is_hers = roles and master and master.named and master is not actor and self._sides.speaks_for_target(actor)
        return f"{self._surname(master)} {roles[0]}" if is_hers and master else ""

    def _role(self, actor: Actor) -> str:
        """ "Lund campaign spokeswoman" or "union president", for one whose name tells a reader nothing."""
        first, lists = actor.introduction, self._lists
        if first.name is None or first.head.sentence in self._article.opening:
            return ""
        nouns = [first.top] if first.top is not first.head else first.head.children_as(Role.APPOSITIVE)
        for noun in filter(None, (first.name.proper[0].neighbor(-1), *nouns)):
            words = [*takewhile(_describes, reversed(noun.sentence.tokens[: noun.index]))][::-1]
            words = [*words, noun]
            is_whole = words[0].word_at(-1) in ("", ",", "a", "an", "the", "said", '"')
            is_role = noun.lower in lists["headline.roles"] and noun.word_at(1) not in ("of", "for", "with", "to")
            if is_role and is_whole and 1 < len(words) <= self._limits["role"]:
                text = noun.sentence.text_of(span_of(words))
                return text if self._article.entities.is_name(words[0]) else text[0].lower() + text[1:]
        return ""

    def _can_shorten(self, mention: Mention, actor: Actor) -> bool:
        """Not in "ferry firm Director Ida Holt", where the title is part of a longer phrase."""
        before = mention.tokens[0].neighbor(-1)
        is_inside = before is not None and (before.role in (Role.COMPOUND, Role.ADJECTIVE) or before.lower == "of")
        title = mention.name.title if mention.name else []
        if len(title) == 1 and title[0].lower.rstrip(".") in self._lists["title.honorifics"]:
            return mention.sure
        is_described = (
            mention.naming is Naming.DESCRIPTION and self._sides.is_target(actor) and len(mention.tokens) == 1
        ) and mention.head.word_at(-1) == "the"
        return (mention.name is not None or is_described) and mention.sure and len(actor.mentions) > 2 and not is_inside

    def _means_subject(self, pronoun: Token, heads: list[Token]) -> bool:
        """After "Researchers find", a "they" is as likely to be what they studied."""
        article = self._article
        is_said = article.reports.of(pronoun) and pronoun.head and pronoun.head.tag != "VBG"
        if pronoun.role in (Role.OBJECT, Role.PREPOSITION_OBJECT) and (not is_said or pronoun.lower == "it"):
            return False
        is_plural = pronoun.lower in self._lists["pronoun.group"]
        return any(
            may_stand_for(pronoun, head, article) and not (is_plural and pronoun.role in SUBJECTS) for head in heads
        )

    def _has_rival(self, pronoun: Token, actor: Actor) -> bool:
        """In "attacked a judge, calling *him* ...", or with any "it" or "they", the guess may be wrong."""
        if actor.kind is Kind.GROUP or (pronoun.lower == "it" and pronoun.role not in SUBJECTS):
            return True
        article, earlier = self._article, pronoun.sentence.tokens[: pronoun.index]
        nouns = (t for t in earlier if t.role in (Role.OBJECT, Role.PREPOSITION_OBJECT) and t.tag == "NN")
        is_named = any(article.actor_of(token) is actor for token in earlier)
        return pronoun.role is Role.OBJECT and not is_named and any(is_person(noun, article) for noun in nouns)

    def kind_of(self, noun: Token) -> str:
        """The "ferry" that makes "the bill" a "ferry bill"."""
        reading = self._article.discourse.readings.get(noun.sentence)
        is_bare = reading and noun in reading.known and not (noun.quoted or noun.is_proper)
        is_bare = is_bare and not noun.child(Role.COMPOUND, Role.ADJECTIVE, Role.NUMBER)
        filling = filling_of(noun, self._article) if is_bare and not self._article.actor_of(noun) else None
        fits = filling and 0 < len(filling.before) <= self._limits["kind"]
        return filling.source.sentence.text_of(span_of(filling.before)) if filling and fits else ""

    def _author(self, noun: Token, line: list[Token]) -> Actor | None:
        """The target, where "the veto" is hers and the line would not otherwise have her."""
        author = self._article.holders.authors.get(noun.lemma)
        is_bare = noun.word_at(-1) == "the" and noun.tag in ("NN", "NNS") and noun.role is not Role.COMPOUND
        is_bare = is_bare and not (noun.quoted or noun.child(Role.PREPOSITION, Role.RELATIVE_CLAUSE) in line)
        has_her = any(self._sides.speaks_for_target(self._article.actor_of(token)) for token in line)
        return author if is_bare and self._sides.is_target(author) and not has_her else None

    def points_away(self, token: Token, among: list[Token]) -> bool:
        if token.lower in self._lists["tie.first_person"] or token.tag == "EX":
            return not token.quoted and token.tag != "EX" and token.text != "US"
        if token.tag in ("PRP", "PRP$") and not is_empty_it(token, self._article):
            # In "Holt praises her", she is nobody whom the line names.
            if token.role in (Role.OBJECT, Role.PREPOSITION_OBJECT) and token.lower in self._lists["pronoun.person"]:
                return not token.lower.endswith("self")
            # Who "lost touch with it" lost touch with something that the line lacks.
            if token.lower == "it" and token.role is Role.PREPOSITION_OBJECT:
                return True
            earlier = (t for t in among if t.index < token.index and t.is_noun and t.role is not Role.COMPOUND)
            # In "the city owns it", it is not the city.
            earlier = (t for t in earlier if not (token.role is Role.OBJECT and t.head is token.head))
            return not any(may_stand_for(token, noun, self._article) for noun in earlier)
        # "the two", "the next one"
        is_counted = token.tag == "CD" or token.lower == "one"
        if is_counted and "the" in (token.word_at(-1), token.word_at(-2)) and token.role is not Role.NUMBER:
            return token.word_at(1) not in ("who", "that", "of") and token.text.isalpha()
        is_linking = token.lower == "that" and token.role is Role.SUBORDINATOR and token.word_at(1) != '"'
        is_linking = is_linking and token.head is not None and token.head.child(*SUBJECTS, Role.EXPLETIVE) is not None
        is_linking = is_linking or token.role is Role.PREPOSITION or token.tag == "WDT"
        is_present = token.word_at(1) in self._lists["headline.present_things"]
        # Headlines quote "this" and "here", and "that bill" is the one that they tell of.
        is_told = (
            token.role is Role.DETERMINER
            and token.head
            and stem_of(token.head) in self._article.discourse.headline_stems
        )
        is_placed = token.quoted and (token.lower in self._lists["excerpt.placed"] or is_told)
        return token.lower in self._lists["headline.pointing"] and not (is_linking or is_present or is_placed)

    def words(self, tokens: list[Token], heads: list[Token], forms: dict[Token, str]) -> str | None:
        """None if one of them points at something that is not there. `heads` are the nouns that stand before them."""
        article, text, previous = self._article, "", None
        # After "Holt's aides say", a "she" can only be Holt.
        owners = (head.child(Role.POSSESSOR) for head in heads if head.tag == "NNS" or not article.actor_of(head))
        named = {article.actor_of(head) for head in (*heads, *filter(None, owners))}
        for token in tokens:
            actor, mention = article.actor_of(token), article.mentions.mention_of(token)
            keeps_case = article.entities.is_name(token) or token.quoted or token is not token.sentence.first_word
            word = forms.get(token, token.text if keeps_case else token.text.lower())
            if actor and actor.named and mention and token in mention.tokens and not token.quoted:
                # In "Holt praises her", she is not Holt.
                is_object = token.role is Role.OBJECT and token.tag == "PRP" and not token.lower.endswith("self")
                if is_object and actor in named and token.head is tokens[0]:
                    return None
                # One that may mean a noun of the headline stays, for the mentions layer may have got it wrong.
                if mention.naming is Naming.PRONOUN and actor not in named and self.points_away(token, tokens):
                    if token.tag == "PRP$" and self._means_subject(token, heads):
                        return None
                    # A wrong guess at "him" is mostly somebody who has just spoken of the target.
                    is_guess = token.role not in (*SUBJECTS, Role.POSSESSOR) and not self._sides.is_target(actor)
                    # One whom others judge is the target, unless somebody else in the line could be meant.
                    is_judged = self._sides.is_target(actor) and token.role not in SUBJECTS
                    is_judged = is_judged and not any(may_stand_for(token, head, article) for head in heads)
                    if not (mention.sure or is_judged) or is_guess or self._has_rival(token, actor):
                        return None
                    word = self._in_line(actor, token, named) + "’s" * (token.tag == "PRP$")
                elif actor.kind is Kind.PERSON and self._can_shorten(mention, actor):
                    word = self._in_line(actor, token, named) if token is mention.tokens[-1] else ""
                    text = re.sub(r"(^| )the$", "", text) if previous and previous.head is token else text
                named.add(actor)
            elif self.points_away(token, tokens) and not (not token.quoted and self._means_subject(token, heads)):
                return None
            elif author := self._author(token, [*heads, *tokens]) if not text.count("’s") else None:
                word = f"{self._surname(author)}’s {word}"
            elif kind := self.kind_of(token):
                word = f"{kind} {word}"
            # A quotation inside a quotation would lose its marks.
            is_nested = previous and previous.quoted and token.quoted and _marks_between(previous, token) == 1
            # So would an editor's "[in court]" or "...".
            is_gloss = token.quoted and token.word_at(-1) in ("[", "(", "...", "…")
            if "(" in word or ")" in word or is_nested or is_gloss:
                return None
            if word:
                text += _joint(previous, token, tokens) + word
                previous = token
        return text.lstrip() + "’" * bool(previous and previous.quoted)


def _describes(word: Token) -> bool:
    return word.tag.startswith(("NN", "JJ")) and not word.lower.endswith("day")


def _marks_between(previous: Token, token: Token) -> int:
    return sum(mark.lower in _MARKS for mark in token.sentence.tokens[previous.index + 1 : token.index])


def _joint(previous: Token | None, token: Token, kept: list[Token]) -> str:
    """What stands between two kept words: as in the source if only marks part them, or else a space."""
    opens, closes = (
        token.quoted and not (previous and previous.quoted),
        previous and previous.quoted and not token.quoted,
    )
    if previous is None:
        return "‘" * opens
    between = token.sentence.tokens[previous.index + 1 : token.index]
    marks = [mark.lower for mark in between if not mark.is_word and mark not in kept]
    if previous.quoted and token.quoted and _marks_between(previous, token) > 1:
        opens = closes = True
    if marks in (["-"], ["/"]) and len(between) == 1 and previous.end + 1 == token.start:
        return marks[0]
    lists_on = "," in marks and (
        token.quoted
        or any(
            t.role in (Role.CONJUNCT, Role.ADJECTIVE)
            and t.index >= token.index
            and t.head in kept
            and (t.head.index <= previous.index or previous.role is Role.ADJECTIVE)
            for t in (token, *token.ancestors())
        )
    )
    space = " " * (previous.end < token.start or bool(between))
    return f"{'’' * bool(closes)}{',' * (lists_on and not opens)}{space}{'‘' * opens}"
