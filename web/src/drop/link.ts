// Links to the drop tab. What storage keeps is the link with one more pair, for the private state.
import { type Link, type Pair, valueIn, valuesIn } from "../link";
import type { Move } from "../protocol";
import { type DropLibrary, gameText, stackText } from "./library";
import { type DropState, emptyState, nameOf, type PrivateState, privateStateOf } from "./state";

const PRIVATE_KEY = "own";

export function linkOf({ setup, moves, cursor, target, queue }: DropState): Link {
  return [
    ["drop", gameText(moves).replace(/\s/g, ",")],
    ["set", setup.set],
    ["size", setup.size],
    ...setup.pieces.map((piece): Pair => ["piece", piece]),
    ["at", cursor === moves.length ? "" : String(cursor)],
    ["target", stackText(target, "/")],
    ["queue", queue],
  ];
}

export function savedLinkOf(state: DropState): Link {
  return [...linkOf(state), [PRIVATE_KEY, JSON.stringify(privateStateOf(state))]];
}

export function privateStateIn(saved: Link): Partial<PrivateState> {
  return JSON.parse(valueIn(saved, PRIVATE_KEY) || "{}") as Partial<PrivateState>;
}

function cursorIn(link: Link, moves: Move[]): number {
  const at = valueIn(link, "at");
  return /^\d+$/.test(at) ? Math.min(Number(at), moves.length) : moves.length;
}

/** The names of the blocks that the link draws, plays or has in its queue. */
function blocksUsedBy(link: Link, moves: Move[]): string[] {
  return [
    ...valuesIn(link, "piece").map(nameOf),
    ...moves.map(({ piece }) => piece),
    ...Array.from(valueIn(link, "queue").toUpperCase()),
  ];
}

/**
 * A link must show the same on every device. So shapes that were redrawn on this one apply only to
 * blocks that the link does not use.
 */
export function stateIn(link: Link, own: PrivateState, library: DropLibrary): DropState {
  const pieces = valuesIn(link, "piece");
  const size = valueIn(link, "size");
  const game = valueIn(link, "drop") || gameText([]);
  const { set, moves } = library.readLinkedGame({ set: valueIn(link, "set"), pieces, size }, game);
  const target = library.readStack({ set, pieces, size }, valueIn(link, "target"), "link's target");

  const used = blocksUsedBy(link, moves);
  const ownPieces = (own.shapes[set] ?? []).filter((piece) => !used.includes(nameOf(piece)));
  const empty = emptyState({ set, pieces: [...pieces, ...ownPieces], size });
  return {
    ...empty,
    ...own,
    moves,
    cursor: cursorIn(link, moves),
    target,
    queue: valueIn(link, "queue") || empty.queue,
  };
}
