import { counted, find, make, replaceButtons, setPressed } from "../dom";
import { recall, remember } from "../storage";
import { LEVELS } from "./levels";
import type { TiltState } from "./state";

/** The pack of levels, and the fewest presses in which each has been won without help on this device. */
export class LevelList {
  private readonly bests = new Map<string, number>();

  constructor(private readonly open: (board: string[]) => void) {
    find("#next-level").addEventListener("click", () => {
      this.choose(this.current + 1);
    });
  }

  private current = -1;

  render({ start, sink, target, moves, helped }: TiltState, hasWon: boolean): void {
    // Read afresh, since another window may have won a level.
    for (const line of recall("levels").split("\n").filter(Boolean))
      this.keep(line.split(" ")[0] ?? "", Number(line.split(" ")[1]));
    this.current =
      target || sink !== "G" ? -1 : LEVELS.findIndex(([board]) => board === start.join("/"));
    if (this.current >= 0 && hasWon && moves && !helped) {
      this.keep(start.join("/"), moves.length);
      remember("levels", [...this.bests].map((best) => best.join(" ")).join("\n"));
    }
    replaceButtons(
      find("#levels"),
      LEVELS.map(([board, presses], index) =>
        this.makeButton(index, presses, this.bests.get(board)),
      ),
    );
    const won = LEVELS.filter(([board]) => this.bests.has(board)).length;
    find("#level-title").textContent = `Levels: ${String(won)} of ${String(LEVELS.length)} won`;
    find("#level-name").textContent = this.current < 0 ? "" : `Level ${String(this.current + 1)}`;
    find("#next-level").hidden = !hasWon || this.current < 0 || this.current + 1 === LEVELS.length;
  }

  private keep(board: string, presses: number): void {
    if (presses < (this.bests.get(board) ?? Infinity)) this.bests.set(board, presses);
  }

  private choose(index: number): void {
    const level = LEVELS[index];
    if (level) this.open(level[0].split("/"));
  }

  private makeButton(index: number, fewest: number, best: number | undefined): HTMLElement {
    const mark = best === undefined ? "" : best === fewest ? "★" : "✓";
    const button = make("button", mark ? "level won" : "level", `${String(index + 1)}${mark}`);
    button.title =
      button.ariaLabel = `Level ${String(index + 1)}, ${counted(fewest, "press", "presses")}${mark ? `; won in ${String(best)}` : ""}`;
    setPressed(button, index === this.current);
    button.addEventListener("click", this.choose.bind(this, index));
    return button;
  }
}
