"""`bench packet`: a seeded sample of any systems' rewrites, for a reader who is not told whose they are."""

import argparse
from pathlib import Path

from framing.commands.bench import own_data, printing, shared
from framing.commands.options import positive_number
from framing.commands.streams import note
from framing.errors import FramingError

_COUNTS = {"articles": 30, "edits": 200}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("reading", choices=_COUNTS, help="pairs of whole articles, or changed sentences")
    own_data.add_file_and_systems(parser, "invert", "articles|edits ")
    parser.add_argument(
        "--count", metavar="N", type=positive_number, help="for each system (default: 30 articles, or 200 edits)"
    )
    parser.add_argument("--max-words", metavar="N", type=positive_number, help="draw no article longer than this")
    parser.add_argument("--seed", type=int, default=0, help="default: 0")
    parser.add_argument(
        "-o",
        "--output",
        metavar="DIR",
        type=Path,
        default=shared.DEFAULT_FOLDER / "reading",
        help="default: %(default)s",
    )


def run(args: argparse.Namespace) -> int:
    from framing.evaluation.reading.packets import draw_articles, packet_of, write_articles, write_edits
    from framing.evaluation.reading.sheets import KEY, check_unused

    if args.max_words and args.reading != "articles":
        raise FramingError("--max-words is for whole articles: leave it out")
    printing.check_folder(args.output)
    check_unused(args.output)
    file, count = own_data.read_sources(args.file, args), args.count or _COUNTS[args.reading]
    contest = own_data.contest(args, file)
    if args.reading == "articles":
        rewrites = contest.rewrites(file.passages, draw_articles(file.passages, count, args.max_words, args.seed))
        sheets = write_articles(rewrites, args.seed, args.output)
    else:
        rewrites = contest.rewrites(file.passages)
        sheets = write_edits(rewrites, count, args.seed, args.output)
    for sheet, rows in sheets.items():
        note(f"give a fresh reader {packet_of(sheet)}, with its questions and {rows} items, and {sheet} to fill in")
    note(f"keep {KEY} from them; then: framing bench labels {' '.join(map(str, sheets))} --reader model|person")
    return printing.exit_status(rewrites.failures)
