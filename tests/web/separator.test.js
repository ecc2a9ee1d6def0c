import assert from "node:assert/strict";
import { test } from "node:test";
import { separatorFor } from "../../src/quickpaws/web/classroom/report/separator.js";

test("a spreadsheet's separator follows the region", () => {
  for (const tag of ["de", "de-CH", "it-CH", "en-DE", "fr-CA", "es-ES", "en-ZA"]) {
    assert.equal(separatorFor(tag), "semicolon", tag);
  }
  for (const tag of ["en", "en-GB", "de-US", "es-MX", "en-CA"]) {
    assert.equal(separatorFor(tag), "comma", tag);
  }
});
