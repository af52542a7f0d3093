"""Training the layout GAN with checkpoints, and exporting its generator to ONNX."""

import io
import json
import logging
import warnings
from collections import Counter
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

import numpy as np
import onnx
import torch

from ...core.atomic_files import open_atomic, write_file
from ...core.errors import InvalidInputError
from .canvas import NETWORK_SIDE_PX, resize_for_network
from .dataset import LayoutExample, read_layout_examples, split_by_park
from .elements import ELEMENT_NAMES, SITE_TYPES, compute_element_fractions
from .evaluation import evaluate_generator, render_sample_grid
from .gan_trainer import GanTrainer
from .generator import (
    GENERATOR_FILE,
    GENERATOR_INPUT_NAMES,
    MODEL_CARD_KEY,
    LayoutGenerator,
    ModelCard,
)
from .loss_curves import write_loss_curves
from .networks import NOISE_SIZE, Generator

logger = logging.getLogger(__name__)

_BATCH_SIZE = 32
_PEAK_LEARNING_RATE = 5e-4
_WARM_UP_STEP_COUNT = 50
_CHECKPOINT_COUNT = 10
_LOGGED_MEAN_STEP_COUNT = 50
_MIN_ELEMENT_FRACTION = 0.002
"""The model card lists an element as missing if its mean fraction is below this."""


def train_layout_generator(
    layouts_directory: Path,
    output_directory: Path,
    *,
    step_count: int,
    validation_parks: Sequence[str] = (),
) -> dict[str, Any]:
    """Train up to `step_count` steps in total, and return the metrics of `evaluate_generator`.

    The generator, its checkpoint, loss curves, sample grids and metrics are written to
    `output_directory`. Training resumes from an existing checkpoint, and raises
    `InvalidInputError` if that has a different model card.
    """
    examples = read_layout_examples(layouts_directory)
    train_examples, validation_examples = split_by_park(examples, validation_parks)
    logger.info(
        "Learning from %s plans, with %s of other parks held out",
        f"{len(train_examples):,}",
        f"{len(validation_examples):,}",
    )
    model_card = _create_model_card(train_examples)
    trainer = GanTrainer()
    checkpoint_path = output_directory / "checkpoint.pt"
    losses_by_step = []
    if checkpoint_path.exists():
        saved_card, losses_by_step, states = torch.load(
            checkpoint_path, map_location=trainer.device
        )
        if saved_card != model_card.model_dump():
            raise InvalidInputError(
                f"{output_directory} has a checkpoint from other plans. Choose another folder."
            )
        trainer.load_states(states)

    rng = np.random.default_rng(len(losses_by_step))
    # Rare site types are oversampled, or the generator would hardly learn them.
    weights = np.array(
        [model_card.type_counts[example.site_type] ** -0.6 for example in train_examples]
    )
    probabilities = weights / weights.sum()
    checkpoint_interval = max(step_count // _CHECKPOINT_COUNT, 1)
    for step in range(len(losses_by_step) + 1, step_count + 1):
        indices = rng.choice(len(train_examples), _BATCH_SIZE, p=probabilities)
        batch = [train_examples[index] for index in indices]
        learning_rate = _compute_learning_rate(step, step_count)
        losses_by_step.append(trainer.train_step(batch, rng, learning_rate=learning_rate))
        if step % checkpoint_interval == 0 or step == step_count:
            with open_atomic(checkpoint_path) as file:
                torch.save((model_card.model_dump(), losses_by_step, trainer.get_states()), file)
            model = _export_generator_onnx(trainer.generator, model_card)
            write_file(output_directory / GENERATOR_FILE, model)
            sample_grid = render_sample_grid(
                LayoutGenerator(output_directory), validation_examples or train_examples
            )
            write_file(output_directory / f"samples-{step:06}.png", sample_grid)
            write_loss_curves(losses_by_step, output_directory)
            summary = _format_mean_losses(losses_by_step[-_LOGGED_MEAN_STEP_COUNT:])
            logger.info("Step %s of %s: %s", f"{step:,}", f"{step_count:,}", summary)

    generator = LayoutGenerator(output_directory)
    metrics = evaluate_generator(generator, train_examples, validation_examples)
    write_file(output_directory / "metrics.json", json.dumps(metrics, indent=1).encode())
    return metrics


def _compute_learning_rate(step: int, step_count: int) -> float:
    """Warm up linearly, stay at the peak, and decay linearly over the second half of training."""
    return _PEAK_LEARNING_RATE * min(step / _WARM_UP_STEP_COUNT, 1, 2.02 - 2 * step / step_count)


def _format_mean_losses(losses_by_step: Sequence[Mapping[str, float]]) -> str:
    return ", ".join(
        f"{name} {np.mean([losses[name] for losses in losses_by_step]):.3f}"
        for name in losses_by_step[0]
    )


def _create_model_card(train_examples: Sequence[LayoutExample]) -> ModelCard:
    layouts = (resize_for_network(example.layout) for example in train_examples)
    mean_fractions = np.mean([compute_element_fractions(layout) for layout in layouts], axis=0)
    return ModelCard(
        type_counts=Counter(example.site_type for example in train_examples),
        park_count=len({example.park for example in train_examples}),
        missing_elements=[
            element
            for element, fraction in zip(ELEMENT_NAMES, mean_fractions, strict=True)
            if fraction < _MIN_ELEMENT_FRACTION
        ],
    )


def _export_generator_onnx(generator: Generator, model_card: ModelCard) -> bytes:
    """Return an ONNX model with a dynamic batch size, and `model_card` in its metadata."""
    input_shapes = [(2, 1, NETWORK_SIDE_PX, NETWORK_SIDE_PX), (2, len(SITE_TYPES)), (2, NOISE_SIZE)]
    device = next(generator.parameters()).device
    buffer = io.BytesIO()
    with warnings.catch_warnings():
        warnings.simplefilter("ignore")
        torch.onnx.export(
            generator,
            tuple(torch.zeros(shape, device=device) for shape in input_shapes),
            buffer,  # pyright: ignore[reportArgumentType]
            input_names=list(GENERATOR_INPUT_NAMES),
            output_names=["logits"],
            dynamic_axes={name: {0: "batch"} for name in (*GENERATOR_INPUT_NAMES, "logits")},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load_from_string(buffer.getvalue())
    onnx.helper.set_model_props(model, {MODEL_CARD_KEY: model_card.model_dump_json()})
    return model.SerializeToString()
