"""The page on which staff label posts, in a browser."""

from parksight.server.posts.dataset import load_staff_examples
from parksight.server.posts.importing import import_posts
from playwright.sync_api import expect
from support.media import write_photo


def test_staff_can_save_and_change_labels_in_a_phone_viewport(
    server, phone_page, jsonl_factory, tmp_path
):
    write_photo(tmp_path / "a.jpg")
    import_posts(server.store, jsonl_factory([{"text": "<b>lovely", "image": "a.jpg"}]))
    authorization = server.create_staff_client().headers["Authorization"]
    phone_page.set_extra_http_headers({"Authorization": authorization})

    phone_page.goto(f"{server.url}/posts")
    expect(phone_page.locator(".post")).to_have_text("<b>lovely")
    phone_page.wait_for_function("() => document.querySelector('.shown img').naturalWidth")
    assert phone_page.evaluate("document.documentElement.scrollWidth") <= 390
    for label in ("negative", "positive"):
        selector = f"[name=aesthetics][value={label}]"
        phone_page.check(selector)
        phone_page.click("text=Save")
        expect(phone_page.locator("main")).to_contain_text("labelled 1 of 1")
        phone_page.click("text=Change the last one")
        expect(phone_page.locator(selector)).to_be_checked()

    (example,) = load_staff_examples(server.store)
    assert example.labels["aesthetics"] == "positive"
    assert example.labels["culture"] == "irrelevant"
