"""Running the parksight CLI in a subprocess."""

import subprocess
import sys


def build_command(*arguments: object) -> list[str]:
    return [sys.executable, "-m", "parksight.cli", *map(str, arguments)]


def run_parksight(*arguments: object) -> None:
    subprocess.run(build_command(*arguments), check=True)
