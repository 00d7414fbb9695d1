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
  private lastPainted: number | undefined;

  /** `isNewStroke` is false for the cells that a drag goes on to. */
  constructor(
    private readonly root: HTMLElement,
    private readonly paint: (row: number, column: number, isNewStroke: boolean) => void,
  ) {
    root.addEventListener("pointerdown", (event) => {
      this.lastPainted = undefined;
      this.paintUnder(event, true);
    });
    root.addEventListener("pointermove", (event) => {
      if (event.buttons === 1 && this.lastPainted !== undefined) this.paintUnder(event, false);
    });
    addEventListener("pointerup", () => {
      this.lastPainted = undefined;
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
      this.root.replaceChildren(...this.cells);
    }
    all.forEach(({ className, label, mark = "" }, index) => {
      const cell = this.cells[index];
      if (!cell) return;
      const [row, column] = this.placeOf(index);
      cell.className = `cell ${className}`;
      cell.dataset["mark"] = mark;
      cell.role = "button";
      cell.ariaLabel = `Row ${String(row + 1)}, column ${String(column + 1)}: ${label}`;
      if (editable) cell.tabIndex = index === this.cursor ? 0 : -1;
      else cell.removeAttribute("tabindex");
    });
  }

  private placeOf(index: number): [number, number] {
    return [Math.floor(index / this.columns), index % this.columns];
  }

  private paintUnder(event: PointerEvent, isNewStroke: boolean): void {
    // A touch keeps its first target while it moves.
    const under = document.elementFromPoint(event.clientX, event.clientY);
    const index = this.cells.findIndex((cell) => cell === under);
    if (!this.editable || index < 0 || index === this.lastPainted) return;
    this.lastPainted = this.cursor = index;
    this.paint(...this.placeOf(index), isNewStroke);
  }

  private onKey(key: string): boolean {
    const [row, column] = this.placeOf(this.cursor);
    if (key === " " || key === "Enter") {
      this.paint(row, column, true);
      return true;
    }
    const step = STEPS[key];
    if (!step) return false;
    const next = (row + step[0]) * this.columns + Math.min(Math.max(column + step[1], 0), this.columns - 1);
    const [from, to] = [this.cells[this.cursor], this.cells[next]];
    if (from && to) {
      from.tabIndex = -1;
      to.tabIndex = 0;
      to.focus();
      this.cursor = next;
    }
    return true;
  }
}
