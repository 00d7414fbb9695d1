// The calls that the C++ library answers, with the type of each request and reply. web/bridge has
// the other side.

// Shared by the tabs.

type Nothing = Record<string, never>;

interface Text {
  text: string;
  /** What errors call the text. */
  source: string;
}

/** Both are in decimal digits. */
export interface Count {
  exact: string;
  modulo: string;
}

/** One of the library's options, described so that the page can make a control for it. */
export interface Option {
  name: string;
  kind: "toggle" | "choice" | "text";
  /** The texts that it can have. A toggle's are off and then on, and free text has none. */
  choices: string[];
  /** The text that has the same effect as leaving the option out. */
  defaultText: string;
  /** What the help calls a free text, such as "PIECES". */
  placeholder: string;
  help: string;
}

/** The texts of some options, by name. */
export type OptionTexts = Record<string, string>;

// Tilt.

/** Rows from the top. A cell is empty (.), a wall (+), a hole (@) or a box (# or a letter). */
export type Board = string[];
export type Press = "L" | "R" | "U" | "D";

/** The way that one box goes in a press. Cells are numbered row by row. */
export interface Slide {
  from: number;
  to: number;
  sinks: boolean;
}

/** `length` is in decimal digits. Of a very long solution, `presses` has only the start. */
export type TiltSolution = { solved: false } | { solved: true; length: string; presses: string };

export type TiltGoal = { target: Board } | { start: Board; sink: string };

export interface PuzzleRequest {
  size: string;
  walls: number;
  boxes: string;
  sink: string;
  /** The shortest solution must have at least this many. */
  presses: number;
}

interface BoardText extends Text {
  /** If it is given, the text must have this board's size, walls and holes. */
  start?: Board;
  /** A link must open as it always has, even if a symbol in it could mean two things. */
  isFromLink?: boolean;
}

// Drop.

export interface Setup {
  /** The name of a built-in set. If it is empty, the game's first block picks one. */
  set: string;
  /** Pieces that are added or redrawn, each as NAME=SHAPE. */
  pieces: string[];
  /** ROWSxCOLUMNS. If it is empty, the well is the set's own. */
  size: string;
}

export interface Piece {
  name: string;
  /** Top row first, with / between rows. */
  shape: string;
  /** Whether the shape is a guess. */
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

/** Rows are counted from 0 at the floor. */
export interface Landing {
  row: number;
  cleared: number[];
}

/** Rows of 1 and 0, from the floor up. */
export type Stack = string[];

export interface Position {
  rows: Stack;
  /** How many rows have been cleared. */
  lines: number;
  /** By column: where the piece would land, or null if it cannot be dropped there. */
  landings: (Landing | null)[];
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
  /** How many choices of shapes fit the samples. */
  count: number;
  /** The first few of them. */
  choices: Piece[][];
  /** The box that every shape which was tried fits in, such as "4x4". */
  within: string;
  /** The unknown blocks that no sample plays. */
  unplayed: string[];
  /** Games whose boards would tell the choices apart. */
  tellingGames: string[];
}

// Perfect clears.

/** What the library says about perfect clears in general. */
export interface ClearFacts {
  rules: Option[];
  /** The rows that are cleared unless something says otherwise. */
  usualLines: number;
  maxLines: number;
}

/** One row for each row to clear, from the top. A cell is empty (.), # or a piece's letter. */
export type Field = string[];

export interface ClearQuestion {
  rows: Field;
  patterns: string;
  /** Only the rules that differ from their defaults. */
  rules: OptionTexts;
}

export interface PastedField {
  rows: Field;
  /** What a fumen's comment asks for. Its rules may name their defaults. */
  comment: { patterns: string | null; rules: OptionTexts };
  notes: string[];
}

export interface Chance {
  solved: number;
  total: number;
  /** Such as "514/840 61.19%". */
  share: string;
  /** The first few hundred failing queues. */
  fails: string[];
}

/** The queues that can leave one piece over. */
export interface Save {
  piece: string;
  queues: number;
  share: string;
}

export interface ClearSolution {
  board: Field;
  /** How many queues it solves. */
  covers: number;
  fumen: string;
  /** The page only hands these back, to have the solution played. */
  placements: unknown[];
}

export interface Minimals {
  solutions: ClearSolution[];
  /** Whether fewer solutions cannot cover the queues. */
  isProved: boolean;
  lowerBound: number;
}

export interface PlayedSolution {
  queue: string;
  moves: { piece: string; hold: boolean; board: Field }[];
}

interface Calls {
  tiltDescribe: [Nothing, { maxSide: number; modulus: number }];
  tiltRead: [BoardText, { board: Board; notes: string[] }];
  tiltPress: [{ board: Board; press: Press }, { board: Board; slides: Slide[] }];
  tiltRun: [{ board: Board; moves: string }, { board: Board }];
  tiltHasSunk: [{ start: Board; board: Board; sink: string }, { won: boolean }];
  tiltCount: [{ board: Board }, Count];
  tiltDeal: [{ board: Board; seed: number }, { board: Board }];
  tiltSolve: [{ board: Board } & TiltGoal, TiltSolution];
  tiltGenerate: [PuzzleRequest & { seed: number }, { board: Board }];

  dropRules: [{ setup: Setup }, Rules];
  dropRead: [
    Text & { setup: Setup; standIns: boolean },
    { moves: Move[]; set: string; notes: string[] },
  ];
  dropPosition: [{ setup: Setup; game: string; piece: string }, Position];
  dropReadStack: [Text & { setup: Setup }, { rows: Stack }];
  dropCount: [DropProblem, Count];
  dropSolve: [DropProblem, { solved: false } | { solved: true; moves: Move[] }];
  dropInfer: [{ setup: Setup; samples: Sample[]; options: OptionTexts }, Inference];

  pcDescribe: [Nothing, ClearFacts];
  /** `rowsControl` gives the rows to clear only where the library would have to be told. */
  pcReadPaste: [Text & { rowsControl: number }, PastedField];
  /** `lines` is empty if the link has none. */
  pcReadLink: [Text & { lines: string }, { rows: Field }];
  pcResize: [{ rows: Field; lines: string }, { rows: Field }];
  pcChance: [ClearQuestion, Chance];
  pcSaves: [ClearQuestion, { saves: Save[] }];
  pcMinimals: [ClearQuestion, Minimals];
  pcPlay: [ClearQuestion & { placements: unknown[] }, PlayedSolution];
}

export type CallName = keyof Calls;
export type Request<Name extends CallName> = Calls[Name][0];
export type Reply<Name extends CallName> = Calls[Name][1];

// What the worker sends back.

export interface Progress {
  depth: number;
  states: number;
  bytes: number;
  /** From 0 to 1, or 0 if the search cannot tell. */
  fraction: number;
}

export type WorkerMessage = { progress: Progress } | { reply: unknown } | { error: string };
