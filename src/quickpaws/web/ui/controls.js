// Form controls with pictures. Each returns its `node`, and a `set` function that displays a value
// without calling `onChange`.

import { icon } from "../core/art.js";
import { h, patch, setText } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { sound } from "../core/sound.js";
import { say } from "../core/speech.js";
import { button } from "./button.js";

/**
 * Creates a group of buttons, of which one can be selected. With `bare`, the buttons show pictures
 * without labels.
 * @template Value
 * @param {object} options
 * @param {string} options.label
 * @param {{value: Value, label: string, note?: string, picture?: string | Node}[]} options.choices
 * @param {(value: Value) => void} options.onChange
 * @param {Value} [options.value]
 * @param {boolean} [options.bare]
 * @param {string} [options.hint]
 */
export function choice({ label, choices, onChange, value, bare = false, hint }) {
  const buttons = choices.map((one) => {
    const onclick = () => {
      sound("tap");
      say(one.label);
      set(one.value);
      onChange(one.value);
    };
    return h(
      "button",
      {
        type: "button",
        class: "option",
        "aria-label": bare && one.label ? one.label : null,
        onclick,
      },
      typeof one.picture === "string" ? icon(one.picture) : one.picture,
      !bare && h("span", {}, one.label),
      one.note && h("small", {}, one.note),
    );
  });
  /** @param {Value | undefined} chosen @param {Value[]} [taken] */
  function set(chosen, taken) {
    choices.forEach((one, index) => {
      patch(buttons[index], { "aria-pressed": one.value === chosen });
      if (taken) buttons[index].disabled = taken.includes(one.value);
    });
  }
  set(value);
  const options = h("div", { class: bare ? "options bare" : "options" }, buttons);
  const parts = [h("legend", {}, label), options, hint && h("small", {}, hint)];
  return { node: h("fieldset", { class: "choice" }, parts), set };
}

/** @typedef {{label: string, icon: string, hint?: string, tag?: string}} Labelled */

/** @param {Labelled} words */
const labelled = ({ label, icon: picture, hint, tag }) => [
  icon(picture),
  h(
    "span",
    { class: "setting-words" },
    h("b", {}, label, tag && " ", tag && h("span", { class: "tag" }, tag)),
    hint && h("small", {}, hint),
  ),
];

/** @param {Labelled & {value?: boolean, onChange: (on: boolean) => void}} options */
export function toggle({ value = false, onChange, ...words }) {
  const onclick = () => {
    const on = node.getAttribute("aria-checked") !== "true";
    set(on);
    onChange(on);
    sound("tap");
  };
  const node = h(
    "button",
    { type: "button", class: "setting", role: "switch", onclick },
    labelled(words),
    h("span", { class: "switch" }),
  );
  const set = (/** @type {boolean} */ on) => patch(node, { "aria-checked": on });
  set(value);
  return { node, set };
}

// Milliseconds after the last tap, when a stepper stops waiting for its steps to be confirmed.
const CONFIRMED_WITHIN = 2000;

/**
 * Creates a number with less and more buttons. `set` leaves the number alone while later steps are
 * unconfirmed, or the server's answer to one tap would undo the next.
 * @param {Labelled & {step?: number, format?: (value: number) => string,
 *   onChange: (value: number) => void}} options
 */
export function stepper({ step = 1, format = String, onChange, ...words }) {
  let now = { value: 0, min: 0, max: 0 };
  /** @type {number[]} */
  let unconfirmed = [];
  /** @type {typeof now | undefined} The last values that `set` was given but did not show. */
  let deferred;
  let timer = 0;
  /** @param {"less" | "more"} way */
  const stepButton = (way) =>
    button({
      label: t(`common.${way}`, { what: words.label }),
      icon: way === "less" ? "minus" : "plus",
      kind: "round small",
      onPress() {
        const wanted = now.value + (way === "less" ? -step : step);
        const value = Math.max(now.min, Math.min(now.max, wanted));
        if (value === now.value) return;
        show({ ...now, value });
        unconfirmed.push(value);
        clearTimeout(timer);
        timer = setTimeout(settle, CONFIRMED_WITHIN);
        onChange(value);
      },
    });
  const [less, shown, more] = [stepButton("less"), h("output"), stepButton("more")];
  /** @param {number} value @param {number} min @param {number} max */
  function set(value, min, max) {
    unconfirmed.splice(0, unconfirmed.indexOf(value) + 1);
    deferred = { value, min, max };
    if (!unconfirmed.length) settle();
  }
  function settle() {
    if (deferred) show(deferred);
    [unconfirmed, deferred] = [[], undefined];
  }
  /** @param {typeof now} wanted */
  function show({ value, min, max }) {
    now = { value, min, max };
    setText(shown, format(value));
    patch(less, { "aria-disabled": value <= min });
    patch(more, { "aria-disabled": value >= max });
  }
  const steps = h("span", { class: "stepper" }, less, shown, more);
  return { node: h("div", { class: "setting" }, labelled(words), steps), set };
}
