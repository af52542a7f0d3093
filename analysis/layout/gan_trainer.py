"""The layout GAN's losses, optimizers and training step."""

from collections.abc import Sequence
from typing import Any

import numpy as np
import torch
from torch.nn import functional as F

from ...training.torch_device import create_autocast_context, select_device
from .dataset import LayoutExample
from .elements import ELEMENT_COUNT, SITE_TYPES
from .networks import NOISE_SIZE, Discriminator, Generator

_ADAM_BETAS = (0.5, 0.99)
_FRACTION_LOSS_WEIGHT = 0.5


class GanTrainer:
    """Owns both networks and their optimizers. Construction seeds PyTorch's global generator."""

    def __init__(self) -> None:
        torch.manual_seed(0)
        self.device = select_device()
        self.generator = Generator().to(self.device)
        self._discriminator = Discriminator().to(self.device)
        self._generator_optimizer = torch.optim.Adam(self.generator.parameters(), betas=_ADAM_BETAS)
        self._discriminator_optimizer = torch.optim.Adam(
            self._discriminator.parameters(), betas=_ADAM_BETAS
        )
        # Checkpoints store the states in this order.
        self._checkpointed_objects = [
            self.generator,
            self._discriminator,
            self._generator_optimizer,
            self._discriminator_optimizer,
        ]

    def get_states(self) -> list[dict[str, Any]]:
        return [checkpointed.state_dict() for checkpointed in self._checkpointed_objects]

    def load_states(self, states: Sequence[dict[str, Any]]) -> None:
        for checkpointed, state in zip(self._checkpointed_objects, states, strict=True):
            checkpointed.load_state_dict(state)

    def train_step(
        self, batch: Sequence[LayoutExample], rng: np.random.Generator, *, learning_rate: float
    ) -> dict[str, float]:
        """Update the generator and then the discriminator. Return the losses by CSV header."""
        real_layouts, site_mask, site_type = self._encode_batch(batch, rng)

        self._discriminator.requires_grad_(False)
        with create_autocast_context(self.device):
            noise = torch.randn(len(batch), NOISE_SIZE).to(site_mask)
            logits = self.generator(site_mask, site_type, noise)
            # Without sharpening, the generator could hide faint elements that argmax then drops.
            fake = (2 * logits.float()).softmax(1) * real_layouts.sum(1, keepdim=True)
            adversarial_loss = F.softplus(-self._discriminator(fake, site_mask, site_type)).mean()
        # With the adversarial loss alone, rare elements disappear from the generator's output.
        fake_fractions = _compute_root_fractions(fake, site_type)
        real_fractions = _compute_root_fractions(real_layouts, site_type)
        fraction_loss = (fake_fractions - real_fractions).square().sum()
        generator_loss = adversarial_loss + _FRACTION_LOSS_WEIGHT * fraction_loss
        _step_optimizer(self._generator_optimizer, generator_loss, learning_rate)

        self._discriminator.requires_grad_(True)
        with create_autocast_context(self.device):
            fake_logits = self._discriminator(fake.detach(), site_mask, site_type)
            real_logits = self._discriminator(real_layouts, site_mask, site_type)
        discriminator_loss = F.softplus(torch.cat([fake_logits, -real_logits])).mean()
        _step_optimizer(self._discriminator_optimizer, discriminator_loss, learning_rate)
        return {
            "generator": adversarial_loss.item(),
            "discriminator": discriminator_loss.item(),
            "shares": fraction_loss.item(),
        }

    def _encode_batch(
        self, batch: Sequence[LayoutExample], rng: np.random.Generator
    ) -> tuple[torch.Tensor, torch.Tensor, torch.Tensor]:
        """Return the augmented one-hot layouts, their site masks and their one-hot site types."""
        layouts = np.stack([example.augment_layout(rng) for example in batch])
        element_indices = torch.tensor(layouts, device=self.device).long()
        one_hot = F.one_hot(element_indices, ELEMENT_COUNT + 1).permute(0, 3, 1, 2).float()
        # Layouts are compared at the generator's resolution, where real ones have soft edges too.
        pooled_layouts = F.avg_pool2d(one_hot[:, :ELEMENT_COUNT], 2)
        site_masks = 1 - one_hot[:, ELEMENT_COUNT:]
        type_indices = [SITE_TYPES.index(example.site_type) for example in batch]
        site_types = F.one_hot(torch.tensor(type_indices, device=self.device), len(SITE_TYPES))
        return pooled_layouts, site_masks, site_types.float()


def _compute_root_fractions(layouts: torch.Tensor, site_type: torch.Tensor) -> torch.Tensor:
    """Return the square root of each element's fraction, as site types × elements.

    The square root increases the weight of small fractions relative to large ones.
    """
    return (F.normalize(site_type.T @ layouts.sum((2, 3)), p=1) + 1e-3).sqrt()


def _step_optimizer(
    optimizer: torch.optim.Optimizer, loss: torch.Tensor, learning_rate: float
) -> None:
    loss.backward()
    optimizer.param_groups[0]["lr"] = learning_rate
    optimizer.step()
    optimizer.zero_grad()
