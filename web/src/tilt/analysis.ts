import { counted, find, showCount } from "../dom";
import { messageOf } from "../engine";
import type { TiltSolution } from "../protocol";
import { Cancelled, type Searcher } from "../searcher";
import { coloursOf, type TiltState } from "./state";

/** Keeps the fewest presses and the number of starts up to date with the board. */
export class Analysis {
  private readonly fewest = find("#fewest");
  private solutionFor = "";
  private countFor = "";
  /** Counts the updates, so that a search that was replaced does not go on to the next. */
  private updates = 0;
  solution: TiltSolution | undefined;

  constructor(
    private readonly searcher: Searcher,
    private readonly onSolved: () => void,
  ) {}

  update(state: TiltState): void {
    const countedBoard = state.target ?? state.board;
    if (this.countFor !== countedBoard.join("/")) this.showStarts("", "");
    const isCountable = coloursOf(countedBoard).length <= 1 && !/[@?]/.test(countedBoard.join(""));
    find("#starts").hidden = !isCountable;
    const update = ++this.updates;
    void this.solve(state).then(() =>
      isCountable && update === this.updates ? this.count(countedBoard) : undefined,
    );
  }

  /** Takes the next press of the solution as known, so that following it needs no new search. */
  follow(state: TiltState): void {
    if (!this.solution?.solved || this.solution.presses.length <= 1) return;
    this.solution = {
      solved: true,
      length: String(BigInt(this.solution.length) - 1n),
      presses: this.solution.presses.slice(1),
    };
    this.solutionFor = keyOf(state);
  }

  private async solve(state: TiltState): Promise<void> {
    const { board, start, target, sink } = state;
    if (this.solutionFor !== keyOf(state)) {
      this.solution = undefined;
      this.solutionFor = "";
      this.fewest.textContent = target || sink ? "Searching…" : "";
      if (!target && !sink) return;
      try {
        this.solution = await this.searcher.run(
          "tiltSolve",
          target ? { board, target } : { board, start, sink },
          "Solving",
        );
      } catch (error) {
        report(this.fewest, error);
        return;
      }
      this.solutionFor = keyOf(state);
    }
    if (this.solution) this.fewest.textContent = describe(this.solution, state);
    this.onSolved();
  }

  private async count(board: string[]): Promise<void> {
    if (this.countFor === board.join("/")) return;

    try {
      const count = await this.searcher.run("tiltCount", { board }, "Counting");
      this.showStarts(count.exact, count.modulo);
      this.countFor = board.join("/");
    } catch (error) {
      report(find("#starts-exact"), error);
    }
  }

  private showStarts(exact: string, modulo: string): void {
    this.countFor = "";
    showCount(find("#starts-exact"), exact, exact ? BigInt(exact).toLocaleString("en") : "…");
    find("#starts-modulo").textContent = modulo || "…";
  }
}

export function keyOf({ board, start, target, sink }: TiltState): string {
  return JSON.stringify([board, start, target, sink]);
}

function describe(solution: TiltSolution, state: TiltState): string {
  if (!solution.solved)
    return state.moves !== "" ? "No way to win from here. Undo?" : "There is no way to win.";
  if (solution.length !== "0") return `${counted(solution.length, "press", "presses")} from a win`;
  return state.moves ? `Solved in ${counted(state.moves.length, "press", "presses")}!` : "Solved!";
}

function report(where: HTMLElement, error: unknown): void {
  if (!(error instanceof Cancelled)) where.textContent = messageOf(error);
  else if (error.byUser) where.textContent = "Cancelled.";
}
