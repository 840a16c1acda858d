"""What `bench ask` asks: the articles, the steps of each task, and how a reply is read."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from string import Template
from typing import NamedTuple

from framing.evaluation.dataset import DIRECTIONS, OPERATORS, Dataset
from framing.evaluation.endpoint import Unusable, json_object
from framing.evaluation.lines import Line, field
from framing.evaluation.pairs.passages import Passage
from framing.evaluation.systems import RunFiles, recognition
from framing.evaluation.words import settings


class Question(NamedTuple):
    id: str
    text: str
    source_id: str | None = None
    # A control is put to the first step only.
    is_control: bool = False
    target: str | None = None
    direction: str | None = None


class Prompting(NamedTuple):
    """One step: its name in prompts.yaml, the file of its replies, and how they are read."""

    prompt: str
    path: Path
    parse: Callable[[str], Line]

    def worded(self, question: Question, earlier: Line) -> str:
        asides = settings("prompts")["asides"]
        known = {"target": question.target or asides["no_target"], "direction": question.direction}
        goal = Template(asides["to_side" if question.direction else "to_opposite"]).substitute(known)
        detection = json.dumps(earlier.get("model_output"), ensure_ascii=False)
        return Template(settings("prompts")[self.prompt]).substitute(
            article=question.text, goal=goal, detection=detection
        )


def on_benchmark(dataset: Dataset, task: str, files: RunFiles) -> tuple[list[Prompting], list[Question]]:
    """Like the engine, the model sees the article and nothing else."""
    questions = [Question(item.id, item.text, item.source.id, item.is_control) for item in dataset.items.values()]
    if task == "invert":
        step = Prompting("invert", files.file("inversion"), partial(_article, "article", "inverted_article"))
        return [step], [question for question in questions if not question.is_control]
    rewrite = partial(_article, "reconstructed_article", "reconstructed_article")
    steps = [Prompting("detect", files.file("detection"), _detection)]
    return [*steps, Prompting("rewrite", files.file("reconstruction"), rewrite)], questions


def on_passages(passages: Sequence[Passage], task: str, path: Path) -> tuple[list[Prompting], list[Question]]:
    questions = [Question(one.id, one.text, target=one.target, direction=one.direction) for one in passages]
    return [Prompting(task, path, partial(_article, "article", "output"))], questions


def _detection(reply: str) -> Line:
    said = json_object(reply, "presentation_issue")
    labels = recognition(said)
    if labels.presentation_issue not in ("none", "other", *OPERATORS) or labels.direction not in ("none", *DIRECTIONS):
        raise Unusable("a label that is none of those offered")
    return {"model_output": said}


def _article(asked_key: str, saved_key: str, reply: str) -> Line:
    text = field(json_object(reply, asked_key), asked_key, str)
    if not any(character.isalnum() for character in text):
        raise Unusable("an empty article")
    return {saved_key: text}
