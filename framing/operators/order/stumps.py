"""Whether what is left of a clause is whole. The parser errs, so these checks go mostly by word order."""

from itertools import pairwise, takewhile

from framing.analysis.article import Article
from framing.analysis.dates import is_time
from framing.parse.tree import BREAKS, Role, Token, preposition_object

# In tokens: how far off the next item of a list may be.
NEXT_ITEM = 6


def is_whole(kept: list[Token], top: Token, article: Article) -> bool:
    # "*Shortly* after it aired, ..."
    is_stranded = any(
        t.tag == "RB" and t.word_at(1) in ("after", "before") and t.neighbor(1) not in kept for t in kept[:1]
    )
    # "her brother, *not* the mayor, was paid" is garbled without its commas.
    is_stranded = is_stranded or any(t.lower == "not" and t.word_at(-1) == "," and not t.quoted for t in kept)
    # The "violence" of "anti-violence"
    is_stranded = is_stranded or "-" in (kept[0].text, kept[0].word_at(-1))
    is_stranded = is_stranded or _lacks_bound(kept, top, article)
    if is_stranded or _has_hole(kept) or _is_spliced(kept, top) or _lacks_partner(kept, article):
        return False
    return not top.is_verb or (_ends_well(kept[-1], article) and not _lacks_verdict(kept, top, article))


def _lacks_bound(kept: list[Token], top: Token, article: Article) -> bool:
    """Whether the rest of the clause says how far it holds."""
    lists, last = article.book.lists, kept[-1]
    rest = [token.lower for token in last.sentence.tokens[last.index + 1 :]]
    near, words = list(takewhile(lambda word: word not in BREAKS, rest)), {token.lemma for token in kept}
    is_denial = any(token.role is Role.NEGATION or token.lemma in lists["headline.denying"] for token in kept)
    needs = article.book.maps["headline.goes_on"]
    return (
        # "denies meeting ‘with any officials’" *to talk of the pier*, "it is not fair to vote" *before the audit*
        (is_denial and last.is_noun and bool(near) and near[0] in lists["headline.bounding"])
        # "would have had to resign" *if she had run*
        or ("would" in words and "if" in rest and "if" not in words and top.child(Role.AUXILIARY) is not None)
        # "is grateful to Holt" *for showing her true face*, "calls on Holt" *to resign*
        or any(needs[word] in near for word in words if word in needs and needs[word] not in words)
        or (top.lemma == "call" and top.word_at(1) in ("on", "upon") and near[:1] == ["to"])
        # "will cancel loans" *for 500 students*
        or (last.tag == "NNS" and near[:1] == ["for"] and any(word[0].isdigit() for word in near[:4]))
        # "the first town to drop its deals" *with Norvik*, "for the second time" *in a year*
        or (not lists["headline.ordinals"].isdisjoint(words) and near[:1] in (["in"], ["with"], ["since"]))
    )


def _has_hole(kept: list[Token]) -> bool:
    """Whether a quotation has lost words before its end."""
    for token in (token for token in kept if token.quoted and token.is_word):
        for step in (-1,) if token is kept[-1] else (-1, 1):
            near = token.neighbor(step)
            while near and near.quoted and not near.is_word and near.lower not in ('"', "'"):
                near = near.neighbor(step)
            if near and near.quoted and near.is_word and near not in kept and not (step < 0 and token is kept[0]):
                return True
    return False


def _is_spliced(kept: list[Token], top: Token) -> bool:
    """Whether words of two phrases have come together, as they do when the parser hangs one on the wrong head."""
    for before, after in pairwise(token for token in kept if token.index >= top.index):
        gap = top.sentence.tokens[before.index + 1 : after.index]
        is_aside = len(gap) > 1 and gap[0].text in BREAKS and gap[-1].text in BREAKS
        if is_aside or (before.quoted and after.quoted and not any(token.is_word for token in gap)):
            continue
        # A comma may part the items of a list, or close one: "had no part in, or knowledge of, the plan".
        above = (word for token in (before, after) for word in (token, *token.ancestors()))
        is_listed = before.role is Role.ADJECTIVE or after.tag == "CC"
        is_listed = is_listed or any(word.role is Role.CONJUNCT and word.index > top.index for word in above)
        marks = {token.text for token in gap} & BREAKS
        is_torn = before.is_proper and after.is_noun and any(token.is_proper for token in gap)
        if marks - ({","} if is_listed else set()) or is_torn or any(t.is_verb or t.tag == "CC" for t in gap):
            return True
    return False


def _ends_well(last: Token, article: Article) -> bool:
    following, lists = last.neighbor(1), article.book.lists
    ends_quotation = last.quoted and not (following and following.is_word)
    dangles = last.tag in ("IN", "TO", "CC", "DT", "POS", "PRP$", "MD", "WDT", "WP", "WRB") and not ends_quotation
    # "Lawyers were working": on what?
    is_stump = last.is_verb and following is not None and following.is_word and following.tag != "CC"
    is_stump = is_stump or (last.is_verb and (last.word_at(1), last.word_at(2)) == (",", "for"))
    taker = last.head if last.role is Role.OBJECT else None
    is_half = taker and taker.lemma in lists["headline.two_parts"] and following and following.is_word
    is_half = is_half and following and not is_time(preposition_object(following) or following, article.book)
    if dangles or is_half or is_stump or _is_torn(last, article) or last.lemma in lists["headline.weak_endings"]:
        return False
    return following is None or not (
        following.is_word
        and following.tag.startswith(("NN", "POS", "JJ", "VB", "MD", "CD"))
        and not is_time(following, article.book)
    )


def _is_torn(last: Token, article: Article) -> bool:
    """Whether the phrase that it seems to end goes on."""
    following, word, lists = last.neighbor(1), last.word_at(1), article.book.lists
    return (
        # "Fewer than one in five", "Norvik, Orvia and Lund"
        (last.tag == "CD" and word in lists["headline.after_figures"])
        or (last.is_proper and word == "," and _lists_on(last))
        # "pre-empting", and "calls for the fee to be cut"
        or (following is not None and following.text == "-" and following.start == last.end)
        or (word == "to" and last.head is not None and last.head.lower == "for")
        # "with crews *often* unpaid"
        or (last.word_at(-1) == "with" and following is not None and following.tag == "RB")
        # "leaving the ferries alone"
        or (following is not None and following.role is Role.OBJECT_PREDICATE)
        or (word in lists["headline.completing"])
        # "in the fight" to do what?
        or (word == "to" and last.lemma in lists["headline.needs_content"])
        # "ordered a review *hours* after"
        or (word in ("after", "before", "since") and last.lemma in lists["headline.lapses"])
        # "from the conservative, and young, crowd", "stop the town “sliding into debt”"
        or (last.tag == "JJ" and last.role is Role.PREPOSITION_OBJECT and word == ",")
        or (not last.quoted and following is not None and following.quoted and following.lower == '"')
    )


def _lists_on(name: Token) -> bool:
    later = name.sentence.tokens[name.index + 2 :][:NEXT_ITEM]
    joints = [token.lower for token in later if not token.is_proper]
    return bool(later) and later[0].is_proper and (joints[:1] == ["and"] or joints[:2] in ([",", ","], [",", "and"]))


def _lacks_verdict(kept: list[Token], top: Token, article: Article) -> bool:
    """ "Describes the plan" has lost its "as folly" and "calls the plan" its "folly", wherever the parser hung that."""
    lists = article.book.lists
    later = [token for token in top.sentence.tokens[top.index + 1 :] if token not in kept]
    links = {token.lower for token in later} - {token.lower for token in kept}
    takes = [link for link in ("as", "of") if top.lemma in lists[f"verb.verdict_after.{link}"] and link in links]
    # After an aside, the clause goes on with what the verb still needs.
    goes_on = kept[-1].word_at(1) == "," and any(t.word_at(-1) == "," and t.index > kept[-1].index + 2 for t in later)
    # "a man described by friends", "compares the plan", "makes it hard"
    needs = article.book.maps["headline.needs"]
    verbs = (token for token in kept if token.is_verb and token.lemma in needs and not token.quoted)
    is_hard = any(t.lemma == "make" and t.word_at(1) == "it" for t in kept) and kept[-1].word_at(1) in ("for", "to")
    if is_hard or any(needs[verb.lemma] in links for verb in verbs):
        return True
    if takes and (top.lemma in lists["headline.two_parts"] or goes_on):
        return True
    verdicts = top.children_as(Role.OBJECT, Role.OBJECT_PREDICATE, Role.COMPLEMENT_CLAUSE, Role.PREPOSITION)
    has_one_part = [part.role for part in verdicts if part in kept] == [Role.OBJECT]
    return goes_on and has_one_part and top.lemma in lists["verb.labeling"] | lists["headline.two_parts"]


def _lacks_partner(kept: list[Token], article: Article) -> bool:
    """ "Either release it" has lost its "or", and "moved it from Monday" its "to"."""
    pairs, words = article.book.maps["headline.partners"], [token.lower for token in kept]
    rest = {token.lower for token in kept[-1].sentence.tokens[kept[-1].index + 1 :]}
    is_range = "from" in words[-3:] and kept[-1].word_at(1) == "to"
    return is_range or any(pairs[w] in rest and pairs[w] not in words[at:] for at, w in enumerate(words) if w in pairs)
