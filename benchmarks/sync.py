"""The speed of `parksight sync`, against a baseline that hashes, copies and fsyncs each file."""

import hashlib
import os
import shutil
from collections.abc import Iterator
from functools import partial
from pathlib import Path
from unittest.mock import patch

from measurement import TableRow, measure_command, measure_function
from parksight.survey.store import IMAGES_DIRECTORY
from support.server import ServerProcess
from support.surveys import create_synthetic_survey

CAPTURE_COUNTS = (500, 5000)


def benchmark_sync(data_directory: Path, work_directory: Path) -> Iterator[TableRow]:
    yield "Captures of 250 kB", "`sync` over loopback", "Time ratio to a durable copy", "No-op sync"
    with patch.dict(os.environ, PARKSIGHT_STATE=str(work_directory)):
        for capture_count in CAPTURE_COUNTS:
            yield _measure_sync(capture_count, work_directory / f"sync-{capture_count}")


def _measure_sync(capture_count: int, directory: Path) -> TableRow:
    survey = create_synthetic_survey(directory / "survey", capture_count, image_size_bytes=250_000)
    with survey, ServerProcess(directory / "data") as server:
        os.sync()
        baseline = measure_function(
            partial(_copy_durably, survey.directory / IMAGES_DIRECTORY, directory / "copy")
        )
        arguments = ["sync", survey.directory, "--enrol", server.enrol_rig()]
        first_sync = measure_command(*arguments)
        no_op_sync = measure_command(*arguments)
    shutil.rmtree(directory)
    time_ratio = first_sync.duration_s / baseline.duration_s
    return f"{capture_count:,}", first_sync, f"{time_ratio:.1f}", no_op_sync


def _copy_durably(source_directory: Path, output_directory: Path) -> None:
    output_directory.mkdir()
    for path in source_directory.iterdir():
        content = path.read_bytes()
        with (output_directory / hashlib.sha256(content).hexdigest()).open("wb") as file:
            file.write(content)
            file.flush()
            os.fsync(file.fileno())
