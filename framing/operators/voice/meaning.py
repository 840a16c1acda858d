"""What a change of voice must not alter: the verb's sense, the scope of quantifiers, and who pronouns stand for."""

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.clauses import antecedent
from framing.analysis.dates import is_time
from framing.analysis.phrases import Phrase, selects
from framing.analysis.referents import can_act, is_indefinite, is_person, may_be_person, may_stand_for
from framing.grammar.inflection import inflect
from framing.operators.voice.coordination import comment_participle
from framing.operators.voice.layout import Layout
from framing.parse.tree import FINITE_TAGS, Role, Token, preposition_object
from framing.patterns.cue import refuse_if

_OBJECTS = (Role.PREPOSITION_OBJECT, Role.PREPOSITION_CLAUSE)
_COMPLEMENTS = (Role.OBJECT, Role.OPEN_CLAUSE, Role.COMPLEMENT_CLAUSE, Role.PREDICATE, Role.PASSIVE_AUXILIARY)


def check_verb_has_passive(verb: Token, layout: Layout) -> None:
    article, lists, lemma = layout.article, layout.lists, verb.lemma
    thing = antecedent(layout.other.head)
    phrasal = " ".join([lemma, *(particle.lower for particle in layout.particles)])
    if phrasal not in lists["voice.passive_phrases"] and phrasal not in lists["voice.prepositional_verbs"]:
        refuse_if(lemma in lists["verb.stative"] or phrasal in lists["voice.no_passive_phrases"], "stative")
        refuse_if(lemma in lists["verb.intransitive"], "measure")
    amount = thing.lemma in lists["voice.units"] or (thing.tag == "CD" and not thing.child(Role.PREPOSITION))
    refuse_if(amount and lemma in lists["verb.measuring"], "measure")
    bare_number = thing.tag == "CD" and not any(child.lower == "of" or child.tag == "$" for child in thing.children)
    refuse_if(bare_number and lemma not in lists["verb.counting_people"], "measure")
    refuse_if(is_time(thing, article.book) and lemma not in lists["verb.acts_on_time"], "measure")
    refuse_if(not lists["voice.idioms"].isdisjoint((f"{lemma} {thing.lemma}", f"{lemma} {thing.lower}")), "idiom")
    if layout.has_verdict:
        return
    inert = not can_act(antecedent(layout.subject.head), article)
    refuse_if(_has_fixed_result(layout, inert), "idiom")
    refuse_if(inert and phrasal in lists["verb.stative_of_things"], "stative")
    is_meeting = lemma in lists["verb.meeting"] and is_person(thing, article) and thing.tag != "NN"
    refuse_if(phrasal in lists["verb.stative_with_actors"] and can_act(thing, article) and not is_meeting, "stative")


def _has_fixed_result(layout: Layout, inert: bool) -> bool:
    """ "took the mayor to task", "brought the audience to its feet", "landed the ministry in hot water" """
    link, lists = layout.last.neighbor(1), layout.lists
    if link is None or link.tag not in ("IN", "TO"):
        return False
    if f"{link.lower} {link.word_at(1)}" in lists["voice.fixed_results"]:
        return True
    goal = preposition_object(link)
    if layout.verb.lemma not in lists["verb.causing_state"] or goal is None or is_time(goal, layout.article.book):
        return False
    is_owned = any(owner.tag == "PRP$" for owner in goal.children) and goal.lemma in lists["noun.body"]
    return is_owned or (inert and not goal.is_proper and goal.lemma not in lists["noun.place"])


def _check_tense(layout: Layout) -> None:
    """The bare verb of "requires that people buy it" has none, and that of "their jobs put them" may be either."""
    verb, group, book = layout.verb, layout.group, layout.article.book
    if group.auxiliaries:
        return
    refuse_if(group.tense == "present" and layout.last.word_at(1) == "since", "verb-group")
    if verb.lower == verb.lemma:
        above = verb.head.lemma if verb.head and verb.role is Role.COMPLEMENT_CLAUSE else ""
        others = {token.tag for token in verb.sentence.tokens if token is not verb and not token.quoted}
        in_past, in_present = "VBD" in others, bool(others & {"VBZ", "VBP"})
        is_open = inflect(verb.lemma, "VBD", book) == verb.lower and in_past != in_present
        is_open = is_open and agreement_of(layout.subject.head, book) is not Agreement.SINGULAR
        clashes = is_open and in_present == (verb.tag == "VBD")
        refuse_if(clashes or above in layout.lists["verb.demanding"], "verb-group")


def check_meaning(layout: Layout) -> None:
    _check_tense(layout)
    _check_reflexives(layout)
    _check_scope(layout)
    _check_binding(layout)
    _check_later_pronouns(layout)
    _check_dangling(layout)
    _check_ellipsis(layout)


def _check_ellipsis(layout: Layout) -> None:
    """ "as it has for years" and "but the Senate did not" borrow the verb in its present voice."""
    for token in (token for token in layout.rest if not token.quoted):
        is_helper = token.tag == "MD" or (token.is_verb and token.lemma in ("do", "have"))
        is_helper = is_helper or (
            token.lemma == "be" and layout.group.passive and token.word_at(1) in ("not", "n't", ".")
        )
        goes_on = token.role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY) or token.child(*_COMPLEMENTS)
        complete = goes_on and token.word_at(1) not in (".", "for")
        refuse_if(is_helper and not complete and token.role is not Role.RELATIVE_CLAUSE, "ellipsis")
        refuse_if(token.lemma == "do" and token.word_at(1) in layout.lists["voice.after_do"], "ellipsis")


def _check_reflexives(layout: Layout) -> None:
    words = [*layout.subject.tokens, *layout.between, *layout.other.tokens, *layout.near, *layout.tail[:4]]
    reflexives = layout.lists["voice.reflexives"]
    refuse_if(any(t.lower in reflexives or f"{t.lower} {t.word_at(1)}" in reflexives for t in words), "reflexive")


def _quantifiers(phrase: Phrase) -> set[str]:
    head = phrase.head
    words = {token.lower for token in phrase.tokens if token.index <= head.index and not token.is_proper}
    return words | {child.lower for child in head.children_as(Role.CONJUNCTION)}


def _check_scope(layout: Layout) -> None:
    lists, group = layout.lists, layout.group
    doer, undergoer = _quantifiers(layout.doer), _quantifiers(layout.undergoer)
    inner = {token.lower for token in (*layout.middle, *group.tokens)}
    later = {token.lower for token in (*layout.between, *layout.near)}
    negative, dependent, spreading = lists["scope.negative"], lists["scope.dependent"], lists["scope.spreading"]
    both = doer | undergoer
    denied = bool(group.negation or inner & negative)
    counted = undergoer & (spreading | lists["scope.single"]) or layout.undergoer.head.child(Role.NUMBER)
    refuse_if(inner & lists["scope.floating"] or later & lists["scope.sharing_out"], "scope")
    refuse_if(both & dependent and (denied or both & negative or not group.passive), "scope")
    refuse_if(doer & negative and (counted or is_indefinite(layout.undergoer.head) or later & dependent), "scope")
    refuse_if(undergoer & negative and (doer & spreading or later & dependent or "yet" in inner), "scope")
    refuse_if(doer & spreading and counted and not undergoer & lists["definite_determiners"], "scope")
    refuse_if(undergoer & lists["scope.universal"] and is_indefinite(layout.doer.head), "scope")
    numbered = any(is_indefinite(p.head) and p.head.child(Role.NUMBER) for p in (layout.doer, layout.undergoer))
    refuse_if(denied and (both & (spreading | negative | lists["scope.single"]) or numbered), "scope")
    # "Beavers build dams" is true, and "Dams are built by beavers" is not.
    habitual = group.tense == "present" and not (group.perfect or group.progressive or layout.in_headline)
    bare = all(len(phrase.tokens) == 1 and phrase.head.tag == "NNS" for phrase in (layout.doer, layout.undergoer))
    refuse_if(habitual and bare, "scope")


def _check_binding(layout: Layout) -> None:
    """A pronoun may not come to stand before the noun that it leans on."""
    article, subject, other = layout.article, layout.subject, layout.other
    # In "they blamed them", only the order tells who is who.
    refuse_if(subject.head.tag == "PRP" and may_stand_for(other.head, subject.head, article), "pronoun-shift")
    if layout.other_is_fronted or layout.is_relative:
        owned = other.head.child(Role.POSSESSOR)
        refuse_if(not layout.group.passive and owned and may_stand_for(owned, subject.head, article), "bound-pronoun")
        return
    stands_in = other.head.lower in article.book.lists["voice.stand_ins"] and other.head.word_at(1) != "who"
    refuse_if(
        stands_in and len(other.tokens) > 1 and (other.head.lower, other.head.word_at(1)) != ("one", "of"),
        "bound-pronoun",
    )
    nouns = [token for token in subject.tokens if token.is_noun and token.role is not Role.COMPOUND]
    for pronoun in (token for token in other.tokens if token.tag.startswith("PRP")):
        if pronoun is other.head:
            within = [noun for noun in nouns if noun is not subject.head and can_act(noun, article)]
            if layout.group.passive:
                within = [noun for noun in within if noun.role is Role.POSSESSOR and noun.head is subject.head]
            refuse_if(any(may_stand_for(pronoun, noun, article) for noun in within), "bound-pronoun")
        elif subject.head.tag == "PRP":
            # One pronoun may come before another, but nobody says "Her hand was raised by her".
            is_own = pronoun.head is not None and pronoun.head.lemma in article.book.lists["voice.own_body"]
            is_own = is_own or pronoun.role is Role.PREPOSITION_OBJECT
            bound = not layout.group.passive and may_stand_for(pronoun, subject.head, article)
            refuse_if(bound and (is_own or layout.link), "bound-pronoun")
        else:
            named = [noun for noun in nouns if noun is subject.head or noun.is_proper or noun.role is Role.CONJUNCT]
            refuse_if(any(may_stand_for(pronoun, noun, article) for noun in named), "bound-pronoun")


def _check_later_pronouns(layout: Layout) -> None:
    """A reader takes a nearby "he" for the subject, so two people who could both be "he" must keep their places."""
    article, sentence = layout.article, layout.verb.sentence
    heads = (layout.subject.head, layout.other.head)
    if layout.is_relative or layout.other_is_fronted:
        return
    for pronoun in (token for token in layout.front if token.tag.startswith("PRP") and not token.quoted):
        refuse_if(all(may_stand_for(pronoun, head, article) for head in heads), "pronoun-shift")
    if any(head.tag == "PRP" for head in heads) or not all(may_be_person(head, article) for head in heads):
        return
    following = article.sentences[sentence.index + 1 : sentence.index + 2] if layout.verb.head is None else []
    later = [*layout.tail, *(token for after in following for token in after.tokens[:3])]
    for pronoun in (token for token in later if token.tag.startswith("PRP") and not token.quoted):
        is_human = pronoun.lower not in article.book.lists["pronoun.body"] and is_person(layout.other.head, article)
        refuse_if(is_human and all(may_stand_for(pronoun, head, article) for head in heads), "pronoun-shift")


def _check_dangling(layout: Layout) -> None:
    """A phrase with no subject of its own borrows the clause's, and would borrow the wrong one."""
    book, verb = layout.article.book, layout.verb
    lists = book.lists
    opener = next((token for token in layout.front if token.is_word and token.tag not in ("CC", "RB")), None)
    if opener and opener.head is verb and opener.tag in ("IN", "WRB") and not opener.child(*_OBJECTS):
        opener = None
    if opener and opener.lower in lists["voice.verbless_openers"]:
        refuse_if(not any(token.tag in FINITE_TAGS for token in layout.front), "dangling")
    if opener and not opener.quoted and opener.role is not Role.SUBORDINATOR:
        describes = (
            opener.lower in lists["voice.describing_openers"] and opener.word_at(1) not in lists["voice.after_plain_as"]
        )
        top = next(word for word in (opener, *opener.ancestors()) if word.head is verb)
        is_label = (top.is_noun and not is_time(top, book) and top.role is not Role.OBJECT) or top.tag == "JJ"
        refuse_if(describes or is_label, "dangling")
    verbs = (token for token in (*layout.front, *layout.between, *layout.tail) if token.is_verb and not token.quoted)
    # The parser hangs the ", waving batons" of "charged the crowd, waving batons" on the nearest noun.
    for token in (token for token in layout.other.tokens if token.tag == "VBG" and token.word_at(-1) == ","):
        is_link = token.lower in lists["voice.prepositional_participles"]
        refuse_if(
            not (token.quoted or is_link) and token.role is not Role.CONJUNCT and token.index > layout.other.head.index,
            "dangling",
        )
    means = layout.rest[len(layout.near) :][:2]
    refuse_if([token.tag for token in means] == ["IN", "VBG"] and means[0].lower == "by", "dangling")
    refuse_if(any(_borrows_subject(token, layout) for token in verbs), "dangling")
    for token in (*layout.between, *layout.near):
        role = (
            preposition_object(token)
            if token.lower == "as" and f"{token.word_at(-1)} as" not in lists["phrase.linking_as"]
            else None
        )
        if role and (is_person(role, layout.article) or token.word_at(1) not in lists["voice.after_plain_as"]):
            refuse_if(token.head is verb and not selects(verb, token, "verb", book), "dangling")
    beside = (*layout.between, *layout.other.tokens, *layout.tail[: len(layout.near) + 2])
    refuse_if(
        any(
            not lists["voice.company"].isdisjoint((token.lower, f"{token.lower} {token.word_at(1)}"))
            for token in beside
        ),
        "dangling",
    )


def _borrows_subject(token: Token, layout: Layout) -> bool:
    lists = layout.lists
    fronted = token.index < layout.verb.index
    if token.child(Role.SUBJECT, Role.PASSIVE_SUBJECT) or token is comment_participle(layout):
        return False
    if token.lower in lists["voice.prepositional_participles"]:
        return fronted and token.lower == "using"
    if token.tag == "VBG" and token.lemma in lists["verb.resulting"] and token.word_at(-1) == "," and not fronted:
        return bool(token.child(Role.CONJUNCT)) or any(word.tag.startswith("PRP") for word in token.subtree())
    contrasts = token.tag == "VBG" and token.word_at(-2) in lists["voice.contrasting"]
    if contrasts or (fronted and token.role is Role.PREPOSITION_CLAUSE):
        return True
    if token.role in (Role.AUXILIARY, Role.PASSIVE_AUXILIARY, Role.ADJECTIVE, Role.COMPOUND, Role.CONJUNCT):
        return False
    link = token.head if token.role is Role.PREPOSITION_CLAUSE else token.child(Role.SUBORDINATOR, Role.ADVERB)
    owner = token.head.head if token.head and token.role is Role.PREPOSITION_CLAUSE else token.head
    first = token.subtree()[0]
    if token.tag == "VBG" and "," in (first.word_at(-1), first.text) and not fronted:
        between = token.sentence.tokens[layout.last.index + 1 : token.index]
        if not any(word.tag in FINITE_TAGS for word in between):
            return True
    if owner not in (layout.verb, layout.last_verb, *layout.other.tokens):
        return False
    if link and link.lower in lists["voice.controlled_links"]:
        return True
    if token.role is Role.PREPOSITION_CLAUSE or owner in layout.other.tokens:
        return fronted
    if token.child(Role.AUXILIARY) and token.tag != "VBG" and first.lower in lists["voice.aims"]:
        # An aim stays with the doer of a passive; the aim of a passive's subject does not survive an active.
        return False
    if layout.group.passive and token.tag == "VBG" and token.index > layout.verb.index:
        return first.word_at(-1) == ","
    reports = layout.other.head.lemma in lists["voice.nouns_with_content"] and first.index == layout.last.index + 1
    return token.tag in ("VBG", "VBN") and not reports
