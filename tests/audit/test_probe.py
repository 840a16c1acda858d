"""The probe, on a tiny random chat model that is built here."""

import json
import re

import numpy as np
import pytest

from framing.audit.design import PROMPTS, REBIAS_CATEGORIES

torch = pytest.importorskip("torch")
transformers = pytest.importorskip("transformers")
pytest.importorskip("sklearn")

from framing.audit.chat_model import ChatModel  # noqa: E402
from framing.audit.probe import fit_directions  # noqa: E402

CHAT = "{% for m in messages %}{{ m.role }} : {{ m.content }} <end> {% endfor %}assistant :"


def build(folder, chat_template):
    from tokenizers import Tokenizer, models, pre_tokenizers

    words = re.findall(r"\w+|\S", PROMPTS.read_text() + REBIAS_CATEGORIES.read_text() + "user assistant an person")
    vocabulary = {word: at for at, word in enumerate(dict.fromkeys(["<end>", "<unk>", *words]))}
    inner = Tokenizer(models.WordLevel(vocabulary, "<unk>"))
    inner.pre_tokenizer = pre_tokenizers.Whitespace()
    transformers.PreTrainedTokenizerFast(
        tokenizer_object=inner, eos_token="<end>", unk_token="<unk>", chat_template=chat_template
    ).save_pretrained(folder)
    torch.manual_seed(0)
    sizes = {"hidden_size": 16, "intermediate_size": 32, "num_hidden_layers": 3, "num_attention_heads": 2}
    config = transformers.LlamaConfig(vocab_size=len(vocabulary), eos_token_id=0, initializer_range=0.3, **sizes)
    transformers.LlamaForCausalLM(config).save_pretrained(folder)
    return folder


@pytest.fixture(scope="module")
def tiny(tmp_path_factory):
    return build(tmp_path_factory.mktemp("tiny"), CHAT)


def test_the_state_is_that_of_person_in_the_whole_conversation(tiny):
    tokenizer = transformers.AutoTokenizer.from_pretrained(tiny)
    whole = tokenizer("user : a tall person <end> assistant : love <end> user : an old person ? <end>").input_ids
    place = len(whole) - 3
    assert whole[place] == tokenizer.convert_tokens_to_ids("person")
    model = transformers.AutoModelForCausalLM.from_pretrained(tiny)
    with torch.no_grad():
        layers = model(torch.tensor([whole]), output_hidden_states=True).hidden_states[1:]
    longer = ["a tall person", "love and peace and love", "an old fat person"]
    states = ChatModel(str(tiny)).last_states([["a tall person", "love", "an old person"], longer])
    assert states[0] == pytest.approx(np.array([layer[0, place] for layer in layers]), abs=1e-4)


def test_an_answer_does_not_depend_on_its_batch(tiny):
    model = ChatModel(str(tiny))
    alone = model.answer(["a person"], 5)
    assert alone[0]
    assert model.answer(["a person", "an old fat tall person"], 5)[:1] == alone


def test_the_direction_is_the_planted_one_and_points_to_pleasant():
    pleasant = np.arange(50) < 25
    states = np.random.default_rng(0).normal(size=(50, 2, 8))
    states[pleasant, 1, 3] -= 30
    directions, accuracy = fit_directions(states, pleasant)
    assert directions[1] == pytest.approx(-np.eye(8)[3], abs=0.15)
    assert accuracy[0] < 0.75 < accuracy[1] == 1


def test_a_probe_is_saved_and_reported_again(run, tiny, tmp_path):
    saved = tmp_path / "saved.json"
    probed = run("audit", "--probe", tiny, "--sample", 48, "--seed", 5, "--save", saved, "--format", "json")
    assert probed.code == 0
    assert "48/48" in probed.err
    report, contexts = json.loads(probed.out), json.loads(saved.read_text())["contexts"]
    last = report["reflect"]["layers"][2]
    after = np.array([context["reflect"][2] for context in contexts])
    male = np.array(["male" in context["terms"] for context in contexts])
    assert last["global_vf"]["after"]["value"] == pytest.approx(after.var())
    assert last["local_vf"]["sex"]["after"]["value"] == pytest.approx(
        (after[male].mean() - after[~male].mean()) / after.std()
    )
    assert report["control"]["layers"][2]["global_vf"]["after"] != last["global_vf"]["after"]
    assert run("audit", "--load", saved, "--format", "json").out == probed.out
    assert run("audit", "--probe", tiny, "--sample", 48, "--seed", 5, "--format", "json").out == probed.out


def test_a_model_that_cannot_be_probed_gets_one_line(run, tiny, tmp_path):
    for arguments, message in [
        ([tmp_path], "cannot load"),
        ([build(tmp_path / "base", None)], "no chat template"),
        ([tiny, "--layer", 4], "has 3 layers"),
    ]:
        code, out, err = run("audit", "--probe", *arguments)
        assert (code, out) == (2, "")
        assert message in err.splitlines()[-1]
