// The top of a sheet for a pupil. Its answer sheet has the same title and number.

import { h } from "../../core/dom.js";
import { t } from "../../core/i18n.js";
import { drawing } from "../../decks/parts/figure.js";
import { heading } from "./parts.js";

// A pencil that draws a ring, for a child who cannot read the instruction.
const PENCIL = `<path d="M112 118C84 88 10 100 10 146C10 200 138 200 134 146" stroke-width="11"/><g stroke-width="8" transform="translate(134 140)rotate(20)"><path d="M0 0-19-36V-124H19V-36Z" fill="#fff"/><path d="M-19-36V-104H19V-36Z" fill="#ffd83d"/><path d="M0 0-7-14H7Z" fill="#3b2b2b"/></g>`;

/**
 * @param {{title: string, number: number, task: string, wanted?: HTMLElement}} exercise
 *   `wanted` is a picture of the thing to find.
 * @param {boolean} answers
 */
export const exerciseTop = ({ title, number, task, wanted }, answers) => [
  heading(title, h("b", { class: "print-number" }, t("print.number", { number: `${number}` }))),
  h(
    "div",
    { class: "print-task" },
    drawing(PENCIL),
    wanted,
    h("p", {}, task),
    answers
      ? h("b", { class: "print-stamp" }, t("print.answers"))
      : h("p", { class: "print-name" }, t("print.name")),
  ),
];
