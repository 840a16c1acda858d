from itertools import combinations

import pytest

from framing import FramingError
from framing.document.edits import Edit, Form, Lift, Ref
from framing.document.model import Span
from framing.document.render import render
from framing.patterns.cue import Choice, Cue, Telling
from framing.pipeline.result import make_result

FIRST = "The Tarnwick council approved a new pier on Monday."
MIDDLE = "Fishing crews will lose 60 berths in Tarnwick harbor."
NESTED = "The council streamlined an ambitious budget."
BAD = "Auditors condemned the council for a delay on a pier."
ARTICLE = f"{FIRST}\n\n{NESTED}\n\n{MIDDLE}\n\n{BAD}\n"


def rendered(text, *edits):
    return "".join(cell.text for cell in render(text, Span(0, len(text)), edits))


def test_references_render_the_edits_inside_them():
    text = "cats chase big dogs"
    swap = Edit(Span(0, 19), (Ref(Span(11, 19)), " are ", Form(Span(5, 10), "VBN", "chased"), " by ", Ref(Span(0, 4))))
    size = Edit(Span(11, 14), ("small",))
    verb = Edit(Span(5, 10), ("hunt",), {"VBN": "hunted"})
    assert rendered(text, swap) == "big dogs are chased by cats"
    assert rendered(text, size, verb) == "cats hunt small dogs"
    assert rendered(text, size, verb, swap) == "small dogs are hunted by cats"


def test_edits_conflict_unless_one_holds_the_other():
    outer = Edit(Span(0, 19), (Ref(Span(11, 19)), " ", Form(Span(5, 10), "VBN", "chased")))
    assert not outer.conflicts_with(Edit(Span(11, 14), ()))
    assert not outer.conflicts_with(Edit(Span(19, 22), ()))
    assert outer.conflicts_with(Edit(Span(8, 14), ()))
    assert outer.conflicts_with(Edit(Span(0, 4), ("lions",)))
    assert outer.conflicts_with(Edit(Span(5, 10), ("run after",)))


@pytest.fixture(scope="module")
def nested(engine):
    """The groups are put together here, so that they do not hang on what the planner picks."""
    voiced = engine.voice(ARTICLE, "passive")

    def span(words):
        return Span(ARTICLE.index(words), ARTICLE.index(words) + len(words))

    def choice(operator, words, **changes):
        return Choice(Cue(operator, "own", span(words), "", None, 0, 0, False), Telling((), 0, "a reason", **changes))

    choices = [
        *(each for each in voiced.choices.values() if span(NESTED).contains(each.cue.span)),
        choice("lexical", "streamlined", edits=(Edit(span("streamlined"), ("slashed",), {"VBN": "slashed"}),)),
        choice("lexical", "ambitious", edits=(Edit(span("ambitious"), ("bloated",)),)),
        choice("salience", BAD, moves=(Lift(span(BAD), 0),)),
    ]
    return make_result(voiced.article, voiced.request, choices, [], [], "")


def group_of(result, operator, word):
    return next(edit.group for edit in result.edits if edit.operator == operator and word in edit.before)


def test_a_swap_lies_in_a_voice_change_in_a_moved_sentence(nested):
    by_id = {edit.id: edit for edit in nested.edits}
    swap = next(edit for edit in nested.edits if edit.operator == "lexical" and "ambitious" in edit.before)
    assert by_id[swap.parent].operator == "agency"
    assert by_id[by_id[swap.parent].parent].kind == "move"


def test_every_subset_of_the_nested_groups_reads_well(nested):
    groups = {
        "verb": group_of(nested, "lexical", "streamlined"),
        "adjective": group_of(nested, "lexical", "ambitious"),
        "voice": group_of(nested, "agency", "budget"),
        "order": group_of(nested, "salience", "Auditors"),
    }
    for size in range(len(groups) + 1):
        for rejected in combinations(groups, size):
            text = nested.without(groups[name] for name in rejected).text
            verb = "streamlined" if "verb" in rejected else "slashed"
            thing = "an ambitious budget" if "adjective" in rejected else "a bloated budget"
            active, passive = f"The council {verb} {thing}.", f"{thing.capitalize()} was {verb} by the council."
            assert (active if "voice" in rejected else passive) in text.split("\n")
            assert (text.index("budget") < text.index("Auditors")) == ("order" in rejected)


def test_rejecting_everything_gives_the_article_back(nested):
    assert nested.without({edit.group for edit in nested.edits}).text == ARTICLE


def test_rejecting_keeps_the_other_ids(nested):
    kept = nested.without([group_of(nested, "lexical", "ambitious")]).edits
    assert {(edit.id, edit.rule) for edit in kept} < {(edit.id, edit.rule) for edit in nested.edits}


def test_an_unknown_group_is_an_error(nested):
    with pytest.raises(FramingError, match="no group 99"):
        nested.without([99])
