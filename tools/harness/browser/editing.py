"""Making a deck as a teacher does."""

from playwright.sync_api import expect

TILES = ".editor-box .editor-slot"
# A noisy 12-megapixel photo is the hardest kind to make small.
PHOTO = """async () => {
  const canvas = Object.assign(document.createElement("canvas"), {width: 4000, height: 3000});
  const pen = canvas.getContext("2d");
  for (let at = 0; at < 30000; at++) {
    pen.fillStyle = `hsl(${at * at % 359} 90% ${at * 37 % 90}%)`;
    pen.fillRect(at % 200 * 20, Math.floor(at / 200) * 20, 20, 20);
  }
  return canvas.toDataURL("image/jpeg").split(",")[1];
}"""


def choose_file(scope, name, contents, kind="application/octet-stream"):
    file = {"name": name, "mimeType": kind, "buffer": contents}
    scope.locator("input[type=file]").last.set_input_files(file)


def paste(field, text):
    """Paste into a field. A test's browser has no clipboard, so this sends the paste event."""
    field.focus()
    field.evaluate(
        """(field, text) => {
          const clipboardData = new DataTransfer();
          clipboardData.setData("text", text);
          const how = {clipboardData, bubbles: true, cancelable: true};
          if (field.dispatchEvent(new ClipboardEvent("paste", how)))
            document.execCommand("insertText", false, text);
        }""",
        text,
    )


def type_groups(page, groups):
    """Type each group's name and words into a new deck, with the keyboard alone."""
    expect(page.get_by_label("Group 1", exact=True)).to_be_focused()
    for name, words in groups.items():
        for line in (name, *words, ""):
            page.keyboard.insert_text(line)
            page.keyboard.press("Enter")


def open_sample(page, title):
    page.get_by_role("button", name="Samples").click()
    page.locator(".editor-drafts li", has_text=title).get_by_role("button").click()
    expect(page.get_by_label("Title")).to_have_value(title)


def box_words(page):
    """Return the words in each box."""
    return page.locator(".editor-box").evaluate_all(
        """(boxes) => boxes.map((box) =>
          [...box.querySelectorAll("input")].flatMap(({value}) => value || []))"""
    )


def type_dice(page, grid):
    """Each die's name and faces, with Enter after each."""
    header, *rows = grid
    page.locator(".editor-die input").first.focus()
    for die in (1, 2, 3):
        for word in (header[die], *dict.fromkeys(row[die] for row in rows)):
            page.keyboard.insert_text(word)
            page.keyboard.press("Enter")


def tile_words(page):
    expect(page.locator(TILES)).to_have_count(27)
    return page.locator(f"{TILES} input").evaluate_all("(all) => all.map(({value}) => value)")
