"""LoRA fine-tuning, labelling and theme clustering on real English texts. Takes about 15 minutes.

python benchmarks/posts.py DATA OUT
"""

import sys
from pathlib import Path

sys.path.append(str(Path(__file__).parents[1] / "tests"))  # For the `support` package.

from analysis_commands import POST_MODEL_NAME
from cli_process import run_parksight
from support.streetception import write_posts


def main() -> None:
    data_directory = Path(sys.argv[1])
    output_directory = Path(sys.argv[2])
    table_path = write_posts(data_directory, output_directory / "reasons.csv")
    model_directory = output_directory / "tuned"
    data_option = ["--data", output_directory / "server"]
    tune_options = ["--group", "route", "--model", POST_MODEL_NAME, "--out", model_directory]
    run_parksight("posts", "tune", table_path, *tune_options)
    run_parksight("posts", "import", table_path, *data_option)
    run_parksight(
        "posts", "label", *data_option, "--model", model_directory, "--dimension", "attractiveness"
    )
    run_parksight("posts", "themes", *data_option, "--out", output_directory)


if __name__ == "__main__":
    main()
