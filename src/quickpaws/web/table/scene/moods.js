// Chooses the expression on each player's face. It depends only on the public view and events, so a
// rival's face cannot hint at an answer or a mouse.

/**
 * @import {Game, Standing} from "../../board/game.js"
 * @import {Expression} from "../../ui/expressions.js"
 */

export class Moods {
  /** @param {Game["reactions"]} reactions */
  constructor(reactions) {
    this.reactions = reactions;
    /** @type {Map<number, Expression>} Each seat's reaction to this turn's events. */
    this.felt = new Map();
  }

  clear() {
    this.felt.clear();
  }

  /**
   * Return each seat's expression. A reaction lasts until the next roll or race. Otherwise a player
   * is worried while another is at match point.
   * @param {{events: {type: string}[]}} frame @param {Standing[]} standings
   * @returns {Expression[]}
   */
  after({ events }, standings) {
    for (const event of events) {
      if (event.type === "rolled") this.clear();
      for (const [seat, expression] of this.reactions(event)) this.felt.set(seat, expression);
    }
    return standings.map((_, seat) => {
      const threatened = standings.some(({ matchPoint }, other) => matchPoint && other !== seat);
      return this.felt.get(seat) ?? (threatened ? "worried" : "ready");
    });
  }
}
