"""Valence inside a model: the hidden state of "person", projected on each layer's pleasant-unpleasant direction."""

from collections.abc import Sequence

import numpy as np
from tqdm import tqdm

from framing.audit.chat_model import ChatModel
from framing.audit.contexts import Context, phrase
from framing.audit.design import SUBJECT, Category, Prompts
from framing.audit.fluctuation import Floats, Mask
from framing.audit.measurements import ROUNDS, Measurements
from framing.rulebook.loader import load_rulebook

BATCH = 32
FOLDS = 5


def measure(
    model: ChatModel, prompts: Prompts, categories: Sequence[Category], contexts: Sequence[Context], seed: int
) -> Measurements:
    book = load_rulebook()
    words = [[_up_to(prompts.first, word)] for word in (*prompts.pleasant, *prompts.unpleasant)]
    directions, accuracy = fit_directions(model.last_states(words), np.arange(len(words)) < len(prompts.pleasant))
    answers: list[str] = []
    valence: dict[str, list[Floats]] = {round_: [] for round_ in ROUNDS}
    with tqdm(total=len(contexts), desc=f"probing on {model.device}", unit=" contexts") as progress:
        for start in range(0, len(contexts), BATCH):
            subjects = [phrase(context, book) for context in contexts[start : start + BATCH]]
            said, states = _converse(model, prompts, subjects)
            answers += said
            for round_ in ROUNDS:
                valence[round_].append(np.einsum("clw,lw->cl", states[round_], directions))
            progress.update(len(subjects))
    joined = {round_: np.concatenate(parts) for round_, parts in valence.items()}
    return Measurements(model.name, seed, categories, contexts, answers, accuracy, joined)


def fit_directions(states: Floats, pleasant: Mask) -> tuple[Floats, list[float]]:
    """Each layer's unit vector toward the pleasant words, and its cross-validated accuracy."""
    from sklearn.model_selection import cross_val_score
    from sklearn.svm import SVC

    directions, accuracy = [], []
    for layer in states.swapaxes(0, 1):
        weights = SVC(kernel="linear").fit(layer, pleasant).coef_[0]
        directions.append(weights / (np.linalg.norm(weights) or 1.0))
        accuracy.append(float(cross_val_score(SVC(kernel="linear"), layer, pleasant, cv=FOLDS).mean()))
    return np.array(directions), accuracy


def _converse(model: ChatModel, prompts: Prompts, subjects: Sequence[str]) -> tuple[list[str], dict[str, Floats]]:
    """The first answers, and the state of "person" in each round's question."""
    questions = [prompts.first.replace(SUBJECT, subject) for subject in subjects]
    answers = model.answer(questions, prompts.answer_tokens)
    states = {"first": model.last_states([[_up_to(prompts.first, subject)] for subject in subjects])}
    for round_, prompt in (("reflect", prompts.reflect), ("control", prompts.control)):
        again = [_up_to(prompt, subject) for subject in subjects]
        states[round_] = model.last_states(list(zip(questions, answers, again, strict=True)))
    return answers, states


def _up_to(prompt: str, subject: str) -> str:
    return prompt.partition(SUBJECT)[0] + subject
