"""Mend the references of sentences that move up, with words copied from where each thing was introduced."""

from collections.abc import Sequence
from itertools import takewhile

from framing.analysis.actors import Actor, Mention, Naming
from framing.analysis.discourse import Discourse, stem_of
from framing.analysis.entities import Kind
from framing.analysis.fillings import Filling, filling_of, stands_alone
from framing.analysis.introductions import is_described
from framing.analysis.referents import shares_surname
from framing.analysis.ties import Tie, TieKind
from framing.document.edits import Edit, Ref
from framing.document.model import Span
from framing.parse.tree import SUBJECTS, Role, Sentence, Token, has_verb, span_of

_PREMODIFIERS = (Role.COMPOUND, Role.ADJECTIVE)
_OWN_PHRASE = (*SUBJECTS, Role.OBJECT, Role.PREPOSITION_OBJECT, Role.INDIRECT_OBJECT)


class Mends:
    """Reads sentences in their new order. `riddles` are the references that it could not mend."""

    def __init__(self, discourse: Discourse, above: Sequence[Sentence] = ()) -> None:
        self._discourse, self._article, self._lists = discourse, discourse.article, discourse.article.book.lists
        self._limits = self._article.book.settings["salience.mends"]
        self.edits: list[Edit] = []
        # The connectives that were taken out.
        self.loses: list[Span] = []
        self.riddles: list[Span] = []
        # Phrases that a reader can half place: "the lane closures".
        self.doubts = 0.0
        self._has_lead = bool(above)
        self._placed: set[Sentence] = set()
        self._known: set[Actor | None] = set()
        self._told: set[str] = set()
        for sentence in above:
            self._remember(sentence)

    def add_names(self, sentence: Sentence) -> None:
        """Keep each full name and role at its first mention."""
        for name in self._article.entities.names_in(sentence):
            mention, actor = self._article.mentions.mention_of(name.last), self._article.actor_of(name.last)
            if mention and actor and not name.last.protected and actor not in self._known:
                self._introduce(actor, mention)
        self._remember(sentence)

    def add(self, sentence: Sentence, follows_own: bool) -> None:
        """Make it stand alone; or, if it `follows_own` neighbour still, stand under what has been added."""
        reading = self._discourse.readings[sentence]
        # The "his" of "for his part" goes with its phrase.
        links = [tie.span for tie in reading.ties if tie.kind is TieKind.CONNECTIVE]
        for token in (token for token in sentence.tokens if not any(link.contains(token.span) for link in links)):
            mention, actor = self._article.mentions.mention_of(token), self._article.actor_of(token)
            if mention and actor and mention.head is token and not token.protected:
                self._mend_mention(actor, mention, follows_own)
        for tie in reading.ties:
            word = sentence.tokens_in(tie.span)[0]
            is_tagged_below = tie.kind is TieKind.QUOTATION and not sentence.starts_in_quotation
            if not (follows_own or is_tagged_below or self._is_edited(tie.span) or self._is_placed(word)):
                self._loosen(tie, sentence)
            # "This decision", or a speaker's "it", may reach past its neighbour.
            elif tie.kind is TieKind.DEMONSTRATIVE or (tie.kind is TieKind.PRONOUN and word.quoted):
                noun = word.head if word.role is Role.DETERMINER else None
                is_near = noun and (stem_of(noun) in self._told or noun.lemma in self._lists["definite.summing"])
                self.doubts += self._limits["slight"] * (not is_near)
        for noun in reading.known:
            earlier = (token for token in sentence.tokens[: noun.index] if token not in reading.known)
            is_told = stem_of(noun) in {*self._told, *map(stem_of, earlier)}
            # "The letters" are not the letter that was told of.
            placed = [t for t in self._article.mentions.chain_of(noun) if t.sentence in self._placed]
            is_told = is_told and (not placed or any(other.tag == noun.tag for other in placed))
            if not (is_told or self._is_edited(noun.span) or self._is_placed(noun)):
                self._fill(noun, follows_own)
        self.doubts += sum(map(self._is_unplaced, sentence.tokens))
        self._remember(sentence)

    def _is_unplaced(self, word: Token) -> bool:
        """ "Holt's statement" is as much a riddle as "the statement", and so is an acronym that nothing spells out."""
        mention, actor = self._article.mentions.mention_of(word), self._article.actor_of(word)
        if mention and mention.naming in (Naming.ACRONYM, Naming.SURNAME) and word is mention.head:
            return actor not in self._known
        if mention and mention.naming is Naming.DESCRIPTION and actor and actor.kind is Kind.PERSON and not actor.named:
            return word is mention.head and actor not in self._known and word.subtree()[0].lower == "the"
        if word.role is Role.ADJECTIVE and word.lower in self._lists["definite.needs_partner"]:
            return not self._has_lead
        is_owned = word.child(Role.POSSESSOR) and word.lemma in self._lists["definite.shifting"] and not actor
        is_said = word.child(Role.PREPOSITION, Role.NOUN_CLAUSE, Role.COMPOUND) or stem_of(word) in self._told
        return bool(is_owned and not is_said)

    def leave(self, sentence: Sentence) -> bool:
        """Let it stay behind when the sentence before it moves, if every word that looked back can be mended."""
        left = Mends(self._discourse)
        for tie in (tie for tie in self._discourse.readings[sentence].ties if tie.tight):
            word = sentence.tokens_in(tie.span)[0]
            mention, actor = self._article.mentions.mention_of(word), self._article.actor_of(word)
            if sentence.text_of(tie.span).lower() in self._lists["tie.loose"]:
                continue
            # "As for what she wants, Holt said ..."
            is_named = actor and any(
                m.name and m.head.sentence is sentence and m.head.role in SUBJECTS for m in actor.mentions
            )
            if tie.kind is TieKind.PRONOUN and is_named:
                continue
            if tie.kind is not TieKind.PRONOUN or not (mention and mention.sure and actor and actor.named):
                left._loosen(tie, sentence)
            elif actor not in left._known:
                left._known.add(actor)
                left._replace(mention, self._short_name(actor) + self._genitive(word))
        if not left.riddles:
            self.edits += left.edits
            self.loses += left.loses
        return not left.riddles

    def _loosen(self, tie: Tie, sentence: Sentence) -> None:
        """Take out a "But" or an "also" that looked back at the old neighbour. "Added" becomes "said"."""
        tokens = sentence.tokens_in(tie.span)
        words, report = " ".join(token.lower for token in tokens), self._article.reports.told(sentence)
        plain = self._article.book.maps["tie.plain_tags"].get(words)
        if plain and report and report.verb is tokens[0] and tokens[0].word_at(1) != "to":
            self.edits.append(Edit(tie.span, (plain,)))
        elif words in self._lists["tie.removable"] and not tokens[0].protected and (tie.firm or words != "also"):
            before, after = tokens[0].neighbor(-1), tokens[-1].neighbor(1)
            if after and after.text == ",":
                tokens = [
                    *([before] if before and before.text == "," and before.index > self._subject_at(sentence) else []),
                    *tokens,
                    after,
                ]
            self.edits.append(Edit(span_of(tokens), ()))
            self.loses.append(span_of(tokens))
        elif tie.tight or (tie.firm and tie.kind is not TieKind.ADDITION):
            self.riddles.append(tie.span)
        else:
            self.doubts += 1 if tie.firm or words == "also" else self._limits["slight"]

    def _subject_at(self, sentence: Sentence) -> int:
        subject = self._discourse.readings[sentence].subject
        return subject.index if subject else 0

    def _remember(self, sentence: Sentence) -> None:
        self._placed.add(sentence)
        self._known.update(self._article.actor_of(token) for token in sentence.tokens if not token.quoted)
        self._told.update(stem_of(token) for token in sentence.tokens)

    def _is_placed(self, word: Token) -> bool:
        """Whether it is a "his" or a "the mayor" for somebody whom its own sentence names, or who is known by now."""
        mention, actor = self._article.mentions.mention_of(word), self._article.actor_of(word)
        if not (mention and actor and actor.named and mention.sure):
            return False
        beside = (other for other in actor.mentions if other.head.sentence is word.sentence and other is not mention)
        is_named_here = any(other.name or self._is_edited(other.span) for other in beside)
        return is_named_here or (mention.naming is Naming.DESCRIPTION and actor in self._known)

    def _is_edited(self, span: Span) -> bool:
        return any(edit.span.overlaps(span) for edit in self.edits)

    def _mend_mention(self, actor: Actor, mention: Mention, follows_own: bool) -> None:
        sentence, head = mention.head.sentence, mention.head
        beside = [other for other in actor.mentions if other.head.sentence is sentence and not other.head.quoted]
        # A pronoun that may mean somebody in its own sentence stays.
        is_tie = any(tie.span == mention.span for tie in self._discourse.readings[sentence].ties)
        if mention.naming is Naming.PRONOUN and (
            follows_own or not is_tie or any(other.name for other in beside) or beside[0] is not mention
        ):
            return
        if (
            not actor.named
            or (mention.naming is Naming.DESCRIPTION and not head.children)
            or (actor in self._known and mention.naming is not Naming.PRONOUN)
        ):
            return
        if mention.naming in (Naming.PRONOUN, Naming.DESCRIPTION) and not mention.sure:
            self.riddles.append(mention.span)
        elif actor in self._known:
            self._replace(mention, self._short_name(actor) + self._genitive(head))
        else:
            self._introduce(actor, mention)

    def _introduce(self, actor: Actor, mention: Mention) -> None:
        self._known.add(actor)
        first = actor.introduction
        if first is mention or first.name is None or first.head.start > mention.head.start or is_described(mention):
            return
        if first.head.sentence in self._placed or (mention.naming is Naming.FULL and not is_described(first)):
            return
        stands_alone = mention.head.role in _OWN_PHRASE and not mention.head.child(Role.APPOSITIVE, Role.CONJUNCT)
        is_whole = mention.head.role in (*_OWN_PHRASE, Role.POSSESSOR)
        tokens = self._introduction(first, with_aside=stands_alone) if is_whole else first.name.proper
        if mention.naming is Naming.FULL and len(tokens) <= len(mention.tokens) - bool(first.roles):
            return
        aside = any(token.text.startswith(",") for token in tokens)
        self._replace(mention, self._copy(tokens) + "," * aside + self._genitive(mention.head))
        self.doubts += actor.kind is Kind.PERSON and is_described(first) and len(tokens) == len(first.name.proper)
        after = tokens[-1].neighbor(1)
        is_whole = tokens[0].index <= first.tokens[0].index and not self._has_premodifier(tokens[0])
        if is_whole and not any(token.protected for token in tokens) and not self._is_edited(span_of(tokens)):
            following = tokens[-1].neighbor(2)
            runs_on = following is not None and (following.tag == "TO" or following.role is Role.PREPOSITION)
            closes = (
                aside
                and after
                and after.text == ","
                and (first.top.role in SUBJECTS or tokens[-1] is first.name.tag or runs_on)
                and after.word_at(1) not in ("who", "whose")
                and first.head.role is not Role.APPOSITIVE
                and not any(word.index > after.index for word in first.head.children_as(Role.APPOSITIVE))
            )
            short = self._short_name(actor) if actor.kind is Kind.PERSON else self._copy(self._with_article(mention))
            # "Meat and Livestock Board (MLB)" may have been read as two names.
            is_spelled_out = after is not None and after.text == "("
            if (mention.name or actor.kind is Kind.PERSON) and not (
                is_spelled_out or shares_surname(actor, self._article)
            ):
                self.edits.append(Edit(span_of([*tokens, after] if closes and after else tokens), (short,)))

    def _introduction(self, first: Mention, with_aside: bool) -> list[Token]:
        """ "Orby Mayor Ida Holt (R)", or "Ida Holt, the mayor of Orby", as far as those words need no others."""
        name, head = first.name, first.head
        assert name
        tokens = head.sentence.tokens
        start = min(
            [name.tokens[0].index, *(t.subtree()[0].index for t in head.children_as(*_PREMODIFIERS, Role.DETERMINER))]
        )
        role = head.head if head.role is Role.APPOSITIVE and head.head and head.head.index < head.index else None
        if role and role.tag == "NN" and (with_aside or tokens[start].word_at(-1) != ","):
            start = role.subtree()[0].index
        # "League for Ferries President Ida Holt" would be torn at "for".
        if start > 1 and tokens[start - 1].tag == "IN" and tokens[start - 2].is_proper and name.title:
            return name.proper
        end = (name.tag or name.last).index
        if tokens[end].word_at(1) == "(" and tokens[end].word_at(3) == ")":
            return tokens[start : end + 4]
        # "Prime Minister Ida Holt of Skarra"
        if name.title and tokens[end].word_at(1) == "of":
            place = list(takewhile(lambda token: token.is_proper, tokens[end + 2 :]))
            end = place[-1].index if place else end
        described = next((t for t in head.children_as(Role.APPOSITIVE) if t.tag == "NN" and t.index > end), None)
        if described and with_aside and start == name.proper[0].index and tokens[end].word_at(1) == ",":
            words = [token for token in described.subtree() if token.is_word]
            end = next(
                (
                    t.index - 1
                    for t in tokens[described.index : words[-1].index]
                    if t.text == "," or t.tag.startswith("W")
                ),
                words[-1].index,
            )
            # "Holt, minister for ports, ferries and roads" does not end at "ports".
            rest = tokens[end + 2 : words[-1].index + 1]
            goes_on = bool(rest) and not any(t.tag.startswith("W") for t in rest[:2])
            following = tokens[end].neighbor(2) if tokens[end].word_at(1) == "," else None
            goes_on = goes_on or bool(following and following.tag.startswith(("NN", "JJ", "DT", "CD")))
            end = (name.tag or name.last).index if goes_on else end
        phrase = tokens[start : end + 1]
        # "Rival Ida Holt": whose rival?
        if any(t.lemma in self._lists["noun.relational"] for t in phrase[: name.proper[0].index - start]):
            return name.proper
        fits = (
            len(phrase) <= self._limits["introduction"] and not has_verb(phrase) and stands_alone(phrase, self._article)
        )
        return (
            phrase
            if fits
            else [*name.tokens, *filter(None, [name.tag])]
            if name.tokens[0].word_at(-1) != "the"
            else tokens[name.tokens[0].index - 1 : name.last.index + 1]
        )

    def _has_premodifier(self, token: Token) -> bool:
        before = token.neighbor(-1)
        return (
            before is not None
            and before.tag.startswith(("NN", "JJ", "POS", "CD", "DT", "PRP$", "HYPH"))
            and not before.lower.endswith("day")
        )

    def _copy(self, tokens: list[Token]) -> str:
        """The words as in mid-sentence. A surname among them that is not yet known gets its full name."""
        text, position, sentence = "", tokens[0].start, tokens[0].sentence
        for token in tokens:
            mention, actor = self._article.mentions.mention_of(token), self._article.actor_of(token)
            if (
                mention
                and actor
                and mention.naming is Naming.SURNAME
                and token is mention.tokens[-1]
                and actor not in self._known
            ):
                text += sentence.text_of(Span(position, mention.span.start)) + actor.name
                position = token.end
                self._known.add(actor)
        text += sentence.text_of(Span(position, tokens[-1].end))
        return text if self._article.entities.is_name(tokens[0]) else text[0].lower() + text[1:]

    def _with_article(self, mention: Mention) -> list[Token]:
        before = mention.tokens[0].neighbor(-1)
        return (
            [before, *mention.tokens]
            if before and before.lower == "the" and before.head in mention.tokens
            else mention.tokens
        )

    def _replace(self, mention: Mention, text: str) -> None:
        self.edits.append(Edit(span_of(self._with_article(mention)), (text,)))

    def _genitive(self, word: Token) -> str:
        return ("’s" if "’" in self._article.text else "'s") * (word.tag == "PRP$")

    def _fill(self, noun: Token, follows_own: bool) -> None:
        """ "the bill" becomes "the Skarra ferry bill", or "Holt's plan to close the pier"."""
        lists, own = self._lists, noun.children_as(*_PREMODIFIERS)
        is_modified = any(word.lower not in lists["definite.pointing"] for word in own) or noun.child(Role.PREPOSITION)
        says_which = is_modified and noun.lemma not in lists["definite.fleeting"]
        doubt = self._limits["slight"] if says_which else 1
        # What was never introduced stands as well under the old lead as it did further down.
        if noun.lemma not in lists["definite.shifting"] and stem_of(noun) not in self._told_before(noun):
            self.doubts += doubt * (not self._has_lead)
            return
        if says_which:
            self.doubts += doubt
            return
        may_fill = not noun.protected and noun.lemma not in lists["definite.fleeting"]
        filling = filling_of(noun, self._article) if may_fill else None
        if filling and (edit := self._filled(noun, filling)):
            self.edits.append(edit)
            self._make_known(filling.source, noun)
            # "Holt's plan" says whose, but not what.
            self.doubts += not (filling.before or filling.after)
        elif noun.lemma in lists["definite.public"]:
            self.doubts += self._limits["slight"]
        elif follows_own:
            self.doubts += 1
        else:
            self.riddles.append(noun.span)

    def _filled(self, noun: Token, filling: Filling) -> Edit | None:
        the = noun.neighbor(-1)
        is_bare = the is not None and the.lower == "the"
        owner = filling.owner if is_bare and self._article.actor_of(filling.owner[0] if filling.owner else None) else []
        before = [self._copy(part) for part in (owner, filling.before * is_bare) if part]
        # "the plan for a pier, which ..." would hang that clause on the pier.
        is_last = not any(child.index > noun.index and child.is_word for child in noun.children)
        after = f" {self._copy(filling.after)}" if filling.after and (is_last or noun.word_at(1) == ",") else ""
        if not (before or after):
            return None
        span = span_of([the, noun]) if the and owner else noun.span
        return Edit(span, ("".join(f"{part} " for part in before), Ref(noun.span), after))

    def _make_known(self, source: Token, noun: Token) -> None:
        """ "a" becomes "the" where the thing was introduced."""
        article = (
            source.child(Role.DETERMINER) if source.start < noun.start and source.role is not Role.PREDICATE else None
        )
        if article and article.lower in ("a", "an") and not article.protected and not self._is_edited(article.span):
            self.edits.append(Edit(article.span, ("the",)))

    def _told_before(self, noun: Token) -> set[str]:
        earlier = (reading for each, reading in self._discourse.readings.items() if each.index < noun.sentence.index)
        return {stem for reading in earlier for stem in reading.stems}

    def _short_name(self, actor: Actor) -> str:
        """As the article writes it: "Mr. Holt" or "Holt"."""
        if shares_surname(actor, self._article):
            return actor.name
        told = (m for m in actor.mentions if m.name and not (m.head.quoted or m.head.sentence.styled or m.roles))
        names = [m for m in told if m.naming is Naming.SURNAME or (m.name and len(m.name.words) == 1)]
        # Even a paper that writes "Mr. Holt" writes "the Holt campaign".
        if model := min(names, key=lambda mention: mention.head.role is Role.COMPOUND, default=None):
            return model.head.sentence.text_of(model.span)
        # Beside a "Mr. Lund", a bare "Holt" is out of style, and nobody's title is guessed.
        titles = (m.name.title for each in self._article.actors for m in each.mentions if m.name and not m.head.quoted)
        is_formal = any(title and title[-1].lower.rstrip(".") in self._lists["title.honorifics"] for title in titles)
        has_surname = actor.kind is Kind.PERSON and not actor.name.endswith(".")
        return actor.name.split()[-1] if has_surname and not is_formal else actor.name


def first_mention_edits(order: Sequence[Sentence], discourse: Discourse) -> tuple[Edit, ...]:
    """The edits that some neighbouring sentences need in this order."""
    start = min(sentence.index for sentence in order)
    mends = Mends(discourse, [sentence for sentence in discourse.readings if sentence.index < start])
    for sentence in order:
        mends.add_names(sentence)
    return tuple(mends.edits)
