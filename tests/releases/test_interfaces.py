"""Whatever a release offered to programs is still offered."""

import pytest
from support.releases.archive import RELEASES_DIRECTORY
from support.releases.interfaces import INTERFACES

MARKS = {"commands": (), "server-routes": (), "train-extra-outputs": pytest.mark.train}
SNAPSHOTS = [
    pytest.param(
        path.parent,
        path.stem,
        id=f"{path.parent.name}-{path.stem}",
        marks=MARKS.get(path.stem, pytest.mark.slow),
    )
    for path in sorted(RELEASES_DIRECTORY.glob("*/*.txt"))
]


@pytest.mark.parametrize(("release_directory", "interface_name"), SNAPSHOTS)
def test_every_line_of_the_snapshot_still_holds(
    release_directory, interface_name, parksight, manifest
):
    expected = (release_directory / f"{interface_name}.txt").read_text("utf-8").splitlines()

    actual = set(INTERFACES[interface_name](parksight, manifest))

    assert [line for line in expected if line not in actual] == []
