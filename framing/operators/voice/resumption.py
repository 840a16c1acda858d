"""How a subject that two verbs shared is named a second time."""

from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.phrases import Phrase
from framing.analysis.referents import can_act, is_body, is_person, may_be_person, pronoun_for, short_name
from framing.operators.voice.layout import Layout
from framing.parse.tree import Role, Token
from framing.patterns.cue import RefusalError, refuse_if, required


def resumption(layout: Layout, as_agent: bool = False) -> str:
    """The shared subject once more: a pronoun where one is safe, or else its own few words."""
    try:
        pronoun = subject_pronoun(layout)
    except RefusalError:
        return repeated_subject(layout)
    return repeated_subject(layout) if as_agent and pronoun == "it" else pronoun


def subject_pronoun(layout: Layout) -> str:
    """For the shared subject, in the subject case. Nobody's sex is guessed, and nobody else nearby may fit it."""
    article, head = layout.article, layout.subject.head
    referents = article.book.maps["pronoun.referent"]
    if head.tag == "PRP":
        refuse_if(len(layout.subject.tokens) > 1, "unclear")
        return required(referents.get(head.lower), "reflexive")
    refuse_if(any(token.lower in article.book.lists["scope.negative"] for token in layout.subject.tokens), "scope")
    agreement = required(agreement_of(head, article.book), "shared-subject")
    first = required(head.head, "unclear")
    rivals = [layout.other.head, *(first.children_as(Role.OBJECT))]
    if agreement is Agreement.PLURAL:
        refuse_if(
            any(agreement_of(rival, article.book) is not Agreement.SINGULAR for rival in rivals), "shared-subject"
        )
        return "they"
    if not may_be_person(head, article):
        # In "The agency wrote the rule and it applies", the agency has the better claim to "it".
        things = rivals if is_body(rivals[0], article) else rivals[1:]
        things = [rival for rival in things if rival.tag != "NNS" and not is_person(rival, article)]
        refuse_if(things, "shared-subject")
        return "it"
    refuse_if(any(may_be_person(rival, article) for rival in rivals), "shared-subject")
    return required(pronoun_for(required(article.actor_of(head), "shared-subject")), "shared-subject")


def repeated_subject(layout: Layout, refusal: str = "shared-subject") -> str:
    """Only a name or a phrase with "the" means the same when it is said twice."""
    subject, article = layout.subject, layout.article
    first, head = subject.tokens[0], subject.head
    refuse_if(head.child(Role.CONJUNCT) or head.protected, refusal)
    actor = article.actor_of(head) if head.is_proper and is_person(head, article) else None
    if actor and (surname := short_name(actor)):
        return surname
    is_short = subject.words <= article.book.settings["voice.words"]["repeated"] and subject.tokens[-1] is head
    if is_short and not any(token.protected for token in subject.tokens):
        refuse_if(first.lower != "the" and not all(token.is_proper for token in subject.tokens), refusal)
        return subject.text if first.is_proper else first.lower + subject.text[len(first.text) :]
    has_namesake = sum(token.lemma == head.lemma for token in head.sentence.tokens) > 1
    refuse_if(
        first.lower != "the" or head.tag not in ("NN", "NNS") or has_namesake or not can_act(head, article), refusal
    )
    return f"the {head.text}"


def says_again(later: list[Token], earlier: Phrase) -> bool:
    head, words = earlier.head, [token.lower for token in later]
    has_article = earlier.tokens[0].lower == "the"
    short = [head.lower] if head.is_proper else ["the", head.lower]
    return (has_article or head.is_proper) and words in (short, [token.lower for token in earlier.tokens])
