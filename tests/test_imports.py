"""Side effects of importing the package. import-linter checks the static import graph."""

import subprocess
import sys

import pytest

EXTRA_MODULES = {
    "distributed", "geopandas", "onnx", "pandas", "peft", "shap", "sklearn", "timm", "tl2cgen",
    "torch", "transformers", "treelite",
}  # fmt: skip


def test_importing_the_rig_loads_no_module_of_an_extra():
    script = (
        "import sys, parksight.device.service, parksight.device.sync.surveys; print(*sys.modules)"
    )

    loaded_modules = subprocess.check_output([sys.executable, "-c", script], text=True).split()

    assert EXTRA_MODULES.intersection(loaded_modules) == set()


@pytest.mark.parametrize(
    "module", ["models.segmenter", "export.quantization", "analysis.layout.generator"]
)
def test_onnxruntime_writes_no_device_id_or_telemetry(module, tmp_path):
    script = (
        f"import parksight.{module}, onnxruntime.datasets; "
        "onnxruntime.InferenceSession(onnxruntime.datasets.get_example('sigmoid.onnx'))"
    )

    subprocess.run([sys.executable, "-c", script], env={"HOME": str(tmp_path)}, check=True)

    assert list(tmp_path.rglob("*onnxruntime*")) == []
