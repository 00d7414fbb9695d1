import { make, setVariables } from "./dom";

export interface GridCell {
  className: string;
  /** For screen readers. */
  label: string;
  /** A letter to show in the cell. */
  mark?: string;
}

const STEPS: Record<string, [number, number] | undefined> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
};

/** A grid of cells that can be painted by dragging a pointer, or with the arrow keys and Space. */
export class PaintGrid {
  private cells: HTMLElement[] = [];
  private columns = 1;
  private cursor = 0;
  private editable = false;
  private lastPlace: readonly [number, number] | undefined;
  /** How each cell was last drawn, so that a large grid changes only where it must. */
  private looks: string[] = [];

  /** `isNewStroke` is false for the cells that a drag goes on to. */
  constructor(
    private readonly root: HTMLElement,
    private readonly paint: (row: number, column: number, isNewStroke: boolean) => void,
  ) {
    root.addEventListener("pointerdown", (event) => {
      this.lastPlace = undefined;
      this.paintUnder(event, true);
    });
    addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && this.lastPlace !== undefined) this.paintUnder(event, false);
    });
    addEventListener("pointerup", () => {
      this.lastPlace = undefined;
    });
    root.addEventListener("keydown", (event) => {
      if (this.editable && this.onKey(event.key)) event.preventDefault();
    });
  }

  render(rows: GridCell[][], editable: boolean): void {
    const all = rows.flat();
    this.columns = rows[0]?.length ?? 1;
    this.editable = editable;
    setVariables(this.root, { columns: this.columns });
    this.root.classList.toggle("editable", editable);
    this.root.ariaHidden = String(!editable);
    if (all.length !== this.cells.length) {
      this.cells = all.map(() => make("div", ""));
      this.cursor = 0;
      this.looks = [];
      this.root.replaceChildren(...this.cells);
    }
    all.forEach(({ className, label, mark = "" }, index) => {
      const cell = this.cells[index];
      const look = `${className}|${mark}|${editable ? `${label}|${String(this.columns)}` : ""}`;
      if (!cell || this.looks[index] === look) return;
      this.looks[index] = look;
      const [row, column] = this.placeOf(index);
      cell.className = `cell ${className}`;
      cell.dataset["mark"] = mark;
      cell.role = "button";
      cell.ariaLabel = `Row ${String(row + 1)}, column ${String(column + 1)}: ${label}`;
      if (editable) cell.tabIndex = index === this.cursor ? 0 : -1;
      else cell.removeAttribute("tabindex");
    });
  }

  private moveCursor(index: number): void {
    const [from, to] = [this.cells[this.cursor], this.cells[index]];
    if (!from || !to) return;
    from.tabIndex = -1;
    to.tabIndex = 0;
    this.cursor = index;
  }

  private placeOf(index: number): [number, number] {
    return [Math.floor(index / this.columns), index % this.columns];
  }

  private paintUnder(event: PointerEvent, isNewStroke: boolean): void {
    if (!this.editable) return;
    const { left, top, width, height } = this.root.getBoundingClientRect();
    const rows = this.cells.length / this.columns;
    const to = [
      Math.floor(((event.clientY - top) / height) * rows),
      Math.floor(((event.clientX - left) / width) * this.columns),
    ] as const;
    const from = this.lastPlace ?? to;
    this.lastPlace = to;
    // A fast pointer reports few places, so the cells between them are painted too.
    const steps = Math.max(Math.abs(to[0] - from[0]), Math.abs(to[1] - from[1]));
    for (let step = isNewStroke ? 0 : 1; step <= steps; step++) {
      const along = (axis: 0 | 1): number =>
        from[axis] + Math.round(((to[axis] - from[axis]) * step) / Math.max(steps, 1));
      const [row, column] = [along(0), along(1)];
      if (row < 0 || row >= rows || column < 0 || column >= this.columns) continue;
      this.moveCursor(row * this.columns + column);
      this.paint(row, column, isNewStroke);
    }
  }

  private onKey(key: string): boolean {
    const [row, column] = this.placeOf(this.cursor);
    if (key === " " || key === "Enter") {
      this.paint(row, column, true);
      return true;
    }
    const step = STEPS[key];
    if (!step) return false;
    const next =
      (row + step[0]) * this.columns + Math.min(Math.max(column + step[1], 0), this.columns - 1);
    this.moveCursor(next);
    this.cells[next]?.focus();
    return true;
  }
}
