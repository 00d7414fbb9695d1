import { replaceAt } from "../dom";
import type { Engine } from "../engine";
import { type Link, valueIn } from "../link";
import type { Board } from "../protocol";

export interface TiltState {
  /** The design. Only editing changes it. */
  start: Board;
  /** The goal is this board if there is one, and otherwise to sink these colours, if any. */
  target: Board | undefined;
  sink: string;
  /** The play: the board now, and the presses that led there. A link may give the one without the other. */
  board: Board;
  moves: string | undefined;
  /** Whether the page made some of the presses. */
  helped: boolean;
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
  return { board, start: board, moves: "", helped: false, target: undefined, sink: kept || likely };
}

export function restarted(state: TiltState): TiltState {
  return { ...state, board: state.start, moves: "", helped: false };
}

export function hasWon({ start, board, target, sink }: TiltState, engine: Engine): boolean {
  if (!target) return sink !== "" && engine.call("tiltHasSunk", { start, board, sink }).won;
  const cells = board.join("");
  return Array.from(target.join("")).every(
    (wanted, index) => wanted === "?" || wanted === cells[index],
  );
}

/** Throws unless the start has the walls, the holes and the boxes for it. */
function readTarget(text: string, start: Board, engine: Engine): Board {
  const target = engine.call("tiltRead", { text, source: "link's target", start }).board;
  const count = (board: Board, colour: string): number => board.join("").split(colour).length - 1;
  const mayLose = hasHole(start) || count(target, "?") > 0;
  for (const colour of coloursOf([...start, ...target])) {
    const [has, needs] = [count(start, colour), count(target, colour)];
    if (colour === "?" || needs === has || (needs < has && mayLose)) continue;
    throw new Error(
      `link: error: the target has ${String(needs)} of '${colour}' and the board ${String(has)}, so it cannot be reached`,
    );
  }
  return target;
}

/** A new design, with as much of the old goal as suits it. */
export function redesigned(board: Board, { target, sink }: TiltState, engine: Engine): TiltState {
  try {
    if (target)
      return {
        ...freshState(board),
        sink: "",
        target: readTarget(target.join("/"), board, engine),
      };
  } catch {
    // The target is for another board.
  }
  return freshState(board, sink);
}

export function painted(board: Board, row: number, column: number, symbol: string): Board {
  const rows = board.map((text, index) => (index === row ? replaceAt(text, column, symbol) : text));
  return /[a-z]/i.test(rows.join(""))
    ? rows.map((text) => text.replaceAll("#", PLAIN_AMONG_COLOURS))
    : rows;
}

export function resized(board: Board, rows: number, columns: number): Board {
  return Array.from({ length: rows }, (_, row) =>
    (board[row] ?? "").padEnd(columns, ".").slice(0, columns),
  );
}

export function linkOf({ board, start, target, sink, moves, helped }: TiltState): Link {
  return [
    ["tilt", board.join("/")],
    ["target", target?.join("/") ?? ""],
    ["sink", target ? "" : sink],
    ["start", moves === "" ? "" : start.join("/")],
    ["moves", moves ?? ""],
    ["helped", helped ? "1" : ""],
  ];
}

export function stateOf(link: Link, engine: Engine): TiltState {
  const { board } = engine.call("tiltRead", {
    text: valueIn(link, "tilt"),
    source: "link",
    stored: true,
  });
  const text = valueIn(link, "start");
  const start = text
    ? engine.call("tiltRead", { text, source: "link's start", stored: true }).board
    : board;
  if (text) engine.call("tiltRead", { text: valueIn(link, "tilt"), source: "link's tilt", start });
  const moves = valueIn(link, "moves");
  if (
    !/^[LRUD]*$/.test(moves) ||
    (moves && engine.call("tiltRun", { board: start, moves }).board.join() !== board.join())
  ) {
    throw new Error("link: error: its moves do not lead from its start to its board");
  }
  const play = {
    board,
    moves: moves || (start.join() === board.join() ? "" : undefined),
    helped: valueIn(link, "helped") !== "",
  };
  if (valueIn(link, "target"))
    return { ...play, start, sink: "", target: readTarget(valueIn(link, "target"), start, engine) };
  const sink = valueIn(link, "sink").replace(/[, ]/g, "");
  const missing = Array.from(sink).find((colour) => !coloursOf(start).includes(colour));
  if (missing) throw new Error(`link: error: there is no box of colour '${missing}' to sink`);
  if (sink && !hasHole(start)) throw new Error("link: error: there is no hole to sink boxes in");
  return { ...freshState(start, sink), ...play };
}
