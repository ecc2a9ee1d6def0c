"""Open a class and join it, by clicking on what the pages show."""

from playwright.sync_api import expect

from tools.harness.browser.devices import TABLET, TALL_PHONE
from tools.harness.browser.play import LOOK, press, tile


def open_class(device, url, *choices, **how):
    """Return the teacher's page and the pupils' address."""
    teacher = device(f"{url}/teach", TABLET, **how)
    for name in choices:
        teacher.locator("button", has_text=name).click()
    press(teacher, "Open the class")
    heading(teacher, "0 pupils")
    return teacher, teacher.url.removesuffix("/teacher")


def join(device, address, *, sharing=False):
    page = device(address, TALL_PHONE)
    press(page, "Join")
    expect(page.locator(".pupil-card")).to_have_count(1)
    if sharing:
        press(page, "Two on this device")
        expect(page.locator(".pupil-card")).to_have_count(2)
    return page


def heading(page, name):
    expect(page.get_by_role("heading", name=name, exact=True)).to_be_visible()


def sees(page, text):
    expect(page.get_by_text(text).locator("visible=true").first).to_be_visible()


def roll(teacher, button="Class round"):
    """Roll for the whole class, and return what the projector shows."""
    press(teacher, button)
    expect(teacher.get_by_role("button", name="Show the answer")).to_be_visible()
    expect(teacher.locator(".class-round-top h2")).to_contain_text("Who")
    return teacher.evaluate(LOOK)


def choose(page, name):
    expect(page.locator(".class-round-top h1")).to_contain_text("Who")
    tile(page.locator(".class-round-field"), name).click()


def rows(table):
    """Return a table of the report as lists of its cells' text."""
    expect(table).to_be_visible()
    return table.locator("tbody tr").evaluate_all(
        "(rows) => rows.map((row) => [...row.cells].map((cell) => cell.textContent))"
    )


def download_csv(teacher):
    with teacher.expect_download() as download:
        press(teacher, "Download CSV")
    return download.value.path().read_text(encoding="utf-8-sig")


def add_class_list(teacher, names):
    press(teacher, "Class list")
    teacher.get_by_role("dialog").get_by_role("textbox").fill("\n".join(names))
    press(teacher, "Add these pupils")
    heading(teacher, f"{len(names)} pupils")
