"""The stretches of a quotation that say, taken alone, what their speaker said."""

from collections.abc import Iterator
from itertools import pairwise

from framing.analysis.article import Article
from framing.analysis.clauses import clause_of
from framing.operators.order.clipping import cut_down
from framing.operators.order.trimming import count_words
from framing.parse.tree import AUXILIARIES, BREAKS, DASHES, FINITE_TAGS, SUBJECTS, Role, Sentence, Token

_MARKS = ('"', "'")


def excerpts(sentence: Sentence, article: Article) -> Iterator[list[Token]]:
    """Whole clauses, which neither a "but" nor a condition takes back."""
    lists, most = article.book.lists, article.book.settings["headline.words"]["quoted"]
    for run in _quoted_runs(sentence):
        clauses = _split(run, article)
        for at, (_, words) in enumerate(clauses):
            # The speaker's next sentence may take it back as well.
            later = [*(link for link, _ in clauses[at + 1 :]), _next_word(sentence, article).lower()]
            is_cut_off = run[-1].word_at(1) == "," and _next_word(sentence, article).islower()
            conditional = any(t.lower in lists["excerpt.conditions"] for t in run if t not in words)
            stands = clauses[at][0] in ("", "and", ";", *lists["excerpt.taking_back"])
            if not stands or conditional or not lists["excerpt.taking_back"].isdisjoint(later) or is_cut_off:
                continue
            # "..., which does not mean that ..."
            following = clauses[at + 1][1] if clauses[at + 1 :] else []
            if later[0] == "which" and any(word.role is Role.NEGATION for word in following):
                continue
            # "This is my pledge: ..." says nothing by itself.
            if later[0] == ":" and words and words[0].tag == "DT" and words[0].role in SUBJECTS:
                continue
            # "It could be -- I dare not think" breaks off.
            last = words[-1] if words and later[0] in (*DASHES, "because", ":") else None
            if last and (last.lemma in lists["headline.weak_endings"] or last.tag in ("MD", "IN", "TO", "DT", "CC")):
                continue
            # "We cannot cut fares, and also buy boats" denies only the two together.
            shares_subject = later[0] == "and" and following and not any(word.role in SUBJECTS for word in following)
            if shares_subject and any(word.role is Role.NEGATION for word in words):
                continue
            # "She promised a pier, and ...", "Cancel it, and the city gets sued"
            verb = next((word for word in clauses[0][1] if word.is_verb and word.role not in AUXILIARIES), None)
            sets_up = verb and not at and verb.lemma in lists["excerpt.setting_up"] and verb.word_at(-1) != "i"
            if verb and ((sets_up and later[0] == "and") or (at and verb is clauses[0][1][0])):
                continue
            # "I hope that we win and we stay" has its second clause inside the first.
            if at and clauses[at][0] == "and" and words and words[0].word_at(-2) != ",":
                continue
            if at or run[0].text[0].isupper():
                yield from _beginnings(words, article)
                yield from _beginnings(_unframed(words, article), article)
            # "I back the pier, and I back this law"
            is_pair = not at and len(clauses) == 2 and later[0] == "and" and run[0].text[0].isupper()
            if is_pair and words and following and any(_beginnings(words, article)):
                pair = run[run.index(words[0]) :]
                yield from [pair] * (_is_plain(pair) and count_words(pair) <= most)


def is_preamble(excerpt: list[Token], article: Article, is_own: bool) -> bool:
    """ "I like the mayor. I will vote against her." The target's own is one only if a "But" soon follows."""
    sentence = excerpt[0].sentence
    if count_words(excerpt) > article.book.settings["headline.words"]["preamble"] or not _next_word(sentence, article):
        return False
    then = _next_word(article.sentences[sentence.index + 1], article).lower()
    return not is_own or then in article.book.lists["excerpt.taking_back"]


def _beginnings(words: list[Token], article: Article) -> Iterator[list[Token]]:
    """The clause or, if that is too long, the same without the phrases at its end that it can spare."""
    tops = [word for word in words if word.head not in words and word.is_verb and clause_of(word).finite]
    verb = next((top for top in tops if top.child(*SUBJECTS, Role.EXPLETIVE) in words), None)
    if verb is None or verb.sentence.text.rstrip("\"”’'").endswith("?"):
        return
    # "When the boats come in" waits for its main clause, and "is the pier" has lost its "So".
    is_subordinate = verb.child(Role.SUBORDINATOR) in words or (words[0].tag == "WRB" and words[0].head is verb)
    # "You talk to the farmers" leads up to what they will tell you.
    supposes = words[0].lower == "you" and verb.tag == "VBP" and verb.lemma not in ("be", "have") and verb is words[1]
    # "Yes, I was" is nothing without its question.
    answers = words[0].tag == "UH" and words[0].lower in article.book.lists["excerpt.answers"]
    # "Six were late" and "they asked me to" borrow words from before.
    borrows = words[-1].lower in ("to", "so") or (
        words[0].tag == "CD" and words[0].role in SUBJECTS and not words[0].children
    )
    if is_subordinate or supposes or answers or borrows or words[0].tag in FINITE_TAGS:
        return
    outside = set(verb.sentence.tokens).difference(words)
    most = int(article.book.settings["headline.words"]["quoted"])
    is_short = count_words(words) < article.book.settings["headline.words"]["ideal"]
    ends = [] if is_short else [kept[-1] for kept in cut_down(verb, most, article, outside)]
    for end in dict.fromkeys([words[-1], *ends]):
        excerpt = words[: words.index(end) + 1]
        if _is_plain(excerpt) and count_words(excerpt) <= most and not _parts_denial(excerpt):
            yield excerpt


def _parts_denial(excerpt: list[Token]) -> bool:
    """ "You cannot cut fares and expect new boats" denies only the two together, whatever the parser made of it."""
    following = excerpt[-1].neighbor(2)
    is_joined = excerpt[-1].word_at(1) in ("and", "or") and following is not None and following.is_verb
    # "I know of nobody in my office, in the whole town hall, having seen it"
    goes_on = excerpt[-1].word_at(1) == "," and following is not None and following.quoted
    is_joined = is_joined or bool(goes_on and following and following.tag in ("IN", "VBG", "TO", "DT"))
    return is_joined and any(word.role is Role.NEGATION for word in excerpt)


def _unframed(words: list[Token], article: Article) -> list[Token]:
    """What follows "I can assure you that" or "In fact,", which only makes it firmer."""
    that = next((at for at, t in enumerate(words) if t.text == "," or (t.lower == "that" and t.tag == "IN")), 0)
    is_frame = that and all(token.lower in article.book.lists["excerpt.frame"] for token in words[:that])
    # "The fact that ..." is a subject.
    is_frame = is_frame and (words[that].text == "," or any(token.is_verb for token in words[:that]))
    return words[that + 1 :] if is_frame else []


def _quoted_runs(sentence: Sentence) -> Iterator[list[Token]]:
    """A sentence with two runs is broken off by its tag, unless the second is woven into the reporter's words."""
    quoted = [token for token in sentence.tokens if token.quoted]
    second = next((later for earlier, later in pairwise(quoted) if later.index > earlier.index + 1), None)
    if second and sentence.tokens[second.index - 1].tag in ("IN", "DT"):
        quoted = quoted[: quoted.index(second)]
    while quoted and (quoted[-1].lower in _MARKS or quoted[-1].text in (",", ".", "!", "-")):
        quoted.pop()
    while quoted and quoted[0].lower in _MARKS:
        quoted.pop(0)
    if quoted and quoted[-1].index - quoted[0].index + 1 == len(quoted):
        yield quoted


def _split(run: list[Token], article: Article) -> list[tuple[str, list[Token]]]:
    """Each clause, with the word that joins it on."""
    lists = article.book.lists
    clauses: list[tuple[str, list[Token]]] = [("", [])]
    for token in run:
        head = token.head
        joins_verbs = (
            token.role is Role.CONJUNCTION and head is not None and head.tag in (*FINITE_TAGS, "VBN", "VB", "VBG")
        )
        is_top = head is not None and not any(
            above.quoted and above.is_verb and head not in above.conjuncts() for above in head.ancestors()
        )
        if not clauses[0][1] and len(clauses) == 1 and token.lower in lists["excerpt.openers"]:
            clauses[0] = ("and", []) if token.text[0].isupper() else clauses[0]
        elif (
            (token.lower in lists["excerpt.taking_back"] and token.word_at(1) != "to" and token.word_at(-1) != "as")
            or (
                token.lower == "which"
                and token.word_at(-1) == ","
                and all(t.text != "," for t in run[run.index(token) :])
            )
            or token.lower in (":", ";", *DASHES)
            or (joins_verbs and is_top and token.lower == "and")
            or (token.lower == "because" and not any(word.role is Role.NEGATION for word in clauses[-1][1]))
        ):
            clauses.append((token.lower, []))
        elif clauses[-1][1] or token.text != ",":
            clauses[-1][1].append(token)
    return [(link, words[:-1] if words and words[-1].text == "," else words) for link, words in clauses]


def _is_plain(words: list[Token]) -> bool:
    is_plain = not any(
        token.text in BREAKS - {","} or token.text in "[](" or ".." in token.text or token.lower in _MARKS
        for token in words
    )
    # "Holt said, We will not ..." is somebody else's words inside the speaker's.
    is_nested = any(token.text.istitle() and token.tag == "PRP" and token.text != "I" for token in words[1:])
    return is_plain and not is_nested and any(token.tag in FINITE_TAGS for token in words)


def _next_word(sentence: Sentence, article: Article) -> str:
    """The first word of the following sentence, if that is quoted too."""
    following = next((each.first_word for each in article.sentences[sentence.index + 1 :][:1]), None)
    return following.text if following and following.quoted else ""
