import type { Engine } from "../engine";
import { type Link, valueIn } from "../link";
import type { ClearQuestion } from "../protocol";

export const KICKS = ["srs", "jstris", "tetrio", "nullpomino", "none"];
export const MAX_LINES = 40;

export const OPENER: ClearQuestion = {
  rows: ["####....##", "####...###", "####..####", "####...###"],
  patterns: "*p4",
  kicks: "srs",
  hold: true,
  softDrop: true,
  keep: "",
};

/** Throws rather than lose a cell. */
export function withLines(
  rows: string[],
  lines: number,
  columns = rows[0]?.length ?? 10,
): string[] {
  if (!Number.isInteger(lines) || lines < 1 || lines > MAX_LINES)
    throw new Error(`error: the rows to clear are 1 to ${String(MAX_LINES)}`);
  if (/[^.]/.test(rows.slice(0, -lines).join("")))
    throw new Error(`error: the field has cells above the ${String(lines)} rows to clear`);
  return [...Array<string>(lines).fill(".".repeat(columns)), ...rows].slice(-lines);
}

/** Where nothing says how many rows to clear, it is 4 as in the program, or as many as a taller field has. */
export function readField(
  engine: Engine,
  text: string,
  source: "text" | "link",
  lines = "",
): { rows: string[]; wishes: Partial<ClearQuestion>; notes: string[] } {
  const field = engine.call("pcRead", { text, source, stored: source === "link" });
  const height =
    field.rows.length -
    Math.max(
      field.rows.findIndex((row) => /[^.]/.test(row)),
      0,
    );
  const wanted = lines ? Number(lines) : (field.lines ?? Math.max(height, 4));
  if (!lines && field.lines === null && wanted > 4)
    field.notes.push(`The field is ${String(wanted)} rows tall, so that many are to be cleared.`);
  return {
    rows: withLines(field.rows, wanted, field.columns),
    wishes: field.wishes,
    notes: field.notes,
  };
}

export function linkOf({ rows, patterns, kicks, hold, softDrop, keep }: ClearQuestion): Link {
  return [
    ["pc", rows.join("/")],
    ["patterns", patterns],
    ["lines", rows.length === 4 ? "" : String(rows.length)],
    ["kicks", kicks === "srs" ? "" : kicks],
    ["hold", hold ? "" : "no"],
    ["drop", softDrop ? "" : "hard"],
    ["keep", keep],
  ];
}

export function stateOf(link: Link, engine: Engine): ClearQuestion {
  const choice = (name: string, choices: string[]): string => {
    const value = valueIn(link, name) || (choices[0] ?? "");
    if (!choices.includes(value))
      throw new Error(`link: error: ${name} is one of ${choices.join(", ")}`);
    return value;
  };
  return {
    rows: readField(engine, valueIn(link, "pc"), "link", valueIn(link, "lines")).rows,
    patterns: valueIn(link, "patterns"),
    kicks: choice("kicks", KICKS),
    hold: choice("hold", ["yes", "no"]) === "yes",
    softDrop: choice("drop", ["soft", "hard"]) === "soft",
    keep: valueIn(link, "keep"),
  };
}
