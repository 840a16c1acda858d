"""Run a command on a corpus."""

import argparse
import sys
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from framing.atomic import atomic_file, is_stream, writing
from framing.commands.options import OPERATORS
from framing.commands.streams import note
from framing.corpus.cluster import cluster_workers
from framing.corpus.encoders import Encoder, JsonArrayEncoder, JsonEncoder, Overlay, TableEncoder, ViewEncoder
from framing.corpus.folder import Folder
from framing.corpus.inputs import RECORD_KINDS, SEPARATORS, NamedInput, format_suffix
from framing.corpus.job import Job
from framing.corpus.json_array import JsonArray
from framing.corpus.jsonl import JsonLines
from framing.corpus.paths import Paths
from framing.corpus.records import Field, Schema
from framing.corpus.run import CorpusRun, Fingerprint, say
from framing.corpus.sniffing import ARCHIVE_SUFFIXES, DATA_SUFFIXES, SPREADSHEET_SUFFIXES
from framing.corpus.splicers import JsonSplicer, TableSplicer
from framing.corpus.table import CsvTable, TableLayout
from framing.corpus.textfile import is_packed
from framing.corpus.workers import local_workers
from framing.errors import FramingError
from framing.report.terminal import wants_colour

# What is added to the name of each file of an output folder.
_ADDED_SUFFIXES = {"file": "", "text": ".txt", "json": ".json", "diff": ".diff", "html": ".html", "line": ".txt"}
_TOTALS = {
    "detect": ("framing", (*OPERATORS, "none")),
    "facts": ("found", ("facts",)),
    "verify": ("facts", ("preserved", "not preserved")),
}


def run_corpus(
    args: argparse.Namespace, job: Job, inputs: Sequence[NamedInput], output: Path | None
) -> Mapping[str, int]:
    schema = _schema(args)
    source = inputs[0]
    shape = source.kind if args.in_place else _shape(args.format, inputs, output)
    job = replace(job, view=_view(args.format, job, shape), colour=output is None and wants_colour(sys.stdout))
    corpus, fingerprint = _open_corpus(args, inputs, schema, output)
    # In place, "news" and "./news/" are one run: a second start would rewrite some articles twice.
    names = [] if args.in_place else [each.name for each in inputs]
    description = ascii((job.view, job.encoding, shape, schema, names))
    with cluster_workers(job, args.cluster) if args.cluster else local_workers(job, args.jobs) as workers:
        prints_notes = job.view not in ("fields", "json", "line")
        run = CorpusRun(corpus, workers, description, fingerprint, args.in_place, prints_notes)
        if args.in_place:
            counts = _write_in_place(run, corpus, schema, source.path)
        elif output and shape == "folder":
            counts = run.to_folder(output, _ADDED_SUFFIXES[job.view])
        else:
            counts = _write(run, _encoder(shape, schema, run, source, output), output)
    note(_summary(job, counts))
    return counts


def run_paths(args: argparse.Namespace, job: Job, inputs: Sequence[NamedInput], output: Path | None) -> Counter[str]:
    """`detect` on several files and folders: their reports one after another, in the order given."""
    suffix = format_suffix(output) if output else ""
    if output and (output.is_dir() or suffix not in ("", ".txt", ".log", ".json", ".jsonl", ".ndjson")):
        raise FramingError(f"the reports on several paths cannot go to {output}: end its name in .txt or .jsonl")
    if output and output.is_file() and _holds(inputs, output) and suffix not in RECORD_KINDS:
        raise FramingError(f"{output} is a file of an input folder: choose another output")
    view = args.format or ("json" if "json" in suffix else "text")
    schema = _schema(args)
    job = replace(job, view="fields" if view == "json" else view, colour=output is None and wants_colour(sys.stdout))
    corpus = Paths(inputs, schema, args.encoding, output)
    encoder = JsonEncoder(Overlay(schema, say), from_json=True) if view == "json" else ViewEncoder(view == "text")
    description = ascii((job.view, job.encoding, schema, [each.name for each in inputs]))
    with cluster_workers(job, args.cluster) if args.cluster else local_workers(job, args.jobs) as workers:
        run = CorpusRun(corpus, workers, description, Fingerprint(corpus.fingerprint), False, view == "text")
        counts = _write(run, encoder, output)
    note(_summary(job, counts))
    return counts


def _schema(args: argparse.Namespace) -> Schema:
    def named(role: str, default: str = "") -> Field:
        return Field(getattr(args, f"{role}_field") or default, f"--{role}-field")

    if args.command == "verify":
        return Schema((named("original", "original"), named("rewrite", "rewrite")))
    title, target = (wanted if wanted.name else None for wanted in (named("title"), named("target")))
    return Schema((named("text", "text"),), title, target, args.target)


def _shape(asked: str | None, inputs: Sequence[NamedInput], output: Path | None) -> str:
    """What the output is: "folder", a kind of file of records, or a view that runs on from record to record."""
    kind = inputs[0].kind
    suffix = (format_suffix(output) or output.suffix) if output and not output.is_dir() else ""
    if suffix in SPREADSHEET_SUFFIXES | DATA_SUFFIXES | ARCHIVE_SUFFIXES:
        raise FramingError(f"{suffix} files are not written: end the output's name in .csv, .tsv or .jsonl")
    if kind == "folder" and output and not (suffix or output.is_file() or is_stream(output)):
        _check_apart(inputs, output)
        return "folder"
    if kind == "folder" and output and output.is_file() and _holds(inputs, output) and suffix not in RECORD_KINDS:
        raise FramingError(f"{output} is a file of the input folder: choose another output")
    if asked == "html":
        raise FramingError("--format html makes one page an article: give one article, or a folder and -o FOLDER")
    if asked in ("diff", "line"):
        return asked
    shape = "jsonl" if asked == "json" or suffix == ".json" else RECORD_KINDS.get(suffix, kind)
    if kind == "jsonl" and shape != "jsonl":
        raise FramingError(
            "JSON Lines records may differ in their fields, so they come back as such: use -o FILE.jsonl"
        )
    return "jsonl" if shape == "folder" else shape


def _holds(inputs: Sequence[NamedInput], path: Path) -> bool:
    return any(path.resolve().is_relative_to(source.path.resolve()) for source in inputs)


def _check_apart(inputs: Sequence[NamedInput], output: Path) -> None:
    """Refuse an output folder that overlaps an input in such a way that a result could land on an article."""
    place = output.resolve()
    for source in inputs:
        root = source.path.resolve()
        # With `-o .` and the input `news`, the rewrite of news/news/a.txt would land on news/a.txt.
        from_above = place in root.parents and (root / root.relative_to(place)).exists()
        from_within = root in place.parents and place.is_dir() and any(place.glob("[!.]*"))
        if from_above or from_within:
            raise FramingError(f"files written to {output} could land on those of {source.name}: choose another output")


def _view(asked: str | None, job: Job, shape: str) -> str:
    if shape != "folder":
        return shape if shape in ("diff", "line") else "fields"
    return "file" if job.rewrites and asked in (None, "text") else asked or "text"


def _open_corpus(
    args: argparse.Namespace, inputs: Sequence[NamedInput], schema: Schema, output: Path | None
) -> tuple[Folder | JsonLines | CsvTable, Fingerprint]:
    source = inputs[0]
    if source.kind != "folder":
        fingerprint = Fingerprint.of_file(source.path, with_time=args.in_place)
        return source.as_records(schema, args.encoding, is_cautious=args.in_place), fingerprint
    folder = Folder([each.path for each in inputs], schema.default_target, output)
    others = folder.other_files()
    if first := next(others, None):
        more = sum(1 for _ in others)
        note(f"passed over, as not in a format for articles: {first}{f' and {more:,} more' if more else ''}")
    return folder, Fingerprint(folder.fingerprint)


def _encoder(shape: str, schema: Schema, run: CorpusRun, source: NamedInput, output: Path | None) -> Encoder:
    overlay = Overlay(schema, say)
    if shape == "jsonl":
        stays_array = isinstance(run.corpus, JsonArray) and output and format_suffix(output) == ".json"
        return (JsonArrayEncoder if stays_array else JsonEncoder)(overlay, from_json=source.kind == "jsonl")
    if shape not in SEPARATORS:
        return ViewEncoder(headed=shape == "diff")
    layout = run.corpus.layout if isinstance(run.corpus, CsvTable) else TableLayout({"file": "file"})
    if shape != source.kind:
        layout = replace(layout, separator=SEPARATORS[shape])
    if output is None:
        layout = replace(layout, encoding="utf-8", mark=b"")
    return TableEncoder(overlay, layout, run.workers.readiness.fields)


def _write(run: CorpusRun, encoder: Encoder, output: Path | None) -> Counter[str]:
    if output is None:
        return run.to_stream(sys.stdout.buffer, encoder)
    if is_stream(output):
        with atomic_file(output) as stream:
            return run.to_stream(stream, encoder)
    with writing(output):
        return run.to_file(output, encoder, is_packed=output.suffix.lower() == ".gz")


def _write_in_place(run: CorpusRun, corpus: Folder | JsonLines | CsvTable, schema: Schema, path: Path) -> Counter[str]:
    if isinstance(corpus, Folder):
        return run.over_folder(path, corpus.articles)
    if isinstance(corpus, CsvTable):
        splicer: Encoder = TableSplicer(corpus, schema, say, run.workers.readiness.fields)
    else:
        splicer = JsonSplicer(corpus.file, schema, say)
    with writing(path):
        return run.to_file(path, splicer, is_packed(path))


def _summary(job: Job, counts: Counter[str]) -> str:
    label, names = _TOTALS.get(job.command, ("edits", OPERATORS))
    parts = [f"records: {counts['records']:,}", f"failed: {counts['failed']:,}"]
    parts.append(f"{label}: {', '.join(f'{counts[name]:,} {name}' for name in names)}")
    if job.rewrites:
        parts.append(f"refused: {counts['refused']:,}")
    if counts["noted"]:
        parts.append(f"records with notes or warnings: {counts['noted']:,}")
    return "; ".join(parts)
