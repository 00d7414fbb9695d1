// Compares the program's fumen codec with the reference, which the community's viewers use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { decoder, encoder, Field } from "tetris-fumen";
import { seeded } from "./random.js";

const COLUMNS = 10;

const program = fileURLToPath(new URL("../../build/settle", import.meta.url));
const settle = (...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

const { below, pick, grid } = seeded(1);
const randomRows = (count) => grid(count, COLUMNS, "__XXTILJSZO");
const oneIn = (times) => below(times) === 0;

/** Respells the reference's cells as settle writes them. */
const ours = (text) => text.replaceAll("_", ".").replaceAll("X", "#");
const boardOf = (page) =>
  ours(page.field.str({ garbage: false }))
    .split("\n")
    .filter(Boolean);
const TURNS = { spawn: "N", right: "E", reverse: "S", left: "W" };

function randomPage() {
  const page = { flags: { lock: !oneIn(5), rise: oneIn(5), mirror: oneIn(5) } };
  if (oneIn(3)) page.field = Field.create(randomRows(below(8)).join(""), randomRows(1)[0]);
  if (oneIn(2)) {
    page.operation = {
      type: pick("TILJSZO"),
      rotation: pick(Object.keys(TURNS)),
      x: 2 + below(6),
      y: 2 + below(18),
    };
  }
  if (oneIn(3)) page.comment = pick(["", "4 -p *p7", "100% é 퍼클 😀", "a+b/c@d"]);
  return page;
}

/** A page of the reference's, in the form that `settle fumen decode --json` prints. */
function asSettlePrintsIt(page) {
  const { operation, flags, comment } = page;
  const piece = operation
    ? { name: operation.type, turn: TURNS[operation.rotation], x: operation.x, y: operation.y }
    : null;
  const garbage = ours(page.field.str({ reduced: false }).slice(-COLUMNS));
  const { lock, rise, mirror } = flags;
  return { board: boardOf(page), comment, piece, garbage, lock, rise, mirror };
}

function checkDecoding(pages) {
  const text = encoder.encode(pages);
  const lines = settle("fumen", "decode", "--json", text).split("\n");
  const decoded = lines.map((line) => JSON.parse(line));
  assert.deepEqual(decoded, decoder.decode(text).map(asSettlePrintsIt), text);
}

test("settle reads what the reference writes", () => {
  // A fumen counts unchanged pages in runs of at most 64, so this takes several runs.
  checkDecoding(Array.from({ length: 140 }, () => ({})));
  for (let round = 0; round < 150; round++) {
    checkDecoding(Array.from({ length: 1 + below(8) }, randomPage));
  }
});

test("settle writes fields as the reference does", () => {
  const longRunOfOneField = Array(70).fill(["X_________", "X_________"]);
  for (let round = 0; round < 100; round++) {
    const fields = Array.from({ length: 1 + below(3) }, () => randomRows(2 + below(22)));
    if (round % 10 === 0) fields.push(...longRunOfOneField);

    const expected = encoder.encode(fields.map((rows) => ({ field: Field.create(rows.join("")) })));
    assert.equal(settle("fumen", "encode", ...fields.map((rows) => rows.join("/"))), expected);
  }
});

test("the reference plays settle's games out to a clear", () => {
  for (const queue of ["SZOLJTISZOL", "TILJSZOTILJ", "OZSJLITJLIT", "IOTSZJLZSTO"]) {
    const pages = decoder.decode(
      settle("pc", "solve", "/dev/null", "--patterns", queue, "--print", "fumen"),
    );
    const field = pages[0].field;
    for (const page of pages) {
      assert.equal(page.field.str(), field.str());
      assert.ok(field.canLock(page.operation));
      field.fill(page.operation);
      field.clearLine();
    }
    assert.deepEqual(boardOf({ field }), []);
  }
});
