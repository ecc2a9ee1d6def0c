// Specific on the projector: the dice, and tiles with their grid references.

import { loadActions, tileActor } from "../actions/actor.js";
import { tumble } from "../board/tumble.js";
import { fill, h, patch } from "../core/dom.js";
import { opening, t } from "../core/i18n.js";
import { motionIsReduced, pop } from "../core/motion.js";
import { sound } from "../core/sound.js";
import { loadDeck } from "../decks/decks.js";
import { useDeck } from "../decks/in-play.js";
import { createDice } from "../games/specific/dice.js";
import { fadeTiles, markDice, narrow } from "../games/specific/narrowing.js";
import { nameOf } from "../ui/badge.js";
import { reference, rightOrWrong, scoreWords } from "./words.js";

/** @import {Scene, TileBoard} from "../generated/projector.js" */

const TUMBLE_MS = 600;
// The decks whose names are written on the tiles. In the others a tile is its own name, or the name
// is the answer, as with a clock.
const NAMED = new Set(["animals", "materials", "solids"]);

const boardOf = (/** @type {Scene} */ scene) => /** @type {TileBoard} */ (scene.board);

/** @param {TileBoard} board @param {string} tile */
function referenceOf({ tiles, columns }, tile) {
  const index = tiles.indexOf(tile);
  return reference(index % columns, Math.floor(index / columns));
}

/**
 * @param {import("./store.js").Choices} choices @param {import("./teams.js").Team[]} teams
 * @param {{signal: AbortSignal, tell: (text: string) => void}} stage
 * @returns {Promise<import("./board.js").Board>}
 */
export async function createTileBoard(choices, teams, { signal, tell }) {
  const deck = await loadDeck(choices.settings.deck);
  useDeck(deck, signal);
  loadActions();
  const dice = createDice();
  const node = h("div", { class: "projector-tiles", role: "group" });
  patch(node, { "aria-label": t("specific.tiles"), "data-named": NAMED.has(deck.id) });
  /** @type {Map<string, HTMLElement>} */
  let places = new Map();
  /** @type {Map<string, import("../actions/actor.js").Actor>} */
  let actors = new Map();
  /** @type {TileBoard} */
  let shown;

  // Safari 15.4 has no container units, with which CSS could size the pictures.
  const sizes = new ResizeObserver((entries) => {
    for (const { target, contentRect } of entries) {
      const side = 0.96 * Math.min(contentRect.width, contentRect.height);
      /** @type {HTMLElement} */ (target).style.setProperty("--picture", `${side}px`);
    }
  });
  signal.addEventListener("abort", () => sizes.disconnect());

  /** @param {TileBoard} board */
  function deal(board) {
    const { tiles, columns } = board;
    const rows = Math.ceil(tiles.length / columns);
    actors = new Map(tiles.map((tile) => [tile, tileActor(tile, deck)]));
    places = new Map(tiles.map((tile) => [tile, createPlace(board, tile)]));
    node.style.setProperty("--columns", `${columns}`);
    node.style.setProperty("--rows", `${rows}`);
    [...places.values()].forEach((place, index) => {
      // A tile at an edge grows towards the middle, so that it stays on the board.
      const [x, y] = [(index % columns) / (columns - 1), Math.floor(index / columns) / (rows - 1)];
      place.style.transformOrigin = `${x * 100}% ${rows > 1 ? y * 100 : 50}%`;
    });
    patch(node, { "data-rows": rows });
    fill(node, [...places.values()]);
    sizes.disconnect();
    for (const box of node.querySelectorAll(".projector-picture")) sizes.observe(box);
  }

  /** @param {TileBoard} board @param {string} tile */
  function createPlace(board, tile) {
    const [where, name] = [referenceOf(board, tile), deck.tileName(tile)];
    const lang = deck.language || null;
    const onclick = () => (tile === shown.answer ? act(tile) : tell(deck.lesson(tile, shown.dice)));
    const face = h(
      "span",
      { class: "specific-tile" },
      h("span", { class: "projector-picture" }, actors.get(tile)?.node),
      h("b", { class: NAMED.has(deck.id) ? "projector-tile-name" : "unseen", lang }, name),
    );
    const place = { type: "button", class: "specific-place", "data-tile": tile, onclick };
    return h("button", place, h("b", { class: "projector-reference" }, where), " ", face);
  }

  const act = (/** @type {string} */ tile) => actors.get(tile)?.act();

  /** @param {Scene} scene */
  function words(scene) {
    const board = boardOf(scene);
    const { explained, answer, rival_answer, rolled } = board;
    const riddle = () => opening(deck.riddle(board.dice));
    const onward = t(explained + 1 < rolled.length ? "projector.explain" : "projector.reveal");
    switch (scene.phase) {
      case "ready": {
        const tied = scene.number > scene.length;
        const stakes = tied ? "tie-break" : scene.worth > 1 ? "double" : "get-ready";
        const [headline, hint] = [t(`projector.${stakes}`), t("projector.look-at-tiles")];
        return { headline, hint, next: t("projector.roll") };
      }
      case "rolling":
        return {
          headline: riddle(),
          hint: t("projector.more-dice"),
          next: t("projector.next-die"),
        };
      case "search":
        return { headline: riddle(), hint: t("projector.write-tile"), next: t("projector.boards") };
      case "boards": {
        const says = rival_answer && {
          name: nameOf(teams[1]),
          at: referenceOf(board, rival_answer),
        };
        const hint = says ? t("projector.rival-says", says) : t("projector.hold-up");
        return { headline: t("projector.boards"), hint, next: onward };
      }
      case "explain": {
        const { alone, remaining } = narrow(board.tiles, board.dice)[explained - 1];
        const hint = t("projector.left", { count: remaining.length });
        return { headline: opening(deck.riddle(alone)), hint, next: onward };
      }
      case "answer": {
        const it = t("round.answer", { animal: deck.tileWord(`${answer}`) });
        const headline = t("projector.answer", { at: referenceOf(board, `${answer}`), it });
        return { headline, hint: "", next: "" };
      }
      default:
        return scoreWords(scene, teams);
    }
  }

  const { teams: count, rival, options } = choices;
  const outline = { dice: deck.dice.length, tiles: [...deck.tiles] };
  return {
    setup: { game: "specific", teams: count, rival, variant: options.variant, ...outline },
    cue: dice.node,
    node,
    rules: [
      ["dice", t("projector.rules.tiles.1")],
      ["magnifier", t("projector.rules.tiles.2")],
      ["star", t("projector.rules.tiles.3")],
    ],
    introduce(scene) {
      if (scene.phase !== "rolling" && scene.phase !== "search") return 0;
      const board = boardOf(scene);
      const die = board.rolled.filter((one) => board.dice[one]).at(-1);
      dice.show({ ...board.dice, [`${die}`]: null }, board.rolled);
      tumble(
        [...dice.node.querySelectorAll("span")].filter(({ dataset }) => dataset.die === die),
        TUMBLE_MS,
      );
      return motionIsReduced() ? 0 : TUMBLE_MS;
    },
    show(scene) {
      const board = boardOf(scene);
      if (`${board.tiles}` !== `${shown?.tiles}`) deal(board);
      shown = board;
      const steps = narrow(board.tiles, board.dice);
      dice.show(board.dice, board.rolled);
      markDice(dice.node, steps, board.answer ? steps.length : board.explained - 1);
      fadeTiles(places, steps, board.explained - 1);
      for (const [tile, place] of places) {
        patch(place, { "data-answer": tile === board.answer, disabled: !board.answer });
      }
    },
    perform(scene) {
      const { answer } = boardOf(scene);
      if (scene.phase === "answer") act(`${answer}`);
      if (scene.phase === "explain") sound("step");
      if (scene.phase !== "ready") return;
      sound(scene.worth > 1 || scene.number > scene.length ? "steal" : "flip");
      for (const [index, place] of [...places.values()].entries()) pop(place, index * 25);
    },
    source: (scene) => places.get(`${boardOf(scene).answer}`) ?? node,
    words,
    progress: ({ number, length }) =>
      number > length ? t("projector.tie-break") : t("projector.roll-of", { number, length }),
    marks: () => rightOrWrong(teams),
    standing(scene, team) {
      const board = boardOf(scene);
      const said = teams[team].level && board.rival_answer;
      const waiting = scene.phase === "boards" || scene.phase === "explain";
      return { mood: waiting ? "worried" : "ready", text: said ? referenceOf(board, said) : "" };
    },
    face: (face) => ({ label: deck.faceName(face), picture: deck.faceArt(face) }),
    dieName: (index) => deck.dieName(deck.dice[index]),
    trophy: (tile) => tileActor(`${tile}`, deck),
  };
}
