"""Parts of the old headline that can stand as the new one. They are found by word order, since the tree of a headline
is seldom right."""

from collections.abc import Iterator

from framing.analysis.article import Article
from framing.analysis.phrases import selects
from framing.analysis.sides import Sides
from framing.operators.order.cut import Cut
from framing.operators.order.trimming import count_words
from framing.parse.tree import Sentence, Token, span_of
from framing.rulebook.morphology import is_third_person


def opening_of(tokens: list[Token], article: Article, sides: Sides) -> Cut:
    """The old headline up to some word. It has a subject only if it opens with the target and what that does."""
    headline, act = tokens[0].sentence, _targets_act(tokens, article, sides)
    actors = set(filter(None, map(article.holders.meant, tokens)))
    text = headline.text_of(span_of(tokens))
    if act is None:
        return Cut(text, tokens, tokens[0], None, actors, "half")
    who = tokens[: act.index]
    return Cut(text, tokens, act, article.holders.meant(who[-1]), actors, "half", headline.text_of(span_of(who)))


def _targets_act(tokens: list[Token], article: Article, sides: Sides) -> Token | None:
    """The "Opens" of "Mayor Holt Opens Pier"."""
    named = next((at for at, token in enumerate(tokens) if sides.is_target(article.holders.meant(token))), None)
    if named is None or any(not token.text[0].isupper() or _is_verb(token, article) for token in tokens[:named]):
        return None
    first = next((t for t in tokens[named:] if not sides.is_target(article.holders.meant(t))), None)
    return first if first and _is_verb(first, article) else None


def halves_of(headline: Sentence, article: Article, sides: Sides) -> Iterator[Cut]:
    """Both or none, of "Holt Backs Down, Agrees to Reopen Pier". One that could not stand alone has no text."""
    tokens, lists = headline.tokens, article.book.lists
    first = _targets_act(tokens, article, sides)
    joints = (
        (t for t in tokens[first.index :] if t.lower in lists["headline.joints"] and not t.quoted)
        if first
        else iter(())
    )
    second = next((word for joint in joints if (word := joint.neighbor(1)) and _is_verb(word, article)), None)
    # The "Records" of "..., Records Show" is no second act.
    has_source = tokens[-1].lower in lists["headline.showing"] | lists["headline.say"]
    if not (first and second) or has_source or first.lemma in lists["report.verbs"] - lists["angle.answering"]:
        return
    subject, actor = tokens[: first.index], article.holders.meant(tokens[first.index - 1])
    who = headline.text_of(span_of(subject))
    opening = tokens[first.index : second.index - 1]
    for words in (opening[:-1] if opening[-1].text == "," else opening, tokens[second.index :]):
        leans = words[0] is second and any(
            t.lower in lists["headline.pointing"] or t.lower in lists["pronoun.body"] for t in words
        )
        # After ", and" it often plays on the first.
        leans = leans or (words[0] is second and second.word_at(-2) == ",")
        stands = count_words(words) >= article.book.settings["headline.words"]["fewest"] and not leans
        text = f"{who} {headline.text_of(span_of(words))}" * stands
        yield Cut(text, [*subject, *words], words[0], actor, {actor} if actor else set(), "half", who)


def without_setting(headline: Sentence, article: Article, sides: Sides) -> Iterator[tuple[Cut, list[Token]]]:
    """ "Holt Opens Pier", and the "Amid Cost Concerns" or ", Handing Lund a Defeat" that went."""
    tokens, lists = headline.tokens, article.book.lists
    for link in (token for token in tokens if _opens_setting(token, article)):
        comma = next((t.index for t in tokens[max(0, link.index - 3) : link.index] if t.text == ","), link.index)
        kept = tokens[:comma]
        verb = next((token for token in kept if _is_verb(token, article) and token.index), None)
        # "Holt Says Fares Rose After Strike" would have her say something else, and "..., Auditors Say" must stay.
        is_bound = any(
            t.lemma in lists["report.verbs"] or t.lemma in lists["negation.words"] or t.text == ":"
            for t in (*kept, tokens[-1])
        )
        # "Expects Rise in Fares"
        is_bound = is_bound or (comma == link.index and bool(kept) and selects(kept[-1], link, "noun", article.book))
        is_whole = verb and verb is not kept[-1] and (kept[-1].is_noun or kept[-1].quoted) and not is_bound
        if is_whole and count_words(kept) > article.book.settings["headline.words"]["fewest"]:
            yield opening_of(kept, article, sides), tokens[comma:]


def _opens_setting(word: Token, article: Article) -> bool:
    is_comment = word.word_at(-1) == "," and word.tag == "VBG"
    lists = article.book.lists
    # "in Major Setback", but not "holds her in contempt"
    sums_up = word.lower == "in" and any(
        t.lower in lists["headline.upshots"] for t in word.sentence.tokens[word.index :]
    )
    return not word.quoted and (is_comment or sums_up or word.lower in lists["headline.settings"])


def _is_verb(word: Token, article: Article) -> bool:
    return not word.quoted and not article.actor_of(word) and (is_third_person(word.lower) or word.tag in ("MD", "VBZ"))
