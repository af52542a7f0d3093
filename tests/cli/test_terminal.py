from parksight.cli.terminal import print_table


def test_table_aligns_text_left_and_numbers_right(capsys):
    print_table(
        ["", "rows", ""], [["beauty", "7", "Promoted."], ["gvi", "1,200", ""]], text_columns=(0, 2)
    )
    assert capsys.readouterr().out.splitlines() == [
        "         rows",
        "beauty      7  Promoted.",
        "gvi     1,200",
    ]


def test_table_prints_markup_literally_and_escapes_control_characters(capsys, monkeypatch):
    monkeypatch.setenv("FORCE_COLOR", "1")
    print_table(["[bold]a[/bold] :smile:"], [["[/red]\x1b[2J\n"]])
    assert capsys.readouterr().out.splitlines() == ["[bold]a[/bold] :smile:", r"[/red]\x1b[2J\n"]


def test_table_wider_than_the_terminal_is_not_wrapped_or_truncated(capsys, monkeypatch):
    monkeypatch.setenv("COLUMNS", "20")
    long_text = " ".join(["word"] * 200)
    print_table(["name", "value"], [[long_text, "0.123"]])
    assert capsys.readouterr().out.splitlines()[1:] == [f"{long_text}  0.123"]
