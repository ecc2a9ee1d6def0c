// Links the people saved on this device to their players at one table.

import {
  addPerson,
  changePerson,
  findPerson,
  knownPeople,
  TRAITS,
  unusedLooks,
} from "../../people/store.js";
import { recall, remember } from "./recent.js";

/**
 * @import {PlayerView} from "../../generated/protocol.js"
 * @import {Person, Traits} from "../../people/store.js"
 */

// The owner of a seat whose player is not saved on this device, and must not be matched to anyone.
const GUEST = "guest";

export class Seating {
  /** @param {import("./session.js").Session} session */
  constructor(session) {
    this.session = session;
    /**
     * The ids of the people whose seat requests are pending, in order. Null stands for a new
     * person.
     * @type {(string | null)[]}
     */
    this.asking = [];
    /**
     * This device's players by id, as of the server's previous update.
     * @type {Map<number, PlayerView>}
     */
    this.seen = new Map();
    this.invited = Boolean(session.keys.invitation);
    session.listen(({ type }) => {
      if (type === "refused" || type === "socket") this.asking = [];
      else if ((type === "table" || type === "you") && session.table) this.follow();
    }, session.signal);
  }

  /** @param {{id: number}} player */
  personOf(player) {
    return this.session.holds(player) ? findPerson(this.owners()[player.id]) : undefined;
  }

  /**
   * Return whether a saved person has a seat at this table, or a pending request for one.
   * @param {{id: string}} person
   */
  has({ id }) {
    const owners = this.owners();
    return this.asking.includes(id) || this.session.you.players.some((one) => owners[one] === id);
  }

  /**
   * Request a seat for a saved person, unless they already have one or have requested one.
   * @param {Person} person
   */
  sit(person) {
    if (this.has(person)) return;
    const given = TRAITS.filter((trait) => person[trait] !== null);
    this.ask(person.id, Object.fromEntries(given.map((trait) => [trait, person[trait]])));
  }

  /**
   * Request a seat for a new person, with a picture and colour that nobody else is using.
   * @param {Traits["face"]} [face]
   */
  sitNew(face) {
    const looks = this.unusedLooks();
    this.ask(null, { ...looks, face: face ?? looks.face });
  }

  /**
   * Give one of this device's seats to a new person, and leave its saved person unchanged.
   * @param {{id: number}} player
   */
  giveToNew({ id }) {
    const traits = { ...this.unusedLooks(), name: "", size: null };
    if (!this.session.send({ type: "dress", player: id, ...traits })) return;
    this.assign({ id }, addPerson(traits) ?? GUEST);
  }

  /** If this device has two seats, give up one that has no size, name or saved person. */
  releaseSpare() {
    const own = this.session.seated.filter((player) => this.session.holds(player));
    const spare = own.filter((one) => !one.size && !one.name && !this.personOf(one)).pop();
    if (spare && own.length === 2) this.session.send({ type: "leave", player: spare.id });
  }

  /** @private */
  unusedLooks() {
    const others = [...knownPeople(), ...this.session.seated.filter(({ level }) => !level)];
    const ahead = this.asking.filter((id) => id === null).length;
    return unusedLooks(others, ahead);
  }

  /** @private @param {string | null} id @param {Partial<Traits>} traits */
  ask(id, traits) {
    const another = this.session.you.players.length + this.asking.length > 0;
    this.asking.push(id);
    this.session.sit(traits, another);
  }

  /** @private @returns {Record<number, string | undefined>} */
  owners() {
    return recall(this.session.code).people ?? {};
  }

  /** @private @param {{id: number}} player @param {string | undefined} id */
  assign(player, id) {
    remember(this.session.code, { people: { ...this.owners(), [player.id]: id } });
  }

  /**
   * Link this device's new players to saved people, and save changes to the existing players.
   * @private
   */
  follow() {
    const { session, seen } = this;
    // Pupils share a class's devices, so they are not saved as people on the device.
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
   * Save only the traits that differ between `before` and `player`. The other traits may be out of
   * date at an old table, or be a picture that the server substituted for one already taken.
   * @private
   * @param {PlayerView} before
   * @param {PlayerView} player
   */
  keepChanges(before, player) {
    const differs = (/** @type {keyof Traits} */ trait) =>
      JSON.stringify(before[trait]) !== JSON.stringify(player[trait]);
    const changes = Object.fromEntries(TRAITS.filter(differs).map((one) => [one, player[one]]));
    changePerson(this.owners()[player.id], (person) => Object.assign(person, changes));
  }

  /**
   * Link a player to the saved person with the same picture and name. If there is none, save a new
   * person once the player has a name, an age group or a seat in a game.
   * @private
   * @param {PlayerView} player
   */
  recognise(player) {
    const { face, name, size } = player;
    const alike = knownPeople().find(
      (one) => one.face === face && one.name === name && !this.has(one),
    );
    // Each device's first player is a nameless fox, so a picture alone does not identify someone
    // whose seat came from another device.
    if (alike && !name && this.invited) return this.assign(player, GUEST);
    const inUse = size || name || player.seat !== null;
    const id = alike?.id ?? (inUse && addPerson(player));
    if (id) this.assign(player, id);
  }
}
