// Reads the choices in the practice page's address.

import { isolate, t } from "../../core/i18n.js";
import { toast } from "../../ui/toast.js";

/**
 * Return the value that the query asks for, or undefined if it asks for none. A value that is not
 * allowed also gives undefined, and an error that lists the allowed ones.
 * @template {string | number} Value
 * @param {URLSearchParams} query @param {string} name @param {readonly Value[]} allowed
 */
export function asked(query, name, allowed) {
  const text = query.get(name);
  const value = allowed.find((one) => `${one}` === text);
  if (text !== null && value === undefined) {
    const wanted = isolate(`${name}=${text.slice(0, 20)}`);
    toast(t("practice.bad-address", { wanted, allowed: allowed.join(", ") }));
  }
  return value;
}
