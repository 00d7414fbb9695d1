import { find, make, setVariables, wantsMotion } from "../dom";
import { PaintGrid } from "../paint_grid";
import type { Landing, Rules, Stack } from "../protocol";

export interface Block {
  shape: string;
  column: number;
  landing: Landing;
}

const FEWEST_ROWS = 20;
/** Up to so many rows shrink to fit the screen. More are scrolled, and of the very tallest stacks only the top is drawn. */
const MOST_FITTED = 48;
const MOST_ROWS = 400;

/** A shape as cells of its own grid. */
export function makeShape(shape: string, className: string): HTMLElement {
  const rows = shape.split("/");
  const grid = make("div", `shape ${className}`);
  setVariables(grid, { height: rows.length, width: rows[0]?.length ?? 1 });
  grid.append(
    ...Array.from(rows.join(""), (cell) => make("div", cell === "#" ? "cell filled" : "")),
  );
  return grid;
}

export class WellView {
  private readonly root = find("#well");
  private readonly overlay = find("#well-overlay");
  private readonly grid: PaintGrid;
  private columns = 1;
  /** A tall well shows only the rows from `floor` up to `top`. */
  private floor = 0;
  private top = 0;
  private wasPainting = false;
  private afterAnimation: (() => void) | undefined;

  constructor(
    paint: (row: number, column: number, isNewStroke: boolean) => void,
    point: (column: number, isClick: boolean) => void,
  ) {
    this.grid = new PaintGrid(find("#well-cells"), (row, column, isNewStroke) => {
      paint(this.top - 1 - row, column, isNewStroke);
    });
    for (const type of ["pointermove", "click"] as const) {
      this.root.addEventListener(type, (event) => {
        const { left, width } = this.overlay.getBoundingClientRect();
        point(((event.clientX - left) / width) * this.columns, type === "click");
      });
    }
  }

  /** While the target is being painted, it is drawn in place of the stack. */
  render(rules: Rules, stack: Stack, target: Stack, painting: boolean, ghost?: Block): void {
    const filled = painting ? target : stack;
    // While it is being painted the grid keeps its size, or it would move under the pointer.
    const wanted = Math.max(stack.length, target.length) + 4;
    const rows =
      painting && this.wasPainting
        ? Math.max(this.top, target.length)
        : Math.max(wanted, FEWEST_ROWS, Math.min(rules.ceiling ?? 0, 40));
    this.wasPainting = painting;
    this.top = Math.min(rules.ceiling ?? Infinity, rows);
    this.floor = Math.max(this.top - MOST_ROWS, 0);
    this.columns = rules.columns;
    setVariables(this.root, {
      rows: this.top - this.floor,
      columns: rules.columns,
      fitted: Math.min(this.top, MOST_FITTED),
    });
    find("#well-frame").classList.toggle("scrolls", this.top > MOST_FITTED);
    find("#well-rows").textContent =
      this.top > MOST_FITTED
        ? `Rows ${String(this.floor + 1)} to ${String(this.top)}: scroll the well to go down.`
        : "";
    this.root.ariaLabel = `The well, top row first: ${[...stack].reverse().slice(0, MOST_FITTED).join(" / ") || "empty"}`;
    const cells = Array.from({ length: this.top - this.floor }, (_, index) =>
      Array.from({ length: rules.columns }, (_, column) => {
        const has = (rows: Stack): boolean => rows[this.top - 1 - index]?.[column] === "1";
        return {
          className: `${has(filled) ? "filled" : ""} ${has(target) ? "wanted" : ""}`,
          label: has(filled) ? "filled" : "empty",
        };
      }),
    );
    this.grid.render(cells, painting);
    this.afterAnimation = undefined;
    this.overlay.replaceChildren(...(ghost && !painting ? [this.placed(ghost, "ghost")] : []));
  }

  addRows(): void {
    this.top += 10;
  }

  get isAnimating(): boolean {
    return this.afterAnimation !== undefined;
  }

  /** Over the stack now shown, lets a block fall and its rows flash. `done` is skipped if something is rendered first. */
  animate(block: Block, done: () => void): void {
    if (!wantsMotion()) {
      done();
      return;
    }
    const falling = this.placed(block, "falling");
    const rows = Math.max(this.top - block.landing.row, 1);
    const duration = 45 * Math.sqrt(rows);
    const flashes = block.landing.cleared.map((row) => {
      const flash = make("div", "flash");
      setVariables(flash, { row: row - this.floor });
      return flash;
    });
    this.overlay.replaceChildren(falling, ...flashes);
    const from = `0 ${String((-100 * rows) / block.shape.split("/").length)}%`;
    let last = falling.animate({ translate: [from, "0 0"] }, { duration, easing: "ease-in" });
    for (const flash of flashes)
      last = flash.animate({ opacity: [0, 1, 0.6, 1] }, { delay: duration, duration: 320 });
    this.afterAnimation = done;
    last.onfinish = (): void => {
      if (this.afterAnimation === done) done();
    };
  }

  private placed({ shape, column, landing }: Block, className: string): HTMLElement {
    const block = makeShape(shape, className);
    setVariables(block, { row: landing.row - this.floor, column });
    return block;
  }
}
