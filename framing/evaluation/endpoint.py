"""An OpenAI-compatible endpoint, through the official client."""

import json
import re
import threading
import time
from collections.abc import Callable
from typing import Any

from framing.errors import FramingError
from framing.evaluation.lines import Line
from framing.evaluation.words import settings

# The client waits as long as Retry-After asks, and otherwise backs off by itself.
RETRIES = 6
# A status that may be about one article, such as one that is too long or that a filter stops.
_ABOUT_THE_REQUEST = (400, 413, 422)
_REMEDIES = {401: "check the key", 403: "check the key", 404: "check --url and --model", 429: "wait, or lower --rpm"}


class Unusable(Exception):
    """A refusal, or a reply that cannot be parsed."""


class Rejected(Unusable):
    """The endpoint would not take the request. `blamed` is the field that it names as the cause, if it names one."""

    def __init__(self, cause: str, blamed: str | None = None) -> None:
        super().__init__(cause)
        self.blamed = blamed


class Endpoint:
    def __init__(
        self, url: str, model: str, key: str, request: Line, per_minute: int | None, tell: Callable[[str], None]
    ) -> None:
        try:
            import openai
        except ImportError as error:
            raise FramingError(
                '`bench ask` needs openai: run pip install ".[ask]" in a clone of the project'
            ) from error
        self.model = model
        self._request = {k: v for k, v in (settings("prompts")["request"] | request).items() if v is not None}
        # The fields that the endpoint would not take, each with the name that it does take, or None.
        self.changes: Line = {}
        self._changing = threading.Lock()
        self._tell = tell
        self._key = key
        # The client insists on a key, and a local server ignores it.
        self._client = openai.OpenAI(base_url=url, api_key=key or "none", max_retries=RETRIES)
        self._gap = 60 / per_minute if per_minute else 0.0
        self._next_start = 0.0
        self._turn = threading.Lock()

    def request(self, changes: Line) -> Line:
        """The fields to send beside the model and the prompt."""
        return {new: value for name, value in self._request.items() if (new := changes.get(name, name))}

    def adopt(self, changes: Line) -> None:
        """Make these changes in every request from now on, and say so."""
        with self._changing:
            for name in self._request:
                if name in changes and name not in self.changes:
                    fate = (
                        f"sent as `{changes[name]}`" if changes[name] else "dropped, and the model's own setting holds"
                    )
                    self._tell(f"the endpoint rejects `{name}`, so it is {fate}")
                    self.changes = self.changes | {name: changes[name]}

    def ask(self, prompt: str) -> tuple[str, Line]:
        """The endpoint's answer, and the changes that it took. A change lasts only if the request then goes through."""
        changes = self.changes
        while True:
            try:
                answer = self._complete(prompt, self.request(changes))
            except Rejected as rejection:
                if rejection.blamed is None:
                    raise
                changes = self._without(rejection.blamed, changes, str(rejection))
            else:
                self.adopt(changes)
                return answer, changes

    def _without(self, blamed: str, changes: Line, cause: str) -> Line:
        prompts = settings("prompts")
        if any(part in blamed.lower() for part in prompts["never_dropped"]):
            raise FramingError(f"{cause}; `{blamed}` may decide whether the model thinks, so correct it in --request")
        name = next(name for name in self._request if changes.get(name, name) == blamed)
        other = prompts["other_names"].get(name)
        return changes | {name: other if name not in changes and other not in self._request else None}

    def text_of(self, answer: str) -> str:
        """The text of the reply."""
        try:
            choice = json.loads(answer)["choices"][0]
            message, ending = dict(choice["message"]), choice.get("finish_reason")
        except (ValueError, LookupError, TypeError):
            raise Rejected("the endpoint's answer is no chat completion") from None
        content = message.get("content") or ""
        chunks = [
            chunk if isinstance(chunk, dict) else {"text": chunk}
            for chunk in (content if isinstance(content, list) else [content])
        ]
        if message.get("refusal") or ending == "content_filter" or any(chunk.get("refusal") for chunk in chunks):
            raise Unusable("refused")
        if ending == "length":
            limit = "max_completion_tokens" if "max_completion_tokens" in self.request(self.changes) else "max_tokens"
            raise Unusable(f"cut off: raise {limit} with --request")
        # Other kinds of chunk hold the model's reasoning.
        texts = (chunk.get("text") or "" for chunk in chunks if chunk.get("type", "text") in ("text", "output_text"))
        return self._without_key("".join(map(str, texts)))

    def _complete(self, prompt: str, request: Line) -> str:
        import openai

        self._wait_for_turn()
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self.model, messages=[{"role": "user", "content": prompt}], extra_body=request
            )
        except openai.APIStatusError as error:
            body = error.body if isinstance(error.body, dict) else {}
            said = str(body.get("message") or body.get("detail") or error.body)
            cause = f"the endpoint answered {error.status_code}: {self._without_key(said)[:200]}"
            if error.status_code in _ABOUT_THE_REQUEST:
                raise Rejected(cause, _blamed(body.get("param"), said, request)) from None
            raise FramingError(f"{cause}; {_REMEDIES.get(error.status_code, 'wait')}, then run again") from None
        except openai.APIConnectionError:
            raise FramingError("the endpoint does not answer: check --url and the server, then run again") from None
        return response.text

    def _wait_for_turn(self) -> None:
        with self._turn:
            time.sleep(max(0.0, self._next_start - time.monotonic()))
            self._next_start = time.monotonic() + self._gap

    def _without_key(self, text: str) -> str:
        """Servers echo keys in their errors. A very short one is a placeholder, and could be a word of the article."""
        return text.replace(self._key, "[key]") if len(self._key) >= 8 else text


def _blamed(parameter: object, message: str, request: Line) -> str | None:
    """The field that an error names as its `param`, or else the first that its message names."""
    names = (
        re.findall(r"\w+", parameter)[:1] if isinstance(parameter, str) and parameter else re.findall(r"\w+", message)
    )
    return next((name for word in names for name in request if name.lower() == word.lower()), None)


def json_object(reply: str, key: str) -> Line:
    """The last JSON object with `key` in a reply, which may also hold reasoning, prose or a code fence."""
    answer = reply.rpartition("</think>")[2]
    decoder = json.JSONDecoder(strict=False)
    for start in reversed([at for at, character in enumerate(answer) if character == "{"]):
        try:
            found: Any = decoder.raw_decode(answer, start)[0]
        except (ValueError, RecursionError):
            continue
        if key in found:
            return dict(found)
    raise Unusable(f"no JSON object with `{key}`")
