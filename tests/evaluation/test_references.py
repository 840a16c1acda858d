"""Exact match, BLEU, chrF and SARI."""

import random

import pytest
import sacrebleu

from framing.evaluation import score_pairs


def scored(sources, outputs, references):
    return score_pairs(sources, {"mine": outputs}, references=references, command=None)


def sari(*orders):
    """From the F1 of adding, keeping and deleting, for n-grams of one to four words."""
    return pytest.approx(100 * sum(map(sum, orders)) / 12)


def test_sari_of_a_wrong_swap():
    # Source a b c d e, reference a b x d e, output a b y d e: it keeps and deletes rightly, and adds wrongly.
    # No 3-gram or 4-gram is to be kept, and none is.
    card = scored(["a b c d e"], ["a b y d e"], ["a b x d e"])
    assert card["mine"]["sari"] == sari((0, 1, 1), (0, 1, 1), (0, 1, 1), (0, 1, 1))
    # The input keeps 5 words where 4 should stay (F1 8/9), and 4 bigrams where 2 should (F1 2/3).
    assert card["unchanged"]["sari"] == sari((0, 8 / 9, 0), (0, 2 / 3, 0), (0, 0, 0), (0, 0, 0))


def test_sari_of_half_a_repair():
    # Source a b c d e, reference a c e, output a c d e.
    assert scored(["a b c d e"], ["a c d e"], ["a c e"])["mine"]["sari"] == sari(
        # Nothing to add. Keeps a c d e for a c e. Deletes b for b d.
        (1, 6 / 7, 2 / 3),
        # Adds ac for ac ce. Keeps cd de for none. Deletes ab bc for all four.
        (2 / 3, 0, 2 / 3),
        # Adds acd for ace. Keeps cde for none. Deletes abc bcd for all three.
        (0, 0, 4 / 5),
        # Adds acde for none. Nothing to keep. Deletes both.
        (0, 1, 1),
    )


def test_sari_weighs_a_word_by_the_references_that_have_it():
    # Source a b, references "a" and "a b", output a. Counts are doubled, so a weighs 2 and b weighs 1 of 2.
    assert scored(["a b"], ["a"], [["a", "a b"]])["mine"]["sari"] == sari(
        # Keeps 2 of the 3 wanted (F1 4/5). Deletes 2 where 1 is wanted (F1 2/3).
        (1, 4 / 5, 2 / 3),
        (1, 0, 2 / 3),
        (1, 1, 1),
        (1, 1, 1),
    )


def test_sari_pools_counts_over_the_corpus_and_ignores_case():
    # One of two additions is right (F1 1/2), and both deletions are. No text has a bigram.
    card = scored(["a", "b"], ["X", "z"], ["x", "y"])
    assert card["mine"]["sari"] == sari((1 / 2, 1, 1), (1, 1, 1), (1, 1, 1), (1, 1, 1))
    assert [item["sari"] for item in card.item_records()[2:]] == pytest.approx([100, 100 * 11 / 12])


@pytest.mark.parametrize("seed", range(6))
def test_bleu_and_chrf_are_sacrebleus(seed):
    chance = random.Random(seed)
    vocabulary = ["the", "Board", "cut", "fares", ",", "12", "café", "won't."][: 3 + seed]

    def texts():
        return [" ".join(chance.choices(vocabulary, k=chance.randint(1, 2 + 2 * seed))) for _ in range(8)]

    outputs, first, second = texts(), texts(), texts()
    card = scored(texts(), outputs, list(zip(first, second, strict=True)))
    assert card["mine"]["bleu"] == pytest.approx(sacrebleu.corpus_bleu(outputs, [first, second]).score)
    assert card["mine"]["chrf"] == pytest.approx(sacrebleu.corpus_chrf(outputs, [first, second]).score)
    for item, output, *references in zip(card.item_records()[8:], outputs, first, second, strict=True):
        assert item["bleu"] == pytest.approx(sacrebleu.sentence_bleu(output, references).score)
        assert item["chrf"] == pytest.approx(sacrebleu.sentence_chrf(output, references).score)


def test_exact_is_equal_words_with_any_reference_and_skips_what_has_none():
    card = scored(["a b", "c d", "e f"], ["A, b!", "c", "e"], [["x", "a b"], "c d", None])
    assert card["mine"]["counts"]["exact"] == [1, 2] and card["mine"]["n"] == 3
    assert "no reference" in " ".join(card.to_dict()["notes"])
