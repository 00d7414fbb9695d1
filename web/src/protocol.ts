// The calls that the C++ library answers. web/bridge has the other side.

/** Rows from the top: . + @ and # or letters. */
export type Board = string[];
export type Press = "L" | "R" | "U" | "D";

/** Cells are numbered row by row. */
export interface Slide {
  from: number;
  to: number;
  sinks: boolean;
}

export interface Count {
  exact: string;
  modulo: string;
}

export type TiltSolution = { solved: false } | { solved: true; length: string; presses: string };

export interface PuzzleRequest {
  size: string;
  walls: number;
  boxes: string;
  sink: string;
  presses: number;
}

/** The flags of the command line. An empty `set` lets the game pick, and an empty `size` keeps the set's own. */
export interface Setup {
  set: string;
  pieces: string[];
  size: string;
}

export interface Piece {
  name: string;
  /** Top row first, with / between rows. */
  shape: string;
  standIn: boolean;
}

export interface Rules {
  pieces: Piece[];
  columns: number;
  ceiling: number | null;
}

export interface Move {
  piece: string;
  column: number;
}

export interface Landing {
  row: number;
  cleared: number[];
}

/** Rows of 1 and 0, from the floor up. */
export type Stack = string[];

export interface Position {
  rows: Stack;
  lines: number;
  landings: (Landing | null)[];
}

interface Text {
  text: string;
  /** What errors call it. */
  source: string;
  /** Whether it is from a link or from storage. Those open as they always have, even if they could mean two things. */
  stored?: boolean;
}

interface DropProblem {
  setup: Setup;
  queue: string;
  target: string;
}

export interface Sample {
  input: string;
  output: string;
}

export interface Inference {
  count: number; /** The first few. */
  choices: Piece[][];
  unplayed: string[];
  tellingGames: string[];
}

export interface ClearQuestion {
  /** From the top: one for each row to clear, of . # and pieces' letters. */
  rows: string[];
  patterns: string;
  kicks: string;
  hold: boolean;
  softDrop: boolean;
  keep: string;
}

export interface ReadField {
  rows: string[];
  columns: number;
  lines: number | null;
  /** What a fumen's comment asks for. */
  wishes: Partial<ClearQuestion>;
  notes: string[];
}

export interface Chance {
  solved: number;
  total: number;
  saves: [piece: string, queues: number][];
  /** The first few hundred. */
  fails: string[];
}

export interface ClearSolution {
  board: string[];
  covers: number;
  fumen: string;
  placements: unknown[];
}

export interface ClearGame {
  queue: string;
  moves: { piece: string; hold: boolean; board: string[] }[];
}

export interface Calls {
  tiltRun: [{ board: Board; moves: string }, { board: Board }];
  tiltHasSunk: [{ start: Board; board: Board; sink: string }, { won: boolean }];
  tiltRead: [Text & { start?: Board }, { board: Board; notes: string[] }];
  tiltPress: [{ board: Board; press: Press }, { board: Board; slides: Slide[] }];
  tiltCount: [{ board: Board }, Count];
  tiltDeal: [{ board: Board; seed: number }, { board: Board }];
  tiltSolve: [
    { board: Board } & ({ target: Board } | { start: Board; sink: string }),
    TiltSolution,
  ];
  tiltGenerate: [PuzzleRequest & { seed: number }, { board: Board }];
  dropRules: [{ setup: Setup }, Rules];
  dropRead: [
    Text & { setup: Setup; standIns: boolean },
    { moves: Move[]; set: string; notes: string[] },
  ];
  dropPosition: [{ setup: Setup; game: string; piece: string }, Position];
  dropReadStack: [Text & { setup: Setup }, { rows: Stack }];
  dropCount: [DropProblem, Count];
  dropInfer: [{ setup: Setup; samples: Sample[]; unknown: string[] }, Inference];
  pcRead: [Text, ReadField];
  pcChance: [ClearQuestion & { saves: boolean }, Chance];
  pcMinimals: [ClearQuestion, { solutions: ClearSolution[]; lowerBound: number }];
  pcPlay: [ClearQuestion & { placements: unknown[] }, ClearGame];
  dropSolve: [DropProblem, { solved: false } | { solved: true; moves: Move[] }];
}

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Calls[Name][0];
export type Reply<Name extends CallName> = Calls[Name][1];

export interface Progress {
  depth: number;
  states: number;
  bytes: number;
  /** From 0 to 1, or 0 if the search cannot tell. */
  fraction: number;
}

export type WorkerMessage = { progress: Progress } | { reply: unknown } | { error: string };
