"""The guards of the rules about acts and their doers: in headlines, participles, nouns and mentions."""

from framing.analysis.actors import Naming
from framing.analysis.agreement import Agreement, agreement_of
from framing.analysis.by_phrases import is_adjective, other_sense
from framing.analysis.clauses import understood_subject
from framing.analysis.credit import is_at_stake
from framing.analysis.dates import is_time
from framing.analysis.effects import is_blameworthy
from framing.analysis.referents import can_act
from framing.grammar.verb_group import read_group
from framing.parse.tree import AUXILIARIES, BREAKS, SUBJECTS, Role, Token, preposition_object
from framing.patterns.guards import GUARDS, Scene, guard, words_of
from framing.patterns.model import Bound
from framing.rulebook.morphology import known_lemma

_PLAIN_TAGS = ("NN", "JJ", "CD", "DT", "POS", "HYPH", "$")


@guard
def _headline(scene: Scene, node: Bound) -> bool:
    """A first line with no stop is one, though no article follows it."""
    sentence = node.head.sentence
    return sentence.in_headline or (sentence.index == 0 and sentence.tokens[-1].text.isalnum())


@guard
def _plain_phrase(scene: Scene, node: Bound) -> bool:
    tokens = words_of(node)
    return tokens[-1].is_noun and all(token.tag.startswith(_PLAIN_TAGS) for token in tokens)


@guard
def _noun_phrase(scene: Scene, node: Bound) -> bool:
    tokens = words_of(node)
    is_short = len(tokens) <= scene.article.book.settings["voice.words"]["news_agent"]
    is_linked = all(token.tag.startswith((*_PLAIN_TAGS, "PRP", "IN", "CC")) and token.lower != "by" for token in tokens)
    return is_short and is_linked and (tokens[-1].is_noun or tokens[-1].tag == "PRP")


@guard
def _ends_phrase(scene: Scene, node: Bound) -> bool:
    """What follows can only be the clause's: nothing, a mark, a date, or a word such as "after"."""
    following, book = node.tokens[-1].neighbor(1), scene.article.book
    if following is None or following.text in BREAKS:
        after = following.neighbor(1) if following and following.text == "," else None
        return after is None or not (after.role is Role.APPOSITIVE or after.tag in ("WDT", "WP", "VBN"))
    is_setting = following.lower in book.lists["nominal.settings"] and following.tag != "CC"
    is_local = following.lower in book.lists["voice.place_prepositions"] and node.is_run
    if (is_setting and not is_local) or (_headline(scene, node) and following.tag == "IN" and following.lower != "of"):
        return True
    return not following.is_noun and is_time(preposition_object(following) or following.head, book)


@guard
def _agent(scene: Scene, node: Bound) -> bool:
    by = node.head
    return other_sense(by, by.head or by, scene.article.book) is None


@guard
def _hidden_verb(scene: Scene, node: Bound) -> bool:
    word, book, before = node.head, scene.article.book, node.head.neighbor(-1)
    lemma = known_lemma(word.lower, "VBZ") or word.lower
    if before is None or lemma not in book.lists["verb.counting_people"]:
        return False
    agrees = (agreement_of(before, book) is Agreement.PLURAL) == (lemma == word.lower)
    return agrees and not book.lists["noun.actor"].isdisjoint((before.lower, before.lower.removesuffix("s")))


@guard
def _reduced(scene: Scene, node: Bound) -> bool:
    """In "had the wall rebuilt by masons" and "was gang raped", the participle is not the noun's."""
    verb, noun = node.head, node.head.head
    if noun is None or verb.role is not Role.NOUN_CLAUSE or verb.word_at(1) != "by":
        return False
    if verb.child(*AUXILIARIES, Role.CONJUNCT, Role.OBJECT):
        return False
    skipped = verb.sentence.tokens[noun.index + 1 : verb.index]
    is_next = all(token.text == "," or (token.head is verb and token.tag == "RB") for token in skipped)
    governor = noun.head if noun.head and noun.head.index < noun.index else None
    is_governed = governor is not None and scene.has([governor], "voice.small_clause_heads")
    is_bare = noun.tag == "NN" and getattr(noun.neighbor(-1), "lemma", "") == "be"
    return is_next and len(skipped) < 3 and not is_governed and not is_bare


def _tense_above(word: Token) -> str | None:
    groups = (read_group(above) for above in word.ancestors() if above.is_verb)
    return next((group.tense for group in groups if group), None)


@guard
def _in_past(scene: Scene, node: Bound) -> bool:
    verbs = [above for above in node.head.ancestors() if above.is_verb]
    is_real = not any(verb.tag == "VB" or verb.child(Role.NEGATION) for verb in verbs)
    return is_real and _tense_above(node.head) == "past"


@guard
def _lasting(scene: Scene, node: Bound) -> bool:
    return scene.has([node.head], "verb.lasting") and _tense_above(node.head) in ("present", "modal")


@guard
def _tenseless(scene: Scene, node: Bound) -> bool:
    """A participle shares a past. Under a present, only what is done once to one thing is surely past."""
    verb = node.head
    is_single = scene.has([verb], "verb.done_once") and verb.head is not None and verb.head.tag == "NN"
    return not (_in_past(scene, node) or (is_single and _tense_above(verb) in ("present", "modal")))


@guard
def _light_pair(scene: Scene, light: Bound, noun: Bound) -> bool:
    maps = scene.article.book.maps
    told = maps["nominal.phrases"].get(maps["verb_of_noun"].get(noun.head.lemma, ""), "")
    is_passive = scene.has([light.head], "nominal.experiencing") and noun.head.word_at(-1) in ("a", "an")
    return is_passive or told.startswith(f"{light.head.lemma} ")


@guard
def _short_name(scene: Scene, node: Bound) -> bool:
    """A name that the article has given in full before, with nothing more said of it here."""
    mention, actor = scene.article.mentions.mention_of(node.head), scene.actor(node)
    if mention is None or actor is None or mention.naming in (Naming.DESCRIPTION, Naming.PRONOUN) or mention.roles:
        return False
    is_alone = all(token in mention.tokens or token.lower == "the" for token in node.head.subtree())
    return is_alone and mention.sure and actor.introduction.head.start < node.head.start


@guard
def _known_speaker(scene: Scene, node: Bound) -> bool:
    """The article puts its speakers in front as a rule, or has put this one there."""
    article, actor = scene.article, scene.actor(node)
    told = (article.reports.told(sentence) for sentence in article.body if sentence is not node.head.sentence)
    leading = (r.speaker for r in told if r and r.verb and r.verb.is_verb and r.verb.word_at(1) not in (".", ""))
    return scene.speakers_lead or any(article.actor_of(speaker) is actor for speaker in leading)


@guard
def _acting(scene: Scene, node: Bound) -> bool:
    before = node.head.neighbor(-1)
    subjects = (understood_subject(word) for word in node.head.ancestors() if word.is_verb)
    subject = before if before and (before.is_noun or before.tag == "PRP") else next(filter(None, subjects), None)
    return subject is not None and can_act(subject, scene.article)


@guard
def _opens_clause(scene: Scene, node: Bound) -> bool:
    noun = node.head.head
    return noun is not None and noun.role in SUBJECTS and node.head.word_at(-1) in ("", ",")


GUARDS |= {
    "achieved": lambda scene, node: scene.has([node.verb], "wrapper.achieving"),
    "blameworthy": lambda scene, node: is_blameworthy(node.verb, scene.article.book),
    "plain_saying": lambda scene, node: scene.has([node.head], "attribution.bare"),
    "backshifted": lambda scene, node: scene.has(node.tokens, "attribution.backshifted"),
    "at_stake": lambda scene, node: is_at_stake(node.verb, scene.article),
    "adjective": lambda scene, node: is_adjective(node.head, scene.article.book),
    "verbless": lambda scene, node: not any(t.is_verb or t.tag == "MD" for t in node.head.sentence.tokens),
    "only_verb": lambda scene, node: (
        not any(t.is_verb or t.tag == "MD" for t in node.head.sentence.tokens[node.head.index + 1 :])
    ),
    "experienced": lambda scene, node: scene.has([node.head], "nominal.experiencing"),
    "long": lambda scene, node: len(words_of(node)) > scene.article.book.settings["voice.words"]["light"],
    "has_pronoun": lambda scene, node: any(t.tag.startswith("PRP") and not t.quoted for t in words_of(node)),
    "slanting": lambda scene: scene.command in ("invert", "frame"),
}
