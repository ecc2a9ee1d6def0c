// node players.js SERVER URL TABLES
//
// The load generator. It fills TABLES tables with clients, starts their games, and prints "ready".
// It then answers each line on stdin with a line of JSON: "tally" returns the counts since the
// previous "tally", and "seen" returns the last state that each table's clients received.
// It exits when stdin closes.

import { createInterface } from "node:readline";
import { takeTally } from "./tally.js";

const AT_ONCE = 50;
const STAGGER = 3000; // The games' starts are spread over this many milliseconds.
const [server, url, count] = process.argv.slice(2);
const { openTable } = await import(`./players/${server}.js`);

const tables = [];
const answers = { tally: takeTally, seen: () => tables.map((table) => table.seen) };
createInterface({ input: process.stdin })
  .on("line", (question) => console.log(JSON.stringify(answers[question]())))
  .on("close", process.exit);

let opened = 0;
async function openTables() {
  while (opened < Number(count)) tables.push(await openTable(url, opened++));
}
await Promise.all(Array.from({ length: AT_ONCE }, openTables));
for (const table of tables) setTimeout(table.start, Math.random() * STAGGER);
console.log("ready");
