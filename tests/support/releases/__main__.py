"""Record the fixtures of a release: `make fixtures RELEASE=<tag or commit>`.

It installs that revision with the `train` extra in a temporary environment, and downloads a small
vision-language model. It needs git, uv, gpsd and a C compiler.
"""

import argparse
import io
import os
import shutil
import subprocess
import tarfile
import tempfile
from pathlib import Path

from .archive import ARCHIVE_NAME, RELEASES_DIRECTORY, pack_fixtures, unpack_fixtures
from .inputs import write_inputs
from .installation import Installation
from .interfaces import INTERFACES
from .scenario import run_scenario

REPOSITORY_DIRECTORY = Path(__file__).parents[3]


def install_revision(revision, source_directory, environment_directory, uv):
    """Install within today's dependency bounds, which exclude libraries that have since broken."""
    source = subprocess.check_output(["git", "archive", revision], cwd=REPOSITORY_DIRECTORY)
    with tarfile.open(fileobj=io.BytesIO(source)) as archive:
        archive.extractall(source_directory, filter="data")
    constraints, python = source_directory / "constraints.txt", f"--python={environment_directory}"
    for arguments in (
        ["venv", environment_directory],
        ["pip", "compile", python, "pyproject.toml", "--extra=train", "-o", constraints],
        ["pip", "install", python, "--constraints", constraints, f"{source_directory}[train]"],
    ):
        subprocess.run([uv, "--quiet", *arguments], cwd=REPOSITORY_DIRECTORY, check=True)


def record_release(revision, temporary_directory, uv):
    """Return the directory of new fixtures: the archive, and a snapshot of each interface."""
    source, environment, data, output = (
        temporary_directory / name for name in ("source", "venv", "data", "output")
    )
    os.environ["PARKSIGHT_CACHE"] = str(temporary_directory / "cache")
    install_revision(revision, source, environment, uv)
    write_inputs(data / "inputs", source)
    manifest = run_scenario(Installation(data, environment / "bin"))
    output.mkdir()
    pack_fixtures(data, manifest, output / ARCHIVE_NAME)
    # `score` recognises a moved file only if nothing is left at its old path.
    data.rename(temporary_directory / "packed")
    for name, describe_interface in INTERFACES.items():
        installation = Installation(temporary_directory / name, environment / "bin")
        unpack_fixtures(output / ARCHIVE_NAME, installation.directory)
        lines = sorted(set(describe_interface(installation, manifest)))
        (output / f"{name}.txt").write_text("".join(f"{line}\n" for line in lines), "utf-8")
    return output


def main():
    parser = argparse.ArgumentParser(prog="make fixtures", description=__doc__)
    parser.add_argument("revision", help="The release's tag or commit. It names the directory.")
    parser.add_argument("--uv", default="uv", help="The uv executable.")
    arguments = parser.parse_args()
    destination = RELEASES_DIRECTORY / arguments.revision
    if destination.exists():
        parser.error(f"{destination} exists. The fixtures of a release are recorded only once.")
    with tempfile.TemporaryDirectory(prefix="parksight-release-") as directory:
        output = record_release(arguments.revision, Path(directory).resolve(), arguments.uv)
        shutil.copytree(output, destination)
    print(f"Wrote {destination}")


if __name__ == "__main__":
    main()
