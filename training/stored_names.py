"""Explicit names for the parts of a network, so that a rename changes no checkpoint or model."""

from collections.abc import Mapping
from typing import Any, ClassVar

from torch import nn


class ModuleWithStoredNames(nn.Module):
    """A module that registers its submodules, parameters and buffers under their stored names.

    PyTorch derives `state_dict` keys and ONNX node names from attribute names. An attribute that
    is not in `STORED_NAMES` is stored under its own name, so add it there when you rename it.
    """

    STORED_NAMES: ClassVar[Mapping[str, str]] = {}
    """Maps an attribute's name to its stored name."""

    def __setattr__(self, name: str, value: Any) -> None:
        super().__setattr__(self.STORED_NAMES.get(name, name), value)

    def __getattr__(self, name: str) -> Any:
        return super().__getattr__(self.STORED_NAMES.get(name, name))
