"""`parksight retrain`."""

from pathlib import Path
from typing import Annotated

from typer import Option

from ...core.errors import InvalidInputError
from ..extras import require_extra
from ..options import DimensionsOption, SchedulerOption


def retrain_models(
    data_directory: Annotated[
        Path | None, Option("--data", metavar="DIR", help="The server's data folder.")
    ] = None,
    table_path: Annotated[
        Path | None,
        Option("--table", metavar="FILE", help="Learn from your own CSV or xlsx instead."),
    ] = None,
    target_column: Annotated[
        str | None, Option("--target", metavar="COLUMN", help="What to predict in it.")
    ] = None,
    group_column: Annotated[
        str | None,
        Option("--group", metavar="COLUMN", help="Make folds of this, not of lat and lon."),
    ] = None,
    output_directory: Annotated[
        Path | None,
        Option("--out", metavar="DIR", help="Where to write report.html and metrics.json."),
    ] = None,
    trial_count: Annotated[
        int, Option("--trials", metavar="N", min=1, max=2000, help="Of tuning.")
    ] = 100,
    compare_baselines: Annotated[
        bool, Option("--compare", help="Add random forest, XGBoost, GBDT and a neural net.")
    ] = False,
    use_vif: Annotated[
        bool, Option("--vif", help="Drop features until each VIF is under 5.")
    ] = False,
    use_boruta: Annotated[
        bool, Option("--boruta", help="Drop features no better than noise.")
    ] = False,
    use_rfe: Annotated[bool, Option("--rfe", help="Eliminate features recursively.")] = False,
    permutation_count: Annotated[
        int,
        Option("--permutations", metavar="N", min=0, max=10_000, help="Test against N shuffles."),
    ] = 0,
    run_ablation: Annotated[bool, Option("--ablation", help="Refit without each driver.")] = False,
    dimensions_path: DimensionsOption = None,
    context_directory: Annotated[
        Path | None,
        Option("--context", metavar="DIR", help="From now on, also try these street blocks."),
    ] = None,
    clear_context: Annotated[bool, Option("--no-context", help="Stop trying them.")] = False,
    scheduler_address: SchedulerOption = None,
    force: Annotated[bool, Option("--force", help="Even if nothing has changed.")] = False,
) -> None:
    """Learn scores from ratings, and promote those that are better.

    \b
      parksight retrain --data parks
      parksight retrain --table places.csv --target safety --group city --out analysis
    """
    with require_extra("cluster" if scheduler_address else "server"):
        from ...training.scorer.options import TrainingOptions
        from ..retraining import retrain_server, retrain_table

        options = TrainingOptions(
            trial_count=trial_count,
            compare_baselines=compare_baselines,
            use_vif=use_vif,
            use_boruta=use_boruta,
            use_rfe=use_rfe,
            permutation_count=permutation_count,
            run_ablation=run_ablation,
        )
        has_table_options = table_path or target_column or group_column
        has_server_options = data_directory or context_directory
        if data_directory and not has_table_options:
            if context_directory or clear_context:
                _set_block_context(data_directory, context_directory)
            retrain_server(
                data_directory,
                options,
                output_directory=output_directory,
                dimensions_path=dimensions_path,
                force=force,
                scheduler_address=scheduler_address,
            )
        elif table_path and target_column and output_directory and not has_server_options:
            retrain_table(
                table_path,
                options,
                target_column=target_column,
                group_column=group_column,
                output_directory=output_directory,
                scheduler_address=scheduler_address,
            )
        else:
            raise InvalidInputError(
                "Give either --data DIR, or --table FILE --target COLUMN --out DIR."
            )


def _set_block_context(data_directory: Path, context_directory: Path | None) -> None:
    """Store the street blocks in `context_directory` on the server. None removes them."""
    from ...analysis.context.block_files import read_block_context
    from ...server.retraining.block_context import save_block_context
    from ...server.storage.store import ServerStore

    with ServerStore(data_directory, create=False) as store:
        block_context = read_block_context(context_directory) if context_directory else None
        save_block_context(store, block_context)
