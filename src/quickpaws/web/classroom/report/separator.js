// What a spreadsheet expects between cells. It follows the device's region, and not its language.

// These write decimals with a point, and still part cells with a semicolon.
const SEMICOLON_REGIONS = ["CH", "LI"];
const BY_LANGUAGE = ["CA"];

/** @param {string} tag Such as "de-CH". */
export function separatorFor(tag) {
  const { region = "" } = new Intl.Locale(tag).maximize();
  if (SEMICOLON_REGIONS.includes(region)) return "semicolon";
  const { language } = new Intl.Locale(
    BY_LANGUAGE.includes(region) ? tag : `und-${region}`,
  ).maximize();
  return (1.5).toLocaleString(`${language}-${region}`).includes(",") ? "semicolon" : "comma";
}
