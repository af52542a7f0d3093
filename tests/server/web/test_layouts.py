"""The page that generates layouts for a node."""

import io
import zipfile

from parksight.server.sync.receiver import import_survey
from parksight.survey.nodes import read_survey_nodes
from playwright.sync_api import expect


def test_node_page_links_to_layouts_that_can_be_regenerated_and_downloaded(
    server, scored_survey_directory, phone_page
):
    node = next(node for node in read_survey_nodes(scored_survey_directory) if node.good_views)
    import_survey(server.store, scored_survey_directory)
    staff_client = server.create_staff_client()
    survey_id = staff_client.get("/surveys").json()[0]["id"]
    phone_page.set_extra_http_headers({"Authorization": staff_client.headers["Authorization"]})

    phone_page.goto(f"{server.url}/report/nodes/{survey_id}/{node.id}")
    phone_page.click("text=Generate layouts")
    phone_page.select_option("[name=type]", "water")
    phone_page.click("text=Draw again")

    expect(phone_page.locator("h1")).to_have_text("20 water schemes for 400 m²")
    assert phone_page.evaluate("document.documentElement.scrollWidth") <= 390
    download_path = phone_page.get_attribute("text=Download PNGs", "href")
    response = staff_client.get(server.url + download_path)
    assert "schemes.geojson" in zipfile.ZipFile(io.BytesIO(response.content)).namelist()
