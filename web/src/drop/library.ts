// The quick calls that the drop tab makes to the library. Games and stacks go to it as text, and
// each call throws the library's reason if they are not legal.
import { type Engine, messageOf } from "../engine";
import type { Move, Piece, Position, Rules, Setup, Stack } from "../protocol";
import { type DropState, SKKU, TETROMINO, withMoves, withSet } from "./state";

/** A counted game: the number of moves, and then a line for each. */
export function gameText(moves: Move[]): string {
  const lines = moves.map(({ piece, column }) => `${piece} ${column}`);
  return [moves.length, ...lines].join("\n");
}

/** Top row first, with `separator` between the rows. */
export function stackText(stack: Stack, separator = "\n"): string {
  return [...stack].reverse().join(separator);
}

/** A piece as a setup lists it. */
export function pieceText({ name, shape }: Piece): string {
  return `${name}=${shape}`;
}

function startsWithUnknownPiece(error: unknown): boolean {
  const message = messageOf(error);
  return message.includes("move 1 ") && message.includes("there is no piece");
}

export interface PastedGame {
  state: DropState;
  notes: string[];
}

export class DropLibrary {
  constructor(private readonly engine: Engine) {}

  rules(setup: Setup): Rules {
    return this.engine.call("dropRules", { setup });
  }

  /** The stack after the moves, and where the named piece would land on it. */
  position(setup: Setup, moves: Move[], piece = ""): Position {
    return this.engine.call("dropPosition", { setup, game: gameText(moves), piece });
  }

  /** Checks moves that were made on the page, where stand-ins may be played. */
  checkMoves(setup: Setup, moves: Move[]): void {
    this.engine.call("dropRead", { setup, text: gameText(moves), source: "game", standIns: true });
  }

  readStack(setup: Setup, text: string, source: string): Stack {
    return this.engine.call("dropReadStack", { setup, text, source }).rows;
  }

  /**
   * Whoever made a link saw its stand-ins on the page, so they may be played. If the setup names no
   * set, the game's first block picks one.
   */
  readLinkedGame(setup: Setup, text: string): { set: string; moves: Move[] } {
    const game = this.engine.call("dropRead", { setup, text, source: "link", standIns: true });
    return { set: game.set || setup.set || SKKU, moves: game.moves };
  }

  /** Replaces the game. The set changes only if it lacks the game's first block. */
  readPastedGame(state: DropState, text: string): PastedGame {
    const { set } = state.setup;
    try {
      return this.readGameOfSet(state, set, text);
    } catch (error) {
      if (!startsWithUnknownPiece(error)) throw error;
      return this.readGameOfSet(state, set === SKKU ? TETROMINO : SKKU, text);
    }
  }

  /** Drops the target if the well has become too low for it. */
  withFittingTarget(state: DropState): DropState {
    const { ceiling } = this.rules(state.setup);
    const fits = ceiling === null || state.target.length <= ceiling;
    return fits ? state : { ...state, target: [] };
  }

  /**
   * The command that plays a game under this setup. Someone may paste it into a shell, so it is
   * spelled from what the library has read, and never from the text of a link.
   */
  commandFor(setup: Setup): string {
    const { pieces, columns, ceiling } = this.rules(setup);
    const builtIn = this.rules({ ...setup, pieces: [] }).pieces;
    const isBuiltIn = (piece: Piece): boolean =>
      builtIn.some((own) => pieceText(own) === pieceText(piece) && own.standIn === piece.standIn);

    const words = [`settle drop run FILE --pieces ${setup.set}`];
    for (const piece of pieces) {
      if (!isBuiltIn(piece)) words.push(`--piece '${pieceText(piece)}'`);
    }
    if (setup.size) words.push(`--size ${String(ceiling)}x${columns}`);
    return words.join(" ");
  }

  /** A pasted game means the real blocks, so it may not play a stand-in. */
  private readGameOfSet(state: DropState, set: string, text: string): PastedGame {
    const cleared = withSet(state, set);
    const { moves, notes } = this.engine.call("dropRead", {
      setup: cleared.setup,
      text,
      source: "text",
      standIns: false,
    });
    return { state: withMoves(cleared, moves), notes };
  }
}
