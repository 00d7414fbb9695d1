import { find, replaceAt } from "../dom";
import { PaintGrid } from "../paint_grid";
import type { Piece } from "../protocol";

const SIDE = 5;

/** A small grid on which to redraw one piece. */
export class ShapeEditor {
  private readonly grid: PaintGrid;
  private rows: string[] = [];
  private editing = "";
  private ink = "#";

  constructor() {
    this.grid = new PaintGrid(find("#shape-cells"), (row, column, isNewStroke) => {
      const text = this.rows[row] ?? "";
      if (isNewStroke) this.ink = text[column] === "#" ? "." : "#";
      this.rows[row] = replaceAt(text, column, this.ink);
      this.draw();
    });
  }

  /** Keeps the drawing so far if the piece is the same. */
  show(piece: Piece): void {
    find("#shape-title").textContent = `Edit the shape of block ${piece.name}`;
    find("#stand-in").hidden = !piece.standIn;
    if (this.editing === JSON.stringify(piece)) return;
    this.editing = JSON.stringify(piece);
    const rows = piece.shape.split("/");
    const side = Math.max(SIDE, rows.length, rows[0]?.length ?? 0);
    this.rows = [...Array<string>(side - rows.length).fill(""), ...rows].map((row) =>
      row.padEnd(side, "."),
    );
    this.draw();
  }

  /** The drawing without its margins. The library judges whether that is a shape. */
  shape(): string {
    const rows = this.rows
      .join("/")
      .replace(/^(\.+\/)*|(\/\.+)*$/g, "")
      .split("/");
    const left = Math.min(...rows.map((row) => `${row}#`.indexOf("#")));
    const right = Math.max(...rows.map((row) => row.lastIndexOf("#") + 1));
    return rows.map((row) => row.slice(left, right)).join("/");
  }

  private draw(): void {
    const cellOf = (cell: string): { className: string; label: string } =>
      cell === "#" ? { className: "filled", label: "filled" } : { className: "", label: "empty" };
    this.grid.render(
      this.rows.map((row) => Array.from(row, cellOf)),
      true,
    );
  }
}
