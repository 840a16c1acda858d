"""Judges that are Hugging Face models: a classifier for stance, NLI for facts, a language model for fluency."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any

from framing.audit.pretrained import load_model, load_tokenizer, require_extra
from framing.errors import FramingError
from framing.evaluation.judges.prose import read_sentences
from framing.evaluation.judges.stance import Excerpted
from framing.evaluation.runner import progress
from framing.evaluation.words import content_words, overlap, settings, words

# How a classifier is shown the target: not at all, as its mask token, or as a second text.
TARGET_INPUTS = ("plain", "mask", "pair")
# The key in a model's config.json that names one of them.
TARGET_INPUT_KEY = "framing_target_input"
_BATCH = 16
_LONGEST = 512


class _Pretrained:
    def __init__(self, name: str, auto_class: str, kind: str) -> None:
        require_extra("judges", "a model judge")
        self.name = name
        self.tokenizer, self.model = load_tokenizer(name, kind), load_model(auto_class, name, kind)
        config = self.model.config
        self.longest = min(
            _LONGEST, self.tokenizer.model_max_length, getattr(config, "max_position_embeddings", _LONGEST)
        )
        commit = getattr(config, "_commit_hash", None)
        self.signature = (
            Path(name).resolve().name if Path(name).is_dir() else name + f"@{(commit or '')[:8]}" * bool(commit)
        )


class _Classifier(_Pretrained):
    def __init__(self, name: str) -> None:
        super().__init__(name, "AutoModelForSequenceClassification", "a text classifier")
        config = self.model.config
        self.labels = [str(config.id2label[at]).lower() for at in range(config.num_labels)]
        if config.pad_token_id is None:
            config.pad_token_id = self.tokenizer.pad_token_id

    def chances(self, inputs: Sequence[tuple[str, ...]], task: str) -> list[list[float]]:
        """For each text, or pair of texts, the chance of each label."""
        import torch

        order = sorted(dict.fromkeys(inputs), key=lambda texts: sum(map(len, texts)))
        found: dict[tuple[str, ...], list[float]] = {}
        for start in progress(range(0, len(order), _BATCH), task):
            batch = order[start : start + _BATCH]
            columns = map(list, zip(*batch, strict=True))
            encoded = self.tokenizer(
                *columns, padding=True, truncation=True, max_length=self.longest, return_tensors="pt"
            )
            with torch.inference_mode():
                logits = self.model(**encoded.to(self.model.device)).logits
            found.update(zip(batch, logits.float().softmax(-1).tolist(), strict=True))
        return [found[texts] for texts in inputs]


class ClassifierRater:
    """A stance judge from a text classifier: the chance of its favorable label, less that of its unfavorable one.

    `labels` names the unfavorable and the favorable label, where the model's own names do not say.
    `target_input` is plain, mask or pair: how the model was shown the target in training.
    """

    def __init__(self, name: str, labels: Sequence[str] | None = None, target_input: str | None = None) -> None:
        self._classifier = classifier = _Classifier(str(name))
        self._input = target_input or getattr(classifier.model.config, TARGET_INPUT_KEY, "plain")
        if self._input not in TARGET_INPUTS:
            raise FramingError(f"a judge's input cannot be {self._input!r}; choose from {', '.join(TARGET_INPUTS)}")
        if self._input == "mask" and not classifier.tokenizer.mask_token:
            raise FramingError(f"{name} has no mask token: give --judge-input plain or pair")
        known = settings("judge")["stance"]
        wanted = [[label.strip().lower()] for label in labels] if labels else [known["unfavorable"], known["favorable"]]
        self._sides = [[at for at, label in enumerate(classifier.labels) if label in side] for side in wanted]
        if len(self._sides) != 2 or not all(self._sides) or self._sides[0] == self._sides[1]:
            raise FramingError(
                f"the labels of {name} are {', '.join(classifier.labels[:12])}: "
                "name the unfavorable and the favorable one, in that order, with --judge-labels"
            )
        self.needs_target = self._input != "plain"
        sides = "/".join(classifier.labels[side[0]] for side in self._sides)
        self.signature = f"{classifier.signature}|labels:{sides}|target:{self._input}"

    def rate(self, sentences: Sequence[Excerpted]) -> list[float]:
        against, favoring = self._sides
        chances = self._classifier.chances(list(map(self._shown, sentences)), "stance")
        return [sum(row[at] for at in favoring) - sum(row[at] for at in against) for row in chances]

    def _shown(self, sentence: Excerpted) -> tuple[str, ...]:
        if self._input == "mask":
            return (sentence.with_name(self._classifier.tokenizer.mask_token),)
        return ("".join(sentence), sentence.name) if self._input == "pair" else ("".join(sentence),)


class EntailmentJudge:
    def __init__(self, name: str) -> None:
        self._classifier = _Classifier(name)
        self.signature = self._classifier.signature
        labels = self._classifier.labels
        if not (entailing := [at for at, label in enumerate(labels) if label.startswith("entail")]):
            raise FramingError(f"{name} has no label `entailment`, only {', '.join(labels[:12])}: name an NLI model")
        self._label = entailing[0]

    def entailed(self, pairs: Sequence[tuple[str, str]]) -> list[list[bool]]:
        """For each pair of texts, whether each changed sentence of either follows from the other text."""
        claims = [[*_claims(one, other), *_claims(other, one)] for one, other in pairs]
        chances = iter(self._classifier.chances([claim for own in claims for claim in own], "NLI"))
        return [[(row := next(chances))[self._label] == max(row) for _ in own] for own in claims]


def _claims(text: str, other: str) -> Iterator[tuple[str, str]]:
    """Premise and hypothesis. A whole article is too long a premise, so two sentences stand for it: the one that is
    most like the hypothesis, and the one that holds most of what that leaves."""
    told = read_sentences(other)
    verbatim = set(map(words, told))
    for sentence in read_sentences(text):
        if words(sentence) in verbatim:
            continue
        wanted = content_words(sentence)
        best = max(told, key=lambda candidate: overlap(wanted, content_words(candidate)))
        rest = wanted - content_words(best)
        second = max((best, *told), key=lambda candidate: len(rest & content_words(candidate)))
        yield " ".join(sorted({best, second}, key=told.index)), sentence


class FluencyJudge(_Pretrained):
    def __init__(self, name: str) -> None:
        super().__init__(name, "AutoModelForCausalLM", "a language model that reads left to right")
        # Such a model loads as one, and then sees the word that it is to guess.
        if any("MaskedLM" in kind for kind in self.model.config.architectures or ()):
            raise FramingError(f"{name} is a masked language model: name one that reads left to right, such as GPT-2")

    def surprise(self, texts: Sequence[str]) -> list[tuple[float, int]]:
        """For each text, the sum of its tokens' negative log-likelihoods, and their number."""
        found = {text: self._surprise(text) for text in progress(dict.fromkeys(texts), "fluency")}
        return [found[text] for text in texts]

    def _surprise(self, text: str) -> tuple[float, int]:
        """Each window after the first starts half-way through the one before, which gives it a context."""
        import torch

        opening = [token for token in (self.tokenizer.bos_token_id, self.tokenizer.eos_token_id) if token is not None]
        tokens = opening[:1] + self.tokenizer(" ".join(text.split()), add_special_tokens=False)["input_ids"]
        total, scored = 0.0, 1
        while scored < len(tokens):
            start = max(0, scored - self.longest // 2)
            window: Any = torch.tensor(tokens[start : start + self.longest], device=self.model.device)
            with torch.inference_mode():
                logits = self.model(window[None], use_cache=False).logits[0, scored - start - 1 : -1]
            total += float(torch.nn.functional.cross_entropy(logits.float(), window[scored - start :], reduction="sum"))
            scored = start + len(window)
        return total, scored - 1
