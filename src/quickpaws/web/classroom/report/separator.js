// Chooses the CSV separator that the user's spreadsheet program expects. The separator depends on
// the device's region rather than its language.

// These regions use a semicolon as the separator even though they write a decimal point.
const SEMICOLON_REGIONS = ["CH", "LI"];
// In these regions, the separator depends on the language too (English or French in Canada).
const BY_LANGUAGE = ["CA"];

/** @param {string} tag A BCP 47 language tag, such as "de-CH". */
export function separatorFor(tag) {
  const { region = "" } = new Intl.Locale(tag).maximize();
  if (SEMICOLON_REGIONS.includes(region)) return "semicolon";
  const { language } = new Intl.Locale(
    BY_LANGUAGE.includes(region) ? tag : `und-${region}`,
  ).maximize();
  return (1.5).toLocaleString(`${language}-${region}`).includes(",") ? "semicolon" : "comma";
}
