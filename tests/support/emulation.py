"""Running a segmenter under QEMU as an x86 processor without VNNI, where INT8 can overflow."""

import platform
import shutil
import subprocess
import sys

import numpy as np
import pytest

_PRINT_FEATURES_SCRIPT = """
import sys
from parksight.models.sample_image import SAMPLE_IMAGE_PATH
from parksight.models.segmenter import OnnxBackend, Segmenter
from parksight.core.media.images import read_pixels
segmenter = Segmenter(OnnxBackend(sys.argv[1]), 96 * 128)
print(*segmenter(read_pixels(SAMPLE_IMAGE_PATH)).features)
"""


def correlate_features_without_vnni(model_path, require_dependency):
    """Return the correlation of the feature vectors from this processor and an emulated Haswell."""
    if platform.machine() != "x86_64":
        pytest.skip("needs an x86 host")
    qemu = require_dependency(shutil.which("qemu-x86_64"), "QEMU")
    command = [sys.executable, "-c", _PRINT_FEATURES_SCRIPT, model_path]
    outputs = (
        subprocess.run([*emulator, *command], capture_output=True, check=True).stdout.split()
        for emulator in ([], [qemu, "-cpu", "Haswell"])
    )
    return np.corrcoef(np.array(list(outputs), float))[0, 1]
