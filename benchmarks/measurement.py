"""Measuring the wall time and peak memory of functions and commands."""

import subprocess
import time
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from statistics import median

from cli_process import build_command

TableRow = Sequence[object]
"""Each section of speed.py yields a header row, and then its data rows."""


@dataclass(frozen=True)
class Measurement:
    duration_s: float
    peak_memory_mb: float | None = None

    def __str__(self) -> str:
        duration = _format_duration(self.duration_s)
        return f"{duration}, {self.peak_memory_mb:,.0f} MB" if self.peak_memory_mb else duration


def measure_function(function: Callable[[], object], repeat_count: int = 1) -> Measurement:
    """Return the median time of `repeat_count` calls. If there are several, warm up first."""
    if repeat_count > 1:
        function()
    durations_s = []
    for _ in range(repeat_count):
        start_s = time.perf_counter()
        function()
        durations_s.append(time.perf_counter() - start_s)
    return Measurement(median(durations_s))


def measure_command(*arguments: object) -> Measurement:
    """Measure a parksight command from a cold start. The memory excludes its child processes."""
    command = build_command(*arguments)
    peak_memory_mb = 0.0
    start_s = time.perf_counter()
    with subprocess.Popen(command, stdout=subprocess.DEVNULL) as process:
        while process.poll() is None:
            peak_memory_mb = read_peak_memory_mb(process.pid) or peak_memory_mb
            time.sleep(0.02)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return Measurement(time.perf_counter() - start_s, peak_memory_mb)


def read_peak_memory_mb(pid: int) -> float | None:
    """Return the peak resident set size of a process, or None if it is a zombie."""
    _, _, value_text = Path(f"/proc/{pid}/status").read_text().partition("VmHWM:")
    return int(value_text.split()[0]) * 1024 / 1e6 if value_text else None


def _format_duration(duration_s: float) -> str:
    if duration_s < 0.9995:  # Anything longer would round to 1e+03 ms.
        return f"{duration_s * 1000:.3g} ms"
    if duration_s < 10:
        return f"{duration_s:.2g} s"
    return f"{duration_s:.0f} s"


def print_markdown_table(rows: Iterable[TableRow]) -> None:
    """Print each row as soon as it is measured. The first row is the header."""
    for index, row in enumerate(rows):
        print(f"| {' | '.join(map(str, row))} |", flush=True)
        if index == 0:
            print("| --- " * len(row) + "|")
    print()
