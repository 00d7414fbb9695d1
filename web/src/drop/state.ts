import type { Engine } from "../engine";
import { type Link, valueIn, valuesIn } from "../link";
import type { Move, Sample, Setup, Stack } from "../protocol";

export interface DropState {
  setup: Setup;
  moves: Move[];
  /** How many of the moves are on the board. */
  cursor: number;
  target: Stack;
  queue: string;
  /** The shapes that were redrawn on this device, by set, each as NAME=SHAPE. */
  shapes: Record<string, string[] | undefined>;
  /** The last is the one being typed. */
  samples: Sample[];
  unknown: string;
}

export const BLANK_SAMPLE = { input: "", output: "" };

export function emptyState(setup: Setup): DropState {
  const queue = setup.set === "skku" ? "5,4,4,5,4,4" : "IIQIIQQQII";
  return {
    setup,
    moves: [],
    cursor: 0,
    target: [],
    queue,
    shapes: {},
    samples: [BLANK_SAMPLE],
    unknown: "2,6",
  };
}

export function nameOf(piece: string): string {
  return (piece.split("=")[0] ?? "").trim().toUpperCase();
}

/** With an empty well. Each set has its own shapes, and a queue of its own pieces. */
export function withSet(state: DropState, set: string): DropState {
  if (set === state.setup.set) return { ...state, moves: [], cursor: 0 };
  const setup = { set, size: state.setup.size, pieces: state.shapes[set] ?? [] };
  return { ...state, setup, moves: [], cursor: 0, queue: emptyState(setup).queue };
}

export function withShapes(state: DropState, drawn: string[]): DropState {
  const over = (pieces: string[]): string[] => [
    ...pieces.filter((piece) => !drawn.map(nameOf).includes(nameOf(piece))),
    ...drawn,
  ];
  const { setup, shapes } = state;
  return {
    ...state,
    setup: { ...setup, pieces: over(setup.pieces) },
    shapes: { ...shapes, [setup.set]: over(shapes[setup.set] ?? []) },
  };
}

/** What stays on the device, and out of links. */
export function privateLinkOf({ shapes, samples, unknown }: DropState): Link {
  return [["own", JSON.stringify({ shapes, samples, unknown })]];
}

export function withPrivate(state: DropState, link: Link): DropState {
  return { ...state, ...(JSON.parse(valueIn(link, "own") || "{}") as Partial<DropState>) };
}

export function gameText(moves: Move[], between = "\n"): string {
  return [
    String(moves.length),
    ...moves.map(({ piece, column }) => `${piece} ${String(column)}`),
  ].join(between);
}

export function stackText(stack: Stack, between: string): string {
  return [...stack].reverse().join(between);
}

/**
 * Without a set in `setup`, the game's first piece picks one. Whoever made a link chose its stand-ins by name, but a
 * text means the real blocks.
 */
export function readGame(
  engine: Engine,
  setup: Setup,
  text: string,
  source: string,
): { state: DropState; notes: string[] } {
  const { moves, set, notes } = engine.call("dropRead", {
    setup,
    text,
    source,
    standIns: source === "link",
  });
  return {
    state: {
      ...emptyState({ ...setup, set: set || setup.set || "skku" }),
      moves,
      cursor: moves.length,
    },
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

/** Shapes from this device fill in only for blocks that the link neither draws nor plays. */
export function stateOf(
  link: Link,
  { shapes, samples, unknown }: DropState,
  engine: Engine,
): DropState {
  const chosen = {
    set: valueIn(link, "set"),
    pieces: valuesIn(link, "piece"),
    size: valueIn(link, "size"),
  };
  const { state } = readGame(engine, chosen, valueIn(link, "drop") || "0", "link");
  const { rows } = engine.call("dropReadStack", {
    setup: state.setup,
    text: valueIn(link, "target"),
    source: "link's target",
  });
  const at = valueIn(link, "at");
  const cursor = /^\d+$/.test(at) ? Math.min(Number(at), state.cursor) : state.cursor;
  const used = [
    ...chosen.pieces.map(nameOf),
    ...state.moves.map(({ piece }) => piece),
    ...Array.from(valueIn(link, "queue").toUpperCase()),
  ];
  const own = (shapes[state.setup.set] ?? []).filter((piece) => !used.includes(nameOf(piece)));
  const setup = { ...state.setup, pieces: [...chosen.pieces, ...own] };
  return {
    ...state,
    setup,
    shapes,
    samples,
    unknown,
    cursor,
    target: rows,
    queue: valueIn(link, "queue") || state.queue,
  };
}
