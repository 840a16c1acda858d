"""An OpenAI-compatible endpoint, through the official client."""

import json
import threading
import time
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
    """The endpoint would not take the request."""


class Endpoint:
    def __init__(self, url: str, model: str, key: str, request: Line, per_minute: int | None) -> None:
        try:
            import openai
        except ImportError as error:
            raise FramingError(
                '`bench ask` needs openai: run pip install ".[ask]" in a clone of the project'
            ) from error
        self.model = model
        self.request = {k: v for k, v in (settings("prompts")["request"] | request).items() if v is not None}
        self._key = key
        # The client insists on a key, and a local server ignores it.
        self._client = openai.OpenAI(base_url=url, api_key=key or "none", max_retries=RETRIES)
        self._gap = 60 / per_minute if per_minute else 0.0
        self._next_start = 0.0
        self._turn = threading.Lock()

    def ask(self, prompt: str) -> str:
        """The text of the reply."""
        try:
            choice = json.loads(self._complete(prompt))["choices"][0]
            message, ending = dict(choice["message"]), choice.get("finish_reason")
        except (ValueError, LookupError, TypeError):
            raise Rejected("the endpoint's answer is no chat completion") from None
        if message.get("refusal") or ending == "content_filter":
            raise Unusable("refused")
        if ending == "length":
            raise Unusable("cut off: raise max_tokens with --request")
        return self._without_key(str(message.get("content") or ""))

    def _complete(self, prompt: str) -> str:
        import openai

        self._wait_for_turn()
        try:
            response = self._client.chat.completions.with_raw_response.create(
                model=self.model, messages=[{"role": "user", "content": prompt}], extra_body=self.request
            )
        except openai.APIStatusError as error:
            cause = f"the endpoint answered {error.status_code}: {self._without_key(str(error.body))[:200]}"
            if error.status_code in _ABOUT_THE_REQUEST:
                raise Rejected(cause) from None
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
