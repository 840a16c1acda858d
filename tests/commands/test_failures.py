import os
import subprocess
import sys
from pathlib import Path

import pytest

from framing import __version__
from framing.commands import COMMANDS, options
from framing.rulebook.model import OPERATORS

ROOT = Path(__file__).resolve().parents[2]
TEXT = "The café approved the “reckless” plan."


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        ("", "COMMAND"),
        ("invrt a.txt", "invert"),
        ("invert", "IN"),
        ("invert a.txt --only lexical,tone", "tone"),
        ("invert a.txt --jobs 0", "--jobs"),
        ("invert a.txt --jobs 2 --cluster x", "not allowed"),
        ("frame a.txt", "--direction"),
        ("voice a.txt --to passive --only lexical", "--only"),
        ("invert missing.txt", "missing.txt"),
        ("invert empty.txt", "empty"),
        ("invert empty.jsonl", "empty"),
        ("invert -", "empty"),
        ("invert binary.txt", "binary"),
        ("invert nothing", "no articles"),
        ("invert a.txt --target Zorn", "Zorn"),
        ("invert a.txt --text-field body", "--text-field"),
        ("invert a.txt --rules absent", "--rules"),
        ("invert a.txt --model absent", "--model"),
        ("invert a.txt -o nothing", "folder"),
        ("invert a.txt -o a.txt/out.txt", "cannot write"),
        ("invert a.jsonl -o a.txt/out.jsonl", "cannot write"),
        ("invert a.txt -o out.docx", "Word"),
        ("invert a.txt --in-place --format json", "--format"),
        ("detect a.txt --in-place", "-o"),
        ("invert a.jsonl --format html", "one page"),
        ("invert a.jsonl -o out.csv", "jsonl"),
        ("verify a.txt", "two articles"),
        ("verify a.txt a.jsonl", "two articles"),
        ("verify - -", "standard input"),
        ("verify a.txt empty.txt", "empty.txt"),
    ],
)
def test_what_cannot_run_gets_one_line_and_status_2(run, tmp_path, monkeypatch, arguments, hint):
    monkeypatch.chdir(tmp_path)
    files = {
        "a.txt": TEXT,
        "a.jsonl": '{"text": "Hi."}',
        "empty.txt": "",
        "empty.jsonl": "\n",
        "binary.txt": "\0\1\2" * 99,
    }
    for name, content in files.items():
        Path(name).write_text(content, encoding="utf-8")
    Path("nothing").mkdir()
    code, out, err = run(*arguments.split())
    assert (code, out, err.count("\n")) == (2, "", 1)
    assert err.startswith("framing: ") and hint in err and "internal" not in err
    assert sorted(path.name for path in tmp_path.iterdir()) == sorted([*files, "nothing"])


def test_version(run):
    assert run("--version") == (0, f"framing {__version__}\n", "")


def test_the_options_name_the_engines_operators():
    assert options.OPERATORS == OPERATORS


@pytest.mark.parametrize(("fault", "code"), [(KeyboardInterrupt(), 130), (KeyError("a\nb"), 2), (MemoryError(), 2)])
def test_no_traceback(run, engine, monkeypatch, fault, code):
    def fail(*arguments, **options):
        raise fault

    monkeypatch.setattr(engine, "invert", fail)
    done = run("invert", "-", stdin=TEXT)
    assert (done.code, done.err.count("\n")) == (code, 1)


def test_help_and_usage_errors_load_nothing_heavy():
    code = f"""
import sys
from framing.commands import main
assert not any(main([name, "--help"]) for name in {list(COMMANDS)})
assert main(["invert"]) == main(["invert", "missing.txt"]) == 2
assert not {{"spacy", "numpy", "framing.engine"}} & set(sys.modules)
"""
    done = subprocess.run([sys.executable, "-c", code], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr


def test_without_its_dependencies_it_says_how_to_install_them():
    done = subprocess.run([sys.executable, "-S", ROOT / "cli.py", "invert", "-"], input=b"Hi.", capture_output=True)
    assert (done.returncode, done.stderr.count(b"\n")) == (2, 1) and b"pip install ." in done.stderr


def test_the_bytes_are_the_same_in_an_ascii_locale(cli, run):
    environment = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0", "PYTHONIOENCODING": "ascii"}
    done = cli("invert", "-", "--format", "diff", stdin=TEXT, env=environment)
    assert done[:2] == run("invert", "-", "--format", "diff", stdin=TEXT)[:2] and "café" in done.out


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs a device that is always full")
def test_a_closed_pipe_is_silent_and_a_full_disk_is_one_line():
    def version_into(descriptor):
        command = [sys.executable, "-E", ROOT / "cli.py", "--version"]
        done = subprocess.run(command, stdout=descriptor, stderr=subprocess.PIPE)
        os.close(descriptor)
        return done.returncode, done.stderr.count(b"\n")

    reader, writer = os.pipe()
    os.close(reader)
    assert version_into(writer) == (141, 0)
    assert version_into(os.open("/dev/full", os.O_WRONLY)) == (2, 1)
