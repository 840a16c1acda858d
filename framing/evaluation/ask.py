"""A task put to a language model. Each reply is saved as it comes, so a run can be resumed."""

import hashlib
import json
import threading
from collections import Counter
from collections.abc import Sequence
from multiprocessing.pool import ThreadPool
from typing import NamedTuple

from filelock import FileLock, Timeout

from framing.atomic import write_atomically, writing
from framing.errors import FramingError
from framing.evaluation.dataset import FORMAT_VERSION
from framing.evaluation.endpoint import Endpoint, Rejected, Unusable
from framing.evaluation.lines import BadLine, Line, as_lines, field, is_invalid, read_lines, write_lines
from framing.evaluation.questions import Prompting, Question
from framing.evaluation.runner import progress
from framing.evaluation.words import settings

# So many rejections in a row point at the request's fields, not at the articles. One source has ten items.
_REJECTIONS = 12


class Standing(NamedTuple):
    answered: int
    missing: int
    # Why they are missing.
    causes: Counter[str]
    # Whether every request of this run failed, or every request of some step so far.
    all_failed: bool


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


def _article_digest(question: Question) -> str:
    return _digest("\n".join(filter(None, [question.text, question.target, question.direction])))


class Interview:
    def __init__(self, endpoint: Endpoint, steps: Sequence[Prompting], questions: Sequence[Question]) -> None:
        self._endpoint = endpoint
        self._steps = steps
        self._questions = {question.id: question for question in questions}
        self._saved: dict[str, dict[str, Line]] = {}
        self._saving = threading.Lock()
        self._rejections = 0
        self._replies: Counter[bool] = Counter()
        self._stopped = False

    def conduct(self, limit: int | None, jobs: int, retry_missing: bool) -> Standing:
        """Ask the questions not yet asked."""
        path = self._steps[0].path.with_suffix(".lock")
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(path, timeout=0):
                self._resume(retry_missing)
                self._ask_all([one for one in self._questions.values() if self._outcome(one) is None][:limit], jobs)
        except Timeout:
            raise FramingError(f"another run is writing to {path.parent}: wait for it, or give --name") from None
        outcomes = [self._outcome(question) for question in self._questions.values()]
        by_step = [[line for key, line in saved.items() if key in self._questions] for saved in self._saved.values()]
        causes = Counter(str(line.get("reason")) for lines in by_step for line in lines if is_invalid(line))
        all_failed = set(self._replies) == {False} or any(lines and all(map(is_invalid, lines)) for lines in by_step)
        return Standing(outcomes.count(True), outcomes.count(False), causes, all_failed)

    def _setup(self, changes: Line) -> str:
        prompts = [settings("prompts")[step.prompt] for step in self._steps]
        parts = [self._endpoint.model, self._endpoint.request(changes), prompts, settings("prompts")["asides"]]
        return _digest(json.dumps(parts, sort_keys=True))

    def _is_ours(self, line: Line) -> bool:
        question = self._questions.get(line["item_id"])
        same_article = question is None or line.get("article") == _article_digest(question)
        return same_article and line.get("setup") == self._setup(line.get("changed_fields") or {})

    def _resume(self, retry_missing: bool) -> None:
        """Only answers bind a run to its set-up. Failures are asked again if that has changed, or if nothing worked."""
        found = {step: self._read(step) for step in self._steps}
        answers = [(step, line) for step, saved in found.items() for line in saved.values() if not is_invalid(line)]
        for step, line in answers:
            if not self._is_ours(line):
                raise FramingError(
                    f"{step.path} is from another model, prompt, --request or data set: give another --name or -o"
                )
        self._endpoint.adopt({key: new for _, line in answers for key, new in line.get("changed_fields", {}).items()})
        for step, saved in found.items():
            self._saved[step.prompt] = kept = {
                key: line
                for key, line in saved.items()
                if not is_invalid(line)
                or (answers and self._is_ours(line) and not (retry_missing and key in self._questions))
            }
            write_lines(step.path, kept.values())

    def _read(self, step: Prompting) -> dict[str, Line]:
        def parse(line: Line) -> tuple[str, Line]:
            field(line, "changed_fields", dict, {})
            return field(line, "item_id", str), line

        content = step.path.read_bytes() if step.path.exists() else b""
        whole, _, last = content.rpartition(b"\n")
        try:
            json.loads(last)
        except ValueError:
            # A run that was killed may have left half a line.
            write_atomically(step.path, whole + b"\n" if whole else b"")
        return read_lines(step.path, parse)

    def _steps_of(self, question: Question) -> Sequence[Prompting]:
        return self._steps[:1] if question.is_control else self._steps

    def _outcome(self, question: Question) -> bool | None:
        """Whether it was answered; None if there is still something to ask."""
        for step in self._steps_of(question):
            if question.id not in self._saved[step.prompt]:
                return None
            if is_invalid(self._saved[step.prompt][question.id]):
                return False
        return True

    def _ask_all(self, questions: Sequence[Question], jobs: int) -> None:
        # Unlike an executor's, this pool's threads do not hold up an interrupt until their requests end.
        with ThreadPool(jobs) as pool:
            finished = pool.imap_unordered(self._ask, questions)
            try:
                for _ in progress(questions, "ask"):
                    next(finished)
            finally:
                with self._saving:
                    self._stopped = True

    def _ask(self, question: Question) -> None:
        earlier: Line = {}
        try:
            for step in self._steps_of(question):
                if question.id not in self._saved[step.prompt] and not self._stopped:
                    self._take_step(step, question, earlier)
                if is_invalid(earlier := self._saved[step.prompt].get(question.id, {})):
                    return
        except Exception:
            self._stopped = True
            raise

    def _take_step(self, step: Prompting, question: Question, earlier: Line) -> None:
        line: Line = {"version": FORMAT_VERSION, "item_id": question.id}
        line |= {"source_id": question.source_id} if question.source_id else {}
        line |= {"sample_id": question.id, "detection_result": earlier["model_output"]} if earlier else {}
        reply, rejected, changes = "", False, self._endpoint.changes
        try:
            answer, changes = self._endpoint.ask(step.worded(question, earlier))
            reply = self._endpoint.text_of(answer)
            outcome = {"valid": True} | step.parse(reply)
        except (Unusable, BadLine) as problem:
            outcome = {"valid": False, "reason": str(problem), "reply": reply}
            rejected = isinstance(problem, Rejected)
        line |= {"model": self._endpoint.model, "setup": self._setup(changes), "article": _article_digest(question)}
        self._save(step, line | ({"changed_fields": changes} if changes else {}) | outcome, rejected)

    def _save(self, step: Prompting, line: Line, rejected: bool) -> None:
        with self._saving:
            if self._stopped:
                return
            with writing(step.path), step.path.open("ab") as file:
                file.write(as_lines([line]).encode(errors="backslashreplace"))
            self._saved[step.prompt][line["item_id"]] = line
            self._replies[line["valid"]] += 1
            self._rejections = self._rejections + 1 if rejected else 0
            if self._rejections >= _REJECTIONS:
                raise FramingError(
                    f"{_REJECTIONS} requests in a row failed ({line['reason']}): check --url, --model and --request"
                )
