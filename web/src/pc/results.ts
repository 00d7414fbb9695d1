import { counted, find, make, setPressed, setVariables } from "../dom";
import type { GridCell } from "../paint_grid";
import type { Chance, ClearSolution } from "../protocol";

export function cellOf(symbol: string): GridCell {
  if (symbol === ".") return { className: "", label: "empty" };
  return symbol === "#"
    ? { className: "filled given", label: "filled" }
    : { className: `filled mino mino-${symbol}`, label: symbol, mark: symbol };
}

/** Only all is 100.00%, and only none 0.00%. */
function share(part: number, total: number): string {
  const percent =
    part === 0 || part === total
      ? (100 * part) / total
      : Math.min(Math.max((100 * part) / total, 0.01), 99.99);
  return `${String(part)}/${String(total)} ${percent.toFixed(2)}%`;
}

export function clearResults(): void {
  for (const id of ["#chance", "#saves", "#fails", "#solutions", "#minimals-title", "#fumen"])
    find(id).replaceChildren();
  for (const id of ["#saves-card", "#fails-card", "#minimals-card"]) find(id).hidden = true;
}

export function showChance({ solved, total, fails }: Chance): void {
  find("#chance").textContent = share(solved, total);
  find("#fails-card").hidden = solved === total;
  find("#fails-title").textContent =
    `${counted(total - solved, "failing queue")}${fails.length < total - solved ? `: the first ${String(fails.length)}` : ""}`;
  find("#fails").textContent = fails.join(" ");
}

export function showSaves({ saves, total }: Chance): void {
  find("#saves-card").hidden = saves.every(([, queues]) => queues === 0);
  find("#saves").replaceChildren(
    ...saves.map(([piece, queues]) => make("li", "", `${piece}: ${share(queues, total)}`)),
  );
}

export function showMinimals(
  solutions: ClearSolution[],
  lowerBound: number,
  choose: (solution: ClearSolution) => void,
): void {
  const buttons = solutions.map((solution, index) => {
    const picture = make("div", "grid");
    setVariables(picture, { columns: solution.board[0]?.length ?? 1 });
    for (const { className, mark = "" } of Array.from(solution.board.join(""), cellOf))
      picture.appendChild(make("div", `cell ${className}`)).dataset["mark"] = mark;
    const button = make("button", "solution");
    button.append(picture, counted(solution.covers, "queue"));
    button.ariaLabel = `Play solution ${String(index + 1)}, for ${counted(solution.covers, "queue")}: ${solution.board.join(" / ")}`;
    button.addEventListener("click", () => {
      for (const other of buttons) setPressed(other, other === button);
      choose(solution);
    });
    return button;
  });
  const proof =
    lowerBound === solutions.length
      ? "the fewest possible"
      : `not proved fewest; at least ${String(lowerBound)} are needed`;
  find("#minimals-title").textContent =
    `Minimals: ${counted(solutions.length, "solution")}, ${proof}`;
  find("#solutions").replaceChildren(...buttons);
  find("#minimals-card").hidden = false;
}
