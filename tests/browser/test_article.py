import re

CUT_OFF = """() => [...document.querySelectorAll(".picture")].filter((picture) =>
    picture.scrollWidth > picture.clientWidth + 1 || picture.scrollHeight > picture.clientHeight + 1
).length"""


def test_answers_are_folded_on_screen_and_printed_last(open_page):
    page = open_page("/learn/trumps/read/")
    answer = page.locator("#step-1 details b")
    assert not answer.is_visible()
    assert not page.locator(".answer-key").is_visible()
    page.locator("#step-1 summary").press("Enter")
    assert answer.is_visible()
    assert page.evaluate(CUT_OFF) == 0

    page.emulate_media(media="print")
    assert not answer.is_visible()
    assert page.locator(".answer-key").is_visible()
    with_answers = len(re.findall(rb"/Type /Page\b", page.pdf(format="A4")))
    page.locator(".answer-key, .source").evaluate_all("(all) => all.forEach((it) => it.remove())")
    assert len(re.findall(rb"/Type /Page\b", page.pdf(format="A4"))) == with_answers - 1
