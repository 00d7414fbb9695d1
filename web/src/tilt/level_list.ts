// The buttons for the pack of levels, and the fewest presses in which each has been won without
// help on this device. Storage has a line "BOARD PRESSES" for each level that was won.
import { find, make, replaceButtons, setPressed } from "../dom";
import { recall, remember } from "../storage";
import { countedPresses } from "./analysis";
import { lineOf } from "./board";
import { LEVEL_SINK, LEVELS } from "./levels";
import { freshState, type TiltState } from "./state";

const WINS_KEY = "levels";

/** A design is a level only if it also has the levels' goal. */
function levelOf({ start, sink, target }: TiltState): number | undefined {
  if (target || sink !== LEVEL_SINK) return undefined;
  const index = LEVELS.findIndex(([board]) => board === lineOf(start));
  return index < 0 ? undefined : index;
}

function markOf(best: number | undefined, fewest: number): string {
  if (best === undefined) return "";
  return best === fewest ? "★" : "✓";
}

export class LevelList {
  /** The fewest presses of a win, by the level's board. */
  private readonly bests = new Map<string, number>();
  private current: number | undefined;

  constructor(private readonly open: (level: TiltState) => void) {
    find("#next-level").addEventListener("click", () => {
      if (this.current !== undefined) this.choose(this.current + 1);
    });
  }

  /** Also records a win, if the state is one. */
  update(state: TiltState, isWon: boolean): void {
    // Storage is read each time, since another window may have won a level.
    this.loadWins();
    this.current = levelOf(state);
    if (this.current !== undefined && isWon && state.moves && !state.helped) {
      this.keepIfBest(lineOf(state.start), state.moves.length);
      this.saveWins();
    }
    this.render(isWon);
  }

  private loadWins(): void {
    for (const line of recall(WINS_KEY).split("\n")) {
      const [board, presses] = line.split(" ");
      if (board) this.keepIfBest(board, Number(presses));
    }
  }

  private saveWins(): void {
    const lines = [...this.bests].map(([board, presses]) => `${board} ${presses}`);
    remember(WINS_KEY, lines.join("\n"));
  }

  private keepIfBest(board: string, presses: number): void {
    if (presses < (this.bests.get(board) ?? Infinity)) this.bests.set(board, presses);
  }

  private render(isWon: boolean): void {
    const buttons = LEVELS.map(([board, fewest], index) =>
      this.makeButton(index, fewest, this.bests.get(board)),
    );
    replaceButtons(find("#levels"), buttons);

    const wins = LEVELS.filter(([board]) => this.bests.has(board)).length;
    find("#level-title").textContent = `Levels: ${wins} of ${LEVELS.length} won`;

    const { current } = this;
    const hasNext = current !== undefined && current + 1 < LEVELS.length;
    find("#level-name").textContent = current === undefined ? "" : `Level ${current + 1}`;
    find("#next-level").hidden = !(isWon && hasNext);
  }

  private choose(index: number): void {
    const [board] = LEVELS[index] ?? [];
    if (board) this.open(freshState(board.split("/"), LEVEL_SINK));
  }

  private makeButton(index: number, fewest: number, best: number | undefined): HTMLElement {
    const className = best === undefined ? "level" : "level won";
    const button = make("button", className, `${index + 1}${markOf(best, fewest)}`);

    const record = best === undefined ? "" : `; won in ${best}`;
    button.title = `Level ${index + 1}, ${countedPresses(fewest)}${record}`;
    button.ariaLabel = button.title;
    setPressed(button, index === this.current);
    button.addEventListener("click", this.choose.bind(this, index));
    return button;
  }
}
