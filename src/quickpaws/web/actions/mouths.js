// Where each animal's mouth is, as shares of its picture's width and height from the top left, and
// the way that it faces. No animal is drawn facing right.

/** @type {Record<string, {x: number, y: number, faces: "left" | "front"}>} */
export const MOUTHS = {
  manatee: { x: 0.2, y: 0.53, faces: "left" },
  shark: { x: 0.27, y: 0.65, faces: "left" },
  goldfish: { x: 0.11, y: 0.6, faces: "left" },
  beaver: { x: 0.26, y: 0.46, faces: "left" },
  crocodile: { x: 0.19, y: 0.44, faces: "left" },
  "sea-turtle": { x: 0.17, y: 0.39, faces: "left" },
  krill: { x: 0.21, y: 0.47, faces: "left" },
  cuttlefish: { x: 0.4, y: 0.63, faces: "left" },
  crab: { x: 0.5, y: 0.59, faces: "front" },
  parrot: { x: 0.14, y: 0.35, faces: "left" },
  eagle: { x: 0.34, y: 0.29, faces: "left" },
  seagull: { x: 0.12, y: 0.34, faces: "left" },
  "flying-squirrel": { x: 0.41, y: 0.39, faces: "front" },
  bat: { x: 0.5, y: 0.46, faces: "front" },
  "flying-phalanger": { x: 0.49, y: 0.41, faces: "front" },
  butterfly: { x: 0.5, y: 0.45, faces: "front" },
  ladybird: { x: 0.56, y: 0.37, faces: "front" },
  fly: { x: 0.42, y: 0.32, faces: "front" },
  earthworm: { x: 0.27, y: 0.24, faces: "left" },
  snake: { x: 0.3, y: 0.28, faces: "left" },
  human: { x: 0.45, y: 0.38, faces: "front" },
  cow: { x: 0.33, y: 0.51, faces: "left" },
  tiger: { x: 0.29, y: 0.46, faces: "left" },
  "wild-boar": { x: 0.26, y: 0.61, faces: "left" },
  caterpillar: { x: 0.18, y: 0.41, faces: "left" },
  tarantula: { x: 0.5, y: 0.61, faces: "front" },
  ant: { x: 0.41, y: 0.45, faces: "front" },
};
