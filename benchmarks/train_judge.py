"""Train a judge of stance for `bench reversal --judge FOLDER`, from NewsMTSC. Needs the `judges` extra.

python benchmarks/train_judge.py TRAIN.jsonl FOLDER [--check DEV.jsonl] [--base MODEL] [--epochs 3] [--limit N]

NewsMTSC (Hamborg and Donnay, 2021; github.com/fhamborg/NewsMTSC) has news sentences in which crowd workers labelled
each target as negative, neutral or positive. The model sees a sentence with its target masked, so it cannot learn
that a name is liked or disliked.
"""

import argparse
import random
import sys
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing.audit.pretrained import load_tokenizer, require_extra
from framing.corpus.jsonl import read_objects
from framing.errors import FramingError
from framing.evaluation.judges.models import TARGET_INPUT_KEY
from framing.evaluation.judges.stance import Excerpted
from framing.evaluation.runner import progress

# By NewsMTSC's polarity.
LABELS = {2: "negative", 4: "neutral", 6: "positive"}
BATCH, LONGEST, WARM_UP = 32, 128, 0.1


def read_examples(path, mask):
    """Each target's sentence, masked as the judge will mask it, with the number of its label."""
    examples = []
    try:
        for line in read_objects(path):
            text = line["sentence_normalized"]
            for target in line["targets"]:
                cut = Excerpted(text[: target["from"]], target["mention"], text[target["to"] :])
                examples.append((cut.with_name(mask), list(LABELS).index(target["polarity"])))
    except (KeyError, TypeError, ValueError) as error:
        raise FramingError(
            f"{path} is not as NewsMTSC's files are ({error!r}): give one, such as train.jsonl"
        ) from None
    if not examples:
        raise FramingError(f"{path} has no labelled target: give one of NewsMTSC's files, such as train.jsonl")
    return examples


def batches(examples, tokenizer, device):
    """Sentences of like length go together, which saves padding."""
    import torch

    ordered = sorted(examples, key=lambda example: len(example[0]))
    for start in range(0, len(ordered), BATCH):
        texts, labels = zip(*ordered[start : start + BATCH], strict=True)
        encoded = tokenizer(list(texts), padding=True, truncation=True, max_length=LONGEST, return_tensors="pt")
        yield encoded.to(device), torch.tensor(labels, device=device)


def train(model, prepared, epochs, rate, chance):
    import torch
    import transformers

    steps = epochs * len(prepared)
    optimizer = torch.optim.AdamW(model.parameters(), lr=rate)
    schedule = transformers.get_linear_schedule_with_warmup(optimizer, int(WARM_UP * steps), steps)
    model.train()
    for epoch in range(1, epochs + 1):
        total = 0.0
        for inputs, labels in progress(chance.sample(prepared, len(prepared)), f"pass {epoch}"):
            loss = model(**inputs, labels=labels).loss
            optimizer.zero_grad()
            loss.backward()
            torch.nn.utils.clip_grad_norm_(model.parameters(), 1.0)
            optimizer.step()
            schedule.step()
            total += loss.item()
        print(f"pass {epoch} of {epochs}: mean loss {total / len(prepared):.3f}", file=sys.stderr)
    model.eval()


def macro_f1(model, prepared):
    import torch

    with torch.inference_mode():
        said = torch.cat([model(**inputs).logits.argmax(-1) for inputs, _ in prepared])
    true = torch.cat([labels for _, labels in prepared])
    classes = [(said == label, true == label) for label in range(len(LABELS))]
    return sum(2 * int((s & t).sum()) / max(1, int(s.sum() + t.sum())) for s, t in classes) / len(LABELS)


def main(arguments=None):
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("train", type=Path)
    parser.add_argument("folder", type=Path, help="a new one, for the model")
    parser.add_argument("--check", type=Path, help="report macro-F1 on this file, which is not trained on")
    parser.add_argument("--base", default="sentence-transformers/all-MiniLM-L6-v2", help="default: %(default)s")
    parser.add_argument("--epochs", type=int, default=3)
    parser.add_argument("--rate", type=float, default=1e-4, help="the learning rate; a larger base wants about 2e-5")
    parser.add_argument("--limit", type=int, help="train on a sample of so many targets")
    parser.add_argument("--seed", type=int, default=0)
    args = parser.parse_args(arguments)
    if args.folder.is_file() or any(args.folder.glob("*")):
        raise FramingError(f"{args.folder} is in use: name a new folder")
    require_extra("judges", "training a judge")
    import torch
    import transformers

    tokenizer = load_tokenizer(args.base, "a text encoder")
    if not tokenizer.mask_token:
        raise FramingError(f"{args.base} has no mask token: give --base an encoder such as BERT")
    chance, examples = random.Random(args.seed), read_examples(args.train, tokenizer.mask_token)
    examples = chance.sample(examples, min(args.limit or len(examples), len(examples)))
    held_out = read_examples(args.check, tokenizer.mask_token) if args.check else []

    torch.manual_seed(args.seed)
    names = dict(enumerate(LABELS.values()))
    model = transformers.AutoModelForSequenceClassification.from_pretrained(
        args.base, id2label=names, label2id={name: at for at, name in names.items()}, ignore_mismatched_sizes=True
    ).to("cuda" if torch.cuda.is_available() else "cpu")
    train(model, list(batches(examples, tokenizer, model.device)), args.epochs, args.rate, chance)
    setattr(model.config, TARGET_INPUT_KEY, "mask")
    model.save_pretrained(args.folder)
    tokenizer.save_pretrained(args.folder)
    print(f"{args.folder} holds a judge trained on {len(examples)} targets")
    if held_out:
        score = macro_f1(model, list(batches(held_out, tokenizer, model.device)))
        print(f"macro-F1 on {len(held_out)} held-out targets: {score:.3f}")


if __name__ == "__main__":
    try:
        main()
    except FramingError as error:
        sys.exit(str(error))
