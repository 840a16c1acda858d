"""Stanza, whose Universal Dependencies trees become ours."""

import hashlib
import sys
import threading
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from framing.errors import FramingError
from framing.parse.parser import Word
from framing.parse.universal import UniversalWord, from_universal

# Stanza adds its splitter of contractions where a model has one. Its parser asks for lemmas, though we use our own.
_PROCESSORS = "tokenize,pos,lemma,depparse"


class StanzaParser:
    """`model` is a Stanza resources folder; the default is Stanza's own, which is filled on first use."""

    trusted = False

    def __init__(self, model: str | None) -> None:
        try:
            import stanza
            from stanza.resources.common import DEFAULT_MODEL_DIR
        except ImportError:
            raise FramingError(
                '--parser stanza needs Stanza: run pip install ".[stanza]" in a clone of the project'
            ) from None
        folder = Path(model or DEFAULT_MODEL_DIR)
        if not _has_english(folder):
            if model:
                raise FramingError(
                    f"{folder} has no English Stanza model; give --model a folder made by stanza.download"
                )
            _download(stanza, folder)
        try:
            self._pipeline = stanza.Pipeline(
                "en",
                dir=str(folder),
                processors=_PROCESSORS,
                tokenize_no_ssplit=True,
                download_method=None,
                use_gpu=False,
                logging_level="ERROR",
            )
        except Exception as error:
            cause = str(error).strip().partition("\n")[0]
            raise FramingError(f"Stanza cannot load the model in {folder} ({cause}); download it again") from None
        self.signature = f"parser:stanza-{stanza.__version__}|model:{_fingerprint(self._pipeline.config)}"
        self._lock = threading.Lock()

    def parse(self, sentences: Sequence[str]) -> list[list[Word]]:
        with self._lock:
            documents = self._pipeline.bulk_process(list(sentences)) if sentences else []
        return [words_of(document, text) for document, text in zip(documents, sentences, strict=True)]

    def recognize(self, sentences: Sequence[str]) -> list[list[tuple[int, int, str]]]:
        """Stanza's recogniser is a download of its own, so kinds come from our lists alone."""
        return [[] for _ in sentences]


def words_of(document: Any, text: str) -> list[Word]:
    """The tree of a `stanza.Document` that holds the one sentence `text`."""
    words: list[UniversalWord] = []
    position = 0
    for sentence in document.sentences:
        base = len(words)
        for token in sentence.tokens:
            start = max(position, text.find(token.text, position))
            position = min(len(text), start + len(token.text))
            for word in token.words:
                # The parts of a contraction divide its letters between them.
                end = position if word is token.words[-1] else min(position - 1, start + len(word.text))
                start = min(start, len(text) - 1)
                head = word.head and base + word.head
                words.append(UniversalWord(start, max(end, start + 1), word.text, word.xpos or "XX", head, word.deprel))
                start = end
    return from_universal(words or [UniversalWord(0, len(text), text, "XX", 0, "root")])


def _has_english(folder: Path) -> bool:
    return (folder / "resources.json").is_file() and any(folder.glob("en/depparse/*.pt"))


def _download(stanza: Any, folder: Path) -> None:
    print(f"framing: fetching Stanza's English model into {folder}; this happens once", file=sys.stderr)
    try:
        stanza.download("en", model_dir=str(folder), processors=_PROCESSORS, logging_level="ERROR")
    except Exception as error:
        remedy = """with a network, run python -c "import stanza; stanza.download('en')", or give --model FOLDER"""
        raise FramingError(f"Stanza's English model could not be fetched ({type(error).__name__}); {remedy}") from None


def _fingerprint(config: dict[str, Any]) -> str:
    """Stanza's models carry no version, so they are named by their contents."""
    digest = hashlib.sha256()
    for key in sorted(key for key in config if key.endswith("_model_path")):
        if Path(config[key]).is_file():
            digest.update(Path(config[key]).read_bytes())
    return f"{Path(config['depparse_model_path']).stem}-{digest.hexdigest()[:12]}"
