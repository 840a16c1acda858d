"""The named tests of tree rules. rules/guards.yaml says in plain words what each finds."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from functools import cached_property
from itertools import takewhile

from framing.analysis.actors import Actor, Naming
from framing.analysis.article import Article
from framing.analysis.clauses import clause_of, is_hedged, is_negated
from framing.analysis.dates import is_time
from framing.analysis.entities import Kind
from framing.analysis.referents import can_act, is_indefinite, is_person, may_stand_for
from framing.analysis.reports import Mode
from framing.analysis.sides import Sides
from framing.analysis.wording import find_uses
from framing.parse.tree import AUXILIARIES, BREAKS, DASHES, FINITE_TAGS, SUBJECTS, Role, Token, has_verb
from framing.patterns.model import Bound, Call
from framing.rulebook.morphology import is_verb


@dataclass(eq=False)
class Scene:
    """What a guard may look at."""

    article: Article
    sides: Sides
    command: str = "detect"

    @classmethod
    def of(cls, article: Article) -> "Scene":
        """For rules that ask nothing about the target."""
        return cls(article, article.sides(None))

    def actor(self, node: Bound) -> Actor | None:
        return self.article.actor_of(noun_of(node))

    def has(self, tokens: Iterable[Token], name: str) -> bool:
        words = self.article.book.lists[name]
        return any(not token.quoted and (token.lower in words or token.lemma in words) for token in tokens)

    @cached_property
    def speakers_lead(self) -> bool:
        told = [self.article.reports.told(sentence) for sentence in self.article.body]
        verbs = [report.verb for report in told if report and report.verb and report.mode is Mode.PARAPHRASED]
        behind = sum(verb.lower == "according" or verb.word_at(1) in (".", "") for verb in verbs)
        return len(verbs) - behind >= self.article.book.settings["agency.attribution"]["habit"] * behind


GUARDS: dict[str, Callable[..., object]] = {}


def guard(test: Callable[..., object]) -> Callable[..., object]:
    GUARDS[test.__name__.strip("_")] = test
    return test


def holds(call: Call, nodes: Mapping[str, Bound], scene: Scene) -> bool:
    """A guard about a node that is absent does not hold, negated or not. Only `not present` does."""
    if not all(name in nodes for name in call.nodes):
        return call.guard == "present" and call.negated
    return bool(GUARDS[call.guard](scene, *(nodes[name] for name in call.nodes))) != call.negated


def objection(calls: Iterable[Call], nodes: Mapping[str, Bound], scene: Scene) -> Call | None:
    disabled = scene.article.book.disabled
    return next((call for call in calls if f"guard.{call.guard}" not in disabled and holds(call, nodes, scene)), None)


def words_of(node: Bound) -> list[Token]:
    """A run, or a word with all that hangs on it."""
    return node.tokens if node.is_run or node.is_part else node.head.subtree()


def noun_of(node: Bound) -> Token:
    """In a run, the last noun before anything that could start a postmodifier, or the first that it is joined to."""
    if not node.is_run:
        return node.head
    core = takewhile(lambda t: t.tag not in ("IN", ",", "WP", "WDT", "-LRB-") or t is node.tokens[0], node.tokens)
    noun = next((token for token in reversed(list(core)) if token.is_noun or token.tag == "PRP"), node.head)
    while noun.role is Role.CONJUNCT and noun.head and noun.head in node.tokens:
        noun = noun.head
    return noun


@guard
def _actor(scene: Scene, node: Bound) -> bool:
    noun, first, tokens = noun_of(node), node.tokens[0], node.tokens
    if (
        first.tag in ("IN", "RB", "CC", "WRB", "TO", "WDT", "WP")
        or first.protected
        or is_time(noun, scene.article.book)
    ):
        return False
    relatives = {word for token in tokens if token.role is Role.RELATIVE_CLAUSE for word in token.subtree()}
    has_own_verb = any(token.tag in FINITE_TAGS and token not in relatives for token in tokens)
    return not has_own_verb and can_act(noun, scene.article) and (noun.lower != "it" or bool(scene.actor(node)))


@guard
def _clause(scene: Scene, node: Bound) -> bool:
    tokens = words_of(node)
    has_subject = any(token.role in (*SUBJECTS, Role.EXPLETIVE) for token in tokens)
    opens_well = tokens[0].tag not in ("CC", "WDT", "WP", *FINITE_TAGS)
    return has_subject and opens_well and any(token.tag in FINITE_TAGS for token in tokens)


@guard
def _verb(scene: Scene, node: Bound) -> bool:
    verb = node.verb
    return verb.is_verb and is_verb(verb.lemma) and verb.role not in (Role.ADJECTIVE, Role.COMPOUND)


@guard
def _predicate(scene: Scene, node: Bound) -> bool:
    onward = node.head.sentence.tokens[node.tokens[0].index :]
    return next((token.tag for token in onward if token.tag != "RB"), "") in (*FINITE_TAGS, "VBN")


@guard
def _main_verb(scene: Scene, node: Bound) -> bool:
    verb = node.verb
    return verb.role in (Role.ROOT, Role.ASIDE) and not verb.child(Role.CONJUNCT, Role.OBJECT) and not verb.protected


@guard
def _informs(scene: Scene, node: Bound) -> bool:
    """A new thing is news, and so is any new noun beside a fault that was found."""
    article, inside = scene.article, set(node.tokens)
    nouns = [token for token in node.tokens if token.is_noun and not scene.has([token], "comment.empty")]
    told = {token.lemma for sentence in article.sentences for token in sentence.tokens if token not in inside}
    found = scene.has(node.tokens, "comment.findings")
    return any(noun.lemma not in told and (found or scene.has([noun], "comment.things")) for noun in nouns)


@guard
def _loaded(scene: Scene, node: Bound) -> bool:
    uses = find_uses(node.head.sentence, scene.article)
    return any(use.entry.lean and use.entry.rewrite and use.tokens[0] in node.tokens for use in uses)


@guard
def _shares_subject(scene: Scene, node: Bound) -> bool:
    return any(not verb.child(*SUBJECTS) for verb in node.verb.conjuncts()[1:])


@guard
def _own_side(scene: Scene, node: Bound) -> bool:
    actor = scene.actor(node)
    return scene.sides.speaks_for_target(actor)


@guard
def _own_doing(scene: Scene, node: Bound) -> bool:
    word = node.verb if node.verb.is_verb else node.head
    owner = clause_of(word).doer if word.is_verb else word.child(Role.POSSESSOR)
    return scene.sides.is_target(scene.article.actor_of(owner))


@guard
def _topic(scene: Scene, node: Bound) -> bool:
    """The last actor mentioned was this one, as the main subject of the sentence before in the same paragraph."""
    article, sentence, actor = scene.article, node.head.sentence, scene.actor(node)
    before = article.sentences[sentence.index - 1]
    if actor is None or not sentence.index or before.block is not sentence.block:
        return False
    others = {article.actor_of(token) for token in (*before.tokens, *sentence.tokens[: node.tokens[0].index])}
    rivals = [other for other in others - {actor} if other and other.kind in (actor.kind, Kind.UNKNOWN)]
    return not rivals and article.actor_of(before.root.child(*SUBJECTS)) is actor


@guard
def _just_named(scene: Scene, node: Bound) -> bool:
    index = node.head.sentence.index
    subject = scene.article.sentences[index - 1].root.child(*SUBJECTS) if index else None
    return subject is not None and subject.is_proper


@guard
def _named(scene: Scene, node: Bound) -> bool:
    mention = scene.article.mentions.mention_of(noun_of(node))
    return mention is not None and mention.naming not in (Naming.DESCRIPTION, Naming.PRONOUN)


@guard
def _refers_back(scene: Scene, node: Bound, other: Bound) -> bool:
    tokens, others = words_of(node), [token for token in words_of(other) if token.tag != "PRP"]
    nouns = [token for token in others if token.is_noun or token is other.head]
    # In "The clerk drew criticism from her", it would have to be "herself".
    verb = next((above for above in node.head.ancestors() if above.is_verb), None)
    if len(tokens) == 1 and other.head.head is verb and not node.head.lower.endswith(("self", "selves")):
        nouns = [noun for noun in nouns if noun is not other.head]
    points = any(may_stand_for(token, noun, scene.article) for token in tokens if not token.quoted for noun in nouns)
    return points or (bool(others) and scene.has(tokens, "attribution.anaphors"))


@guard
def _opens_with_aside(scene: Scene, node: Bound) -> bool:
    """After "said", a "Yesterday," would date the saying; and in "Baytown, Texas," the comma ends no speaker."""
    tokens = words_of(node)
    opener = scene.has(tokens[:1], "attribution.openers") or scene.has(tokens[:2], "noun.time")
    opener = opener or any(word.role is Role.ADVERBIAL_NOUN for word in (tokens[0], *tokens[0].ancestors()))
    return (
        opener or tokens[0].tag in ("RB", "IN", "VBG", "VBN") or any(token.text in (",", ":") for token in tokens[:3])
    )


@guard
def _runs_on(scene: Scene, node: Bound) -> bool:
    for token in (token for token in words_of(node)[1:] if not token.quoted):
        second_source = token.is_verb and token.role is not Role.NOUN_CLAUSE and scene.has([token], "verb.speech")
        joins_clauses = token.role is Role.CONJUNCTION and token.head is not None and token.head.is_verb
        # The comma may stand inside the closing quotation mark. ", something that few believe" is the reporter's.
        follows_comma = token.word_at(-1) == "," or (token.word_at(-2), token.word_at(-1)) == (",", '"')
        goes_on = follows_comma and (token.tag in ("VBG", "IN", "WDT") or scene.has([token], "attribution.asides"))
        # "Only after ..." may date the saying.
        goes_on = goes_on or (token.lower == "only" and token.word_at(1) in ("after", "when"))
        is_dash = token.text == "-" and token.sentence.tokens[token.index - 1].end < token.start
        breaks = is_dash or token.text in BREAKS - {","}
        if second_source or joins_clauses or goes_on or breaks or token.lower == "according":
            return True
    return False


@guard
def _simple_clause(scene: Scene, node: Bound) -> bool:
    """One tensed verb, which reports nothing, with its subject in front and nothing protected."""
    tokens = node.tokens
    finite = [token.head if token.role in AUXILIARIES else token for token in tokens if token.tag in FINITE_TAGS]
    subject = finite[0].child(*SUBJECTS) if len(finite) == 1 and finite[0] else None
    if subject is None or subject.subtree()[0] is not tokens[0] or any(token.protected for token in tokens):
        return False
    return not scene.has((token for token in tokens if token.is_verb), "verb.speech")


@guard
def _leans_on(scene: Scene, node: Bound, other: Bound) -> bool:
    told = {token.lemma for token in words_of(other) if token.is_noun}
    tokens = words_of(node)
    repeats = any(token.is_noun and token.lemma in told for token in tokens)
    definite = tokens[0].lower == "the" and words_of(other)[0].lower != "the"
    return repeats or definite or any(token.tag in ("PRP", "PRP$") or token.lemma == "do" for token in tokens)


@guard
def _taken_up(scene: Scene, node: Bound) -> bool:
    following = scene.article.sentences[node.head.sentence.index + 1 :][:1]
    openers = (sentence.tokens[0] for sentence in following)
    return any(token.tag in ("PRP", "PRP$") or scene.has([token], "tie.demonstratives") for token in openers)


GUARDS |= {
    "present": lambda scene, node: True,
    "person": lambda scene, node: is_person(noun_of(node), scene.article),
    "place": lambda scene, node: getattr(scene.actor(node), "kind", None) is Kind.PLACE,
    "pronoun": lambda scene, node: node.tokens[0].tag in ("PRP", "PRP$"),
    "indefinite": lambda scene, node: is_indefinite(noun_of(node)),
    "time": lambda scene, node: is_time(noun_of(node), scene.article.book),
    "act_noun": lambda scene, node: node.head.lemma in scene.article.book.maps["verb_of_noun"],
    "negated": lambda scene, node: is_negated(node.verb, scene.article.book),
    "hedged": lambda scene, node: node.verb.tag == "VB" or is_hedged(node.verb, scene.article.book),
    "passive": lambda scene, node: clause_of(node.verb).passive,
    "question": lambda scene, node: any(t.text == "?" and not t.quoted for t in node.head.sentence.tokens),
    "reported": lambda scene, node: scene.article.reports.of(node.tokens[-1]),
    "opinion": lambda scene, node: getattr(scene.article.reports.of(node.tokens[-1]), "mode", None) is Mode.OPINION,
    "quoted": lambda scene, node: words_of(node)[0].quoted or words_of(node)[-1].quoted,
    "has_comma": lambda scene, node: any(token.text.startswith(",") for token in words_of(node)),
    "has_verb": lambda scene, node: has_verb(words_of(node)),
    "heavy": lambda scene, node: (
        len(words_of(node)) > scene.article.book.settings["agency.attribution"]["longest_statement"]
    ),
    "after_aside": lambda scene, node: (
        node.tokens[0].text in DASHES
        and any(t.text in DASHES for t in node.head.sentence.tokens[: node.tokens[0].index])
    ),
    "opens": lambda scene, node: words_of(node)[0].index == 0,
    "denies": lambda scene, node: scene.has(words_of(node), "attribution.negatives"),
    "manner": lambda scene, node: scene.has(node.head.sentence.tokens[: node.tokens[0].index], "comment.needs_manner"),
    "same": lambda scene, node, other: scene.actor(node) is not None and scene.actor(node) is scene.actor(other),
    "speakers_lead": lambda scene: scene.speakers_lead,
}
