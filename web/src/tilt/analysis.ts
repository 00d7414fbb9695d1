// Keeps two answers up to date with the board: the fewest presses to win, and how many starts can
// reach it. Only one search runs at a time, so the count waits for the solution.
import { find, showCount } from "../dom";
import { messageOf } from "../engine";
import type { Board, Count, Press, TiltSolution } from "../protocol";
import { Cancelled, type Searcher } from "../searcher";
import { counted, grouped } from "../values";
import { isCountable, lineOf } from "./board";
import { hasGoal, keyOf, type TiltState } from "./state";

export function countedPresses(count: number | string): string {
  return counted(count, "press", "presses");
}

function describe(solution: TiltSolution, { moves }: TiltState): string {
  if (!solution.solved) {
    return moves === "" ? "There is no way to win." : "No way to win from here. Undo?";
  }
  if (solution.length !== "0") return `${countedPresses(solution.length)} from a win`;
  return moves ? `Solved in ${countedPresses(moves.length)}!` : "Solved!";
}

/** Nothing is said of a search that a newer one has replaced. */
function reportFailure(where: HTMLElement, error: unknown): void {
  if (!(error instanceof Cancelled)) {
    where.textContent = messageOf(error);
  } else if (error.byUser) {
    where.textContent = "Cancelled.";
  }
}

function showStarts(count: Count | undefined): void {
  showCount(find("#starts-exact"), count?.exact ?? "", count ? grouped(count.exact) : "…");
  find("#starts-modulo").textContent = count?.modulo ?? "…";
}

export class Analysis {
  private readonly fewest = find("#fewest");
  private solution: TiltSolution | undefined;
  /** The key of the state that the solution is for. */
  private solvedKey = "";
  /** The board, on one line, that the count on the page is for. */
  private countedLine = "";
  /** Numbers the updates, so that one which has been replaced does not go on to its count. */
  private latestUpdate = 0;

  constructor(
    private readonly searcher: Searcher,
    private readonly onSolved: () => void,
  ) {}

  /** The first press of a shortest solution, if one is known. */
  get nextPress(): Press | undefined {
    return this.solution?.solved ? (this.solution.presses[0] as Press | undefined) : undefined;
  }

  async update(state: TiltState): Promise<void> {
    this.latestUpdate += 1;
    const thisUpdate = this.latestUpdate;

    const destination = state.target ?? state.board;
    find("#starts").hidden = !isCountable(destination);
    if (this.countedLine !== lineOf(destination)) {
      this.countedLine = "";
      showStarts(undefined);
    }

    await this.solve(state);
    if (thisUpdate === this.latestUpdate && isCountable(destination)) await this.count(destination);
  }

  /**
   * To be called with the state after `nextPress`. The rest of a shortest solution is a shortest
   * solution too, so that state needs no search.
   */
  follow(state: TiltState): void {
    if (!this.solution?.solved || this.solution.presses.length <= 1) return;
    this.solution = {
      solved: true,
      length: String(BigInt(this.solution.length) - 1n),
      presses: this.solution.presses.slice(1),
    };
    this.solvedKey = keyOf(state);
  }

  private async solve(state: TiltState): Promise<void> {
    if (this.solvedKey !== keyOf(state)) {
      this.solution = undefined;
      this.solvedKey = "";
      this.fewest.textContent = hasGoal(state) ? "Searching…" : "";
      if (!hasGoal(state)) return;

      const { board, start, target, sink } = state;
      const request = target ? { board, target } : { board, start, sink };
      try {
        this.solution = await this.searcher.run("tiltSolve", request, "Solving");
      } catch (error) {
        reportFailure(this.fewest, error);
        return;
      }
      this.solvedKey = keyOf(state);
    }

    if (this.solution) this.fewest.textContent = describe(this.solution, state);
    this.onSolved();
  }

  private async count(board: Board): Promise<void> {
    if (this.countedLine === lineOf(board)) return;
    try {
      const count = await this.searcher.run("tiltCount", { board }, "Counting");
      showStarts(count);
      this.countedLine = lineOf(board);
    } catch (error) {
      reportFailure(find("#starts-exact"), error);
    }
  }
}
