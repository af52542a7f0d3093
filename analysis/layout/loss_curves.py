"""Writing a training run's losses as a table and as a plot."""

import io
from collections.abc import Mapping, Sequence
from pathlib import Path

import numpy as np
from matplotlib.figure import Figure

from ...core.atomic_files import write_file
from ...core.tables.writer import write_csv


def write_loss_curves(
    losses_by_step: Sequence[Mapping[str, float]], output_directory: Path
) -> None:
    """Write losses.csv, and losses.png with each loss and its moving average."""
    rows = [{"step": step, **losses} for step, losses in enumerate(losses_by_step, 1)]
    write_csv(output_directory / "losses.csv", list(rows[0]), rows)

    loss_names = list(losses_by_step[0])
    window_size = max(len(losses_by_step) // 50, 1)
    figure = Figure((11, 2.8), layout="constrained")
    for subplot_index, name in enumerate(loss_names, 1):
        values = np.array([losses[name] for losses in losses_by_step])
        axes = figure.add_subplot(1, len(loss_names), subplot_index, title=name, xlabel="step")
        axes.plot(values, color="#b9d4c3", linewidth=0.5)
        moving_average = np.convolve(values, np.ones(window_size) / window_size, "valid")
        window_centres = np.arange(len(moving_average)) + window_size / 2
        axes.plot(window_centres, moving_average, color="#17603a")
        axes.set_ylim(0, 1.3 * np.percentile(values, 98))
    buffer = io.BytesIO()
    figure.savefig(buffer, format="png")
    write_file(output_directory / "losses.png", buffer.getvalue())
