"""The headlines that can be cut from a sentence: of an act, of a statement with its speaker, or of a quotation."""

from collections.abc import Iterator
from typing import NamedTuple

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, understood_subject
from framing.analysis.entities import Kind
from framing.analysis.mentions import Actor, Naming
from framing.analysis.referents import may_stand_for
from framing.analysis.reports import Mode, Report
from framing.analysis.sides import Sides
from framing.grammar.inflection import inflect
from framing.grammar.verb_group import read_group
from framing.operators.order.trimming import count_words, trim
from framing.parse.tree import AUXILIARIES, BREAKS, FINITE_TAGS, RELATIVE_TAGS, SUBJECTS, Role, Sentence, Token, span_of

_MARKS = ('"', "'")


class Cut(NamedTuple):
    # As in mid-sentence, with "‘" and "’" around what is quoted.
    text: str
    # The words of the sentence that it keeps, and whose act or statement it is.
    tokens: list[Token]
    subject: Actor | None
    # Those whom it names.
    actors: set[Actor]
    kind: str


class Cutter:
    def __init__(self, article: Article, sides: Sides) -> None:
        self._article, self._sides, self._lists = article, sides, article.book.lists
        self._room = int(article.book.settings["headline.words"]["most"])

    def cuts(self, sentence: Sentence) -> Iterator[Cut]:
        report = self._article.reports.main(sentence)
        if report and report.speaker:
            yield from filter(None, [self._statement(sentence, report, report.speaker)])
            yield from self._quotations(sentence, report.speaker)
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
        lead = verb.head if verb.role is Role.CONJUNCT and not clause.subject else None
        shares_helper = lead and not clause.auxiliaries and lead.child(*AUXILIARIES, Role.NEGATION)
        if subject is None or subject.index > verb.index or shares_helper or not (group or verb.tag == "VBG"):
            return None
        said = verb.child(Role.COMPLEMENT_CLAUSE)
        if verb.lemma in self._lists["headline.say"] or (said and verb.lemma in self._lists["report.verbs"]):
            return (
                self._statement(verb.sentence, Report(Mode.PARAPHRASED, verb, subject), subject) if verb.head else None
            )
        who = self._who(subject)
        relative = [child for child in verb.children if child.tag in RELATIVE_TAGS]
        tokens = who and trim(verb, self._room - len(who[0].split()), article, (subject, *relative))
        if not who or not tokens or tokens[0].index < subject.index or len(tokens) < 2 or self._is_old(verb):
            return None
        forms = self._present(verb, subject)
        rest = None if forms is None else self._words(tokens, [subject], forms)
        return self._cut(f"{who[0]} {rest}", [*who[1], *tokens], subject, "act") if rest else None

    def _is_old(self, verb: Token) -> bool:
        """A headline's present tense would make news of it."""
        earlier = self._lists["headline.old_news"]
        tokens = [token for token in verb.sentence.tokens if not token.quoted]
        near = (t for t in tokens if next((a for a in t.ancestors() if a.is_verb), None) in (verb, verb.head))
        dated = any(t.lower in earlier or (t.tag == "CD" and len(t.text) == 4 and t.word_at(-1) == "in") for t in near)
        return dated or any(helper.lower == "had" for helper in verb.children_as(*AUXILIARIES))

    def _present(self, verb: Token, subject: Token) -> dict[Token, str] | None:
        """ "has defended" becomes "defends", "was fired" "fired", and "is calling" "calls"."""
        book, clause = self._article.book, clause_of(verb)
        agreement = agreement_of(subject, book)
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
        who, agreement = self._who(speaker), agreement_of(speaker, article.book)
        if not (said and who and agreement) or said.quoted or not said.child(*SUBJECTS) or not clause_of(said).finite:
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
        rest = self._words(tokens, [speaker], {})
        return self._cut(f"{who[0]} {says} {rest}", [*who[1], verb, *tokens], speaker, "statement") if rest else None

    def _quotations(self, sentence: Sentence, speaker: Token) -> Iterator[Cut]:
        """A whole quoted sentence, which needs nothing before it."""
        article, who = self._article, self._who(speaker)
        quoted = [token for token in sentence.tokens if token.quoted and token.lower not in _MARKS]
        while quoted and quoted[-1].text in (",", "."):
            quoted.pop()
        if (
            not (who and quoted)
            or quoted[-1].index - quoted[0].index + 1 != len(quoted)
            or not quoted[0].text[0].isupper()
        ):
            return
        if quoted[0].lower in self._lists["tie.openers"] or any(
            t.text in BREAKS - {","} or t.text in "[(" for t in quoted[:-1]
        ):
            return
        is_clause = any(t.tag in FINITE_TAGS for t in quoted) and any(t.role in SUBJECTS for t in quoted)
        # A closing comma may only break the sentence off for its tag.
        later = article.sentences[sentence.index + 1 :][:1]
        goes_on = quoted[-1].word_at(1) == "," and any(s.text.lstrip('“"')[:1].islower() for s in later)
        if not is_clause or goes_on or not 4 <= count_words(quoted) <= self._room - len(who[0].split()):
            return
        pointing = [t for t in quoted if self._points_away(t, quoted)]
        about = self._spoken_of(pointing, speaker) if pointing else None
        if about or not pointing:
            on = f" on {self._name(about)}" if about else ""
            cut = self._cut(
                f"{who[0]}{on}: ‘{sentence.text_of(span_of(quoted))}’", [*who[1], *quoted], speaker, "quotation"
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

    def _points_away(self, token: Token, among: list[Token]) -> bool:
        if token.lower in self._lists["tie.first_person"] or token.tag == "EX":
            return not token.quoted and token.tag != "EX" and token.text != "US"
        if token.tag in ("PRP", "PRP$"):
            earlier = (
                noun for noun in among if noun.index < token.index and noun.is_noun and noun.role is not Role.COMPOUND
            )
            return not any(may_stand_for(token, noun, self._article) for noun in earlier)
        is_linking = token.lower == "that" and token.tag != "DT"
        return (
            token.lower in self._lists["headline.pointing"]
            and not is_linking
            and token.word_at(1) not in self._lists["headline.present_things"]
        )

    def _who(self, head: Token) -> tuple[str, list[Token]] | None:
        """The subject or speaker in a few words that a reader can place."""
        article, actor, mention = self._article, self._article.actor_of(head), self._article.mentions.mention_of(head)
        if head.quoted or (mention and not mention.sure and mention.naming is not Naming.SURNAME):
            return None
        if actor and actor.named and mention and not head.child(Role.CONJUNCT) and mention.top.tag != "NNS":
            return self._name(actor), mention.tokens
        tokens = None if head.tag in ("PRP", "DT", "CD", "WDT", "WP") else trim(head, self._room // 2 - 1, article)
        is_bare = tokens and len(tokens) == 1 and head.tag == "NN"
        text = self._words(tokens, [], {}) if tokens and not is_bare and not any(t.is_verb for t in tokens) else None
        return (text, tokens) if text and tokens else None

    def _name(self, actor: Actor) -> str:
        """As the old headline has it; else the surname of one whom the story is about, and the role of another."""
        names = [(mention, mention.name) for mention in actor.mentions if mention.name and not mention.head.quoted]
        surnames = [name.text for mention, name in names if mention.naming is Naming.SURNAME]
        top = [name for _, name in names if name.sentence not in self._article.body[:1] and name.sentence.index == 0]
        if top and not top[0].sentence.text.isupper():
            return top[0].text if not surnames or len(top[0].words) < 3 else surnames[0]
        if actor.kind is not Kind.PERSON:
            return next((name.text for mention, name in names if mention.naming is Naming.ACRONYM), actor.name)
        if (
            self._sides.is_target(actor)
            or len(actor.mentions) >= self._article.book.settings["headline.words"]["well_known"]
        ):
            return surnames[0] if surnames else actor.name
        serves = (
            sorted(actor.descriptions & self._lists["headline.serving"]) if self._sides.speaks_for_target(actor) else []
        )
        master = next(filter(self._sides.is_target, self._article.actors), None)
        if serves and master and master.named:
            return f"{self._name(master)} {serves[0]}"
        title = actor.introduction.name.title[-1:] if actor.introduction.name else []
        return " ".join(
            [
                *(
                    token.text
                    for token in title
                    if token.text.endswith(".") and token.lower[:-1] not in self._lists["title.honorifics"]
                ),
                actor.name,
            ]
        )

    def _words(self, tokens: list[Token], heads: list[Token], forms: dict[Token, str]) -> str | None:
        """The kept words as text, with names made short; None if one of them points at something that is not there."""
        article, text, previous = self._article, "", None
        named = {article.actor_of(head) for head in heads}
        for token in tokens:
            actor, mention = article.actor_of(token), article.mentions.mention_of(token)
            word = forms.get(
                token, token.text if article.entities.is_name(token) or token.quoted else token.text.lower()
            )
            if actor and actor.named and mention and token in mention.tokens and not token.quoted:
                if mention.naming is Naming.PRONOUN and actor not in named:
                    if not mention.sure:
                        return None
                    word = self._name(actor) + "’s" * (token.tag == "PRP$")
                elif (
                    mention.naming is not Naming.PRONOUN
                    and ((mention.name and actor.kind is Kind.PERSON) or self._sides.is_target(actor))
                    and mention.sure
                ):
                    word = self._name(actor) if token is mention.tokens[-1] else ""
                named.add(actor)
            elif self._points_away(token, tokens) and not any(
                may_stand_for(token, h, article) for h in heads if not token.quoted
            ):
                return None
            if word:
                text += _joint(previous, token, tokens) + word
                previous = token
        return text + "’" * bool(previous and previous.quoted)

    def _cut(self, text: str, tokens: list[Token], subject: Token, kind: str) -> Cut:
        actors = set(filter(None, map(self._article.actor_of, (subject, *tokens))))
        return Cut(text, tokens, self._article.actor_of(subject), actors, kind)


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
    if previous.quoted and token.quoted and len([mark for mark in marks if mark in _MARKS]) > 1:
        opens = closes = True
    if "-" in marks and len(between) == 1 and previous.end + 1 == token.start:
        return "-"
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
