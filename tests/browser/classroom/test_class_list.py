"""The preview of a class list."""

from playwright.sync_api import expect

from tests.support.browser.school import heading, open_class, sees
from tools.harness.browser.devices import check_accessible
from tools.harness.browser.play import press

PASTE = """(node, text) => {
  const clipboardData = new DataTransfer();
  clipboardData.setData("text/plain", text);
  node.dispatchEvent(new ClipboardEvent("paste", {clipboardData, bubbles: true, cancelable: true}));
}"""


def test_a_teacher_chooses_columns_a_character_set_and_a_namesake(device, server):
    teacher, _ = open_class(device, server.url)
    dialog = teacher.get_by_role("dialog")
    press(teacher, "Class list")
    cells = "Mia\tRoth\tsunnyfrog\nAna\tLee\tbluewhale\nCem\tKaya\tredpanda"
    dialog.locator("textarea").evaluate(PASTE, cells)
    sees(teacher, "Which columns hold the names?")
    expect(dialog.get_by_role("button", name="Add these pupils")).to_be_disabled()
    dialog.get_by_label("Column 1").select_option("First name")
    dialog.get_by_label("Column 2").select_option("Surname")
    dialog.get_by_label("Cem Kaya").uncheck()
    dialog.get_by_label("First names only").check()
    expect(dialog.locator(".list-name")).to_have_text(["Mia", "Ana", "Cem"])
    assert "sunnyfrog" not in teacher.content()
    check_accessible(teacher)
    press(teacher, "Show")
    sees(teacher, "sunnyfrog")
    press(teacher, "Add these pupils")
    heading(teacher, "2 pupils")

    press(teacher, "Class list")
    file = {"name": "2b.csv", "mimeType": "text/csv", "buffer": "Mia\nAna\nPaweł".encode("cp1250")}
    dialog.locator("input[type=file]").set_input_files(file)
    sees(teacher, "Which spelling is right?")
    dialog.get_by_role("radio", name="Paweł").check()
    sees(teacher, "3 names found. 2 are not ticked")
    dialog.get_by_role("checkbox", name="Mia already in the class").check()
    press(teacher, "Add these pupils")
    heading(teacher, "4 pupils")

    press(teacher, "Class list")
    dialog.locator("textarea").fill("Dev")
    press(teacher, "Add these pupils")
    heading(teacher, "5 pupils")
