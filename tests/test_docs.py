"""Run what the docs show. Each page gets a scratch copy of the project's samples, and its blocks run in order.

A `sh` block must succeed, unless a line ends in a comment such as `# exits with 1`. A `yaml` block must load, and is
saved first if it begins with a comment that is a path. What cannot run here belongs in a `text` block.
"""

import re
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from markdown_it import MarkdownIt

import framing

ROOT = Path(__file__).resolve().parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
# Setting up the project, and running these very tests.
SKIPPED = re.compile(r"(python3? -m )?(pip|venv|pytest)\b|git clone |cd |(source|\.) \S+/activate|\.ci/run")
OURS = re.compile(r"(?:echo (?P<piped>\"[^\"]*\"|'[^']*') \| )?(?:python3? cli\.py|framing) (?P<arguments>.*)")
# The option of `audit` that reads a file with this key. All other YAML is rules.
AUDIT_FILES = {"categories": "--categories", "templates": "--templates"}

each_page = pytest.mark.parametrize("path", PAGES, ids=lambda path: path.name)


def tokens_of(path):
    return MarkdownIt("commonmark").enable("table").parse(path.read_text(encoding="utf-8"))


def run_line(line, run):
    expected = int(found[1]) if (found := re.search(r"# exits with (\d+)", line)) else 0
    ours = OURS.fullmatch(line)
    arguments = shlex.split(ours["arguments"], comments=True) if ours else []
    if ours and not any(re.match(r"\d?[<>]|[|&;]", argument) for argument in arguments):
        code, _, errors = run(*arguments, stdin=ours["piped"][1:-1] + "\n" if ours["piped"] else "")
    else:
        script = f'python() {{ {shlex.quote(sys.executable)} "$@"; }}; framing() {{ python cli.py "$@"; }}; {line}'
        done = subprocess.run(
            ["sh", "-c", script], stdin=subprocess.DEVNULL, capture_output=True, text=True, timeout=600
        )
        code, errors = done.returncode, done.stderr
    assert code == expected, f"{line}\n{errors}"


def run_shell(source, run):
    for line in map(str.strip, source.replace("\\\n", " ").splitlines()):
        if line and not line.startswith("#") and not SKIPPED.match(line):
            run_line(line, run)


def load_yaml(source, run):
    named = re.match(r"# (\S+\.yaml)\n", source)
    file = Path(named[1] if named else "shown.yaml")
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(source, encoding="utf-8")
    if options := [AUDIT_FILES[key] for key in yaml.safe_load(source) if key in AUDIT_FILES]:
        run_line(f"framing audit {options[0]} {file} --export shown.jsonl", run)
    else:
        assert framing.Engine(rules=file).rulebook.ids()


@pytest.fixture
def scratch(tmp_path, monkeypatch):
    for name in ("examples", "framing", "lexicons", "rules", "benchmarks"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "cli.py", tmp_path)
    monkeypatch.chdir(tmp_path)


@each_page
def test_the_blocks_of_a_page_run(path, scratch, run):
    names = {"__name__": "__docs__"}
    for block in (token for token in tokens_of(path) if token.type == "fence"):
        language, line = block.info.strip(), block.map[0] + 1
        assert language not in ("bash", "shell", "console", "py", "yml"), f"line {line}: use sh, python, yaml or text"
        if language == "sh":
            run_shell(block.content, run)
        elif language == "python":
            exec(compile("\n" * line + block.content, path, "exec"), names)
        elif language == "yaml":
            load_yaml(block.content, run)


def anchors_of(path):
    tokens = tokens_of(path)
    headings = [tokens[index + 1].content for index, token in enumerate(tokens) if token.type == "heading_open"]
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@each_page
def test_the_links_of_a_page_lead_somewhere(path):
    inline = (child for token in tokens_of(path) for child in token.children or ())
    links = [link for child in inline if (link := child.attrGet("href") or child.attrGet("src")) and ":" not in link]
    broken = []
    for link in links:
        name, _, anchor = link.partition("#")
        target = path.parent / name if name else path
        if not target.exists() or (anchor and anchor not in anchors_of(target)):
            broken.append(link)
    assert broken == []
