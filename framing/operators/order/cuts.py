"""The headlines that can be cut from a sentence: of an act, of a statement with its speaker, or of a quotation."""

from collections.abc import Iterator
from typing import NamedTuple

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, phrasal_forms, understood_subject
from framing.analysis.entities import Kind
from framing.analysis.mentions import Actor
from framing.analysis.reports import Mode, Report
from framing.analysis.sides import Sides
from framing.grammar.inflection import inflect
from framing.grammar.verb_group import read_group
from framing.operators.order.excerpts import excerpts
from framing.operators.order.spelling import Speller
from framing.operators.order.trimming import count_words, trim
from framing.parse.tree import AUXILIARIES, RELATIVE_TAGS, SUBJECTS, Role, Sentence, Token, span_of


class Cut(NamedTuple):
    # As in mid-sentence, with "‘" and "’" around what is quoted.
    text: str
    # The words of the sentence that it keeps, and whose act or statement it is.
    tokens: list[Token]
    verb: Token
    subject: Actor | None
    # Those whom it names.
    actors: set[Actor]
    kind: str


class Cutter:
    def __init__(self, article: Article, sides: Sides) -> None:
        self._article, self._sides, self._lists = article, sides, article.book.lists
        self._speller = Speller(article, sides)
        self._room = int(article.book.settings["headline.words"]["most"])

    def cuts(self, sentence: Sentence) -> Iterator[Cut]:
        report = self._article.reports.main(sentence)
        if report and report.speaker:
            yield from filter(None, [self._statement(sentence, report, report.speaker)])
            yield from self._quotations(sentence, report.verb or sentence.root, report.speaker)
        for verb in self._asserted(sentence):
            yield from filter(None, [self._act(verb)])

    def _asserted(self, sentence: Sentence) -> Iterator[Token]:
        """The verbs that the reporter vouches for: the main ones, ", saying ...", and ", who ..."."""
        root = sentence.root
        for verb in (token for token in sentence.tokens if token.is_verb and not token.quoted):
            comments = verb.tag == "VBG" and verb.word_at(-1) == "," and verb.lemma in self._lists["verb.reaction"]
            subject = verb.child(*SUBJECTS)
            describes = (
                verb.role is Role.RELATIVE_CLAUSE and subject and subject.lower == "who" and subject.word_at(-1) == ","
            )
            is_main = verb in root.conjuncts() or (comments and verb.head is root) or describes
            if is_main and self._article.reports.of(verb) is None and sentence.text[-1] != "?":
                yield verb

    def _act(self, verb: Token) -> Cut | None:
        article, clause, subject = self._article, clause_of(verb), understood_subject(verb)
        group = read_group(verb)
        if not self._lists["headline.narrating"].isdisjoint(phrasal_forms(verb)):
            return None
        lead = verb.head if verb.role is Role.CONJUNCT and not clause.subject else None
        shares_helper = lead and not clause.auxiliaries and lead.child(*AUXILIARIES, Role.NEGATION)
        if subject is None or subject.index > verb.index or shares_helper or not (group or verb.tag == "VBG"):
            return None
        said = verb.child(Role.COMPLEMENT_CLAUSE)
        if verb.lemma in self._lists["headline.say"] or (said and verb.lemma in self._lists["report.verbs"]):
            report = Report(Mode.PARAPHRASED, verb, subject)
            return self._statement(verb.sentence, report, subject) if verb.head else None
        who = self._speller.who(subject)
        relative = [child for child in verb.children if child.tag in RELATIVE_TAGS]
        tokens = who and trim(verb, self._room - len(who[0].split()), article, (subject, *relative))
        if not who or not tokens or tokens[0].index < subject.index or len(tokens) < 2 or self._is_old(verb):
            return None
        forms = self._present(verb, subject)
        rest = None if forms is None else self._speller.words(tokens, [subject], forms)
        return self._cut(f"{who[0]} {rest}", [*who[1], *tokens], verb, subject, "act") if rest else None

    def _agreement(self, subject: Token) -> Agreement | None:
        actor = self._article.actor_of(subject)
        is_person = actor is not None and actor.kind is Kind.PERSON and not subject.child(Role.CONJUNCT)
        return Agreement.SINGULAR if is_person else agreement_of(subject, self._article.book)

    def _is_old(self, verb: Token) -> bool:
        """A headline's present tense would make news of it."""
        earlier = self._lists["headline.old_news"]
        tokens = [token for token in verb.sentence.tokens if not token.quoted]
        near = (t for t in tokens if next((a for a in t.ancestors() if a.is_verb), None) in (verb, verb.head))
        near = (t for t in near if not {t.word_at(-1), t.word_at(1)} & {"this", *self._lists["news.recent"]})
        dated = any(t.lower in earlier or (t.tag == "CD" and len(t.text) == 4 and t.word_at(-1) == "in") for t in near)
        # "As mayor, Holt built a pier"
        opener = verb.sentence.tokens[0]
        dated = dated or (opener.lower == "as" and opener.role is Role.PREPOSITION and verb.tag == "VBD")
        return dated or any(helper.lower == "had" for helper in verb.children_as(*AUXILIARIES))

    def _present(self, verb: Token, subject: Token) -> dict[Token, str] | None:
        """ "has defended" becomes "defends", "was fired" "fired", and "is calling" "calls"."""
        book, clause = self._article.book, clause_of(verb)
        agreement = self._agreement(subject)
        if clause.negation or any(helper.tag in ("MD", "TO") for helper in clause.auxiliaries):
            return {}
        forms = dict.fromkeys(clause.auxiliaries, "")
        if clause.passive:
            return forms
        if verb.lemma == "be" or verb.lemma in self._lists["headline.keeps_tense"]:
            return {} if verb.tag != "VBG" else None
        tag = "VBZ" if agreement is Agreement.SINGULAR else "VBP"
        return forms | {verb: inflect(verb.lemma, tag, book, self._article.british)} if agreement else None

    def _statement(self, sentence: Sentence, report: Report, speaker: Token) -> Cut | None:
        article, verb = self._article, report.verb
        if verb is None or verb.child(Role.NEGATION) or any(h.tag == "MD" for h in verb.children) or self._is_old(verb):
            return None
        is_tag = verb.role is Role.ASIDE or not verb.is_verb or verb.lower == "according"
        said = sentence.root if is_tag else verb.child(Role.COMPLEMENT_CLAUSE)
        who, agreement = self._speller.who(speaker), self._agreement(speaker)
        subject = said.child(*SUBJECTS) if said else None
        if (
            not (said and subject and who and agreement)
            or (said.quoted and subject.quoted)
            or not clause_of(said).finite
        ):
            return None
        opener = said.subtree()[0]
        # Before its verb, a statement ends in a comma; otherwise the parser has joined two sentences.
        if (
            said.index < verb.index
            and speaker.subtree()[0].word_at(-1) not in (",", '"')
            and verb.word_at(-1) not in (",", '"')
        ):
            return None
        if (
            (opener.tag.startswith("W") and opener.lower != "that")
            or opener.lower in ("if", "whether")
            or ";" in sentence.text
        ):
            return None
        tokens = trim(said, self._room - len(who[0].split()) - 1, article, (verb,))
        # What the parser left to the verb of saying may be more of the statement.
        after = said.subtree()[-1].neighbor(1)
        if not tokens or (after and after.is_word and after.tag != "CC" and not is_tag and said.index > verb.index):
            return None
        lemma = (
            verb.lemma
            if verb.lemma in self._lists["headline.telling_verbs"]
            else self._article.book.maps["headline"]["say"]
        )
        says = inflect(lemma, "VBZ" if agreement is Agreement.SINGULAR else "VBP", article.book)
        rest = self._speller.words(tokens, [speaker], {})
        return (
            self._cut(f"{who[0]} {says} {rest}", [*who[1], verb, *tokens], verb, speaker, "statement") if rest else None
        )

    def _quotations(self, sentence: Sentence, verb: Token, speaker: Token) -> Iterator[Cut]:
        """ "Holt: ‘I never took a bribe’", or "Lund on Holt: ‘She lied’"."""
        speller, who = self._speller, self._speller.who(speaker)
        for quoted in excerpts(sentence, self._article) if who and not self._is_old(verb) else ():
            pointing = [token for token in quoted if speller.points_away(token, quoted) and token.tag != "DT"]
            about = self._spoken_of(pointing, speaker) if pointing else None
            if (
                who
                and (about or not pointing)
                and count_words(quoted) <= self._article.book.settings["headline.words"]["quoted"]
            ):
                on = f" on {speller.name(about)}" if about else ""
                words = sentence.text_of(span_of(quoted))
                cut = self._cut(
                    f"{who[0]}{on}: ‘{words[0].upper()}{words[1:]}’", [*who[1], *quoted], verb, speaker, "quotation"
                )
                yield cut._replace(actors=cut.actors | {about}) if about else cut

    def _spoken_of(self, pronouns: list[Token], speaker: Token) -> Actor | None:
        """The target, if it is the only other person whom "he" or "she" can mean."""
        article, sentence = self._article, pronouns[0].sentence
        near = article.sentences[max(0, sentence.index - 2) : sentence.index + 1]
        actors = {article.actor_of(token) for each in near for token in each.tokens} - {article.actor_of(speaker)}
        people = [actor for actor in actors if actor and actor.kind is Kind.PERSON]
        meant = {article.book.maps["pronoun.referent"].get(pronoun.lower) for pronoun in pronouns}
        is_sure = (
            len(people) == 1 and meant <= {"he", "she"} and people[0].pronoun in (None, *meant) and len(meant) == 1
        )
        return people[0] if is_sure and self._sides.is_target(people[0]) else None

    def _cut(self, text: str, tokens: list[Token], verb: Token, subject: Token, kind: str) -> Cut:
        actors = set(filter(None, map(self._article.actor_of, (subject, *tokens))))
        return Cut(text, tokens, verb, self._article.actor_of(subject), actors, kind)
