// The block that the player holds, and the column that it is over. Neither is part of the tab's
// state, so links and undo pass over them.
import type { Move, Piece, Position, Rules } from "../protocol";
import { clamp, widthOf } from "../values";
import { rowsOfShape } from "./shape_view";

/** The first piece of the set stands in for a name that the set lacks. */
export function pieceNamed({ pieces }: Rules, name: string): Piece {
  const piece = pieces.find((other) => other.name === name) ?? pieces[0];
  if (!piece) throw new Error("the set has no pieces");
  return piece;
}

export class Aim {
  private name = "4";
  /** The column of the block's leftmost cells. */
  column = 5;

  constructor(private readonly rules: () => Rules) {}

  get piece(): Piece {
    return pieceNamed(this.rules(), this.name);
  }

  get move(): Move {
    return { piece: this.piece.name, column: this.column };
  }

  choose(name: string): void {
    this.name = name;
  }

  /** Obeys a key that moves the block or picks another, and returns whether it is one. */
  onKey(key: string): boolean {
    if (key === "ArrowLeft" || key === "ArrowRight") {
      this.column += key === "ArrowLeft" ? -1 : 1;
      return true;
    }

    const name = key === "ArrowUp" ? this.nextName() : this.nameTypedAs(key);
    if (name === undefined) return false;
    this.choose(name);
    return true;
  }

  /** Centres the block on a place that is `x` columns from the left wall. */
  centreOn(x: number): void {
    const width = widthOf(rowsOfShape(this.piece.shape));
    this.column = Math.max(Math.round(x - width / 2), 0);
  }

  /** A position has one landing for each column in which the block is between the walls. */
  keepInside({ landings }: Position): void {
    this.column = clamp(this.column, 0, landings.length - 1);
  }

  private nextName(): string | undefined {
    const names = this.rules().pieces.map(({ name }) => name);
    const next = (names.indexOf(this.piece.name) + 1) % names.length;
    return names[next];
  }

  private nameTypedAs(key: string): string | undefined {
    return this.rules().pieces.find(({ name }) => name.toLowerCase() === key.toLowerCase())?.name;
  }
}
