from parksight.device.health import read_max_temperature_c


def test_max_temperature_ignores_invalid_readings(tmp_path):
    for index, reading in enumerate(["48250\n", "-256000\n", "", "61500\n"]):
        zone_directory = tmp_path / f"thermal_zone{index}"
        zone_directory.mkdir()
        (zone_directory / "temp").write_text(reading)
    assert read_max_temperature_c(tmp_path) == 61.5
