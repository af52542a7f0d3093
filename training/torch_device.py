"""Selecting the device and the floating-point precision that PyTorch uses."""

import torch


def select_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def select_dtype(device: torch.device) -> torch.dtype:
    """Return bfloat16 if `device` supports it natively, else float32: emulation is far slower."""
    if device.type == "cuda":
        has_bfloat16 = torch.cuda.is_bf16_supported()
    else:
        has_bfloat16 = torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if has_bfloat16 else torch.float32


def create_autocast_context(device: torch.device) -> torch.autocast:
    """Return a bfloat16 autocast context, which is disabled if `device` lacks native support."""
    is_enabled = select_dtype(device) == torch.bfloat16
    return torch.autocast(device.type, torch.bfloat16, enabled=is_enabled)
