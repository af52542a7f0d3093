"""The conditional GAN's networks. Their stored names are the keys of checkpoints."""

from itertools import pairwise
from typing import ClassVar

import torch
from torch import nn
from torch.nn import functional as F
from torch.nn.utils.parametrizations import spectral_norm

from ...training.stored_names import ModuleWithStoredNames
from .canvas import NETWORK_SIDE_PX
from .elements import ELEMENT_COUNT, ELEMENT_NAMES, SITE_TYPES, get_element_indices

NOISE_SIZE = 48
_CONDITION_CHANNEL_COUNT = 1 + len(SITE_TYPES)
_BOTTLENECK_SIDE_PX = 4
_INSTANCE_NOISE_STD = 0.15

# Each primitive's initial element, and its half-width or radius, where 1 is half the canvas.
_ARCS = [("path", 0.075)] * 4
_DISCS = (
    [("trees", 0.18)] * 5 + [("water", 0.28)] * 2 + [("rockery", 0.1)] * 4 + [("pavilion", 0.13)]
)
_PRIMITIVES = [*_ARCS, *_DISCS]
_PARAMETERS_PER_PRIMITIVE = 6


class Generator(ModuleWithStoredNames):
    """Maps a site mask, a site type and noise to element logits at half the mask's resolution.

    A U-Net that is trained to reproduce each site's layout learns to ignore its noise, and needs
    days of training to draw a long path of even width. So the noise also controls geometric
    primitives, which the U-Net refines.
    """

    STORED_NAMES: ClassVar = {
        "encoder": "down",
        "noise_projection": "spread",
        "decoder": "up",
        "classifier": "name",
        "primitive_renderer": "pens",
        "primitive_logits": "ink",
        "background_logits": "ground",
    }

    def __init__(self) -> None:
        super().__init__()
        input_channel_count = _CONDITION_CHANNEL_COUNT + len(_PRIMITIVES)
        self.encoder = nn.ModuleList(
            _create_conv_block(in_channels, out_channels, stride=2)
            for in_channels, out_channels in pairwise((input_channel_count, 32, 48, 64))
        )
        self.noise_projection = nn.Linear(NOISE_SIZE + len(SITE_TYPES), 32 * _BOTTLENECK_SIDE_PX**2)
        self.decoder = nn.ModuleList(
            [
                _create_conv_block(32 + 64, 96),
                _create_conv_block(96 + 48, 64),
                _create_conv_block(64 + 32, 32),
            ]
        )
        self.classifier = nn.Sequential(
            _create_conv_block(32 + input_channel_count, 32), nn.Conv2d(32, ELEMENT_COUNT, 1)
        )
        self.primitive_renderer = _PrimitiveRenderer()
        element_indices = torch.tensor(get_element_indices(element for element, _ in _PRIMITIVES))
        initial_logits = 7 * F.one_hot(element_indices, ELEMENT_COUNT)
        self.primitive_logits = nn.Parameter(initial_logits.T.float()[..., None, None].contiguous())
        is_ground_cover = torch.arange(ELEMENT_COUNT) == ELEMENT_NAMES.index("ground_cover")
        self.background_logits = nn.Parameter(3.0 * is_ground_cover)

    def forward(
        self, site_mask: torch.Tensor, site_type: torch.Tensor, noise: torch.Tensor
    ) -> torch.Tensor:
        """Return N × elements × H/2 × W/2. `site_mask` is N×1×H×W, and `site_type` is one-hot."""
        primitive_masks = self.primitive_renderer(site_type, noise)
        skips = [_append_condition(primitive_masks, site_mask, site_type)]
        for block in self.encoder:
            skips.append(block(skips[-1]))
        features = self.noise_projection(torch.cat([noise, site_type], 1))
        features = features.reshape(-1, 32, _BOTTLENECK_SIDE_PX, _BOTTLENECK_SIDE_PX)
        for block in self.decoder:
            features = torch.cat([features, skips.pop()], 1)
            features = block(features.contiguous(memory_format=torch.channels_last))
            features = F.interpolate(features, scale_factor=2.0, mode="bilinear")
        residual = self.classifier(torch.cat([features, skips.pop()], 1))
        return residual + F.conv2d(primitive_masks, self.primitive_logits, self.background_logits)


class Discriminator(ModuleWithStoredNames):
    """Maps a one-hot layout at the generator's resolution to a logit that each patch is real."""

    def __init__(self) -> None:
        super().__init__()
        self.layers = nn.Sequential()
        channel_counts = (ELEMENT_COUNT + _CONDITION_CHANNEL_COUNT, 48, 96, 128)
        for in_channels, out_channels in pairwise(channel_counts):
            self.layers.append(spectral_norm(nn.Conv2d(in_channels, out_channels, 4, 2, 1)))
            self.layers.append(nn.LeakyReLU(0.2))
        self.layers.append(nn.Conv2d(128, 1, 3, padding=1))

    def forward(
        self, layout: torch.Tensor, site_mask: torch.Tensor, site_type: torch.Tensor
    ) -> torch.Tensor:
        # Without instance noise, soft probabilities alone would identify a generated layout.
        noisy_layout = layout + _INSTANCE_NOISE_STD * torch.randn_like(layout)
        return self.layers(_append_condition(noisy_layout, site_mask, site_type)).float()


class _PrimitiveRenderer(ModuleWithStoredNames):
    """Renders a soft mask for each arc and disc.

    It learns how the noise determines each primitive's position, shape, size and opacity.
    """

    STORED_NAMES: ClassVar = {
        "linear_weights": "direct",
        "mlp": "learnt",
        "opacity_biases": "pressure",
        "coordinates": "side",
        "base_radii": "sizes",
    }

    def __init__(self) -> None:
        super().__init__()
        output_size = _PARAMETERS_PER_PRIMITIVE * len(_PRIMITIVES)
        self.linear_weights = nn.Parameter(torch.randn(NOISE_SIZE, output_size) * NOISE_SIZE**-0.5)
        self.mlp = nn.Sequential(
            nn.Linear(NOISE_SIZE + len(SITE_TYPES), 192),
            nn.LeakyReLU(0.1),
            nn.Linear(192, output_size),
        )
        # A primitive whose element names a site type starts transparent for the other types.
        is_transparent = [
            [element in SITE_TYPES and element != site_type for element, _ in _PRIMITIVES]
            for site_type in SITE_TYPES
        ]
        self.opacity_biases = nn.Parameter(0.3 - 2.5 * torch.tensor(is_transparent))
        self.coordinates = nn.Buffer(torch.linspace(-1, 1, NETWORK_SIDE_PX // 2))
        radii = torch.tensor([radius for _, radius in _PRIMITIVES])
        self.base_radii = nn.Buffer(radii.view(-1, 1, 1))

    def forward(self, site_type: torch.Tensor, noise: torch.Tensor) -> torch.Tensor:
        with torch.autocast(noise.device.type, enabled=False):
            parameters = noise @ self.linear_weights + self.mlp(torch.cat([noise, site_type], 1))
            parameters = parameters.reshape(-1, _PARAMETERS_PER_PRIMITIVE, len(_PRIMITIVES), 1, 1)
            centre_x, centre_y, angle, curvature, log_scale, opacity_logit = parameters.unbind(1)

            x = self.coordinates - 0.4 * centre_x
            y = self.coordinates[:, None] - 0.4 * centre_y
            r_squared = x * x + y * y
            line_offsets = x * (2 * angle).cos() + y * (2 * angle).sin()
            arc_offsets = line_offsets + 0.15 * curvature * r_squared
            arc_distances = arc_offsets[:, : len(_ARCS)].abs()
            disc_distances = (r_squared[:, len(_ARCS) :] + 1e-4).sqrt()
            distances = torch.cat([arc_distances, disc_distances], 1)

            opacity_bias = (site_type @ self.opacity_biases)[..., None, None]
            opacity = torch.sigmoid(5 * (opacity_logit + opacity_bias))
            radii = self.base_radii * (0.2 * log_scale).exp()
            return torch.sigmoid(25 * (radii - distances)) * opacity


def _create_conv_block(in_channels: int, out_channels: int, stride: int = 1) -> nn.Module:
    convolution = nn.Conv2d(in_channels, out_channels, 3, stride, 1, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(out_channels), nn.LeakyReLU(0.1))


def _append_condition(
    features: torch.Tensor, site_mask: torch.Tensor, site_type: torch.Tensor
) -> torch.Tensor:
    """Append the site mask at half resolution, and its product with each one-hot site type."""
    pooled_mask = F.avg_pool2d(site_mask, 2)
    conditioned = torch.cat([features, pooled_mask, pooled_mask * site_type[..., None, None]], 1)
    return conditioned.contiguous(memory_format=torch.channels_last)
