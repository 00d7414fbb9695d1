// The perfect-clear tab. Its state is the question: a field, a pattern and the rules.
import { find, reveal, showValue } from "../dom";
import { type Export, Game, type Page } from "../game";
import type { Link } from "../link";
import { attempt, on, showNotes } from "../message";
import type { ClearQuestion, ClearSolution, OptionTexts } from "../protocol";
import { clamp, emptied, withCell } from "../values";
import { FieldView, type Playback } from "./field_view";
import { linkOf, questionIn } from "./link";
import { clearResults, showChance, showMinimals, showSaves } from "./results";
import { RuleControls, withoutDefaults } from "./rules";

/** What a first visit shows. */
const OPENER: ClearQuestion = {
  rows: ["####....##", "####...###", "####..####", "####...###"],
  patterns: "*p4",
  rules: {},
};

const MS_PER_MOVE = 900;

export class ClearGame extends Game<ClearQuestion> {
  private readonly facts = this.engine.call("pcDescribe", {});
  private readonly view = new FieldView(this.paint.bind(this));
  private readonly patterns = find("#patterns", HTMLInputElement);
  private readonly lines = find("#lines", HTMLInputElement);
  private readonly ruleControls = new RuleControls(this.facts.rules, {
    choose: (name, text): void => {
      attempt(() => {
        this.begin(this.withRules({ [name]: text }));
      });
    },
    followField: (name, field): void => {
      this.onText(field, (text) => this.withRules({ [name]: text }));
    },
  });
  /** What the current stroke paints: the opposite of the cell that it began on. */
  private ink = "#";
  /** The search key of the question that the results on the page answer. */
  private answeredKey = "";
  private playback: Playback | undefined;

  constructor(page: Page) {
    super(page, OPENER);
    this.lines.max = String(this.facts.maxLines);

    this.onText(this.patterns, (patterns) => ({ ...this.state, patterns }));
    on("#lines", "change", this.resize.bind(this));
    on("#clear-field", "click", () => {
      this.begin({ ...this.state, rows: emptied(this.state.rows) });
    });
    on("#clear-form", "submit", this.analyse.bind(this));

    on("#step-back", "click", this.stepBy.bind(this, -1));
    on("#step-on", "click", this.stepBy.bind(this, 1));
    on("#edit-field", "click", () => {
      this.stopPlayback();
      this.playback = undefined;
      this.render();
    });
  }

  openLink(link: Link): void {
    this.begin(questionIn(link, this.facts, this.engine));
  }

  override onArrival(): void {
    if (this.state.patterns) attempt(this.analyse.bind(this));
  }

  /** The pattern and the rules stay, except for those that the field's comment sets. */
  openText(text: string): void {
    const { rows, comment, notes } = this.engine.call("pcReadPaste", {
      text,
      source: "text",
      rowsControl: this.state.rows.length,
    });
    const patterns = comment.patterns ?? this.state.patterns;
    this.begin({ ...this.withRules(comment.rules), rows, patterns });
    showNotes(notes);
  }

  /** A field that is too tall for the Rows control still belongs here, and is told so. */
  checkText(text: string): void {
    this.engine.call("pcReadPaste", { text, source: "text", rowsControl: this.facts.maxLines });
  }

  link(): Link {
    return linkOf(this.state, this.facts);
  }

  exported(): Export {
    const { rows } = this.state;
    const heightLine = rows.length === this.facts.usualLines ? "" : `${rows.length}\n`;
    return {
      text: `${heightLine}${rows.join("\n")}\n`,
      command: "settle pc percent FILE --patterns PATTERN",
    };
  }

  onKey(key: string): boolean {
    if (!this.playback || (key !== "ArrowLeft" && key !== "ArrowRight")) return false;
    this.stepBy(key === "ArrowLeft" ? -1 : 1);
    return true;
  }

  render(): void {
    if (this.answeredKey !== this.searchKey()) this.forgetAnswers();

    const { rows, patterns, rules } = this.state;
    this.view.render(rows, this.playback);
    showValue(this.patterns, patterns);
    showValue(this.lines, String(rows.length));
    this.ruleControls.render(rules);
  }

  protected searchKey(): string {
    return JSON.stringify(this.state);
  }

  private withRules(changed: OptionTexts): ClearQuestion {
    const rules = withoutDefaults({ ...this.state.rules, ...changed }, this.facts.rules);
    return { ...this.state, rules };
  }

  private resize(): void {
    const lines = this.lines.value;
    // This puts the old number back in the control, where it stays if the new one is refused.
    this.render();
    const { rows } = this.engine.call("pcResize", { rows: this.state.rows, lines });
    this.begin({ ...this.state, rows });
  }

  private paint(row: number, column: number, isNewStroke: boolean): void {
    const { rows } = this.state;
    if (isNewStroke) this.ink = rows[row]?.[column] === "." ? "#" : ".";
    const painted = withCell(rows, row, column, this.ink);
    this.changeInGesture({ ...this.state, rows: painted }, isNewStroke);
  }

  private forgetAnswers(): void {
    clearResults();
    this.answeredKey = "";
    this.playback = undefined;
  }

  /** Goes from the quickest answer to the slowest, so that Cancel keeps what has been found. */
  private async analyse(): Promise<void> {
    const question = this.state;
    this.forgetAnswers();
    this.render();

    const chance = await this.searcher.run("pcChance", question, "Solving the queues");
    this.answeredKey = this.searchKey();
    showChance(chance);
    reveal(find("#chance"));
    if (chance.solved === 0) return;

    const { saves } = await this.searcher.run("pcSaves", question, "Finding the saves");
    showSaves(saves);

    const minimals = await this.searcher.run("pcMinimals", question, "Finding the minimals");
    showMinimals(minimals, (solution) => {
      attempt(() => this.playSolution(solution));
    });
  }

  private async playSolution({ placements, fumen }: ClearSolution): Promise<void> {
    const request = { ...this.state, placements };
    const played = await this.searcher.run("pcPlay", request, "Finding an order");
    const playback = { ...played, movesMade: 0 };
    this.playback = playback;
    find("#fumen").textContent = fumen;

    this.startPlayback(() => {
      this.advance(1);
      return playback.movesMade < playback.moves.length && this.playback === playback;
    }, MS_PER_MOVE);
    reveal(find("#pc-game .stage"));
  }

  private stepBy(moves: number): void {
    this.stopPlayback();
    this.advance(moves);
  }

  private advance(moves: number): void {
    const { playback } = this;
    if (!playback) return;
    playback.movesMade = clamp(playback.movesMade + moves, 0, playback.moves.length);
    this.render();
  }
}
