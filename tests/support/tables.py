"""Reading the CSV files that parksight writes."""

import csv


def read_csv_rows(path):
    with path.open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file))
