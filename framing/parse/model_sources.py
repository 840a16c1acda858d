"""spaCy's English models, and the places to fetch them from. Each puts the files somewhere under a scratch folder."""

import io
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urljoin

VERSION = "3.8.0"
CONDA_TOOLS = ("micromamba", "mamba")

_CONDA_SECONDS = 1800
_SILENCE_SECONDS = 30


class PinnedModel(NamedTuple):
    name: str
    # Of its files. conda-forge builds its package from the official archive, so one hash serves both.
    sha256: str
    megabytes: int

    @property
    def folder(self) -> str:
        return f"{self.name}-{VERSION}"

    @property
    def release(self) -> str:
        return f"https://github.com/explosion/spacy-models/releases/download/{self.folder}/{self.folder}.tar.gz"

    @property
    def most_bytes(self) -> int:
        return (self.megabytes + 85) * 10**6


DEFAULT = PinnedModel("en_core_web_sm", "231e00aadcffcfbd420368ec90824fee875a766099e3d582e324041380ab5a95", 15)
TRANSFORMER = PinnedModel("en_core_web_trf", "1cd34968e7c8e507ca3dd89a1ca544bf802954c0c2050ce99336bc2b2e5fdaf3", 500)
MODELS = {
    model.name: model
    for model in (
        DEFAULT,
        PinnedModel("en_core_web_md", "eb4bc019d48c165b5b0e18cfee4a5ca206f310e65878b8f31f30fea81f6edacd", 57),
        PinnedModel("en_core_web_lg", "b3725cf3ff8a81b84d3d4e442a8937086f482fc56afae297b4662a7384442396", 445),
        TRANSFORMER,
    )
}

Fetch = Callable[[Path], None]


class SourceError(Exception):
    """One source failed; the next may not."""


def available(model: PinnedModel) -> Iterator[tuple[str, Fetch]]:
    """Each source's name and its fetcher, in the order to try them."""
    mirror = os.environ.get("FRAMING_MODEL_URL")
    if not mirror:
        yield "its official release", partial(_from_archive, model, model.release)
    elif mirror != "off":
        yield "FRAMING_MODEL_URL", partial(_from_mirror, model, mirror)
    if tool := next(filter(None, map(shutil.which, CONDA_TOOLS)), None):
        yield "conda-forge", partial(_from_conda, model, tool)


def _from_conda(model: PinnedModel, tool: str, scratch: Path) -> None:
    command = [tool, "create", "--yes", "--quiet", "--prefix", str(scratch / "env"), "--no-deps"]
    command += ["--override-channels", "--channel", "conda-forge", f"spacy-model-{model.name}={VERSION}"]
    # Copies, because links into the tool's own cache would break when that is cleaned.
    environment = {**os.environ, "CONDA_ALWAYS_COPY": "true", "MAMBA_ALWAYS_COPY": "true"}
    try:
        subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_CONDA_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise SourceError(f"{Path(tool).name} could not install it") from error


def _from_mirror(model: PinnedModel, mirror: str, scratch: Path) -> None:
    """The mirror is the address of the default model's archive, and the others lie beside that."""
    try:
        url = mirror if model.name == DEFAULT.name else urljoin(mirror, f"{model.folder}.tar.gz")
    except ValueError as error:
        raise SourceError("that is not an address") from error
    _from_archive(model, url, scratch)


def _from_archive(model: PinnedModel, url: str, scratch: Path) -> None:
    import tarfile
    import zlib

    archive = scratch / "model.tar.gz"
    _download(url, archive, model.most_bytes)
    try:
        with tarfile.open(archive) as members:
            unpacked = 0
            for member in members:
                unpacked += member.size
                if unpacked > model.most_bytes:
                    raise SourceError("the archive is too large to be the model")
                target = (scratch / member.name).resolve()
                # Not yet checked against the hash, so only plain files that stay in the scratch folder.
                is_inside = member.isfile() and target.is_relative_to(scratch.resolve())
                if is_inside and (content := members.extractfile(member)):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    with target.open("wb") as file:
                        shutil.copyfileobj(content, file)
    except (tarfile.TarError, zlib.error, EOFError) as error:
        raise SourceError("the archive is damaged") from error


class _CappedFile(io.BufferedWriter):
    def __init__(self, path: Path, most_bytes: int) -> None:
        super().__init__(io.FileIO(path, "w"))
        self._most_bytes = most_bytes

    def write(self, data: Any) -> int:
        if self.tell() > self._most_bytes:
            raise SourceError("the download is too large to be the model")
        return super().write(data)


def _download(url: str, target: Path, most_bytes: int) -> None:
    import pooch
    import requests

    download = pooch.HTTPDownloader(progressbar=sys.stderr.isatty(), chunk_size=1 << 16, timeout=_SILENCE_SECONDS)
    try:
        with _CappedFile(target, most_bytes) as file:
            download(url, file, None)
    except requests.HTTPError as error:
        raise SourceError(f"HTTP status {error.response.status_code}") from error
    except requests.exceptions.SSLError as error:
        raise SourceError("the server's certificate is not trusted") from error
    except requests.RequestException as error:
        raise SourceError("the connection failed") from error
