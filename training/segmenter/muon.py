"""The Muon optimizer (Jordan et al., 2024) for convolutions. PyTorch's accepts only matrices."""

from collections.abc import Iterable
from typing import Any

import torch

_NEWTON_SCHULZ_STEP_COUNT = 5


class Muon(torch.optim.Optimizer):
    """Nesterov momentum with an orthogonalized update, scaled to suit AdamW's learning rates.

    `dtype` is the precision of the orthogonalization.
    """

    def __init__(self, parameter_groups: Iterable[dict[str, Any]], *, dtype: torch.dtype) -> None:
        super().__init__(parameter_groups, {"weight_decay": 0.05})
        self.dtype = dtype

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            for parameter in group["params"]:
                gradient = parameter.grad.flatten(1)
                momentum = self.state[parameter].setdefault("momentum", torch.zeros_like(gradient))
                momentum.lerp_(gradient, 0.05)
                update = _orthogonalize_matrix(gradient.lerp(momentum, 0.95).to(self.dtype))
                parameter.mul_(1 - group["lr"] * group["weight_decay"])
                step_size = 0.2 * group["lr"] * max(update.shape) ** 0.5
                parameter.sub_(update.reshape(parameter.shape), alpha=step_size)


def _orthogonalize_matrix(matrix: torch.Tensor) -> torch.Tensor:
    """Return `matrix` with every singular value moved towards 1, by Newton–Schulz iteration."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonalize_matrix(matrix.T).T
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(_NEWTON_SCHULZ_STEP_COUNT):
        gram = matrix @ matrix.T
        polynomial = torch.addmm(gram, gram, gram, beta=-4.775, alpha=2.0315)
        matrix = torch.addmm(matrix, polynomial, matrix, beta=3.4445)
    return matrix
