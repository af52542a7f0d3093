import shutil
import socket

import pytest
from support.media import crop_sample_image, write_video


@pytest.fixture(scope="session")
def gpsfake(require_dependency):
    require_dependency(shutil.which("gpsfake"), "gpsd and gpsfake")


@pytest.fixture
def closed_port():
    """A loopback port that is bound but not listening, so that every connection is refused."""
    with socket.socket() as bound_socket:
        bound_socket.bind(("127.0.0.1", 0))
        yield bound_socket.getsockname()[1]


@pytest.fixture(scope="session")
def low_greenery_video(tmp_path_factory):
    """Two minutes of building and sky, which raise the greenery alert."""
    frames = [
        crop_sample_image(left=index % 20, top=20, width=320, height=240) for index in range(600)
    ]
    path = tmp_path_factory.mktemp("video") / "low-greenery.avi"
    return write_video(path, frames, frame_rate=5)
