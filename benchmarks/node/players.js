// node players.js SERVER URL TABLES
//
// Seats the tables, starts them and prints "ready". Then it answers each line of input with a line of JSON:
// "tally" with the counts since the last one, and "seen" with what each table was last shown.
// It stops when its input closes.

import { createInterface } from "node:readline";
import { takeTally } from "./tally.js";

const AT_ONCE = 50;
const STAGGER = 3000; // Milliseconds over which the tables begin.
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
