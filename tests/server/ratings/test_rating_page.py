"""The raters' page in a browser."""

from playwright.sync_api import expect


def click_when_ready(page, selector):
    page.wait_for_selector(f"{selector}:enabled")
    page.wait_for_timeout(350)  # The page ignores an earlier click, as part of a double click.
    page.click(selector)


def fetch_response_rows(staff_client, study):
    lines = staff_client.get(f"/studies/{study['key']}/answers.csv").text.splitlines()
    return [line.split(",") for line in lines[1:]]


def test_child_with_guardian_consent_rates_with_icons_and_resumes_after_reload(
    study_client, staff_client, phone_page, server
):
    study = study_client.create_study(dimensions=["beauty", "safety"], per_rater=3).json()
    phone_page.goto(study["link"])
    phone_page.click("text=7 to 14")
    phone_page.click("text=I am the child")
    phone_page.click("text=Start")
    assert server.store.database.fetch_value("SELECT count(*) FROM raters") == 0

    phone_page.click("text=parent or guardian")
    phone_page.click("text=Start")
    for task_number in (1, 2, 3):
        expect(phone_page.locator("#count")).to_have_text(f"{task_number} / 3")
        if task_number == 2:
            phone_page.click("text=Pause")
            phone_page.reload()
            expect(phone_page.locator("#count")).to_have_text("2 / 3")
        expect(phone_page.locator(".scale svg")).to_have_count(5)
        for question, score in (("beautiful", task_number), ("safe", 5)):
            expect(phone_page.locator("h2")).to_contain_text(question)
            click_when_ready(phone_page, f".scale button:nth-child({score})")
    expect(phone_page.locator("h1")).to_contain_text("Thank you")

    rows = fetch_response_rows(staff_client, study)
    assert [row[2:4] for row in rows[::2]] == [["beauty", "1"], ["beauty", "2"], ["beauty", "3"]]
    assert all(row[-2:] == ["children", "True"] for row in rows)


def test_older_rater_compares_pairs_in_chinese_and_retries_after_network_error(
    study_client, staff_client, phone_page
):
    study = study_client.create_study(kind="pairs", per_rater=3).json()
    phone_page.goto(study["link"])
    phone_page.select_option("select", "zh")
    for text in ("60 岁及以上", "我同意参加。", "开始"):
        phone_page.get_by_text(text, exact=True).click()
    expect(phone_page.locator("h2")).to_have_text("哪个地方更美？")
    assert phone_page.evaluate("getComputedStyle(document.body).fontSize") == "24px"

    phone_page.context.set_offline(True)
    click_when_ready(phone_page, ".pair button:nth-child(1)")
    expect(phone_page.locator(".error")).to_be_visible()
    phone_page.context.set_offline(False)
    phone_page.click("text=继续")
    for task_number, selector in ((2, ".pair button:nth-child(2)"), (3, "main > button")):
        expect(phone_page.locator("#count")).to_have_text(f"{task_number} / 3")
        click_when_ready(phone_page, selector)
    expect(phone_page.locator("h1")).to_contain_text("谢谢")

    choices = [row[4] for row in fetch_response_rows(staff_client, study)]
    assert choices == ["left", "right", "equal"]
