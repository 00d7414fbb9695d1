// Shows the answers of the perfect-clear tab: the chance, the saves and the minimals.
import { find, make, setPressed, setVariables } from "../dom";
import type { Chance, ClearSolution, Field, Minimals, Save } from "../protocol";
import { counted, widthOf } from "../values";
import { cellOf } from "./field_view";

export function clearResults(): void {
  for (const id of ["#chance", "#saves", "#fails", "#solutions", "#minimals-title", "#fumen"]) {
    find(id).replaceChildren();
  }
  for (const id of ["#saves-card", "#fails-card", "#minimals-card"]) find(id).hidden = true;
}

export function showChance({ solved, total, share, fails }: Chance): void {
  find("#chance").textContent = share;

  const failing = total - solved;
  const shown = fails.length < failing ? `: the first ${fails.length}` : "";
  find("#fails-card").hidden = failing === 0;
  find("#fails-title").textContent = counted(failing, "failing queue") + shown;
  find("#fails").textContent = fails.join(" ");
}

export function showSaves(saves: Save[]): void {
  const items = saves.map(({ piece, share }) => make("li", "", `${piece}: ${share}`));
  find("#saves").replaceChildren(...items);
  find("#saves-card").hidden = saves.every(({ queues }) => queues === 0);
}

function makeThumbnail(board: Field): HTMLElement {
  const thumbnail = make("div", "grid");
  setVariables(thumbnail, { columns: widthOf(board) });
  for (const symbol of board.join("")) {
    const { className, mark = "" } = cellOf(symbol);
    const cell = make("div", `cell ${className}`);
    cell.dataset["mark"] = mark;
    thumbnail.append(cell);
  }
  return thumbnail;
}

function makeSolutionButton({ board, covers }: ClearSolution, number: number): HTMLElement {
  const queues = counted(covers, "queue");
  const button = make("button", "solution");
  button.append(makeThumbnail(board), queues);
  button.ariaLabel = `Play solution ${number}, for ${queues}: ${board.join(" / ")}`;
  return button;
}

export function showMinimals(
  { solutions, isProved, lowerBound }: Minimals,
  choose: (solution: ClearSolution) => void,
): void {
  const buttons: HTMLElement[] = [];
  for (const [index, solution] of solutions.entries()) {
    const button = makeSolutionButton(solution, index + 1);
    button.addEventListener("click", () => {
      for (const other of buttons) setPressed(other, other === button);
      choose(solution);
    });
    buttons.push(button);
  }
  find("#solutions").replaceChildren(...buttons);

  const size = counted(solutions.length, "solution");
  const proof = isProved
    ? "the fewest possible"
    : `not proved fewest; at least ${lowerBound} are needed`;
  find("#minimals-title").textContent = `Minimals: ${size}, ${proof}`;
  find("#minimals-card").hidden = false;
}
