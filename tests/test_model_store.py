import http.server
import io
import os
import shutil
import ssl
import subprocess
import sys
import tarfile
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import trustme

from framing.errors import FramingError
from framing.parse import model_store
from framing.parse.model_sources import DEFAULT, MODELS
from framing.parse.model_store import PINNED_FILES, find_model

FOLDER, NAME = DEFAULT.folder, DEFAULT.name
needs_sh = pytest.mark.skipif(os.name != "posix", reason="the stand-in for conda is a shell script")


def pack(model, changes=None):
    """The layout of the official source archive."""
    names = [name for name in (*PINNED_FILES, "meta.json") if (model / name).exists()]
    files = {f"{FOLDER}/{NAME}/{model.name}/{name}": (model / name).read_bytes() for name in names} | (changes or {})
    buffer = io.BytesIO()
    with tarfile.open(fileobj=buffer, mode="w:gz", compresslevel=0) as archive:
        for name, content in files.items():
            member = tarfile.TarInfo(name)
            member.size = len(content)
            archive.addfile(member, io.BytesIO(content))
    return buffer.getvalue()


class Release(http.server.BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.requests += 1
        self.server.path = self.path
        self.send_response(self.server.status)
        self.send_header("Content-Length", str(len(self.server.body)))
        self.end_headers()
        self.wfile.write(self.server.body[: self.server.cut_at])

    def log_message(self, *arguments):
        pass


@pytest.fixture
def cache(tmp_path, monkeypatch):
    """An empty cache, on a machine with neither conda nor an installed model."""
    monkeypatch.setenv("FRAMING_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PATH", str(tmp_path / "bin"))
    (tmp_path / "shadow").mkdir()
    for name in (*MODELS, "spacy_curated_transformers"):
        (tmp_path / "shadow" / f"{name}.py").touch()
    monkeypatch.syspath_prepend(tmp_path / "shadow")
    return tmp_path / "cache" / "models"


@pytest.fixture(scope="module")
def archive(model_folder):
    return pack(model_folder)


@pytest.fixture
def server(cache, archive, tmp_path, monkeypatch):
    authority = trustme.CA()
    authority.cert_pem.write_to_path(tmp_path / "authority.pem")
    context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    authority.issue_cert("127.0.0.1").configure_cert(context)
    with http.server.HTTPServer(("127.0.0.1", 0), Release) as server:
        server.socket = context.wrap_socket(server.socket, server_side=True)
        server.body, server.status, server.cut_at, server.requests = archive, 200, None, 0
        monkeypatch.setenv("FRAMING_MODEL_URL", f"https://127.0.0.1:{server.server_port}/model.tar.gz")
        monkeypatch.setenv("REQUESTS_CA_BUNDLE", str(tmp_path / "authority.pem"))
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        yield server
        server.shutdown()


def stand_in_for_conda(tmp_path, script, name="micromamba"):
    tool = tmp_path / "bin" / name
    tool.parent.mkdir()
    tool.write_text(f'#!/bin/sh\nPATH=/usr/bin:/bin\necho "$@" > "{tmp_path}/arguments"\n{script}\n')
    tool.chmod(0o755)


def kept(cache):
    return sorted(path.name for path in cache.iterdir() if path.suffix != ".lock")


def test_the_first_run_fetches_and_says_so_and_later_runs_do_not(server, cache, capsys):
    assert find_model(None) == cache / FOLDER
    said = capsys.readouterr()
    assert "happens once" in said.err and str(cache) in said.err and not said.out
    assert find_model(None) == find_model(NAME) == cache / FOLDER
    assert server.requests == 1 and not capsys.readouterr().err
    assert kept(cache) == [FOLDER]


def test_concurrent_first_runs_fetch_once(server, cache):
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(find_model, [None] * 4)) == {cache / FOLDER}
    assert server.requests == 1


@pytest.mark.parametrize(
    ("fault", "cause"),
    [("cut", "connection failed"), ("status", "404"), ("page", "damaged"), ("weights", "pinned hash")],
)
def test_a_bad_download_leaves_no_cache(server, cache, model_folder, archive, fault, cause):
    if fault == "cut":
        server.cut_at = 100_000
    elif fault == "status":
        server.status, server.body = 404, b""
    elif fault == "page":
        server.body = b"<html>Sign in to the hotel's network</html>"
    else:
        server.body = pack(model_folder, {f"{FOLDER}/{NAME}/{FOLDER}/tagger/model": b"other weights"})
    with pytest.raises(FramingError, match=f"{cause}.*pip install"):
        find_model(None)
    assert kept(cache) == []
    server.body, server.status, server.cut_at = archive, 200, None
    assert (find_model(None) / "config.cfg").is_file()


def test_an_untrusted_server_is_refused(server, tmp_path):
    trustme.CA().cert_pem.write_to_path(tmp_path / "authority.pem")
    with pytest.raises(FramingError, match="certificate"):
        find_model(None)


def test_an_archive_writes_nothing_outside_the_cache(server, cache, model_folder):
    server.body = pack(model_folder, {"../stray": b"text"})
    find_model(None)
    assert kept(cache) == [FOLDER]


def test_what_a_killed_run_or_a_cleaner_left_is_replaced(server, cache):
    (cache / "partial-killed").mkdir(parents=True)
    (cache / FOLDER).mkdir()
    (cache / FOLDER / "config.cfg").write_text("")
    assert (find_model(None) / "parser" / "model").is_file()
    assert kept(cache) == [FOLDER]


@needs_sh
def test_conda_forge_serves_when_the_release_fails(server, cache, tmp_path, model_folder):
    server.status, server.body = 503, b""
    stand_in_for_conda(tmp_path, f'mkdir -p "$5/site-packages" && cp -R "{model_folder}" "$5/site-packages/{FOLDER}"')
    assert find_model(None) == cache / FOLDER
    assert "--channel conda-forge spacy-model-en_core_web_sm=3.8.0" in (tmp_path / "arguments").read_text()
    assert server.requests == 1


@needs_sh
def test_the_release_comes_before_conda_forge(server, cache, tmp_path):
    stand_in_for_conda(tmp_path, "exit 1")
    assert find_model(None) == cache / FOLDER
    assert not (tmp_path / "arguments").exists()


@needs_sh
def test_plain_conda_is_not_tried(cache, tmp_path):
    stand_in_for_conda(tmp_path, "exit 1", "conda")
    with pytest.raises(FramingError, match="FRAMING_MODEL_URL is off"):
        find_model(None)
    assert not (tmp_path / "arguments").exists()


@pytest.mark.parametrize("name", ["parser/model", "meta.json"])
def test_a_damaged_model_is_fetched_again_or_else_not_used(server, cache, capsys, model_folder, name):
    shutil.copytree(model_folder, cache / FOLDER)
    with (cache / FOLDER / name).open("r+b") as file:
        file.seek(4096)
        file.write(bytes(4096))
    server.status = 503
    with pytest.raises(FramingError, match="503"):
        find_model(None)
    assert "is damaged" in capsys.readouterr().err
    server.status = 200
    assert (find_model(None) / name).read_bytes() == (model_folder / name).read_bytes()


def test_a_larger_model_is_fetched_from_beside_the_default(server, cache, tmp_path, monkeypatch):
    model = tmp_path / "en_core_web_md-3.8.0"
    model.mkdir()
    (model / "config.cfg").write_text("[nlp]")
    (model / "meta.json").write_text('{"name": "core_web_md", "version": "3.8.0"}')
    server.body = pack(model)
    with pytest.raises(FramingError, match=r"pinned hash.*en_core_web_md-3\.8\.0\.tar\.gz"):
        find_model("en_core_web_md")
    monkeypatch.setitem(
        MODELS, "en_core_web_md", MODELS["en_core_web_md"]._replace(sha256=model_store._hash_files(model))
    )
    assert find_model("en_core_web_md") == cache / model.name
    assert server.path == f"/{model.name}.tar.gz"


def test_the_transformer_names_its_extra_before_it_is_fetched(server):
    with pytest.raises(FramingError, match=r"\[trf\]"):
        find_model("en_core_web_trf")
    assert server.requests == 0


def test_a_download_that_is_too_large_is_stopped(server, cache, monkeypatch):
    monkeypatch.setattr(type(DEFAULT), "most_bytes", 100_000)
    with pytest.raises(FramingError, match="download is too large"):
        find_model(None)
    assert kept(cache) == []


def test_an_installed_package_comes_before_the_cache(cache, tmp_path, model_folder, monkeypatch):
    package = tmp_path / "site" / NAME
    shutil.copytree(model_folder, package / FOLDER)
    (package / "__init__.py").write_text("raise RuntimeError('finding a package must not run it')")
    monkeypatch.syspath_prepend(package.parent)
    assert find_model(None) == package / FOLDER
    assert not cache.exists()


def test_a_named_model_may_be_a_folder_or_a_package(cache, tmp_path, monkeypatch):
    model = tmp_path / "en_own" / "en_own-1.0"
    model.mkdir(parents=True)
    (model / "config.cfg").touch()
    (model.parent / "__init__.py").touch()
    monkeypatch.syspath_prepend(tmp_path)
    assert find_model(str(model)) == find_model(str(model.parent)) == find_model("en_own") == model


@pytest.mark.parametrize("name", ["en_absent", "no/such.folder", "json", ""])
def test_a_wrong_model_is_an_error_and_fetches_nothing(server, name, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(FramingError, match="--model"):
        find_model(name)
    assert server.requests == 0


def test_a_cache_that_cannot_be_made_names_the_setting(cache):
    cache.parent.write_text("a file")
    with pytest.raises(FramingError, match="FRAMING_CACHE"):
        find_model(None)


def test_finding_the_model_does_not_import_spacy():
    code = f"import sys, {model_store.__name__} as store; store.find_model(None); sys.exit('spacy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code], cwd=Path(__file__).parent.parent).returncode == 0


def test_with_no_source_the_error_says_what_to_run(cache):
    with pytest.raises(FramingError, match=r"FRAMING_MODEL_URL is off.*pip install"):
        find_model(None)
