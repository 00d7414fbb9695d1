// Draws the field of a perfect clear: as it is painted, or at one step of a solution.
import { find, setVariables } from "../dom";
import { type GridCell, type Paint, PaintGrid } from "../paint_grid";
import type { Field, PlayedSolution } from "../protocol";
import { countCells, counted, widthOf } from "../values";

/** A solution that is being played over the field. */
export interface Playback extends PlayedSolution {
  movesMade: number;
}

export function cellOf(symbol: string): GridCell {
  if (symbol === ".") return { className: "", label: "empty" };
  if (symbol === "#") return { className: "filled given", label: "filled" };
  return { className: `filled mino mino-${symbol}`, label: symbol, mark: symbol };
}

interface Frame {
  rows: Field;
  title: string;
  status: string;
}

function frameOf(field: Field, playback: Playback | undefined): Frame {
  const emptyCells = counted(countCells(field, "."), "empty cell");
  if (!playback) return { rows: field, title: "Paint the field", status: emptyCells };

  const { queue, moves, movesMade } = playback;
  const move = moves[movesMade - 1];
  if (!move) return { rows: field, title: `Queue ${queue}`, status: emptyCells };

  const action = move.hold ? `hold, then ${move.piece}` : move.piece;
  return { rows: move.board, title: `${movesMade}: ${action}`, status: `queue ${queue}` };
}

export class FieldView {
  private readonly root = find("#field");
  private readonly grid: PaintGrid;

  constructor(paint: Paint) {
    this.grid = new PaintGrid(find("#field-cells"), paint);
  }

  /** The field can be painted only while no solution is played over it. */
  render(field: Field, playback: Playback | undefined): void {
    const { rows, title, status } = frameOf(field, playback);
    setVariables(this.root, { rows: rows.length, columns: widthOf(rows) });
    this.root.ariaLabel = `The field, top row first: ${rows.join(" / ")}`;
    const cells = rows.map((row) => Array.from(row, cellOf));
    this.grid.render(cells, !playback);

    find("#field-title").textContent = title;
    find("#field-status").textContent = status;
    find("#playback").hidden = !playback;
  }
}
