// The panel that asks which columns lead a queue of blocks to a target, and in how many ways.
import { find, reveal, showCount, showValue } from "../dom";
import type { StateAccess } from "../game";
import { on } from "../message";
import type { Searcher } from "../searcher";
import { counted } from "../values";
import { type DropLibrary, stackText } from "./library";
import { type DropState, playedMoves } from "./state";

/** What an answer depends on. The moves are part of it, because it says "Here is one". */
function keyOf({ setup, queue, target, moves }: DropState): string {
  return JSON.stringify([setup, queue, target, moves]);
}

export class TargetPanel {
  private readonly queue = find("#queue", HTMLInputElement);
  private readonly ways = find("#ways");
  /** The key of the state that the answer on the page was found for. */
  private answeredKey = "";

  constructor(
    private readonly access: StateAccess<DropState>,
    private readonly library: DropLibrary,
    private readonly searcher: Searcher,
    private readonly replay: () => void,
  ) {
    const { current, begin, onText } = access;
    onText(this.queue, (queue) => ({ ...current(), queue }));
    on("#take-target", "click", this.takeTargetFromGame.bind(this));
    on("#clear-target", "click", () => {
      begin({ ...current(), target: [] });
    });
    on("#ask", "submit", this.solveAndCount.bind(this));
  }

  render(): void {
    const state = this.access.current();
    showValue(this.queue, state.queue);
    if (this.answeredKey !== keyOf(state)) showCount(this.ways, "", "");
  }

  private takeTargetFromGame(): void {
    const state = this.access.current();
    const moves = playedMoves(state);
    const target = this.library.position(state.setup, moves).rows;
    const queue = moves.map(({ piece }) => piece).join(",");
    this.access.begin({ ...state, target, queue });
  }

  /** The solution comes first, since finding one is often far quicker than counting them all. */
  private async solveAndCount(): Promise<void> {
    const { setup, queue, target } = this.access.current();
    const problem = { setup, queue, target: stackText(target) };

    const solution = await this.searcher.run("dropSolve", problem, "Solving");
    if (!solution.solved) {
      this.showAnswer("0 ways: this queue cannot end on the target.");
      return;
    }
    this.access.begin({ ...this.access.current(), moves: solution.moves, cursor: 0 });
    this.showAnswer("Here is one way.");
    this.replay();

    const { exact } = await this.searcher.run("dropCount", problem, "Counting");
    const text =
      exact === "1" ? "Exactly 1 way, and here it is." : `${counted(exact, "way")}. Here is one.`;
    this.showAnswer(text, exact);
  }

  private showAnswer(text: string, digits = ""): void {
    this.answeredKey = keyOf(this.access.current());
    showCount(this.ways, digits, text);
    reveal(this.ways);
  }
}
