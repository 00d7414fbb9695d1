// The program's fumen codec against the one that the community's viewers use.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { test } from "node:test";
import { fileURLToPath } from "node:url";
import { decoder, encoder, Field } from "tetris-fumen";

const program = fileURLToPath(new URL("../../build/settle", import.meta.url));
const settle = (...words) => execFileSync(program, words, { encoding: "utf8" }).trim();

let seed = 1;
const below = (bound) => (seed = (seed * 48271) % 2147483647) % bound;
const pick = (list) => list[below(list.length)];
const randomRows = (count) =>
  Array.from({ length: count }, () =>
    Array.from({ length: 10 }, () => pick("__XXTILJSZO")).join(""),
  );

const ours = (text) => text.replaceAll("_", ".").replaceAll("X", "#");
const boardOf = (page) =>
  ours(page.field.str({ garbage: false }))
    .split("\n")
    .filter(Boolean);
const TURNS = { spawn: "N", right: "E", reverse: "S", left: "W" };

function randomPage() {
  const page = { flags: { lock: below(5) > 0, rise: below(5) === 0, mirror: below(5) === 0 } };
  if (below(3) === 0) page.field = Field.create(randomRows(below(8)).join(""), randomRows(1)[0]);
  if (below(2) === 0)
    page.operation = {
      type: pick("TILJSZO"),
      rotation: pick(Object.keys(TURNS)),
      x: 2 + below(6),
      y: 2 + below(18),
    };
  if (below(3) === 0) page.comment = pick(["", "4 -p *p7", "100% é 퍼클 😀", "a+b/c@d"]);
  return page;
}

test("settle reads what the reference writes", () => {
  for (let round = 0; round < 150; round++) {
    const text = encoder.encode(
      round === 0
        ? Array.from({ length: 140 }, () => ({}))
        : Array.from({ length: 1 + below(8) }, randomPage),
    );
    const expected = decoder.decode(text).map((page) => {
      const { operation, flags } = page;
      const piece = operation
        ? { name: operation.type, turn: TURNS[operation.rotation], x: operation.x, y: operation.y }
        : null;
      const garbage = ours(page.field.str({ reduced: false }).slice(-10));
      return {
        board: boardOf(page),
        comment: page.comment,
        piece,
        garbage,
        lock: flags.lock,
        rise: flags.rise,
        mirror: flags.mirror,
      };
    });
    assert.deepEqual(
      settle("fumen", "decode", "--json", text)
        .split("\n")
        .map((line) => JSON.parse(line)),
      expected,
      text,
    );
  }
});

test("settle writes fields as the reference does", () => {
  for (let round = 0; round < 100; round++) {
    const fields = Array.from({ length: 1 + below(3) }, () => randomRows(2 + below(22)));
    if (round % 10 === 0)
      fields.push(...Array.from({ length: 70 }, () => ["X_________", "X_________"]));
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
