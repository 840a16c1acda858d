"""Loading a Hugging Face model, for the probe and for the model judges."""

from importlib.util import find_spec
from typing import Any

from framing.errors import FramingError


def require_extra(extra: str, purpose: str, *more_packages: str) -> None:
    if not all(map(find_spec, ("torch", "transformers", *more_packages))):
        raise FramingError(f'{purpose} is an extra: run pip install ".[{extra}]" in a clone of the project')


def load_tokenizer(name: str, kind: str) -> Any:
    """`kind` says what `name` should be, as in "a chat model"."""
    tokenizer = _load("AutoTokenizer", name, kind)
    if tokenizer.pad_token is None:
        tokenizer.pad_token = tokenizer.eos_token
    return tokenizer


def load_model(auto_class: str, name: str, kind: str) -> Any:
    """On the fastest device, ready to be asked."""
    import torch

    device = "cuda" if torch.cuda.is_available() else "mps" if torch.backends.mps.is_available() else "cpu"
    # Half precision is slow on most processors.
    precision = torch.float32 if device == "cpu" else "auto"
    model, report = _load(auto_class, name, kind, dtype=precision, output_loading_info=True)
    # The library would fill them with random numbers, which give random scores.
    if report["missing_keys"]:
        raise FramingError(f"{name} is not {kind}, as it lacks the weights {min(report['missing_keys'])}: name another")
    return model.to(device).eval()


def _load(auto_class: str, name: str, kind: str, **options: Any) -> Any:
    import transformers

    transformers.logging.set_verbosity_error()
    transformers.logging.disable_progress_bar()
    try:
        return getattr(transformers, auto_class).from_pretrained(name, **options)
    except (OSError, ValueError) as error:
        cause = str(error).strip().split("\n")[0].split(". ")[0]
        raise FramingError(f"cannot load {name} ({cause}): give the hub name or folder of {kind}") from error
