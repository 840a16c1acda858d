"""Models as critics of the lexicons, while rules are written. No command of the engine uses them.

python benchmarks/critics.py collocations          the word pairs that the lexicons can write, least likely first
python benchmarks/critics.py entailment ARTICLES   lexical edits, those least entailed both ways first
python benchmarks/critics.py parser ARTICLES --model en_core_web_trf    lexical edits that only one of two parsers makes

The first two need the `judges` extra.
"""

import argparse
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from articles import read_articles

from framing import Engine
from framing.grammar.inflection import inflect
from framing.grammar.seams import rewrite_sentence, text_of

FILLER = "distilbert/distilbert-base-uncased"
ENTAILER = "facebook/bart-large-mnli"
# The sentence in which a word meets its head, which goes in the gap.
FRAMES = {
    "adjective": "They talked about the {word} {gap} on Monday.",
    "adverb": "The mayor {word} {gap} it on Monday.",
    "verb": "The mayor {word} the {gap} on Monday.",
}


def collocations(book):
    """Each (part of speech, word, head) that `fits` or an insertion allows."""
    entries = (entry for scale in book.scales.values() for entry in scale.entries if entry.lean and entry.produce)
    pairs = {(entry.pos, entry.word, head) for entry in entries for head in entry.fits}
    for insertion in book.insertions.values():
        words = insertion.favorable + insertion.unfavorable
        pairs |= {(insertion.pos, word, head) for word in words for head in insertion.heads}
    return sorted(pair for pair in pairs if pair[0] in FRAMES and pair[2].isalpha())


def rank_collocations(engine, args):
    """By the head's rank among all the words that the model would put in the gap."""
    import torch
    from transformers import AutoModelForMaskedLM, AutoTokenizer

    tokenizer, model = AutoTokenizer.from_pretrained(FILLER), AutoModelForMaskedLM.from_pretrained(FILLER)
    book, scores, ranked = engine.rulebook, {}, []
    for pos, word, head in collocations(book):
        written = inflect(word, "VBD", book) if pos == "verb" else word
        pieces = tokenizer.encode(inflect(head, "VBD", book) if pos == "adverb" else head, add_special_tokens=False)
        if (pos, word) not in scores:
            given = tokenizer(FRAMES[pos].format(word=written, gap=tokenizer.mask_token), return_tensors="pt")
            with torch.no_grad():
                scores[pos, word] = model(**given).logits[given.input_ids == tokenizer.mask_token_id][0]
        if len(pieces) == 1:
            ranked.append((int((scores[pos, word] > scores[pos, word][pieces[0]]).sum()), word, head))
    for rank, word, head in sorted(ranked, reverse=True)[: args.show]:
        print(f"{rank:6}  {word} + {head}")
    print(f"{len(ranked)} pairs ranked")


def edited(engine, texts):
    """Each (rule, sentence, sentence after one lexical edit) of `neutralize` and of `frame` to both sides."""
    found = set()
    for text in texts:
        framed = (engine.frame(text, side, only="lexical", strength="high") for side in ("favorable", "unfavorable"))
        for result in (engine.neutralize(text, only="lexical"), *framed):
            for choice in (choice for choice in result.choices.values() if choice.telling.edits):
                sentence = result.article.sentence_at(choice.cue.span.start)
                after = text_of(rewrite_sentence(result.article, sentence, choice.telling.edits))
                found.add((choice.rule, sentence.text, after))
    return found


def flag_entailment(engine, args):
    from transformers import pipeline

    judge = pipeline("text-classification", ENTAILER, top_k=None)

    def entails(premise, hypothesis):
        labels = judge({"text": premise, "text_pair": hypothesis})
        return next(label["score"] for label in labels if label["label"] == "entailment")

    edits = sorted(edited(engine, read_articles(args.articles)[: args.limit]))
    sample = random.Random(0).sample(edits, min(args.sample, len(edits)))
    scored = sorted((min(entails(old, new), entails(new, old)), rule, old, new) for rule, old, new in sample)
    for score, rule, old, new in scored[: args.show]:
        print(f"{score:.2f}  {rule}\n      {old}\n      {new}")
    print(f"{sum(score >= 0.5 for score, *_ in scored)} of {len(scored)} edits are entailed both ways")


def compare_parsers(engine, args):
    """Only the loaded words that `neutralize` finds, since these do not hang on the choice of a target."""
    texts = read_articles(args.articles)[: args.limit]

    def edits(reader):
        results = (reader.neutralize(text, only="lexical") for text in texts)
        return {(r.article.sentence_at(e.start).text, e.before, e.after) for r in results for e in r.edits}

    ours, theirs = edits(engine), edits(Engine(model=args.model))
    for name, only in (("default", ours - theirs), (args.model, theirs - ours)):
        for sentence, before, after in sorted(only)[: args.show]:
            print(f"only {name}: {before!r} -> {after!r}\n      {sentence}")
    print(
        f"{len(ours & theirs)} edits by both, {len(ours - theirs)} only by the default, {len(theirs - ours)} only by it"
    )


if __name__ == "__main__":
    critics = {"collocations": rank_collocations, "entailment": flag_entailment, "parser": compare_parsers}
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("critic", choices=critics)
    parser.add_argument("articles", type=Path, nargs="?", help="a folder, CSV or JSON Lines file of articles")
    parser.add_argument("--limit", type=int, default=20, help="how many articles to read")
    parser.add_argument("--sample", type=int, default=100, help="how many edits to test for entailment")
    parser.add_argument("--show", type=int, default=30, help="how many suspects to print")
    parser.add_argument("--model", default="en_core_web_trf", help="the stronger parser")
    args = parser.parse_args()
    if args.critic != "collocations" and args.articles is None:
        parser.error(f"{args.critic} needs articles")
    critics[args.critic](Engine(), args)
