"""Where the words around a verb or a noun are its own, so that no other word can take its place."""

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_negated
from framing.analysis.dates import is_time
from framing.analysis.phrases import selects
from framing.analysis.senses import Use
from framing.parse.lookup import find_phrases
from framing.parse.tree import FINITE_TAGS, Role, Token, preposition_object
from framing.rulebook.model import Rulebook
from framing.rulebook.morphology import is_noun, known_lemma


def is_bound(use: Use, article: Article) -> bool:
    if use.entry.layer or not use.entry.lean:
        return False
    lists, word, last = article.book.lists, use.word, use.tokens[-1]
    later = last.sentence.tokens[last.index + 1 :]
    # "cracked down on stalls and *on* bars", "railed against the tax and *for* a vote"
    links = [t for t in later if t.tag == "IN" and t.word_at(-1) in ("and", "or", "but")]
    if len(use.tokens) > 1 and last.tag == "IN" and any(t.lower == last.lower or t.head is last for t in links):
        return True
    if use.entry.pos == "noun":
        # "went on a tirade", "took a drubbing"
        above = word.head if word.role in (Role.OBJECT, Role.PREPOSITION_OBJECT) else None
        taker = above and (f"{above.head.lemma} {above.lower}" if above.head and not above.is_verb else above.lemma)
        return taker in lists["lexical.taking_colour"] and any(child.lower in ("a", "an") for child in word.children)
    if use.entry.pos != "verb":
        return False
    # "rocked the town *to its core*", "ranted *and raved*"
    tails = find_phrases(last.sentence, lists["lexical.idiom_tails"])
    has_tail = any(word.index - 1 <= tail[0].index <= last.index + 5 for tail in tails)
    # "not just risen but *soared*"
    outdoes = word.word_at(-1) == "but" and word.role is Role.CONJUNCT and not word.child(Role.OBJECT)
    # "“No,” he sneered *at* a rally"
    is_tag = len(use.tokens) > 1 and last.lower == "at" and word.sentence.tokens[0].quoted and word.head is None
    # "slammed by some and *blasted* by others" would be "criticized" twice.
    blaming = lists["stance.verb.criticize"] | lists["stance.verb.insult"]
    earlier = (t for t in word.sentence.tokens[: word.index] if t.is_verb and not t.quoted)
    repeats = word.lemma in blaming and any(t.lemma in blaming for t in earlier)
    return has_tail or outdoes or is_tag or repeats


def speech_objection(verb: Token, book: Rulebook) -> str | None:
    clause = clause_of(verb)
    if (
        verb.tag == "VB"
        or is_negated(verb, book)
        or any(c.lower in book.lists["negation.implied_by_adverb"] for c in verb.children)
    ):
        return "nothing was said here, so the verb's own sense matters"
    said = verb.child(Role.COMPLEMENT_CLAUSE)
    if said and not said.quoted and verb.lemma in book.lists["lexical.demanding_verbs"] and _is_subjunctive(said):
        return "the verb makes a demand here"
    before, link = verb.neighbor(-1), verb.neighbor(1)
    # "rejects claims the boom is over"
    taker = before and (known_lemma(before.lower, "VBZ") or before.lemma)
    is_out_of_tense = verb.sentence.root.tag == "VBD" and verb.role is not Role.CONJUNCT
    may_be_noun = taker in book.lists["statement.contesting"] or is_out_of_tense or not clause.doer
    # "will not repeat *claims* he lied", "was accused of fraud - *claims* he denies"
    may_be_noun = may_be_noun or (not clause.subject and verb.word_at(-1) not in ("and", "but", "also"))
    # "Judge Rejects Fraud *Claims*"
    may_be_noun = may_be_noun or (link is None and all(t.text != "," for t in verb.sentence.tokens[-4:]))
    if may_be_noun and is_noun(verb.lemma) and verb.tag == "VBZ":
        return "the word may be a noun here"
    # "Critics of the fishers' *say*" would become a noun.
    if before and before.tag == "POS":
        return "the word may be a noun here"
    if link and selects(verb, link, "verb", book) and not is_time(preposition_object(link), book):
        return "the verb has another sense before this preposition"
    # "snapped *at* him", "gushed *about* it", "insisted *to* reporters"
    links = [child.lower for child in verb.children if child.index > verb.index and _has_hearer(child, book)]
    if verb.lemma not in book.lists["attribution.bare"] and (links or verb.word_at(1) == "back"):
        return "the verb has another sense before this preposition"
    # "conceded the delay *but* insisted that ..."
    turns = (t for t in verb.sentence.tokens[verb.index :] if t.word_at(-1) == "but" and t.is_verb and not t.quoted)
    if verb.lemma in book.lists["lexical.conceding"] and any(turns):
        return "the verb's own sense matters here"
    # "Holt warns Skarra: ..."
    if link and link.is_proper and ":" in (link.word_at(1), link.word_at(2)):
        return "the verb's own sense matters here"
    # "noted a report showing ...", "proclaimed herself leader"
    if said and not said.quoted and (not clause_of(said).finite or verb.word_at(1).endswith(("self", "selves"))):
        return "no statement follows"
    # "declared the rider to be void"
    later = (word for word in verb.sentence.tokens[verb.index + 1 :] if word.tag in (*FINITE_TAGS, "TO"))
    if verb.word_at(1) != "that" and (first := next(later, None)) and (first.lower, first.word_at(1)) == ("to", "be"):
        return "no statement follows"
    beside = (*verb.children, *(clause.subject.children if clause.subject else ()), verb.neighbor(-1))
    if any(token and token.lower in book.lists["lexical.formal_adverbs"] for token in beside):
        return "the verb's own sense matters here"
    if clause.passive or (clause.doer and clause.doer.lemma in book.lists["lexical.mute_subjects"]):
        return "nobody is speaking here"
    return None


def _has_hearer(link: Token, book: Rulebook) -> bool:
    noun = preposition_object(link) if link.role in (Role.PREPOSITION, Role.INDIRECT_OBJECT) else None
    if noun is None or link.lower != "at":
        return noun is not None and link.lower in ("to", "about")
    is_person = noun.tag == "PRP" or noun.lemma in book.lists["noun.person"]
    return is_person or (noun.is_proper and link.word_at(-1) == "back")


def _is_subjunctive(verb: Token) -> bool:
    """As in "insisted that he resign", where the tagger may see a present tense."""
    clause = clause_of(verb)
    singular = clause.subject is not None and clause.subject.tag in ("NN", "NNP")
    return not clause.finite or ((clause.auxiliaries or [verb])[0].tag == "VBP" and singular)
