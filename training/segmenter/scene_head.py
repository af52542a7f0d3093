"""The layers that estimate a scene from the student's hidden layers, in 3% of its arithmetic."""

import torch
from torch import nn
from torch.nn import functional as F

from ...models.scene import ATTRIBUTE_NAMES, LAYOUT_CHANNELS
from ...models.segmenter import EMBEDDING_SIZE
from .student import POOLED_FEATURE_COUNT, HiddenLayers, create_conv_block, upsample_2x

EMBEDDING_RANK = 160
_LAYOUT_WIDTH = 48
_BLUR_WIDTH = 32


class LayoutHead(nn.Module):
    """Predicts logits of `LAYOUT_CHANNELS` at 1/32 resolution."""

    def __init__(self) -> None:
        super().__init__()
        self.projection_32nd = create_conv_block(960, _LAYOUT_WIDTH)
        self.projection_16th = create_conv_block(160, _LAYOUT_WIDTH)
        self.first_mix = create_conv_block(_LAYOUT_WIDTH, _LAYOUT_WIDTH, 3)
        self.image_context = nn.Conv2d(_LAYOUT_WIDTH, _LAYOUT_WIDTH, 1)
        self.row_context = nn.Conv2d(_LAYOUT_WIDTH, _LAYOUT_WIDTH, 1)
        self.column_context = nn.Conv2d(_LAYOUT_WIDTH, _LAYOUT_WIDTH, 1)
        self.second_mix = create_conv_block(_LAYOUT_WIDTH, _LAYOUT_WIDTH, 3)
        self.classifier = nn.Conv2d(_LAYOUT_WIDTH, len(LAYOUT_CHANNELS), 1)

    def forward(self, layers: HiddenLayers) -> torch.Tensor:
        encoded = F.dropout2d(layers.encoded_32nd, 0.25, self.training)
        decoded = F.dropout2d(F.avg_pool2d(layers.decoded_16th, 2), 0.05, self.training)
        cells = self.first_mix(self.projection_32nd(encoded) + self.projection_16th(decoded))
        # The horizon is a property of a row, and a blocked sightline of a column.
        context = (
            self.image_context(cells.mean((2, 3), keepdim=True))
            + self.row_context(cells.mean(3, keepdim=True))
            + self.column_context(cells.mean(2, keepdim=True))
        )
        return self.classifier(self.second_mix(cells + context))


class BlurHead(nn.Module):
    """Predicts logits of people and of vehicles at 1/8 resolution."""

    def __init__(self) -> None:
        super().__init__()
        self.projection_32nd = create_conv_block(960, _BLUR_WIDTH)
        self.image_context = nn.Conv2d(960, _BLUR_WIDTH, 1)
        self.mix_32nd = create_conv_block(_BLUR_WIDTH, _BLUR_WIDTH, 3)
        self.projection_16th = create_conv_block(160, _BLUR_WIDTH)
        self.mix_16th = create_conv_block(_BLUR_WIDTH, _BLUR_WIDTH, 3)
        self.projection_8th = create_conv_block(64, _BLUR_WIDTH)
        self.classifier = nn.Conv2d(_BLUR_WIDTH, 2, 1)
        nn.init.constant_(self.classifier.get_parameter("bias"), -5)  # Both are rare.

    def forward(self, layers: HiddenLayers) -> torch.Tensor:
        encoded = F.dropout2d(layers.encoded_32nd, 0.2, self.training)
        image_context = self.image_context(F.adaptive_avg_pool2d(encoded, 1))
        context = self.mix_32nd(self.projection_32nd(encoded) + image_context)
        cells = self.mix_16th(upsample_2x(context) + self.projection_16th(layers.decoded_16th))
        return self.classifier(upsample_2x(cells) + self.projection_8th(layers.decoded_8th))


class SceneHead(nn.Module):
    """The two dense heads, and linear maps from pooled features to attributes and embeddings."""

    def __init__(self) -> None:
        super().__init__()
        self.layout = LayoutHead()
        self.blur = BlurHead()
        self.attributes = nn.Linear(POOLED_FEATURE_COUNT, len(ATTRIBUTE_NAMES))
        self.embedding_encoder = nn.Linear(POOLED_FEATURE_COUNT, EMBEDDING_RANK)
        self.embedding_decoder = nn.Linear(EMBEDDING_RANK, EMBEDDING_SIZE, bias=False)

    def forward(self, layers: HiddenLayers, features: torch.Tensor) -> tuple[torch.Tensor, ...]:
        """Return the outputs "people" and "features", followed by `SCENE_OUTPUT_NAMES`."""
        blur_probabilities = self.blur(layers).sigmoid()
        embedding = self.embedding_decoder(self.embedding_encoder(features))
        return (
            blur_probabilities[:, 0],
            torch.cat([embedding, features], 1),
            blur_probabilities[:, 1],
            self.layout(layers).sigmoid(),
            self.attributes(features).sigmoid(),
        )
