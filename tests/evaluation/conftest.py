import json
import shutil

import pytest

from framing.commands import main
from framing.evaluation.dataset import DEMONSTRATION, load_dataset


class Bench:
    """Runs `bench` in process, on a copy of the demonstration set that passes for a user's own."""

    def __init__(self, folder, capsys):
        self.folder = folder
        self.path = folder / "set"
        self._capsys = capsys
        shutil.copytree(DEMONSTRATION, self.path)
        (self.path / "data/about_this_set.jsonl").unlink()
        self.dataset = load_dataset(self.path)

    def __call__(self, *arguments):
        status = main(["bench", *map(str, arguments)])
        self.out, self.err = self._capsys.readouterr()
        return status

    def json(self, *arguments):
        assert self(*arguments, "--format", "json") == 0, self.err
        return json.loads(self.out)

    def read(self, path):
        return [json.loads(line) for line in (self.folder / path).read_text(encoding="utf-8").splitlines()]

    def write(self, path, lines):
        file = self.folder / path
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text("".join((line if isinstance(line, str) else json.dumps(line)) + "\n" for line in lines))
        return file


@pytest.fixture
def bench(tmp_path, capsys, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Bench(tmp_path, capsys)
