"""What a release shows to other people's programs, as plain data.

`python tests/release/surface.py FOLDER` records it for the release that Python imports.
"""

import argparse
import importlib
import inspect
import json
import sys
import textwrap
from functools import cache
from pathlib import Path

import framing
from framing.commands import COMMANDS

TEXT = "The council slashed the budget. It approved an ambitious plan on Monday. The plan lacks a timetable."
REWRITE = "The council cut the budget. It approved a plan on Friday. The plan lacks a timetable."
# The engine's working state and the names of its weights, which the docs never promised.
UNPROMISED = {"article", "request", "choices", "remarks", "rejected", "segments", "view", "parse", "rulebook"}
REQUESTS = {
    "/api/examples": None,
    "/api/rewrite": {"text": TEXT, "command": "neutralize", "target": "council", "only": ["lexical"], "without": [1]},
    "/api/explain": {"text": TEXT, "command": "voice", "to": "passive"},
    "/api/check": {"original": TEXT, "rewrite": REWRITE, "target": "council"},
}


def parameters(function):
    """Each as `name`, `name=default`, or with a `*` before it if it must be given by name."""
    return [
        "*" * (each.kind is each.KEYWORD_ONLY) + each.name + (f"={each.default!r}" * (each.default is not each.empty))
        for each in inspect.signature(function).parameters.values()
    ]


def functions():
    found = {name: getattr(framing, name) for name in framing.__all__}
    for name in ("Engine", "Result", "Detection", "FactList", "Verdict"):
        found |= {f"{name}.{key}": getattr(found[name], key, None) for key in public(found[name])}
    found["Engine.__init__"] = framing.Engine.__init__
    return {name: parameters(value) if inspect.isfunction(value) else None for name, value in found.items()}


def public(thing):
    names = {*dir(thing), *getattr(thing, "__dataclass_fields__", ())}
    return sorted(name for name in names - UNPROMISED if not name.startswith("_"))


@cache
def command_lines():
    found = {}
    for name in COMMANDS:
        parser = argparse.ArgumentParser()
        importlib.import_module(f"framing.commands.{name}").add_arguments(parser)
        found |= _arguments(name, parser)
    return found


def _arguments(command, parser):
    found, places = {command: {}}, 0
    for action in parser._actions:
        if isinstance(action, argparse._SubParsersAction):
            for name, inner in action.choices.items():
                found |= _arguments(f"{command} {name}", inner)
        elif action.dest != "help":
            places += not action.option_strings
            about = {
                "values": action.nargs,
                "choices": action.choices and list(action.choices),
                "default": action.default if isinstance(action.default, str | int | float) and action.default else None,
                "required": (action.required and action.nargs != "*") or None,
            }
            for flag in action.option_strings or [f"argument {places}"]:
                found[command][flag] = {key: value for key, value in about.items() if value is not None}
    return found


def fields(value, path=""):
    """Each field as "path: type", with the items of a list under one path."""
    if path.endswith(".features"):
        return {f"{path}: {type(value).__name__}"}
    if isinstance(value, dict):
        return {field for key in value.keys() - UNPROMISED for field in fields(value[key], f"{path}.{key}")}
    if isinstance(value, list | tuple):
        return {f"{path}: list", *(field for item in value for field in fields(item, f"{path}[]"))}
    kind = "flag" if isinstance(value, bool) else "text" if isinstance(value, str) else "number"
    return {f"{path}: {'null' if value is None else kind}"}


def results(engine):
    found = {
        "neutralize": engine.neutralize(TEXT),
        "voice": engine.voice(TEXT, "passive"),
        "detect": engine.detect(TEXT, target="council"),
        "facts": engine.facts(TEXT),
        "verify": engine.verify(TEXT, REWRITE),
    }
    return {name: sorted(fields(json.loads(json.dumps(result.to_dict())))) for name, result in found.items()}


def workbench(engine):
    from fastapi.testclient import TestClient

    from framing.web.app import create_app

    return TestClient(create_app(engine), base_url="http://127.0.0.1")


def answers(client):
    sent = {route: client.post(route, json=body) if body else client.get(route) for route, body in REQUESTS.items()}
    return {route: sorted(fields(answer.raise_for_status().json())) for route, answer in sent.items()}


def requests(client):
    """For each route, the fields that it takes, with a "!" after those that it needs."""
    schema = client.get("/api/openapi.json").json()
    found = {}
    for route, methods in schema["paths"].items():
        for method, about in methods.items():
            reference = about.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            body = schema["components"]["schemas"].get(reference.get("$ref", "").rpartition("/")[2], {})
            needed = body.get("required", ())
            found[f"{method} {route}"] = [name + "!" * (name in needed) for name in body.get("properties", ())]
    return found


def names(book):
    entries = [entry for scale in book.scales.values() for entry in scale.entries]
    return {
        "lists": sorted(book.lists),
        "maps": sorted(book.maps),
        "settings": sorted(f"{name}/{key}" for name, table in book.settings.items() for key in table),
        "ids": sorted(book.ids()),
        "optional": sorted({entry.optional for entry in entries if entry.optional}),
        "words": sorted({entry.word.lower() for entry in entries}),
    }


def record(folder):
    engine = framing.Engine()
    client = workbench(engine)
    parts = {
        "functions": functions(),
        "command_lines": command_lines(),
        "results": results(engine),
        "answers": answers(client),
        "requests": requests(client),
    }
    tables = (
        f'"{part}": {{\n' + ",\n".join(f" {json.dumps(key)}: {json.dumps(row)}" for key, row in table.items()) + "\n}"
        for part, table in parts.items()
    )
    (folder / "interface.json").write_text("{" + ",\n".join(tables) + "}\n", encoding="utf-8")
    sections = (
        f"[{kind}]\n" + textwrap.fill(" ".join(n.replace(" ", "~") for n in found), 120, break_on_hyphens=False)
        for kind, found in names(engine.rulebook).items()
    )
    (folder / "names.txt").write_text("\n\n".join(sections) + "\n", encoding="utf-8")


if __name__ == "__main__":
    record(Path(sys.argv[1]))
