"""The dimensions on which posts are classified, their questions, and the allowed labels."""

from pathlib import Path
from typing import Literal, get_args

from ...core.config import read_config

PostLabel = Literal["negative", "positive", "irrelevant"]
POST_LABELS: tuple[PostLabel, ...] = get_args(PostLabel)
QUESTIONS = read_config(dict[str, str], Path(__file__).parent / "dimensions.toml")
