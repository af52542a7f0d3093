"""The options of a training run."""

from dataclasses import dataclass

from ...core.stored_keys import StoredKeys

TRAINING_OPTION_KEYS = StoredKeys(
    "trial_count",
    "compare_baselines",
    "use_vif",
    "use_boruta",
    "use_rfe",
    "permutation_count",
    "run_ablation",
)


@dataclass(frozen=True, kw_only=True)
class TrainingOptions:
    """The tuning budget, and the optional feature selection methods and diagnostics."""

    trial_count: int = 100
    compare_baselines: bool = False
    use_vif: bool = False
    use_boruta: bool = False
    use_rfe: bool = False
    permutation_count: int = 0
    """Zero disables the permutation test."""
    run_ablation: bool = False
