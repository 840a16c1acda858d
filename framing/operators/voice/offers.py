"""Cues of voice: how each act leans toward its doer, and which other tellings a command may be offered."""

from collections import Counter
from dataclasses import replace

from framing.analysis.article import Article
from framing.analysis.clauses import antecedent
from framing.analysis.credit import is_at_stake
from framing.analysis.effects import is_blameworthy
from framing.analysis.target import Target
from framing.document.edits import Form
from framing.operators.voice.coordination import reads_as_one_clause
from framing.operators.voice.marked import markedness
from framing.operators.voice.sites import Site, find_sites
from framing.patterns.cue import PLAIN, REVERSED, Cue, RefusalError, Request, Telling, refuse_if

_DETAIL_TAGS = ("NN", "CD", "JJ", "RB")
_DROPPING = ("agentless", "nominal")


def find(article: Article, request: Request) -> list[Cue]:
    sites = [site for sentence in article.sentences for site in find_sites(sentence, article)]
    cues = {site: _cue(site, request.target) for site in sites}
    if request.command == "voice":
        return [_offer(cue, site, [str(request.to)], request) for site, cue in cues.items()]
    if request.command == "neutralize":
        return [_offer(cue, site, ["active"], request) for site, cue in cues.items() if cue.marked]
    if request.command == "detect":
        return [_offer(cue, site, ["active"], request) if cue.marked else cue for site, cue in cues.items()]
    return _offer_leading(cues, request)


def _cue(site: Site, target: Target | None) -> Cue:
    article = site.article
    book = article.book
    doer, undergoer = (article.actor_of(antecedent(word)) if word else None for word in (site.doer, site.undergoer))
    is_target = target is not None and target.includes(doer)
    if site.doer is None:
        side = "unnamed"
    else:
        side = "target" if is_target else "facing" if target and target.includes(undergoer) else "other"
    mark = markedness(site, is_target)
    rule = book.rules[mark or f"agency.form.{site.form}"]
    return Cue(
        operator="agency",
        rule=rule.id,
        span=site.span,
        message=rule.reason,
        actor=doer.name if doer else None,
        lean=rule.lean * _sign(site),
        bearing=book.settings["voice.bearing"][side],
        marked=mark is not None,
        priority=_priority(site, side, mark is not None),
        evidence=0.0 if site.doer is None and site.form == "agentless" else 1.0,
    )


def _sign(site: Site) -> int:
    return -1 if is_blameworthy(site.act, site.article.book) else 1


def _priority(site: Site, side: str, marked: bool) -> float:
    weights = site.article.book.settings["voice.priority"]
    score = weights.get(side, 0) + weights["marked"] * marked + weights["main_clause"] * (site.act.head is None)
    return score + weights["early"] / (1 + weights["fade"] * site.act.sentence.index)


def _offer_leading(cues: dict[Site, Cue], request: Request) -> list[Cue]:
    """A page of passives is no news story, so only a few clauses that lean each way get tellings."""
    if not cues:
        return []
    settings = next(iter(cues)).article.book.settings
    limits, least = settings["voice.clauses"], abs(settings["voice.bearing"]["facing"])
    restated = _restated(list(cues))
    offered: Counter[bool] = Counter()
    sentences = set()
    for site in sorted(cues, key=lambda site: -cues[site].priority):
        cue = cues[site]
        way, own = cue.lean_toward_target > 0, cue.bearing >= 1
        most = limits["target" if own or request.command == "frame" or not request.target else "other"]
        if site.doer is None or not (
            cue.marked or is_brief(site.article) or (abs(cue.bearing) >= least and is_at_stake(site.act, site.article))
        ):
            continue
        if cue.marked or (offered[way] < most and (site.act.sentence, way) not in sentences):
            cue = _offer(cue, site, _forms(site, request, own and (request.drop_agents or site in restated)), request)
            if not all(telling.refused for telling in cue.tellings):
                offered[way] += 1
                sentences.add((site.act.sentence, way))
            elif not own:
                continue
            cues[site] = cue
    return list(cues.values())


def is_brief(article: Article) -> bool:
    """A few sentences have no flow to break, and little else to turn. Under a headline, fewer make a story."""
    return len(article.body) <= article.book.settings["voice.clauses"]["headed" if article.headline else "brief"]


def _forms(site: Site, request: Request, may_drop: bool) -> list[str]:
    """Best first."""
    if site.form != "active":
        # A passive that is to go further back loses its agent; `invert` only ever turns it round.
        return ["active", *(["agentless"] if may_drop and site.form == "passive" else [])]
    deepest = request.command == "frame" and request.strength == "high" and request.drop_agents
    return [*(["nominal"] if may_drop and deepest else []), *(["agentless"] if may_drop else []), "passive"]


def _restated(sites: list[Site]) -> set[Site]:
    """The acts that the body has already told, with the same doer and all the same details."""
    first: dict[tuple[object, ...], set[str]] = {}
    restated = set()
    for site in sites:
        doer, act = site.article.actor_of(site.doer), site.act
        if not (doer and site.doer and site.undergoer) or act.sentence.in_headline:
            continue
        if site.clause.negation or act.head or any(auxiliary.tag == "MD" for auxiliary in site.clause.auxiliaries):
            continue
        own = set(site.doer.subtree())
        details = {token.lemma for token in act.subtree() if token.tag.startswith(_DETAIL_TAGS) and token not in own}
        told = first.setdefault((doer, act.lemma, site.undergoer.lemma), details)
        if told is not details and details <= told:
            restated.add(site)
    return restated


def _offer(cue: Cue, site: Site, forms: list[str], request: Request) -> Cue:
    return replace(cue, tellings=tuple(_telling(site, form, request) for form in forms if form in site.rungs))


def _telling(site: Site, form: str, request: Request) -> Telling:
    rules = site.article.book.rules
    lean = rules[f"agency.form.{form}"].lean * _sign(site)
    forms = (form, REVERSED, *([PLAIN] if form == "active" else []))
    drops = form in _DROPPING and site.doer is not None
    try:
        edits = site.rungs[form]()
        if request.command in ("invert", "frame") and site.form in ("active", "passive"):
            # `voice` converts whatever is right; the commands that slant an article must also not be noticed.
            site.layout.check("slanting")
            refuse_if(site.form == "active" and not reads_as_one_clause(site.layout), "stilted")
            if not is_brief(site.article):
                site.layout.check("running")
    except RefusalError as refusal:
        return Telling(forms, lean, rules[refusal.rule].reason, refused=True, rule=refusal.rule)
    rule = rules[f"agency.voice.to-{form}"]
    dropped = site.layout.doer.text if drops else None
    telling = Telling(forms, lean, rule.reason, tuple(edits), rule=rule.id, restructures=True, dropped_agent=dropped)
    if form == "active" and site.act.lemma in site.article.book.lists["voice.linking_participles"]:
        # The fact check reads "followed by" as one word of order, so the verb that takes its place is declared.
        verbs = tuple(piece.text for edit in edits for piece in edit.pieces if isinstance(piece, Form))
        return replace(telling, loses=(site.act.span,), writes=verbs)
    return telling
