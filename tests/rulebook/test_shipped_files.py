from pathlib import Path

import pytest
import yaml

ROOT = Path(__file__).parents[2]


@pytest.mark.parametrize("folder", ["rules", "lexicons"])
def test_our_files_can_be_read_without_libyaml(folder):
    """PyYAML's own parser is the stricter: it stops at a bare "?" between braces."""
    files = sorted((ROOT / folder).rglob("*.yaml"))
    assert files
    for file in files:
        assert yaml.safe_load(file.read_text(encoding="utf-8")), file
