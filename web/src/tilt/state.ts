import { replaceAt } from "../dom";
import type { Engine } from "../engine";
import { type Link, valueIn } from "../link";
import type { Board } from "../protocol";

export interface TiltState {
  board: Board;
  /** Where the presses began, and how many there have been. */
  start: Board;
  presses: number;
  /** The goal is this board if there is one, and otherwise to sink these colours, if any. */
  target: Board | undefined;
  sink: string;
}

export const MAX_SIDE = 64;
/** What a plain box becomes among colours, where # would read as a wall. */
const PLAIN_AMONG_COLOURS = "X";

export function isBox(cell: string): boolean {
  return !".+@".includes(cell);
}

export function coloursOf(board: Board): string[] {
  return [...new Set(board.join(""))].filter(isBox).sort();
}

export function hasHole(board: Board): boolean {
  return board.join("").includes("@");
}

/** A board with a hole gets a goal: the colours wanted, if it has any of them, or else a likely one. */
export function freshState(board: Board, wanted = ""): TiltState {
  const colours = hasHole(board) ? coloursOf(board) : [];
  const kept = colours.filter((colour) => wanted.includes(colour)).join("");
  const likely = ["G", "R"].find((colour) => colours.includes(colour)) ?? colours[0] ?? "";
  return { board, start: board, presses: 0, target: undefined, sink: kept || likely };
}

export function painted(board: Board, row: number, column: number, symbol: string): Board {
  const rows = board.map((text, index) => (index === row ? replaceAt(text, column, symbol) : text));
  return /[a-z]/i.test(rows.join("")) ? rows.map((text) => text.replaceAll("#", PLAIN_AMONG_COLOURS)) : rows;
}

export function resized(board: Board, rows: number, columns: number): Board {
  return Array.from({ length: rows }, (_, row) => (board[row] ?? "").padEnd(columns, ".").slice(0, columns));
}

export function linkOf({ board, start, target, sink }: TiltState): Link {
  const countOf = (rows: Board): number => rows.join("").replace(/[.+@]/g, "").length;
  return [
    ["tilt", board.join("/")],
    ["target", target?.join("/") ?? ""],
    ["sink", target ? "" : sink],
    // Once a box has sunk, the board alone no longer tells whether the puzzle is won or lost.
    ["start", !target && countOf(board) !== countOf(start) ? start.join("/") : ""],
  ];
}

export function stateOf(link: Link, engine: Engine): TiltState {
  const { board } = engine.call("tiltRead", { text: valueIn(link, "tilt"), source: "link" });
  const text = valueIn(link, "start");
  const start = text ? engine.call("tiltRead", { text, source: "link's start" }).board : board;
  const alike = (name: string, to: Board): Board =>
    engine.call("tiltRead", { text: valueIn(link, name), source: `link's ${name}`, start: to }).board;
  if (text) alike("tilt", start);
  if (valueIn(link, "target")) return { ...freshState(board), target: alike("target", board) };
  return { ...freshState(start, valueIn(link, "sink")), board };
}
