"""The bodies that the API accepts. docs/workbench.md describes their fields."""

from base64 import b64decode
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field
from starlette.exceptions import HTTPException

from framing.comparison.stories import Comparison
from framing.document.files import read_bytes
from framing.document.model import Document
from framing.document.plain import read_text
from framing.errors import FramingError, naming
from framing.patterns.cue import Direction, Strength, Voice
from framing.pipeline.engine import Engine
from framing.pipeline.options import story_names
from framing.pipeline.result import Result

MAX_CHARACTERS = 50_000
MAX_STORIES = 4

# The options that each command takes, besides the target.
_OPTIONS = {
    "invert": {"direction", "only", "strength", "drop_agents", "insertions"},
    "neutralize": {"only"},
    "frame": {"direction", "only", "strength", "drop_agents", "insertions"},
    "voice": {"to"},
}
_REQUIRED = {"frame": {"direction"}, "voice": {"to"}}
_ALL_OPTIONS = set().union(*_OPTIONS.values())


class Body(BaseModel):
    model_config = ConfigDict(extra="forbid", strict=True)


class Upload(Body):
    name: str = Field(max_length=255)
    base64: str

    def read(self) -> Document:
        try:
            data = b64decode(self.base64, validate=True)
        except ValueError:
            raise FramingError("file.base64 is not Base64; encode the file's bytes, with no line breaks") from None
        document = read_bytes(data, self.name)
        _check_length(document.text)
        return document


class ArticleBody(Body):
    text: str | None = None
    file: Upload | None = None

    def read(self) -> Document:
        if self.file and self.text is None:
            return self.file.read()
        if self.file or self.text is None:
            raise FramingError("give the article as either `text` or `file`")
        return read_pasted(self.text)


class RewriteRequest(ArticleBody):
    command: Literal["invert", "neutralize", "frame", "voice"] = "invert"
    target: str | None = Field(None, max_length=500)
    direction: Direction | None = None
    strength: Strength | None = None
    to: Voice | None = None
    only: list[str] | None = None
    drop_agents: bool | None = None
    insertions: bool | None = None
    without: list[int] = []

    def run(self, engine: Engine) -> Result:
        """The engine is deterministic, so a group has the same number each time, and no result need be kept."""
        options = self.model_dump(include=_ALL_OPTIONS, exclude_none=True)
        if extra := sorted(options.keys() - _OPTIONS[self.command]):
            raise FramingError(f"{self.command} takes no {extra[0]}; leave it out")
        if missing := _REQUIRED.get(self.command, set()) - options.keys():
            raise FramingError(f"{self.command} needs the field `{missing.pop()}`; add it")
        result: Result = getattr(engine, self.command)(self.read(), target=self.target, **options)
        return result.without(self.without)


class ExportRequest(RewriteRequest):
    format: Literal["source", "html"] = "source"


class CheckRequest(Body):
    original: str
    rewrite: str
    target: str | None = Field(None, max_length=500)


class NamedArticle(ArticleBody):
    name: str = Field("", max_length=255)


class CompareRequest(Body):
    articles: list[NamedArticle] = Field(max_length=MAX_STORIES)
    target: str | None = Field(None, max_length=500)
    format: Literal["json", "html"] = "json"

    def run(self, engine: Engine) -> Comparison:
        names = story_names(len(self.articles), [article.name for article in self.articles])
        documents = []
        for name, article in zip(names, self.articles, strict=True):
            with naming(name):
                documents.append(article.read())
        return engine.compare(documents, target=self.target, names=names)


def read_pasted(text: str) -> Document:
    """Pasted text is plain text, whatever it looks like."""
    _check_length(text)
    return read_text(text)


def _check_length(text: str) -> None:
    if len(text) > MAX_CHARACTERS:
        remedy = "shorten it, or use the command line"
        raise HTTPException(413, f"the article is over the limit of {MAX_CHARACTERS:,} characters; {remedy}")
