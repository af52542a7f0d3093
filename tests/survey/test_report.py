from parksight.core.geo.geodesy import translate_position
from parksight.models.scoring import score
from support.media import ORIGIN, crop_sample_image, write_photo


def test_report_escapes_names_and_works_offline_on_a_phone(tmp_path, phone_page):
    file_name = "<img src=x onerror=alert(1)>'\".jpg"
    write_photo(
        tmp_path / file_name, crop_sample_image(top=20, width=340, height=255), position=ORIGIN
    )
    for north_m in (-40, 40):
        write_photo(tmp_path / f"{north_m}.jpg", position=translate_position(ORIGIN, 0, north_m))
    write_photo(tmp_path / "no-position.jpg")
    survey_directory = tmp_path / "<b>park"
    score(tmp_path, out=survey_directory)
    requested_urls = []
    phone_page.on("request", lambda request: requested_urls.append(request.url))
    phone_page.goto((survey_directory / "report.html").as_uri())

    assert phone_page.inner_text("h1") == "<b>park"
    list_headings = phone_page.locator("#lists h2").all_inner_texts()
    assert list_headings == ["On the map (3)", "No position (1)"]
    assert phone_page.evaluate("document.documentElement.scrollWidth") <= 390
    phone_page.select_option("#measure", "gvi")
    assert "%" in phone_page.inner_text("#scale")

    phone_page.click("#map")  # The middle node is at the map's centre.
    assert file_name in phone_page.inner_text("#detail figcaption")
    assert "Plant in layers" in phone_page.inner_text("#detail .alert")
    assert "It matters to everyone" in phone_page.inner_text("#detail .alert")
    assert "no ratings" in phone_page.inner_text("#detail")
    phone_page.wait_for_function(
        "() => [...document.querySelectorAll('.pair img')].every(image => image.naturalWidth)"
    )
    assert all(url.startswith(("file:", "data:")) for url in requested_urls)
