"""The headlines that can be cut from a sentence: of an act, of a statement with its speaker, or of a quotation."""

from collections.abc import Iterator

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_hedged, phrasal_forms, understood_subject
from framing.analysis.referents import is_person
from framing.analysis.sides import Sides
from framing.analysis.valence import valenced_at
from framing.grammar.verb_group import read_group
from framing.operators.order.clipping import cut_down
from framing.operators.order.cut import Cut
from framing.operators.order.quoting import Quoter
from framing.operators.order.spelling import Speller
from framing.operators.order.tenses import headline_forms, is_old, present, unshifted
from framing.parse.lookup import find_phrases
from framing.parse.tree import AUXILIARIES, RELATIVE_TAGS, SUBJECTS, Role, Sentence, Token, preposition_object


class Cutter:
    def __init__(self, article: Article, sides: Sides) -> None:
        self._article, self._sides, self._lists = article, sides, article.book.lists
        self._speller = Speller(article, sides)
        self._quoter = Quoter(article, sides, self._speller)
        self._room = int(article.book.settings["headline.words"]["most"])

    def cuts(self, sentence: Sentence) -> Iterator[Cut]:
        is_unmeant = any(not mark[0].quoted for mark in find_phrases(sentence, self._lists["headline.unmeant"]))
        if is_unmeant or sentence.text.endswith("?"):
            return
        report = self._article.reports.main(sentence)
        if report and report.speaker:
            yield from self._statements(report.verb, report.speaker) if report.verb else ()
            yield from self._quoter.cuts(sentence, report.verb or sentence.root, report.speaker)
        for verb in () if _has_hidden_tag(sentence, self._article) else self._asserted(sentence):
            yield from self._acts(verb)

    def _asserted(self, sentence: Sentence) -> Iterator[Token]:
        """The verbs that the reporter vouches for: the main ones, ", saying ...", ", who ..." and "after ..."."""
        root, book = sentence.root, self._article.book
        is_fact = not (root.quoted or is_hedged(root, book) or root.child(Role.NEGATION))
        for verb in (token for token in sentence.tokens if token.is_verb and not token.quoted):
            tells = verb.lemma in self._lists["verb.reaction"] or (is_fact and valenced_at(verb, book))
            comments = verb.tag == "VBG" and verb.word_at(-1) == "," and tells
            links = {word.lower for word in verb.children_as(Role.SUBORDINATOR)}
            is_granted = is_fact and verb.role is Role.ADVERBIAL_CLAUSE and len(links) == 1
            subject = verb.child(*SUBJECTS)
            is_granted = is_granted and links <= self._lists["headline.granting"] and subject is not None
            describes = (
                verb.role is Role.RELATIVE_CLAUSE and subject and subject.lower == "who" and subject.word_at(-1) == ","
            )
            # "Holt, who grew up in Orby" is no news.
            describes = describes and (verb.tag != "VBD" or verb.lemma in self._lists["verb.reaction"])
            describes = describes and not (verb.head and verb.head.child(Role.CONJUNCT))
            describes = describes and not any(helper.tag == "VBD" for helper in verb.children_as(*AUXILIARIES))
            # The parser may take "the texts *Holt sent*" for a second main clause.
            is_joined = verb in root.conjuncts() and (verb.head in (None, root) or not verb.head.child(*SUBJECTS))
            is_joined = is_joined and (verb is root or bool(verb.head and verb.head.child(Role.CONJUNCTION)))
            # "Holt said she was pleased and *would appeal*"
            is_open = is_hedged(verb, book) or (root.tag == "VBD" and verb.tag in ("VBZ", "VBP"))
            is_said = verb is not root and self._article.reports.main(sentence) and is_open
            is_main = (is_joined and not is_said) or ((comments or is_granted) and verb.head is root) or describes
            if is_main and not _is_all_but(verb) and self._article.reports.of(verb) is None:
                yield verb

    def _acts(self, verb: Token) -> Iterator[Cut]:
        article, clause, subject = self._article, clause_of(verb), understood_subject(verb)
        if not self._lists["headline.narrating"].isdisjoint(phrasal_forms(verb)) or is_old(verb, article):
            return
        lead = verb.head if verb.role is Role.CONJUNCT and not clause.subject else None
        shares_helper = lead and not clause.auxiliaries and lead.child(*AUXILIARIES, Role.NEGATION)
        if (
            subject is None
            or subject.index > verb.index
            or shares_helper
            or _is_aside(verb, subject)
            or _is_half_of_subject(verb, subject, article)
            or verb.child(Role.EXPLETIVE)
            or len(verb.children_as(*SUBJECTS)) > 1
            or not (read_group(verb) or verb.tag == "VBG" or _insists(verb))
        ):
            return
        said = verb.child(Role.COMPLEMENT_CLAUSE)
        is_deed = verb.lemma in self._lists["headline.announcing"] and clause.object and not said
        says = verb.lemma in self._lists["headline.say"] and not is_deed
        if says or (said and verb.lemma in self._lists["headline.telling_verbs"]):
            main = article.reports.main(verb.sentence)
            yield from self._statements(verb, subject) if not (main and main.verb is verb) else ()
            return
        who = self._speller.who(subject)
        relative = [child for child in verb.children if child.tag in RELATIVE_TAGS]
        if not who:
            return
        for tokens in cut_down(verb, self._room - len(who.text.split()), article, (subject, *relative)):
            is_whole = tokens[0].index > subject.index and len(tokens) > 1 and tokens[0].lower[0] != "'"
            forms = headline_forms(verb, subject, tokens, article) if is_whole else None
            if forms is not None and (rest := self._speller.words(tokens, [subject], forms)):
                yield Cut.of(f"{who.text} {rest}", who, tokens, verb, "act", article)

    def _statements(self, verb: Token, speaker: Token) -> Iterator[Cut]:
        article, lists = self._article, self._lists
        is_unsaid = verb.child(Role.NEGATION, Role.PASSIVE_AUXILIARY) or _is_all_but(verb)
        is_unsaid = is_unsaid or any(helper.tag == "MD" for helper in verb.children)
        # "Though Holt said ..., she now ..." and "A day after Holt announced ..." set the scene for the news.
        links = (word.lower for word in verb.sentence.tokens[: speaker.index] if word.tag == "IN" and not word.quoted)
        is_unsaid = is_unsaid or (_opens(speaker) and not lists["headline.scene_setting"].isdisjoint(links))
        is_kept = verb.lemma in lists["headline.telling_verbs"]
        is_plain = verb.lemma in lists["headline.say"] or verb.lower == "according"
        who = self._speller.who(speaker)
        says = present(verb.lemma if is_kept else article.book.maps["headline"]["say"], speaker, article)
        if not (who and says and (is_kept or is_plain)) or is_unsaid or is_old(verb, article):
            return
        for said in self._said(verb, speaker, is_kept):
            for tokens in cut_down(said, self._room - len(who.text.split()) - 1, article, (verb,)):
                if rest := self._speller.words(tokens, [speaker], unshifted(said, speaker, tokens, article)):
                    may_follow = (is_plain or verb.lemma in lists["headline.showing"]) and not tokens[0].quoted
                    source = self._source(who.text, speaker, said) if may_follow else ""
                    tagged = f"{rest[:-1]},’" if tokens[-1].quoted else f"{rest},"
                    text = f"{tagged} {source} {says}" if source else f"{who.text} {says} {rest}"
                    yield Cut.of(text, who, [verb, *tokens], verb, "statement", article)

    def _source(self, who: str, speaker: Token, said: Token) -> str:
        """The "Auditors" of "Holt Hid Cost of Pier, Auditors Say", where the news is the target's and not theirs."""
        actor, subject = self._article.actor_of(speaker), self._article.holders.first(said.child(*SUBJECTS))
        if not (subject and subject.named and self._sides.is_target(subject)) or self._sides.is_target(actor):
            return ""
        return self._speller.tag(who, speaker, subject)

    def _said(self, verb: Token, speaker: Token, is_one: bool) -> list[Token]:
        """The verbs of what was said. Who says "A and B", or "A because B", says B too; who denies it need not."""
        sentence = verb.sentence
        is_tag = verb.head is sentence.root and (verb.role is Role.ASIDE or verb.lower == "according")
        said = sentence.root if is_tag else verb.child(Role.COMPLEMENT_CLAUSE) or self._after_occasion(verb)
        # "According to" may vouch for only one of several clauses.
        is_partial = verb.lower == "according" and (sentence.root.child(Role.CONJUNCT, Role.COMPLEMENT_CLAUSE))
        if said is None or is_partial or ";" in sentence.text:
            return []
        words = said.subtree()
        # Before its verb, a statement ends in a comma; otherwise the parser has joined two sentences.
        is_joined = said.index < verb.index and {speaker.subtree()[0].word_at(-1), verb.word_at(-1)}.isdisjoint(',"')
        is_question = words[0].lower in ("if", "whether") or (words[0].tag[0] == "W" and words[0].lower != "that")
        # What the parser left to the verb of saying may be more of the statement.
        after = words[-1].neighbor(1)
        runs_on = after and after.is_word and after.tag != "CC" and not is_tag and said.index > verb.index
        # "Holt presented it as a victory, and Holt said so": the first half is the reporter's.
        teller = self._article.mentions.mention_of(doer) if (doer := said.child(*SUBJECTS)) else None
        is_narrated = teller and teller.name and self._article.actor_of(doer) is self._article.actor_of(speaker)
        # "Said she backs it, but *will* not sign it" is all her statement.
        rest = verb.child(Role.CONJUNCT)
        is_taken_back = rest and not rest.child(*SUBJECTS) and is_hedged(rest, self._article.book)
        is_taken_back = is_taken_back and any(word.lower == "but" for word in verb.children)
        # "Responded to *claims* she lied" is not her claim, and in "told Fox Holt lied" the hearer joins the subject.
        between = sentence.tokens[verb.index + 1 : words[0].index]
        is_anothers = any(word.lemma in self._lists["report.nouns"] and word.word_at(-1) == "to" for word in between)
        is_anothers = is_anothers or (verb.lemma == "tell" and words[0].index == verb.index + 1)
        if is_anothers or is_taken_back or is_joined or is_question or runs_on or is_narrated:
            return []
        parts = [said]
        if not is_one and not any(word.lower in self._lists["excerpt.conditions"] for word in words):
            causes = said.children_as(Role.ADVERBIAL_CLAUSE) if not said.child(Role.NEGATION) else []
            parts += [*said.conjuncts()[1:], *(c for c in causes if c.subtree()[0].lower == "because")]
        # "Told her how it could help" is no statement.
        parts = [part for part in parts if not any(child.tag in ("WRB", "WP") for child in part.children)]
        # In "felt the letter, and others, should be kept", the object is the subject of a clause that was torn off.
        parts = [part for part in parts if not _may_lack_clause(part, self._article)]
        roles = (*SUBJECTS, Role.EXPLETIVE, Role.CLAUSAL_SUBJECT)
        subjects = {part: part.child(*roles) for part in parts if clause_of(part).finite}
        # In "He will be sent home, Holt said" he is another, and "857 were late" lacks its noun.
        subjects = {part: None if _is_unplaced(subject, speaker) else subject for part, subject in subjects.items()}
        # A quotation that is a sentence of its own has another cut.
        is_woven = said.index > verb.index and not any(t.text in (",", ":") for t in sentence.tokens[verb.index :])
        return [part for part, subject in subjects.items() if subject and (is_woven or not subject.quoted)]

    def _after_occasion(self, verb: Token) -> Token | None:
        """In "said in a statement that ...", the parser may hang the clause on the statement."""
        nouns = filter(None, map(preposition_object, verb.children_as(Role.PREPOSITION)))
        occasions = (noun for noun in nouns if noun.lemma in self._lists["headline.occasions"])
        clauses = (child for noun in occasions for child in noun.children if child.is_verb and child.index > noun.index)
        return next(
            (clause for clause in clauses if (link := clause.child(Role.SUBORDINATOR)) and link.lower == "that"), None
        )


def _is_unplaced(subject: Token | None, speaker: Token) -> bool:
    if subject is None or subject.quoted:
        return False
    precedes_name = subject.lower in ("he", "she") and subject.index < speaker.index and speaker.is_proper
    return precedes_name or (subject.tag == "CD" and not subject.children)


def _may_lack_clause(verb: Token, article: Article) -> bool:
    later = (word for word in verb.sentence.tokens[verb.index + 1 :] if word.is_verb and clause_of(word).finite)
    is_torn = any(word.role is Role.COMPLEMENT_CLAUSE and not word.child(*SUBJECTS) for word in later)
    return is_torn and verb.lemma in article.book.lists["verb.clause_taking"]


def _has_hidden_tag(sentence: Sentence, article: Article) -> bool:
    """The parser may take the end of "..., the lawsuit claims." for part of the clause."""
    last = next((token for token in reversed(sentence.tokens) if token.is_word), sentence.root)
    is_set_off = any(token.text == "," for token in sentence.tokens[max(0, last.index - 4) : last.index])
    return (
        is_set_off
        and last.role is not Role.ASIDE
        and last.head is not None
        and last.lemma in article.book.lists["report.verbs"]
    )


def _is_half_of_subject(verb: Token, subject: Token, article: Article) -> bool:
    """One person with a plural verb: the parser has lost the "Holt and" of "Holt and Lund were charged"."""
    first = (verb.children_as(*AUXILIARIES) or [verb])[0]
    is_plural = first.tag == "VBP" or first.lower == "were"
    return is_plural and subject.tag == "NNP" and is_person(subject, article) and not subject.child(Role.CONJUNCT)


def _opens(word: Token) -> bool:
    """Whether it stands in its sentence's opening phrase."""
    return all(token.text != "," for token in word.sentence.tokens[: word.index])


def _is_all_but(verb: Token) -> bool:
    """Who "all but accused" him did not."""
    return (verb.word_at(-2), verb.word_at(-1)) == ("all", "but")


def _is_aside(verb: Token, subject: Token) -> bool:
    """ "Holt, *asked* about it, laughed" """
    commas = sum(token.text[0] == "," for token in verb.sentence.tokens[subject.index : verb.index])
    return verb.word_at(-1) == "," and commas == 1 and verb.tag in ("VBD", "VBN") and verb.head is None


def _insists(verb: Token) -> bool:
    """ "did win" """
    return [helper.lemma for helper in verb.children_as(*AUXILIARIES)] == ["do"] and verb.word_at(-1) in ("did", "does")
