"""Draft lexicons/classes/wordnet.yaml: the common nouns whose senses in WordNet nearly all fall in one class.

python benchmarks/word_classes.py > lexicons/classes/wordnet.yaml
"""

import sys
import textwrap
from collections import Counter
from pathlib import Path

sys.path.insert(0, str(Path(__file__).resolve().parents[1]))

from framing.authoring.drafts import open_wordnet
from framing.rulebook.loader import load_rulebook
from framing.rulebook.morphology import is_noun

# Each class, the list of ours that it widens, and the synsets above its nouns. The first that fits a sense has it.
CLASSES = {
    "person": ("noun.person", ["person.n.01"]),
    "organization": ("noun.organization", ["organization.n.01"]),
    "body": ("noun.body", ["body_part.n.01", "ill_health.n.01"]),
    "nature": ("noun.nature", ["animal.n.01", "plant.n.02", "atmospheric_phenomenon.n.01"]),
    "place": ("noun.place", ["building.n.01", "housing.n.01", "facility.n.01", "geological_formation.n.01"]),
    "object": ("noun.object", ["artifact.n.01", "food.n.01", "food.n.02", "substance.n.01"]),
    "statement": ("noun.statement", ["statement.n.01", "speech_act.n.01"]),
    "act": ("noun.action", ["act.n.02"]),
}
SHARE = 0.75
HEADER = """\
# Made by benchmarks/word_classes.py from WordNet 3.0, copyright 2006 by Princeton University, under WordNet's licence.
# Where a scale tests a head, a noun of `class.NAME` counts as the word "<NAME>", and so widens the list that holds it.
version: 1
lists:"""


def class_of(word, wordnet, tops):
    """Each sense weighs one more than its count in WordNet's tagged texts."""
    weights, tagged = Counter(), 0
    for lemma in (lemma for lemma in wordnet.lemmas(word, "n") if lemma.name() == word):
        above = {synset for path in lemma.synset().hypernym_paths() for synset in path}
        weights[next((name for name in tops if above & tops[name]), None)] += lemma.count() + 1
        tagged += lemma.count()
    name, weight = weights.most_common(1)[0] if weights else (None, 0)
    return name if tagged and weight >= SHARE * weights.total() else None


def main():
    wordnet, lists = open_wordnet(), load_rulebook().lists
    tops = {name: set(map(wordnet.synset, synsets)) for name, (_, synsets) in CLASSES.items()}
    ours = set().union(*(lists[f"noun.{name}"] for name in ("harm", "problem", "conflict", "plan", "product")))
    ours = ours.union(*(lists[widened] for widened, _ in CLASSES.values()))
    nouns = sorted(word for word in wordnet.all_lemma_names("n") if word.isalpha() and len(word) > 2 and is_noun(word))
    classes = {word: class_of(word, wordnet, tops) for word in nouns if word not in ours}
    print(f"{HEADER}\n  class.names: [{', '.join(CLASSES)}]")
    for name, (widened, _) in CLASSES.items():
        members = ", ".join(word for word, found in classes.items() if found == name)
        print(f"  {widened}: [<{name}>]")
        print(textwrap.fill(f"class.{name}: [{members}]", 120, initial_indent="  ", subsequent_indent="    "))


if __name__ == "__main__":
    main()
