// The album stamps that players earn in Hide and Eeek!

/** @type {import("../../people/album.js").Collection["earned"]} */
const caught = ({ events }, seat) =>
  events.flatMap((event) =>
    event.type === "caught" && event.seat === seat ? `${event.card}` : [],
  );

/**
 * Hide and Eeek!'s album: a stamp for every card on which a person has caught a mouse.
 * @type {import("../../people/album.js").Collection}
 */
export const elephants = {
  deck: () => "elephants",
  earned: caught,
  wins: (frame, seat) => caught(frame, seat).map((stamp) => ({ stamp })),
};
