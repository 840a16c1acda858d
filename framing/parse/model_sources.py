"""The places that the default model can be fetched from. Each puts its files somewhere under a scratch folder."""

import os
import shutil
import subprocess
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path

NAME = "en_core_web_sm"
VERSION = "3.8.0"
FOLDER = f"{NAME}-{VERSION}"
# conda-forge builds its package from this same archive, so one hash serves both.
RELEASE = f"https://github.com/explosion/spacy-models/releases/download/{FOLDER}/{FOLDER}.tar.gz"
CONDA_TOOLS = ("micromamba", "mamba", "conda")

_CONDA_SECONDS = 600
_SILENCE_SECONDS = 30
_MAX_BYTES = 100_000_000

Fetch = Callable[[Path], None]


class SourceError(Exception):
    """One source failed; the next may not."""


def available() -> Iterator[tuple[str, Fetch]]:
    """Each source's name and its fetcher, in the order to try them."""
    tool = next(filter(None, map(shutil.which, CONDA_TOOLS)), None)
    if tool:
        yield "conda-forge", partial(_from_conda, tool)
    mirror = os.environ.get("FRAMING_MODEL_URL")
    if mirror != "off":
        yield "FRAMING_MODEL_URL" if mirror else "its official release", partial(_from_archive, mirror or RELEASE)


def _from_conda(tool: str, scratch: Path) -> None:
    command = [tool, "create", "--yes", "--quiet", "--prefix", str(scratch / "env"), "--no-deps"]
    command += ["--override-channels", "--channel", "conda-forge", f"spacy-model-{NAME}={VERSION}"]
    # Copies, because links into conda's own cache would break when that is cleaned.
    environment = {**os.environ, "CONDA_ALWAYS_COPY": "true", "MAMBA_ALWAYS_COPY": "true"}
    try:
        subprocess.run(
            command, env=environment, stdin=subprocess.DEVNULL, capture_output=True, timeout=_CONDA_SECONDS, check=True
        )
    except (OSError, subprocess.SubprocessError) as error:
        raise SourceError(f"{Path(tool).name} could not install it") from error


def _from_archive(url: str, scratch: Path) -> None:
    import tarfile
    import zlib

    archive = scratch / "model.tar.gz"
    _download(url, archive)
    try:
        with tarfile.open(archive) as members:
            unpacked = 0
            for member in members:
                unpacked += member.size
                if unpacked > _MAX_BYTES:
                    raise SourceError("the archive is too large to be the model")
                target = (scratch / member.name).resolve()
                # Not yet checked against the hash, so only plain files that stay in the scratch folder.
                if member.isfile() and target.is_relative_to(scratch.resolve()):
                    target.parent.mkdir(parents=True, exist_ok=True)
                    content = members.extractfile(member)
                    target.write_bytes(content.read() if content else b"")
    except (tarfile.TarError, zlib.error, EOFError) as error:
        raise SourceError("the archive is damaged") from error


def _download(url: str, target: Path) -> None:
    import requests

    try:
        with requests.get(url, stream=True, timeout=_SILENCE_SECONDS) as response, target.open("wb") as file:
            if not response.ok:
                raise SourceError(f"HTTP status {response.status_code}")
            for chunk in response.iter_content(1 << 16):
                file.write(chunk)
                if file.tell() > _MAX_BYTES:
                    raise SourceError("the download is too large to be the model")
    except requests.exceptions.SSLError as error:
        raise SourceError("the server's certificate is not trusted") from error
    except requests.RequestException as error:
        raise SourceError("the connection failed") from error
