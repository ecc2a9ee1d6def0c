// Which of this device's people has which seat at one table.

import { COLOURS, FACES } from "../../generated/table.js";
import { addPerson, changePerson, findPerson, knownPeople, TRAITS } from "../../people/store.js";
import { recall, remember } from "./recent.js";

/**
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Person, Traits} from "../../people/store.js"
 */

export class Seating {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /** @type {(string | null)[]} Who has asked for a seat and awaits it. Null is someone new. */
    this.asking = [];
    /** @type {Map<number, PlayerView>} This device's players, as the table last showed them. */
    this.seen = new Map();
    session.listen(({ type }) => {
      if (type === "refused" || type === "socket") this.asking = [];
      else if ((type === "table" || type === "you") && session.table) this.follow();
    }, session.signal);
  }

  /** @param {{id: number}} player */
  personOf(player) {
    return this.session.holds(player) ? findPerson(this.owners()[player.id]) : undefined;
  }

  /** Whether they have a seat, or have asked for one. @param {{id: string}} person */
  has({ id }) {
    const owners = this.owners();
    return this.asking.includes(id) || this.session.you.players.some((one) => owners[one] === id);
  }

  /** A second tap seats nobody twice. @param {Person} person */
  sit(person) {
    if (this.has(person)) return;
    const given = TRAITS.filter((trait) => person[trait] !== null);
    this.ask(person.id, Object.fromEntries(given.map((trait) => [trait, person[trait]])));
  }

  /** Seat someone new, who looks like nobody else on this device. @param {Traits["face"]} [face] */
  sitNew(face) {
    const others = [...knownPeople(), ...this.session.seated.filter(({ level }) => !level)];
    const ahead = this.asking.filter((id) => id === null).length;
    const faces = FACES.filter((one) => !others.some((other) => other.face === one));
    const colours = COLOURS.filter((one) => !others.some((other) => other.colour === one));
    this.ask(null, { face: face ?? faces[ahead], colour: colours[ahead] });
  }

  /** @private @param {string | null} id @param {Partial<Traits>} wish */
  ask(id, wish) {
    const another = this.session.you.players.length + this.asking.length > 0;
    this.asking.push(id);
    this.session.sit(wish, another);
  }

  /** @private @returns {Record<number, string | undefined>} */
  owners() {
    return recall(this.session.code).people ?? {};
  }

  /** @private @param {PlayerView} player @param {string | undefined} id */
  assign(player, id) {
    remember(this.session.code, { people: { ...this.owners(), [player.id]: id } });
  }

  /** @private */
  follow() {
    const { session, seen } = this;
    // A class's device is only lent to its pupils.
    if (session.table.in_class) return;
    const own = session.seated.filter((player) => session.holds(player));
    this.seen = new Map(own.map((player) => [player.id, player]));
    for (const player of own) {
      const before = seen.get(player.id);
      if (before) this.keepChanges(before, player);
      else if (this.asking.length) this.assign(player, this.asking.shift() ?? undefined);
      if (!this.owners()[player.id]) this.recognise(player);
    }
  }

  /**
   * Remember only what the player changes here. A seat at last week's table is out of date, and a picture that a
   * table gave in place of a taken one was not chosen.
   * @private @param {PlayerView} before @param {PlayerView} player
   */
  keepChanges(before, player) {
    const differs = (/** @type {keyof Traits} */ trait) =>
      JSON.stringify(before[trait]) !== JSON.stringify(player[trait]);
    const changes = Object.fromEntries(TRAITS.filter(differs).map((one) => [one, player[one]]));
    changePerson(this.owners()[player.id], (person) => Object.assign(person, changes));
  }

  /** Find a seat's person by their looks, or add one once the seat is in use. @private @param {PlayerView} player */
  recognise(player) {
    const { face, name, size } = player;
    const alike = knownPeople().find(
      (one) => one.face === face && one.name === name && !this.has(one),
    );
    const inUse = size || name || player.seat !== null;
    const id = alike?.id ?? (inUse && addPerson(player));
    if (id) this.assign(player, id);
  }
}
