// The solid shapes deck, for age 5 and up. Colours and sizes are mixed across the groups, and the
// die's three solids are one plain colour, so that players must go by the shape.

import { CUBES } from "./cubes.js";
import { CYLINDERS } from "./cylinders.js";
import { cube, cylinder, sphere } from "./geometry.js";
import { SPHERES } from "./spheres.js";
import { deckOfThings } from "./things.js";

const fill = "#b9c6dc";

export const deck = deckOfThings("solids", "shape", {
  sphere: { face: sphere({ radius: 84, fill }), things: SPHERES },
  cube: { face: cube({ edge: 114, yaw: 54, fill }), things: CUBES },
  cylinder: {
    face: cylinder({ radius: 58, length: 118, fill, lid: "#d3dcea" }),
    things: CYLINDERS,
  },
});
