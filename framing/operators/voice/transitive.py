"""Read an active clause, and check that it has a passive."""

from itertools import pairwise

from framing.analysis.article import Article
from framing.analysis.clauses import Clause
from framing.analysis.dates import is_date, is_time
from framing.analysis.phrases import phrase_of, selects
from framing.operators.voice.extent import lightened, movable_phrase
from framing.operators.voice.layout import Layout, group_of, joined_verb, link_of, subject_and_middle
from framing.operators.voice.meaning import check_meaning, check_verb_has_passive
from framing.operators.voice.soundness import check_soundness
from framing.operators.voice.weight import check_weight
from framing.parse.tree import BREAKS, FINITE_TAGS, RELATIVE_TAGS, Role, Token, has_verb, preposition_object
from framing.patterns.cue import refuse_if, required
from framing.rulebook.morphology import is_verb

_SECOND_COMPLEMENTS = {Role.OBJECT, Role.OBJECT_PREDICATE, Role.PREDICATE, Role.INDIRECT_OBJECT}


def object_of(verb: Token, article: Article) -> Token | None:
    """What would become the subject: the first of two objects, or what follows "dealt with"."""
    verb, lists = joined_verb(verb, article) or verb, article.book.lists
    objects = verb.children_as(Role.INDIRECT_OBJECT, Role.OBJECT)
    if objects:
        return objects[0]
    for verdict in verb.children_as(Role.COMPLEMENT_CLAUSE, Role.OBJECT_PREDICATE)[:1]:
        results = verb.lemma in lists["verb.resultative"] and verdict.tag == "JJ"
        if (results or verb.lemma in lists["verb.two_complements"]) and not verdict.is_verb:
            return verdict.child(Role.SUBJECT) if verdict.index > verb.index else None
    # Not an object, but it looks like one, so it is refused by name: "rose 7 percent".
    amounts = [noun for noun in verb.children_as(Role.ADVERBIAL_NOUN) if noun.lemma in lists["voice.units"]]
    if amounts and verb.lemma in lists["verb.change"] and amounts[0].subtree()[0].index == verb.index + 1:
        return amounts[0]
    link = verb.neighbor(1)
    if link and link.head is verb and f"{verb.lemma} {link.lower}" in lists["voice.prepositional_verbs"]:
        return preposition_object(link)
    return None


def read_active(clause: Clause, head: Token, article: Article) -> Layout:
    verb, lists = clause.verb, article.book.lists
    refuse_if(verb.lemma in lists["verb.stative"] and not verb.child(Role.PARTICLE, Role.PREPOSITION), "stative")
    group = group_of(verb)
    joined = joined_verb(verb, article)
    subject, middle = subject_and_middle(clause, group, article)
    last_verb = joined or verb
    particles = last_verb.children_as(Role.PARTICLE)
    if head.role is Role.PREPOSITION_OBJECT and head.head:
        particles.append(head.head)
    if head.index < verb.index:
        refuse_if(head.tag not in RELATIVE_TAGS or head.index != subject.tokens[0].index - 1, "unclear")
        other = required(phrase_of(head), "unclear")
    else:
        other = movable_phrase(head, last_verb, article)
        other = lightened(other, last_verb, article)
        skipped = verb.sentence.tokens[last_verb.index + 1 : other.tokens[0].index]
        refuse_if(any(token not in particles for token in skipped), "unclear")
    layout = Layout(article, subject, middle, group, joined, particles, [], other, link_of(clause, group))
    for each in filter(None, (verb, joined)):
        check_verb_has_passive(each, head, subject.head, layout)
    refuse_if((group.perfect and group.progressive) or (group.tense == "modal" and group.progressive), "heavy")
    _check_particles(layout)
    _check_complements(layout)
    _check_reported_speech(layout)
    check_soundness(layout)
    check_meaning(layout)
    check_weight(layout)
    return layout


def _check_particles(layout: Layout) -> None:
    places = (layout.last_verb.index + 1, layout.last_verb.index + 2, layout.other.tokens[-1].index + 1)
    refuse_if(any(particle.index not in places for particle in layout.particles), "unclear")
    # "climbed ladders up the wall"
    if layout.last in layout.particles and not layout.other_is_fronted:
        is_noun_phrase = any(token.tag in ("DT", "CD", "PRP$") for token in layout.tail[:1])
        refuse_if(is_noun_phrase and not is_date(layout.near, layout.article.book), "unclear")


def _check_complements(layout: Layout) -> None:
    """Only a verb that is known to take a second object, a verdict or a clause may have one."""
    verb, lists, other = layout.last_verb, layout.article.book.lists, layout.other
    later = [child for child in verb.children if child.index > layout.last.index]
    roles = {child.role for child in later}
    following = layout.last.neighbor(1) or layout.last
    if following.tag in ("IN", "TO") or following.lower in lists["voice.prepositional_participles"]:
        roles -= {Role.OBJECT_PREDICATE}
    takes_two = layout.takes_two
    refuse_if(layout.has_verdict and verb.lemma == "make" and other.head.lower == "it", "idiom")
    refuse_if(roles & _SECOND_COMPLEMENTS and not takes_two, "unclear")
    # "found it hard to leave"
    is_empty = other.head.lower == "it" and any(token.lower in ("to", "that") for token in layout.tail)
    refuse_if(is_empty and (roles & _SECOND_COMPLEMENTS or layout.has_verdict), "unclear")
    refuse_if(other.head.role is Role.INDIRECT_OBJECT and verb.lemma not in lists["verb.giving"], "unclear")
    # In "elected her president" and "called the party fascist", the verdict may be hiding in the object.
    refuse_if(takes_two and other.tokens[0].lower == "her" and other.words > 1, "unclear")
    has_verdict = roles & {*_SECOND_COMPLEMENTS, Role.COMPLEMENT_CLAUSE} or layout.particles
    may_hide_verdict = other.head.tag == "NN" or any(token.quoted for token in layout.tail)
    refuse_if(verb.lemma in lists["verb.naming"] and not has_verdict and may_hide_verdict, "unclear")
    # "gave the Coast Guard new powers"
    holds_both = any(
        first.is_proper and second.tag == "JJ"
        for first, second in pairwise(other.tokens[: other.tokens.index(other.head)])
    )
    refuse_if(verb.lemma in lists["verb.giving"] and holds_both and not has_verdict, "unclear")
    refuse_if(verb.lemma in lists["verb.giving"] and following.lower == "until", "idiom")
    _check_hidden_complements(layout, following)
    _check_nothing_is_stranded(layout)
    infinitive = following.tag == "TO" and following.role is Role.AUXILIARY
    refuse_if(infinitive and verb.lemma in lists["verb.subject_control"], "dangling")


def _check_hidden_complements(layout: Layout, following: Token) -> None:
    """The parser may have run a second object, a verdict or a verb into the object."""
    verb, lists, other = layout.last_verb, layout.article.book.lists, layout.other
    # "made the seizure of ships official policy"
    is_long = other.words > layout.article.book.settings["voice.words"]["light"] and other.tokens[0].lower == "the"
    refuse_if(verb.lemma == "make" and is_long and not layout.has_verdict and not layout.particles, "unclear")
    # "helped shepherd the bill"
    refuse_if(
        verb.lemma == "help" and other.tokens[0].tag in ("NN", "VB") and is_verb(other.tokens[0].lower), "unclear"
    )
    # "gave his State of the Union speech"
    runs_on = following.tag == "NN" and layout.last.is_noun and verb.lemma in lists["verb.giving"]
    refuse_if(runs_on and other.words > 2 and following.role is Role.OBJECT, "unclear")


def _check_nothing_is_stranded(layout: Layout) -> None:
    """In "announced a plan on Friday to split the church", the plan's own words lie beyond the date."""
    book, head, verb = layout.article.book, layout.other.head, layout.last_verb
    # "commemorate the riots in 1969"
    has_year = any(token.tag == "CD" and len(token.text) == 4 and token.word_at(-1) == "in" for token in layout.near)
    refuse_if(has_year and layout.group.tense == "present" and not layout.group.auxiliaries, "unclear")
    if verb.lemma in book.lists["verb.object_control"] or layout.other_is_fronted:
        return
    for token in layout.tail[: len(layout.near) + 1]:
        is_aim = token.lower == "to" and token.role is Role.AUXILIARY
        is_own = selects(head, token, "noun", book) and not is_time(preposition_object(token), book)
        is_own = is_own and (token.head is head or token.lower == "of") and not selects(verb, token, "verb", book)
        refuse_if(head.lemma in book.lists["voice.nouns_with_infinitive"] if is_aim else is_own, "heavy")


def _check_reported_speech(layout: Layout) -> None:
    verb, lists, other = layout.last_verb, layout.article.book.lists, layout.other
    quotes = other.tokens[0].quoted and other.tokens[-1].quoted
    refuse_if(quotes and (verb.lemma in lists["verb.clause_taking"] or has_verb(other.tokens)), "quotation")
    if verb.lemma in lists["verb.telling"]:
        # In "told Channel Four Holt was ...", nothing shows where the listener ends.
        for following in layout.rest[:1]:
            refuse_if(following.is_proper and (layout.last.is_proper or layout.subject.tokens[-1].is_proper), "unclear")
            word = following.neighbor(1)
            refuse_if(following.quoted and word and word.tag in FINITE_TAGS and word.text.islower(), "unclear")
        return
    clauses = [child for child in verb.children_as(Role.COMPLEMENT_CLAUSE) if child is not other.head.head]
    refuse_if(any(c.index > verb.index and c.subtree()[0].word_at(-1) not in BREAKS for c in clauses), "unclear")
    is_tag = verb.lemma in lists["verb.speech"] and any(clause.index < verb.index for clause in clauses)
    refuse_if(is_tag or verb.role is Role.ASIDE, "unclear")
