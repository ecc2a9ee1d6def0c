import { loadLanguage } from "./core/i18n.js";
import { startRouter } from "./core/router.js";

// One line a page. Each exports `show(root, {params, query, signal})`; see core/router.js.
startRouter(loadLanguage, [
  ["", () => import("./pages/home.js")],
  ["*", () => import("./pages/missing.js")],
]);
