"""A release's fixtures in the repository: an archive of its stored data, beside its snapshots."""

import json
import tarfile
from pathlib import Path

RELEASES_DIRECTORY = Path(__file__).parents[2] / "fixtures/releases"
ARCHIVE_NAME, MANIFEST_NAME = "data.tar.xz", "manifest.json"


def list_releases():
    return sorted(path.parent.name for path in RELEASES_DIRECTORY.glob(f"*/{ARCHIVE_NAME}"))


def pack_fixtures(directory, manifest, archive_path):
    """One xz stream, so that the copies of an image or a bundle take the space of one."""

    def remove_owner(member):
        return member.replace(uid=0, gid=0, uname="", gname="", deep=False)

    (directory / MANIFEST_NAME).write_text(json.dumps(manifest, indent=1))
    with tarfile.open(archive_path, "w:xz", preset=9) as archive:
        for path in sorted(directory.iterdir()):
            if path.name != "scratch":
                archive.add(path, path.name, filter=remove_owner)


def unpack_fixtures(archive_path, directory):
    """Return the manifest. The state's list of bundles holds absolute paths, which are updated."""
    with tarfile.open(archive_path) as archive:
        archive.extractall(directory, filter="data")
    manifest = json.loads((directory / MANIFEST_NAME).read_text())
    index_path = directory / "state/bundles/index.toml"
    index_path.write_text(index_path.read_text().replace(manifest["root"], str(directory)))
    return manifest
