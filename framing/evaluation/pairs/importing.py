"""A user's Python function, named on the command line."""

import importlib
import importlib.util
import re
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from functools import reduce
from pathlib import Path
from typing import Any

from framing.errors import FramingError

_FUNCTION = re.compile(r"(?P<module>[\w.-]+|.+\.py):(?P<name>[^\W\d][\w.]*)(?P<call> ?\(.*\))?")


def named_function(text: str) -> Callable[..., Any] | None:
    """From `module:function` or `path/file.py:function`. None if `text` has neither form."""
    found = _FUNCTION.fullmatch(text)
    if found and found["call"]:
        raise FramingError(f"{text} calls the function: leave out the parentheses, as in {text[: found.end('name')]}")
    return _import_function(found["module"], found["name"]) if found else None


def _import_function(module: str, name: str) -> Callable[..., Any]:
    """The module is a file, or is looked for in the working folder and then among those installed."""
    file = Path(module if module.endswith(".py") else module.replace(".", "/") + ".py").expanduser().absolute()
    folder = str(file.parent if module.endswith(".py") else Path.cwd())
    # It stays, since the function may import its neighbours when it is called.
    sys.path[:0] = [folder] * (folder not in sys.path)
    try:
        with redirect_stdout(sys.stderr):
            loaded = _load_file(file) if module.endswith(".py") or file.is_file() else importlib.import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, FileNotFoundError) and not file.exists():
            raise FramingError(f"there is no file {module}: check the path") from None
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise FramingError(
                f"there is no module {module} here or installed: give its path, as in dir/file.py:{name}"
            ) from None
        raise FramingError(f"importing {module} failed ({type(error).__name__}: {error}): mend it") from error
    function = reduce(lambda owner, part: getattr(owner, part, None), name.split("."), loaded)
    if not callable(function):
        own = [key for key, value in vars(loaded).items() if getattr(value, "__module__", "") == loaded.__name__]
        raise FramingError(f"{module} has no function {name} (found: {', '.join(own[:12]) or 'none'}): check the name")
    return function  # type: ignore[no-any-return]


def _load_file(file: Path) -> Any:
    """Under a name of its own, so that a file called random.py is not taken for the module that is loaded already."""
    spec: Any = importlib.util.spec_from_file_location(f"_framing_system_{file.stem}", file)
    module = sys.modules[spec.name] = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(module)
    return module
