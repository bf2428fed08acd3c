"""The job file that `sheetgen init` writes."""

import os
from pathlib import Path

from sheetgen.base.errors import InputError
from sheetgen.base.files import write_files
from sheetgen.base.resources import LAYOUTS


def write_starter(target: Path) -> Path:
    """Write the job, never over a file. A folder gets `job.toml`, and a bare name gets `.toml`."""
    path = target / "job.toml" if os.path.isdir(target) else target
    if path.suffix.lower() != ".toml":
        if path.suffix:
            raise InputError(f"A job file's name ends in .toml. Try {path.with_suffix('.toml')}.")
        path = path.with_suffix(".toml")
    if os.path.lexists(path):
        raise InputError(f"{path} already exists. Give the new job another name.")
    text = (LAYOUTS / "starter-job.toml").read_text("utf-8").format(name=" ".join(path.name.split()))
    write_files([(path, text.encode(errors="replace"))])
    return path
