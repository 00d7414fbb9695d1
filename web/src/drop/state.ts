// The state of the drop tab, and the changes to it that need no help from the library.
import type { Move, Sample, Setup, Stack } from "../protocol";

/** The part of the state that stays on this device, and out of links. */
export interface PrivateState {
  /** The shapes that were redrawn here, by set, each as NAME=SHAPE. */
  shapes: Record<string, string[] | undefined>;
  /** The last is the one being typed. */
  samples: Sample[];
  /** The names of the blocks to find from the samples. */
  unknown: string;
}

export interface DropState extends PrivateState {
  setup: Setup;
  moves: Move[];
  /** How many of the moves are on the board. */
  cursor: number;
  target: Stack;
  queue: string;
}

export const SKKU = "skku";
export const TETROMINO = "tetromino";
export const BLANK_SAMPLE: Sample = { input: "", output: "" };

function exampleQueueOf(set: string): string {
  return set === SKKU ? "5,4,4,5,4,4" : "IIQIIQQQII";
}

export function emptyState(setup: Setup): DropState {
  return {
    setup,
    moves: [],
    cursor: 0,
    target: [],
    queue: exampleQueueOf(setup.set),
    shapes: {},
    samples: [BLANK_SAMPLE],
    unknown: "2,6",
  };
}

export function privateStateOf({ shapes, samples, unknown }: DropState): PrivateState {
  return { shapes, samples, unknown };
}

export function playedMoves({ moves, cursor }: DropState): Move[] {
  return moves.slice(0, cursor);
}

/** With another game, played to its end. */
export function withMoves(state: DropState, moves: Move[]): DropState {
  return { ...state, moves, cursor: moves.length };
}

/** With an empty well. Each set has its own shapes, and a queue of its own pieces. */
export function withSet(state: DropState, set: string): DropState {
  const cleared = withMoves(state, []);
  if (set === state.setup.set) return cleared;

  const setup = { set, size: state.setup.size, pieces: state.shapes[set] ?? [] };
  return { ...cleared, setup, queue: exampleQueueOf(set) };
}

/** The name in NAME=SHAPE. Names are the same in either letter case. */
export function nameOf(piece: string): string {
  const [name = ""] = piece.split("=");
  return name.trim().toUpperCase();
}

/** Each drawn shape replaces any of its name, both in this game and on this device. */
export function withShapes(state: DropState, drawn: string[]): DropState {
  const drawnNames = drawn.map(nameOf);
  const redrawn = (pieces: string[]): string[] => [
    ...pieces.filter((piece) => !drawnNames.includes(nameOf(piece))),
    ...drawn,
  ];

  const { setup, shapes } = state;
  return {
    ...state,
    setup: { ...setup, pieces: redrawn(setup.pieces) },
    shapes: { ...shapes, [setup.set]: redrawn(shapes[setup.set] ?? []) },
  };
}
