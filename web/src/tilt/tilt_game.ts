// The tilt tab: playing a board, by hand or by its solution, and switching to and from the editor.
import { find, reveal, setPressed } from "../dom";
import { type Export, Game, type Page } from "../game";
import type { Link } from "../link";
import { clearMessage, on, showNotes } from "../message";
import type { Press } from "../protocol";
import { grouped } from "../values";
import { Analysis, countedPresses } from "./analysis";
import { coloursOf, isCountable, painted, PLAIN_BOX } from "./board";
import { BoardView } from "./board_view";
import { EditorPanel } from "./editor_panel";
import { LevelList } from "./level_list";
import { linkOf, stateIn } from "./link";
import { dealStart, makePuzzle, OPENING, STAIRCASE } from "./puzzles";
import { freshState, hasGoal, hasWon, keyOf, redesigned, restarted, type TiltState } from "./state";

const PRESS_BY_KEY: Record<string, Press | undefined> = {
  ArrowLeft: "L",
  ArrowRight: "R",
  ArrowUp: "U",
  ArrowDown: "D",
};
const PRESS_NAMES: Record<Press, string> = { L: "left", R: "right", U: "up", D: "down" };
const PRESSES = Object.keys(PRESS_NAMES) as Press[];
const MS_PER_PRESS = 550;

function describeGoal({ start, target, sink }: TiltState): string {
  if (target) return "Fill the marked cells";
  if (!sink) return "Tilt freely";

  const boxes = sink === PLAIN_BOX ? "box" : `${Array.from(sink).join(" and ")} box`;
  const mustKeepSome = coloursOf(start).some((colour) => !sink.includes(colour));
  return mustKeepSome ? `Sink every ${boxes}, and no other` : `Sink every ${boxes}`;
}

/** The command that is most likely to be wanted for the design. */
function commandFor({ start, sink }: TiltState): string {
  if (sink) return `settle tilt solve FILE --sink '${sink}'`;
  return isCountable(start) ? "settle tilt count FILE" : "settle tilt run FILE --moves LU";
}

/** Says which parts of the goal did not outlast a change of design. */
function notesOnLostGoal(before: TiltState, after: TiltState): string[] {
  const notes: string[] = [];
  if (before.target && !after.target) {
    notes.push("The target does not suit this board, so it was dropped. Undo brings both back.");
  }
  if (before.sink && after.sink !== before.sink) {
    notes.push("The colours to sink do not suit this board, so the goal has changed.");
  }
  return notes;
}

export class TiltGame extends Game<TiltState> {
  private readonly facts = this.engine.call("tiltDescribe", {});
  private readonly view = new BoardView(this.paint.bind(this), (press) => {
    if (!this.isEditing) this.pressByHand(press);
  });
  private readonly editor = new EditorPanel(this.access, this.engine, this.facts.maxSide);
  private readonly analysis = new Analysis(this.searcher, this.renderHelp.bind(this));
  private readonly levels = new LevelList(this.openPuzzle.bind(this));
  private isEditing = false;

  constructor(page: Page) {
    super(page, freshState(OPENING));
    find("#modulus").textContent = grouped(this.facts.modulus);

    for (const press of PRESSES) on(`#press-${press}`, "click", this.pressByHand.bind(this, press));
    on("#tilt-play", "click", this.setEditing.bind(this, false));
    on("#tilt-edit", "click", this.setEditing.bind(this, true));
    on("#restart", "click", this.restart.bind(this));
    on("#back-to-start", "click", this.restart.bind(this));
    on("#keep-board", "click", () => {
      this.begin(freshState(this.state.board));
    });

    on("#hint", "click", this.hint.bind(this));
    on("#step", "click", () => {
      this.stopPlayback();
      this.pressBySolution();
    });
    on("#watch", "click", this.toggleWatching.bind(this));

    on("#staircase", "click", () => {
      this.openPuzzle(freshState(STAIRCASE));
    });
    on("#new-puzzle", "click", this.newPuzzle.bind(this));
    on("#deal", "click", this.deal.bind(this));
  }

  openLink(link: Link): void {
    this.begin(stateIn(link, this.engine));
  }

  openText(text: string): void {
    const { board, notes } = this.engine.call("tiltRead", { text, source: "text" });
    const before = this.state;
    this.begin(redesigned(board, before, this.engine));
    showNotes([...notes, ...notesOnLostGoal(before, this.state)]);
  }

  checkText(text: string): void {
    this.engine.call("tiltRead", { text, source: "text" });
  }

  link(): Link {
    return linkOf(this.state);
  }

  /** A puzzle is shared as its design, so that the link gives nothing away. */
  override sharedLink(): Link {
    return linkOf(restarted(this.state));
  }

  exported(): Export {
    return { text: `${this.state.start.join("\n")}\n`, command: commandFor(this.state) };
  }

  onKey(key: string): boolean {
    const press = PRESS_BY_KEY[key];
    if (!press || this.isEditing) return false;
    this.pressByHand(press);
    return true;
  }

  render(): void {
    // The editor shows the design. The play goes on afterwards, unless the design has changed.
    const shown = this.isEditing ? restarted(this.state) : this.state;
    const { board, target, moves } = shown;
    const isWon = hasWon(shown, this.engine);

    this.view.render(board, target, this.isEditing);
    find("#board").classList.toggle("won", isWon);
    find("#goal").textContent = describeGoal(shown);
    find("#presses").textContent = moves === undefined ? "" : countedPresses(moves.length);

    this.renderMode();
    this.levels.update(shown, isWon);
    void this.analysis.update(shown);
    this.renderHelp();
  }

  protected searchKey(): string {
    return keyOf(this.state);
  }

  private renderMode(): void {
    const { isEditing } = this;
    setPressed(find("#tilt-play"), !isEditing);
    setPressed(find("#tilt-edit"), isEditing);
    find("#editor").hidden = !isEditing;
    find("#pack").hidden = isEditing;
    find("#puzzles").hidden = isEditing;
    find("#free-play").hidden = isEditing || hasGoal(this.state);
    if (isEditing) this.editor.render();
  }

  private renderHelp(): void {
    find("#help").hidden = this.isEditing || !hasGoal(this.state);
    // The `disabled` attribute would drop the keyboard's focus during each search.
    for (const id of ["#hint", "#step", "#watch"]) {
      find(id).ariaDisabled = String(!this.analysis.nextPress);
    }
    find("#watch").textContent = this.isPlaying ? "Pause" : "Watch";
    document.querySelector(".hinted")?.classList.remove("hinted");
  }

  private setEditing(isEditing: boolean): void {
    this.stopPlayback();
    this.isEditing = isEditing;
    this.render();
  }

  private paint(row: number, column: number, isNewStroke: boolean): void {
    const design = painted(this.state.start, row, column, this.editor.tool);
    this.changeInGesture(redesigned(design, this.state, this.engine), isNewStroke);
  }

  private restart(): void {
    this.begin(restarted(this.state));
  }

  private pressByHand(press: Press): void {
    this.stopPlayback();
    clearMessage();
    if (this.isEditing) this.setEditing(false);
    this.press(press, { helped: this.state.helped });
  }

  private pressBySolution(): void {
    const press = this.analysis.nextPress;
    if (press) this.press(press, { helped: true });
  }

  /** A win ends the play, and a press that moves nothing is not counted. */
  private press(press: Press, { helped }: { helped: boolean }): void {
    if (hasWon(this.state, this.engine)) return;
    const before = this.state;
    const { board, slides } = this.engine.call("tiltPress", { board: before.board, press });
    if (slides.every(({ from, to }) => from === to)) return;

    const moves = before.moves === undefined ? undefined : before.moves + press;
    const after = { ...before, board, moves, helped };
    if (press === this.analysis.nextPress) this.analysis.follow(after);
    this.commit(after);
    this.view.animate(before.board, slides);
  }

  private hint(): void {
    const press = this.analysis.nextPress;
    if (!press) return;
    find(`#press-${press}`).classList.add("hinted");
    find("#fewest").textContent = `Hint: tilt ${PRESS_NAMES[press]}`;
  }

  private toggleWatching(): void {
    if (this.isPlaying) {
      this.stopPlayback();
    } else {
      this.startPlayback(() => {
        this.pressBySolution();
        return this.analysis.nextPress !== undefined;
      }, MS_PER_PRESS);
    }
    this.renderHelp();
  }

  private openPuzzle(state: TiltState): void {
    clearMessage();
    this.isEditing = false;
    this.begin(state);
    reveal(find("#tilt-game .stage"));
  }

  private async newPuzzle(): Promise<void> {
    this.stopPlayback();
    const difficulty = find("#difficulty", HTMLSelectElement).value;
    this.openPuzzle(await makePuzzle(difficulty, this.searcher));
  }

  private async deal(): Promise<void> {
    this.stopPlayback();
    const puzzle = await dealStart(this.state.target ?? this.state.board, this.searcher);
    if (puzzle) {
      this.openPuzzle(puzzle);
    } else {
      showNotes([
        "No other start reaches this board. Tilt it first, so that its boxes are at rest.",
      ]);
    }
  }
}
