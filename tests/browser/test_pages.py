from playwright.sync_api import expect


def test_a_date_is_the_visitors_own(open_page):
    page = open_page("/glossary/", timezone_id="America/Chicago")
    stamp = '<time datetime="2026-03-02T01:30:00+00:00">Mar 2, 2026</time></main>'
    page.route(
        "**/glossary/",
        lambda route: route.fulfill(
            content_type="text/html", body=route.fetch().text().replace("</main>", stamp)
        ),
    )
    page.reload()
    expect(page.locator("time")).to_have_text("Mar 1, 2026")
