import json
from pathlib import Path

import pytest

from tests.pages import cli


@pytest.fixture
def batch(tmp_path, monkeypatch):
    """Runs a job's text in an empty folder. The result has its `manifest` too, if it succeeded."""
    monkeypatch.chdir(tmp_path)

    def run(text, *options, out="out", name="job.toml", code=0):
        Path(name).write_text(text, encoding="utf-8")
        result = cli("batch", name, "-o", out, "-j", 1, *options)
        assert result.exit_code == code, result.stderr
        if code == 0 and "--dry-run" not in options:
            result.manifest = json.loads(Path(out, "manifest.json").read_text(encoding="utf-8"))
        return result

    return run
