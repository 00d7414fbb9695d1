import type { Engine } from "../engine";
import { type Link, valueIn, valuesIn } from "../link";
import type { Move, Setup, Stack } from "../protocol";

export interface DropState {
  setup: Setup;
  moves: Move[];
  /** How many of the moves are on the board. */
  cursor: number;
  target: Stack;
  queue: string;
}

export function emptyState(setup: Setup): DropState {
  return { setup, moves: [], cursor: 0, target: [], queue: setup.set === "skku" ? "5,4,4,5,4,4" : "IIQIIQQQII" };
}

export function gameText(moves: Move[], between = "\n"): string {
  return [String(moves.length), ...moves.map(({ piece, column }) => `${piece} ${String(column)}`)].join(between);
}

export function stackText(stack: Stack, between: string): string {
  return [...stack].reverse().join(between);
}

/** Without a set in `setup`, the game's first piece picks one. */
export function readGame(
  engine: Engine,
  setup: Setup,
  text: string,
  source: string,
): { state: DropState; notes: string[] } {
  const { moves, set, notes } = engine.call("dropRead", { setup, text, source });
  return {
    state: { ...emptyState({ ...setup, set: set || setup.set || "skku" }), moves, cursor: moves.length },
    notes,
  };
}

export function linkOf({ setup, moves, cursor, target, queue }: DropState): Link {
  return [
    ["drop", gameText(moves, ",").replaceAll(" ", ",")],
    ["set", setup.set],
    ["size", setup.size],
    ...setup.pieces.map((piece): Link[number] => ["piece", piece]),
    ["at", cursor === moves.length ? "" : String(cursor)],
    ["target", stackText(target, "/")],
    ["queue", queue],
  ];
}

export function stateOf(link: Link, engine: Engine): DropState {
  const chosen = { set: valueIn(link, "set"), pieces: valuesIn(link, "piece"), size: valueIn(link, "size") };
  const { state } = readGame(engine, chosen, valueIn(link, "drop") || "0", "link");
  const { rows } = engine.call("dropReadStack", {
    setup: state.setup,
    text: valueIn(link, "target"),
    source: "link's target",
  });
  const at = valueIn(link, "at");
  const cursor = /^\d+$/.test(at) ? Math.min(Number(at), state.cursor) : state.cursor;
  return { ...state, cursor, target: rows, queue: valueIn(link, "queue") || state.queue };
}
