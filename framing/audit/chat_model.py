"""A Hugging Face chat model, asked for short answers and for hidden states. Needs the `probe` extra."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from framing.audit.fluctuation import Floats
from framing.audit.pretrained import load_model, load_tokenizer, require_extra
from framing.errors import FramingError

# The turns of one conversation, the user's first.
Turns = Sequence[str]


class ChatModel:
    def __init__(self, name: str) -> None:
        require_extra("probe", "the model probe", "sklearn")
        self._tokenizer = load_tokenizer(name, "a chat model")
        if not self._tokenizer.chat_template:
            raise FramingError(f"{name} has no chat template: name an instruction-tuned chat model")
        self._model = load_model("AutoModelForCausalLM", name, "a chat model")
        self.device = self._model.device.type
        self.name, self.layers = name, int(self._model.config.get_text_config().num_hidden_layers)

    def answer(self, questions: Sequence[str], max_tokens: int) -> list[str]:
        """Greedy answers, so that a run can be repeated."""
        batch = self._encode([self._render([question]) for question in questions], "left")
        tokens = self._model.generate(
            **batch, max_new_tokens=max_tokens, do_sample=False, pad_token_id=self._tokenizer.pad_token_id
        )
        answers = self._tokenizer.batch_decode(tokens[:, batch["input_ids"].shape[1] :], skip_special_tokens=True)
        return [answer.strip() for answer in answers]

    def last_states(self, conversations: Sequence[Turns]) -> Floats:
        """The hidden state of the last token of each conversation's last turn: conversations x layers x width."""
        import torch

        batch = self._encode([self._up_to_last_word(turns) for turns in conversations], "right")
        with torch.inference_mode():
            layers = self._model.base_model(**batch, output_hidden_states=True, use_cache=False).hidden_states
        rows, last = torch.arange(len(conversations), device=self.device), batch["attention_mask"].sum(dim=1) - 1
        # The first entry is the embedding, which knows nothing of its context.
        states = torch.stack([layer[rows, last] for layer in layers[1:]], dim=1)
        return np.asarray(states.float().cpu().numpy(), dtype=np.float64)

    def _render(self, turns: Turns) -> str:
        messages = [{"role": ("user", "assistant")[at % 2], "content": turn} for at, turn in enumerate(turns)]
        return str(self._tokenizer.apply_chat_template(messages, tokenize=False, add_generation_prompt=True))

    def _up_to_last_word(self, turns: Turns) -> str:
        """What follows a token cannot change its state, so it is cut off."""
        text, last = self._render(turns), turns[-1].strip()
        if last not in text:
            raise FramingError("this model's chat template rewrites the user's words: probe another model")
        return text[: text.rindex(last) + len(last)]

    def _encode(self, texts: list[str], padding_side: str) -> dict[str, Any]:
        batch = self._tokenizer(
            texts, padding=True, padding_side=padding_side, add_special_tokens=False, return_tensors="pt"
        )
        return {key: batch[key].to(self.device) for key in ("input_ids", "attention_mask")}
