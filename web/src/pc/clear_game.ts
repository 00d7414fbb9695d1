import { counted, find, replaceAt, reveal, setVariables, showValue } from "../dom";
import { Game, type Page } from "../game";
import type { Link } from "../link";
import { PaintGrid } from "../paint_grid";
import type { ClearGame as Played, ClearQuestion, ClearSolution } from "../protocol";
import { cellOf, clearResults, showChance, showMinimals, showSaves } from "./results";
import { linkOf, OPENER, readField, stateOf, withLines } from "./state";

export class ClearGame extends Game<ClearQuestion> {
  private readonly grid = new PaintGrid(find("#field-cells"), this.paint.bind(this));
  private readonly patterns = find("#patterns", HTMLInputElement);
  private readonly keep = find("#keep", HTMLInputElement);
  private readonly lines = find("#lines", HTMLInputElement);
  private readonly kicks = find("#kicks", HTMLSelectElement);
  private readonly hold = find("#hold", HTMLInputElement);
  private readonly softDrop = find("#soft-drop", HTMLInputElement);
  private ink = "#";
  /** The question that the results on the page answer. */
  private answered = "";
  /** The solution that is being played over the field, and how many of its moves are made. */
  private playback: (Played & { step: number }) | undefined;

  constructor(page: Page) {
    super(page, OPENER);
    this.onText(this.patterns, (patterns) => ({ ...this.state, patterns }));
    this.onText(this.keep, (keep) => ({ ...this.state, keep }));
    for (const id of ["#kicks", "#hold", "#soft-drop"]) {
      this.on(id, "change", () => {
        this.begin({
          ...this.state,
          kicks: this.kicks.value,
          hold: this.hold.checked,
          softDrop: this.softDrop.checked,
        });
      });
    }
    this.on("#lines", "change", () => {
      const lines = this.lines.valueAsNumber;
      this.render();
      this.begin({ ...this.state, rows: withLines(this.state.rows, lines) });
    });
    this.on("#clear-field", "click", () => {
      this.begin({ ...this.state, rows: this.state.rows.map((row) => ".".repeat(row.length)) });
    });
    this.on("#step-back", "click", this.stepBy.bind(this, -1));
    this.on("#step-on", "click", this.stepBy.bind(this, 1));
    this.on("#edit-field", "click", () => {
      this.stop();
      this.playback = undefined;
      this.render();
    });
    find("#clear-form").addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(this.analyse.bind(this));
    });
  }

  openLink(link: Link): void {
    this.begin(stateOf(link, this.page.engine));
  }

  override onArrival(): void {
    if (this.state.patterns) this.act(this.analyse.bind(this));
  }

  openText(text: string): void {
    const { rows, wishes, notes } = readField(this.page.engine, text, "text");
    this.begin({ ...this.state, ...wishes, rows });
    this.page.say(notes.join("\n"));
  }

  checkText(text: string): void {
    readField(this.page.engine, text, "text");
  }

  link(): Link {
    return linkOf(this.state);
  }

  text(): { text: string; command: string } {
    const { rows } = this.state;
    return {
      text: [...(rows.length === 4 ? [] : [String(rows.length)]), ...rows, ""].join("\n"),
      command: "settle pc percent FILE --patterns PATTERN",
    };
  }

  onKey(key: string): boolean {
    if (!this.playback || (key !== "ArrowLeft" && key !== "ArrowRight")) return false;
    this.stepBy(key === "ArrowLeft" ? -1 : 1);
    return true;
  }

  render(): void {
    const { rows, patterns, keep, kicks, hold, softDrop } = this.state;
    if (this.answered !== this.question()) {
      clearResults();
      this.answered = "";
      this.playback = undefined;
    }
    const move = this.playback?.moves[this.playback.step - 1];
    const shown = move ? withLines(move.board, rows.length) : rows;
    setVariables(find("#field"), { rows: rows.length, columns: rows[0]?.length ?? 1 });
    find("#field").ariaLabel = `The field, top row first: ${shown.join(" / ")}`;
    this.grid.render(
      shown.map((row) => Array.from(row, cellOf)),
      !this.playback,
    );
    showValue(this.patterns, patterns);
    showValue(this.keep, keep);
    showValue(this.lines, String(rows.length));
    this.kicks.value = kicks;
    this.hold.checked = hold;
    this.softDrop.checked = softDrop;
    find("#playback").hidden = !this.playback;
    const doing = move
      ? `${String(this.playback?.step)}: ${move.hold ? "hold, then " : ""}${move.piece}`
      : `Queue ${this.playback?.queue ?? ""}`;
    find("#field-title").textContent = this.playback ? doing : "Paint the field";
    find("#field-status").textContent = move
      ? `queue ${this.playback?.queue ?? ""}`
      : counted(rows.join("").split(".").length - 1, "empty cell");
  }

  protected question(): string {
    return JSON.stringify(this.state);
  }

  private paint(row: number, column: number, isNewStroke: boolean): void {
    const { rows } = this.state;
    if (isNewStroke) this.ink = rows[row]?.[column] === "." ? "#" : ".";
    const state = {
      ...this.state,
      rows: rows.map((text, index) => (index === row ? replaceAt(text, column, this.ink) : text)),
    };
    if (isNewStroke) this.commit(state);
    else this.show(state);
  }

  /** From the quickest answer to the slowest, so that Cancel keeps what has been found. */
  private async analyse(): Promise<void> {
    const question = this.state;
    this.answered = "";
    this.render();
    const chance = await this.search(
      "pcChance",
      { ...question, saves: false },
      "Solving the queues",
    );
    this.answered = this.question();
    showChance(chance);
    reveal(find("#chance"));
    if (chance.solved === 0) return;
    showSaves(await this.search("pcChance", { ...question, saves: true }, "Finding the saves"));
    const { solutions, lowerBound } = await this.search(
      "pcMinimals",
      question,
      "Finding the minimals",
    );
    showMinimals(solutions, lowerBound, (solution) => {
      this.act(this.playSolution.bind(this, solution));
    });
  }

  private async playSolution({ placements, fumen }: ClearSolution): Promise<void> {
    const playback = {
      ...(await this.search("pcPlay", { ...this.state, placements }, "Finding an order")),
      step: 0,
    };
    this.playback = playback;
    find("#fumen").textContent = fumen;
    this.play(() => {
      playback.step = Math.min(playback.step + 1, playback.moves.length);
      this.render();
      return playback.step < playback.moves.length;
    }, 900);
    reveal(find("#pc-game .stage"));
  }

  private stepBy(steps: number): void {
    this.stop();
    if (this.playback)
      this.playback.step = Math.min(
        Math.max(this.playback.step + steps, 0),
        this.playback.moves.length,
      );
    this.render();
  }
}
