"""Each part of the package imports only the parts below it."""

import ast
from collections import defaultdict
from pathlib import Path

PACKAGE = Path(__file__).parents[1] / "framing"
# From the top down. Every other module at the package's root belongs to the pipeline.
LAYERS = [
    "commands",
    "web",
    "authoring",
    "evaluation",
    "audit",
    "corpus",
    "report",
    "pipeline",
    "comparison",
    "operators",
    "patterns",
    "facts",
    "grammar",
    "analysis",
    "parse",
    "rulebook",
    "document",
]
FOUNDATIONS = {"atomic", "errors", "paths", "version"}
# A result draws itself in a notebook.
EXCEPTIONS = {("pipeline/result.py", "report")}


def depth(part):
    if part in FOUNDATIONS:
        return len(LAYERS)
    return LAYERS.index(part if part in LAYERS else "pipeline")


def imported_parts(path):
    package = ["framing", *path.relative_to(PACKAGE).parent.parts]
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.Import):
            names = [alias.name.split(".") for alias in node.names]
        elif isinstance(node, ast.ImportFrom):
            base = package[: len(package) - node.level + 1] if node.level else []
            base += node.module.split(".") if node.module else []
            names = [[*base, alias.name] for alias in node.names]
        else:
            continue
        yield from (name[1] for name in names if name[0] == "framing" and len(name) > 1)


def test_every_folder_has_a_layer():
    assert {path.parent.name for path in PACKAGE.glob("*/__init__.py")} <= set(LAYERS)


def test_no_part_imports_one_above_it():
    upward = [
        (file.as_posix(), part)
        for file in (path.relative_to(PACKAGE) for path in PACKAGE.rglob("*.py"))
        for part in imported_parts(PACKAGE / file)
        if depth(part) < depth(file.parts[0].removesuffix(".py"))
    ]
    assert sorted(set(upward) - EXCEPTIONS) == []


def test_no_two_classes_share_a_name():
    homes = defaultdict(list)
    for path in PACKAGE.rglob("*.py"):
        for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
            if isinstance(node, ast.ClassDef):
                homes[node.name].append(path.relative_to(PACKAGE).as_posix())
    assert {name: files for name, files in homes.items() if len(files) > 1} == {}
