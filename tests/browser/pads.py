"""Keeping score on a pad, in a browser."""


def start(open_page, rules="classic", names=("Ann", "Bo", "Cy", "Di")):
    page = open_page(f"/pad/?rules={rules}")
    for seat, name in enumerate(names):
        page.fill(f"[name=name-{seat}]", name)
    page.get_by_role("button", name="Start the pad").click()
    page.wait_for_load_state()
    return page


def choose(page, **rows):
    for row, label in rows.items():
        page.locator(f".choice.{row} label", has_text=label).first.click()


def enter(page, **fields):
    """Fills the form in one go, with values as they are posted, and adds the hand."""
    page.locator(".hand-form:not([aria-busy])").evaluate(
        """(form, fields) => {
          for (const [name, value] of Object.entries(fields)) {
            const radio = form.querySelector(`[type=radio][name="${name}"][value="${value}"]`);
            if (radio) radio.checked = true;
            else form.elements[name].value = value;
          }
        }""",
        fields,
    )
    page.get_by_role("button", name="Add the hand").click()
    page.locator("[aria-busy]").wait_for(state="detached")
