"""Eye-level park surveys: indicators, perception scores and deficit alerts from photos."""

import os

# onnxruntime sends usage data and a device id to Microsoft unless this is set before its import.
os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")
