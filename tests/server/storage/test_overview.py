"""The map of more views than fit on one page."""

from parksight.server.storage.overview import MAX_VIEWS_PER_PAGE
from playwright.sync_api import expect
from support.ratings import import_synthetic_survey


def test_views_over_the_page_limit_are_clustered_and_paginated(server, phone_page, tmp_path):
    view_count = MAX_VIEWS_PER_PAGE + 8
    import_synthetic_survey(server.store, tmp_path / "park", view_count)
    staff_client = server.create_staff_client()
    phone_page.set_extra_http_headers({"Authorization": staff_client.headers["Authorization"]})
    header = phone_page.locator("header")

    phone_page.goto(f"{server.url}/map")
    cluster_links = phone_page.locator(".cluster a")
    cluster_sizes = [int(link.get_attribute("title").split()[0]) for link in cluster_links.all()]
    assert sum(cluster_sizes) == view_count
    assert phone_page.evaluate("document.documentElement.scrollWidth") == 390
    cluster_links.first.dispatch_event("click")
    expect(header).to_contain_text(f"{cluster_sizes[0] // 4} nodes · {cluster_sizes[0]} views")

    phone_page.goto(f"{server.url}/map")
    phone_page.click("text=page by page")
    expect(header).to_contain_text("500 nodes")
    phone_page.click("text=Next")
    expect(header).to_contain_text("2 nodes · 8 views")

    last_views = staff_client.get(f"/views?after={view_count - 2}").json()
    assert [view["key"] for view in last_views] == [view_count - 1, view_count]
