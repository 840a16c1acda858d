"""The judges that are models, and the script that trains one, on tiny models that are built here."""

import math
import runpy
from pathlib import Path

import pytest

from framing import FramingError
from framing.evaluation import ClassifierRater, score_pairs, score_reversal

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")

WORDS = ["[PAD]", "[UNK]", "[MASK]", "<s>", "Ann", "Bo", "won", "lost", "left", "."]


def save(folder, model):
    from tokenizers import Tokenizer, models, pre_tokenizers

    inner = Tokenizer(models.WordLevel({word: at for at, word in enumerate(WORDS)}, "[UNK]"))
    inner.pre_tokenizer = pre_tokenizers.Whitespace()
    special = dict(zip(("pad_token", "unk_token", "mask_token", "bos_token"), WORDS, strict=False))
    transformers.PreTrainedTokenizerFast(tokenizer_object=inner, **special).save_pretrained(folder)
    model.save_pretrained(folder)
    return str(folder)


def encoder(**more):
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 16, "num_hidden_layers": 1, "num_attention_heads": 2}
    return transformers.BertConfig(vocab_size=len(WORDS), initializer_range=0.2, **sizes, **more)


def classifier(folder, **chances):
    """It gives these chances to its labels, whatever it reads."""
    model = transformers.BertForSequenceClassification(encoder(id2label=dict(enumerate(chances))))
    model.classifier.weight.data.zero_()
    model.classifier.bias.data = torch.tensor(list(chances.values())).log()
    return save(folder, model)


def test_a_judge_is_trained_and_then_sees_a_reversal(bench, capsys):
    base = save("base", transformers.BertModel(encoder()))
    lines = [
        {"sentence_normalized": f"Ann {verb}.", "targets": [{"from": 0, "to": 3, "mention": "Ann", "polarity": label}]}
        for verb, label in (("lost", 2.0), ("left", 4.0), ("won", 6.0))
    ]
    train = runpy.run_path(str(Path(__file__).parents[2] / "benchmarks/train_judge.py"))["main"]
    train([str(bench.write("train.jsonl", lines * 10)), "judge", "--base", base, "--epochs", "60", "--rate", "0.02"])
    assert "trained on 30 targets" in capsys.readouterr().out
    bench.write("own.jsonl", [{"source": "Bo won.", "mine": "Bo lost."}])
    common = ["reversal", "own.jsonl", "mine", "--judge", "judge", "--command", "none"]
    report = bench.json(*common, "--target", "Bo")
    assert report["systems"]["mine"]["shift"] > 1.5 and report["signatures"]["judge"].endswith("target:mask")
    assert bench(*common) == 2 and "give --target-field" in bench.err


def test_any_classifier_judges_once_its_labels_are_named(tmp_path):
    name = classifier(tmp_path, cold=0.7, mild=0.2, warm=0.1)
    with pytest.raises(FramingError, match="are cold, mild, warm: name the unfavorable"):
        ClassifierRater(name)
    card = score_reversal(["Ann won."], judge=ClassifierRater(name, ["cold", "warm"]), command=None)
    assert card.item_records()[0]["stance_before"] == pytest.approx(-0.6)


def test_entailment_is_asked_both_ways_of_changed_sentences_only(tmp_path):
    def counts(name):
        systems = {"mine": ["Ann won. Bo left."]}
        card = score_pairs(["Ann won. Bo lost."], systems, nli=name, command=None)
        return card["unchanged"]["nli"], card["mine"]["nli"], card["mine"]["counts"]["nli_sentences"]

    assert counts(classifier(tmp_path / "yes", neutral=0.4, entailment=0.6)) == (1, 1, [2, 2])
    assert counts(classifier(tmp_path / "no", neutral=0.6, entailment=0.4)) == (1, 0, [0, 2])
    with pytest.raises(FramingError, match="name an NLI model"):
        counts(classifier(tmp_path / "other", good=0.5, bad=0.5))


def test_perplexity_is_the_models_own_and_covers_a_text_longer_than_its_window(tmp_path):
    config = transformers.GPT2Config(vocab_size=len(WORDS), n_positions=8, n_embd=8, n_layer=1, n_head=1)
    model, tokens = transformers.GPT2LMHeadModel(config).eval(), torch.tensor([[3, 4, 6, 9]])
    card = score_pairs(["Ann won."], fluency=save(tmp_path / "random", model), command=None)
    assert card["unchanged"]["perplexity"] == pytest.approx(math.exp(model(tokens, labels=tokens).loss.item()))
    model.lm_head.weight.data.zero_()
    card = score_pairs(["Ann won. " * 9], fluency=save(tmp_path / "even", model), command=None)
    assert card["unchanged"]["perplexity"] == pytest.approx(len(WORDS))


def test_a_model_without_a_trained_head_is_refused(tmp_path):
    with pytest.raises(FramingError, match="is not a text classifier"):
        ClassifierRater(save(tmp_path, transformers.BertModel(encoder())))
