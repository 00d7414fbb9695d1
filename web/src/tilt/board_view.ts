import { find, make, setVariables, wantsMotion } from "../dom";
import { type GridCell, PaintGrid } from "../paint_grid";
import type { Board, Press, Slide } from "../protocol";
import { isBox } from "./state";

const HUES: Record<string, number | undefined> = { G: 150, B: 255, R: 25, Y: 85, "#": 55 };
const SWIPE_PIXELS = 24;

/** A box shows its letter as well as its colour. */
export function makeBox(symbol: string): HTMLElement {
  const box = make("div", "box");
  box.append(make("span", symbol === "X" ? "face grey" : "face", symbol === "#" ? "" : symbol));
  setVariables(box, { hue: HUES[symbol] ?? (symbol.charCodeAt(0) * 47) % 360 });
  return box;
}

function cellOf(symbol: string): GridCell {
  if (symbol === "+") return { className: "wall", label: "wall" };
  if (symbol === "@") return { className: "hole", label: "hole" };
  return { className: "", label: symbol === "." ? "empty" : `box ${symbol}` };
}

export class BoardView {
  private readonly root = find("#board");
  private readonly boxes = find("#boxes");
  private readonly grid: PaintGrid;
  private shown: Board = [];
  private byCell = new Map<number, HTMLElement>();

  constructor(
    paint: (row: number, column: number, isNewStroke: boolean) => void,
    swipe: (press: Press) => void,
  ) {
    this.grid = new PaintGrid(find("#board-cells"), paint);
    let down: PointerEvent | undefined;
    this.root.addEventListener("pointerdown", (event) => (down = event));
    addEventListener("pointerup", (up) => {
      const [x, y] = down ? [up.clientX - down.clientX, up.clientY - down.clientY] : [0, 0];
      down = undefined;
      if (Math.hypot(x, y) < SWIPE_PIXELS) return;
      if (Math.abs(x) > Math.abs(y)) swipe(x < 0 ? "L" : "R");
      else swipe(y < 0 ? "U" : "D");
    });
  }

  render(board: Board, target: Board | undefined, editable: boolean): void {
    const columns = board[0]?.length ?? 1;
    setVariables(this.root, { rows: board.length, columns });
    this.root.classList.toggle("large", board.length * columns > 400);
    this.root.ariaLabel = `The board, row by row: ${board.join(" / ")}`;
    const hasWildcards = target?.some((row) => row.includes("?")) ?? false;
    const cells = board.map((text, row) =>
      Array.from(text, (symbol, column) => {
        const cell = cellOf(symbol);
        const wanted = target?.[row]?.[column] ?? ".";
        if (wanted === "." && hasWildcards) return { ...cell, className: "wanted", mark: "∅" };
        return isBox(wanted) && wanted !== "?"
          ? { ...cell, className: "wanted", mark: wanted === "#" ? "" : wanted }
          : cell;
      }),
    );
    this.grid.render(cells, editable);
    if (board === this.shown) return;
    // The elements stay and only move, since making thousands anew would take longer than a press should.
    const spare = new Map<string, HTMLElement[]>();
    const [before, symbols] = [
      this.shown[0]?.length === columns ? this.shown.join("") : "",
      board.join(""),
    ];
    for (const [cell, box] of this.byCell) {
      const symbol = before.charAt(cell);
      if (symbol === symbols[cell]) continue;
      this.byCell.delete(cell);
      spare
        .set(symbol, spare.get(symbol) ?? [])
        .get(symbol)
        ?.push(box);
    }
    this.shown = board;
    Array.from(symbols).forEach((symbol, cell) => {
      if (!isBox(symbol) || this.byCell.has(cell)) return;
      this.byCell.set(
        cell,
        this.placed(spare.get(symbol)?.pop() ?? this.boxes.appendChild(makeBox(symbol)), cell),
      );
    });
    for (const box of [...spare.values()].flat()) box.remove();
  }

  /** Plays the slides that led from `before` to the board now shown. */
  animate(before: Board, slides: Slide[]): void {
    if (!wantsMotion() || this.root.classList.contains("large")) return;
    const columns = before[0]?.length ?? 1;
    const symbols = before.join("");
    for (const { from, to, sinks } of slides) {
      if (from === to) continue;
      const box = sinks ? this.placed(makeBox(symbols.charAt(from)), to) : this.byCell.get(to);
      const [x, y] = [
        (from % columns) - (to % columns),
        Math.floor(from / columns) - Math.floor(to / columns),
      ];
      const duration = 110 * Math.sqrt(Math.abs(x + y));
      box?.animate(
        { translate: [`${String(100 * x)}% ${String(100 * y)}%`, "0 0"] },
        { duration, easing: "ease-in" },
      );
      if (!sinks || !box) continue;
      this.boxes.append(box);
      const face = box.firstElementChild ?? box;
      face.animate(
        { scale: [1, 0] },
        { delay: duration, duration: 160, fill: "forwards" },
      ).onfinish = (): void => {
        box.remove();
      };
    }
  }

  private placed(box: HTMLElement, cell: number): HTMLElement {
    const columns = this.shown[0]?.length ?? 1;
    box.style.transform = `translate(${String(100 * (cell % columns))}%, ${String(100 * Math.floor(cell / columns))}%)`;
    return box;
  }
}
