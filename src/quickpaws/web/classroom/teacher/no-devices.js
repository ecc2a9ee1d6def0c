// The way from a class whose pupils have no devices to the projector game.

/**
 * Returns the path of the projector game, with the class's deck if its game uses one.
 * @param {{game: string, settings: {deck?: string}}} plan
 */
export const projectorPath = ({ game, settings: { deck } }) =>
  game === "specific" && deck ? `projector?${new URLSearchParams({ deck })}` : "projector";

/**
 * Returns how many pupils are in a class round: those at a device, and those who have answered.
 * @param {import("../../generated/classroom.js").ClassView} view
 */
export const pupilsInRound = ({ pupils }) =>
  pupils.filter((pupil) => pupil.answered || !(pupil.gone || pupil.away)).length;
