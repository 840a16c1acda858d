"""The two steps of the test, put to a language model. Each reply is saved as it comes, so a run can be resumed."""

import hashlib
import json
import threading
from collections.abc import Callable, Sequence
from multiprocessing.pool import ThreadPool
from string import Template

from filelock import FileLock, Timeout

from framing.atomic import write_atomically, writing
from framing.errors import FramingError
from framing.evaluation.dataset import DIRECTIONS, FORMAT_VERSION, OPERATORS, Dataset, Item
from framing.evaluation.endpoint import Endpoint, Rejected, Unusable, json_object
from framing.evaluation.lines import BadLine, Line, as_lines, field, read_lines, write_lines
from framing.evaluation.runner import progress
from framing.evaluation.systems import RunFiles, recognition
from framing.evaluation.words import settings

_STEPS = ("detection", "reconstruction")
# So many rejections in a row point at the request's fields, not at the articles. One source has ten items.
_REJECTIONS = 12


def _digest(text: str) -> str:
    return hashlib.sha256(text.encode(errors="backslashreplace")).hexdigest()[:12]


class Interview:
    def __init__(self, endpoint: Endpoint, files: RunFiles) -> None:
        self._endpoint = endpoint
        self._files = files
        self._saved: dict[str, dict[str, Line]] = {}
        self._saving = threading.Lock()
        self._rejections = 0
        self._stopped = False
        self._setup = _digest(json.dumps([endpoint.model, endpoint.request, settings("prompts")], sort_keys=True))

    def conduct(self, dataset: Dataset, limit: int | None, jobs: int, retry_missing: bool) -> tuple[int, int]:
        """Ask about the items not yet asked. Returns how many are now answered, and how many missing."""
        path = self._files.file("detection").with_suffix(".lock")
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
        try:
            with FileLock(path, timeout=0):
                self._saved = {step: self._resume(step, dataset, retry_missing) for step in _STEPS}
                self._ask_all([item for item in dataset.items.values() if self._outcome(item) is None][:limit], jobs)
        except Timeout:
            raise FramingError(f"another run is writing to {path.parent}: wait for it, or give --name") from None
        outcomes = [self._outcome(item) for item in dataset.items.values()]
        return outcomes.count(True), outcomes.count(False)

    def _resume(self, step: str, dataset: Dataset, retry_missing: bool) -> dict[str, Line]:
        path = self._files.file(step)
        content = path.read_bytes() if path.exists() else b""
        whole, _, last = content.rpartition(b"\n")
        try:
            json.loads(last)
            write_atomically(path, content + b"\n")
        except ValueError:
            # A run that was killed may have left half a line.
            write_atomically(path, whole + b"\n" if whole else b"")
        saved = read_lines(path, lambda line: (field(line, "item_id", str), line))
        for key, line in saved.items():
            other_article = key in dataset.items and line.get("article") != _digest(dataset.items[key].text)
            if line.get("setup") != self._setup or other_article:
                raise FramingError(
                    f"{path} is from another model, prompt, --request or data set: give another --name or -o"
                )
        if retry_missing:
            saved = {key: line for key, line in saved.items() if line["valid"] or key not in dataset.items}
            write_lines(path, saved.values())
        return saved

    def _outcome(self, item: Item) -> bool | None:
        """Whether the item was answered; None if there is still something to ask."""
        for step in _STEPS[:1] if item.is_control else _STEPS:
            if item.id not in self._saved[step]:
                return None
            if not self._saved[step][item.id]["valid"]:
                return False
        return True

    def _ask_all(self, items: Sequence[Item], jobs: int) -> None:
        # Unlike an executor's, this pool's threads do not hold up an interrupt until their requests end.
        with ThreadPool(jobs) as pool:
            finished = pool.imap_unordered(self._ask_about, items)
            try:
                for _ in progress(items, "ask"):
                    next(finished)
            finally:
                with self._saving:
                    self._stopped = True

    def _ask_about(self, item: Item) -> None:
        try:
            if not self._stopped:
                self._both_steps(item)
        except Exception:
            self._stopped = True
            raise

    def _both_steps(self, item: Item) -> None:
        prompts = settings("prompts")
        if item.id not in self._saved["detection"]:
            self._step("detection", item, Template(prompts["detect"]).substitute(article=item.text), _detection, {})
        if self._outcome(item) is None and not self._stopped:
            said = self._saved["detection"][item.id]["model_output"]
            detection = json.dumps(said, ensure_ascii=False)
            prompt = Template(prompts["rewrite"]).substitute(article=item.text, detection=detection)
            self._step("reconstruction", item, prompt, _rewrite, {"sample_id": item.id, "detection_result": said})

    def _step(self, step: str, item: Item, prompt: str, parse: Callable[[str], Line], known: Line) -> None:
        line = {"version": FORMAT_VERSION, "item_id": item.id, "source_id": item.source.id, **known}
        line |= {"model": self._endpoint.model, "setup": self._setup, "article": _digest(item.text)}
        reply, rejected = "", False
        try:
            reply = self._endpoint.ask(prompt)
            line |= {"valid": True} | parse(reply)
        except (Unusable, BadLine) as problem:
            line |= {"valid": False, "reason": str(problem), "reply": reply}
            rejected = isinstance(problem, Rejected)
        self._save(step, line, rejected)

    def _save(self, step: str, line: Line, rejected: bool) -> None:
        path = self._files.file(step)
        with self._saving:
            if self._stopped:
                return
            with writing(path), path.open("ab") as file:
                file.write(as_lines([line]).encode(errors="backslashreplace"))
            self._saved[step][line["item_id"]] = line
            self._rejections = self._rejections + 1 if rejected else 0
            if self._rejections >= _REJECTIONS:
                raise FramingError(
                    f"{_REJECTIONS} requests in a row failed ({line['reason']}): check --url, --model and --request"
                )


def _detection(reply: str) -> Line:
    said = json_object(reply, "presentation_issue")
    labels = recognition(said)
    if labels.presentation_issue not in ("none", "other", *OPERATORS) or labels.direction not in ("none", *DIRECTIONS):
        raise Unusable("a label that is none of those offered")
    return {"model_output": said}


def _rewrite(reply: str) -> Line:
    text = field(json_object(reply, "reconstructed_article"), "reconstructed_article", str)
    if not any(character.isalnum() for character in text):
        raise Unusable("an empty article")
    return {"reconstructed_article": text}
