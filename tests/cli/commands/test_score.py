import pytest
from support.media import ORIGIN, START_TIME, write_gpx, write_photo


@pytest.mark.slow
def test_skipped_files_are_listed_and_fail_only_if_nothing_is_scored(run_main, tmp_path):
    command = ("score", tmp_path, "--out", tmp_path / "survey")
    (tmp_path / "bad\x1b[2J.jpg").touch()
    exit_code, output = run_main(*command)
    assert exit_code == 1
    assert r"bad\x1b[2J.jpg: the file is empty" in output

    write_photo(tmp_path / "good.jpg", position=ORIGIN)
    exit_code, _ = run_main(*command)
    assert exit_code == 0


@pytest.mark.slow
def test_track_with_naive_timestamps_advises_utc_offset(run_main, tmp_path):
    write_photo(tmp_path / "a.jpg", taken_at=START_TIME)
    track_path = write_gpx(tmp_path / "a.gpx", [(0, 0), (9, 9)])
    command = ("score", tmp_path, "--out", tmp_path / "survey", "--track", track_path)
    _, output = run_main(*command)
    assert "give --utc-offset" in output

    _, output = run_main(*command, "--utc-offset", "+00:00")
    assert "could not place" not in output


@pytest.mark.parametrize(
    ("option", "expected_message"),
    [
        ("--height=155", "from 0.3 to 3"),
        ("--track=none.gpx", "none.gpx: No such"),
        ("--utc-offset=PST", "-7"),
    ],
)
def test_invalid_option_prints_one_line_and_exits_with_1(
    run_main, tmp_path, option, expected_message
):
    exit_code, output = run_main("score", tmp_path, "--out", tmp_path / "survey", option)
    assert exit_code == 1
    assert output.count("\n") == 1
    assert expected_message in output
