"""Check that a screen's styles depend neither on other pages' stylesheets nor on their order."""

from tools.harness.browser.devices import ROOT

WEB = ROOT / "src/quickpaws/web"
STYLESHEETS = sorted(
    file.relative_to(WEB).as_posix() for file in WEB.rglob("*.css") if file.name != "fonts.css"
)
# The extra stylesheets load switched off. They are then switched on and off again within one task,
# so nothing else can change the page between the two readings.
_COMPARE = """async (paths) => {
  const base = document.querySelector("link[href$='styles/base.css']");
  const loaded = [...document.querySelectorAll("link[rel=stylesheet]")].map(({href}) => href);
  const links = paths.map((path) => new URL(`../${path}`, base.href).href)
    .sort((one, other) => loaded.indexOf(other) - loaded.indexOf(one))
    .map((href) => Object.assign(document.createElement("link"),
      {rel: "stylesheet", media: "not all", href}));
  await Promise.all(links.map((link) => new Promise((onload, onerror) =>
    document.head.append(Object.assign(link, {onload, onerror})))));

  const declared = (rule) =>
    [...(rule.style ?? []), ...[...(rule.cssRules ?? [])].flatMap(declared)];
  const properties = [...new Set(links.flatMap(({sheet}) => declared(sheet)))];
  const nodes = [...document.querySelectorAll("html, body, body *:not(svg *)")]
    .filter((node) => node.getClientRects().length);
  const read = () => nodes.map((node) => {
    const style = getComputedStyle(node);
    return properties.map((name) => style.getPropertyValue(name));
  });
  const before = read();
  for (const {sheet} of links) sheet.media.mediaText = "all";
  const after = read();
  for (const link of links) link.remove();
  return nodes.flatMap((node, index) => {
    const changed = properties.filter((_, at) => before[index][at] !== after[index][at]);
    return changed.length ? [[[node.localName, ...node.classList].join("."), changed.join()]] : [];
  });
}"""


def restyled_by_other_pages(page):
    """Load every stylesheet again, the page's own in reverse order, and return what that changes.

    Each result is an element's tag and classes, and the properties whose computed values differ.
    """
    return page.evaluate(_COMPARE, STYLESHEETS)
