import { counted, find, make, replaceButtons, reveal, setPressed, showValue } from "../dom";
import { Game, type Page } from "../game";
import type { Link } from "../link";
import type { Press, PuzzleRequest } from "../protocol";
import { Analysis, keyOf } from "./analysis";
import { BoardView, makeBox } from "./board_view";
import { LevelList } from "./level_list";
import {
  coloursOf,
  freshState,
  hasHole,
  hasWon,
  redesigned,
  restarted,
  linkOf,
  MAX_SIDE,
  painted,
  resized,
  stateOf,
  type TiltState,
} from "./state";

const OPENING = [".B.+..", "...G.+", "+.....", "..@+B.", "G.....", "..+..."];
const STAIRCASE = ["#####..", "####...", "##.....", "##.....", "#......", "......."];
const PRESS_BY_KEY: Record<string, Press | undefined> = {
  ArrowLeft: "L",
  ArrowRight: "R",
  ArrowUp: "U",
  ArrowDown: "D",
};
const PRESS_NAMES: Record<Press, string> = { L: "left", R: "right", U: "up", D: "down" };
const TOOLS = {
  "#": "Box",
  G: "Green",
  B: "Blue",
  R: "Red",
  Y: "Yellow",
  "+": "Wall",
  "@": "Hole",
  ".": "Erase",
};
const PUZZLES: Record<string, PuzzleRequest | undefined> = {
  easy: { size: "5x5", walls: 4, boxes: "G=1,B=1", sink: "G", presses: 6 },
  medium: { size: "5x5", walls: 4, boxes: "G=2,B=2", sink: "G", presses: 13 },
  hard: { size: "5x5", walls: 4, boxes: "G=2,B=3", sink: "G", presses: 25 },
  fiendish: { size: "6x6", walls: 6, boxes: "G=3,B=3", sink: "G", presses: 45 },
};

function randomSeed(): number {
  return Math.floor(Math.random() * 2 ** 32);
}

export class TiltGame extends Game<TiltState> {
  private readonly view: BoardView;
  private readonly analysis: Analysis;
  private readonly rows = find("#rows", HTMLInputElement);
  private readonly columns = find("#columns", HTMLInputElement);
  private readonly levels = new LevelList((board) => {
    this.openPuzzle(freshState(board, "G"));
  });
  private editing = false;
  private tool = "#";

  constructor(page: Page) {
    super(page, freshState(OPENING));
    this.view = new BoardView(this.paint.bind(this), (press) => {
      if (!this.editing) this.pressByHand(press);
    });
    this.analysis = new Analysis(page.searcher, this.renderHelp.bind(this));
    for (const press of ["L", "R", "U", "D"] as const)
      this.on(`#press-${press}`, "click", this.pressByHand.bind(this, press));
    this.on("#tilt-play", "click", this.setEditing.bind(this, false));
    this.on("#tilt-edit", "click", this.setEditing.bind(this, true));
    this.on("#rows", "change", this.resize.bind(this));
    this.on("#columns", "change", this.resize.bind(this));
    this.on("#clear", "click", () => {
      this.begin(freshState(this.state.board.map((row) => ".".repeat(row.length))));
    });
    for (const id of ["#restart", "#back-to-start"])
      this.on(id, "click", () => {
        this.begin(restarted(this.state));
      });
    this.on("#keep-board", "click", () => {
      this.begin(freshState(this.state.board));
    });
    this.on("#staircase", "click", () => {
      this.openPuzzle(freshState(STAIRCASE));
    });
    this.on("#new-puzzle", "click", this.newPuzzle.bind(this));
    this.on("#deal", "click", this.deal.bind(this));
    this.on("#hint", "click", this.hint.bind(this));
    this.on("#step", "click", () => {
      this.stop();
      this.followSolution();
    });
    this.on("#watch", "click", this.watch.bind(this));
  }

  openLink(link: Link): void {
    this.begin(stateOf(link, this.page.engine));
  }

  openText(text: string): void {
    const { board, notes } = this.page.engine.call("tiltRead", { text, source: "text" });
    const { target, sink } = this.state;
    this.begin(redesigned(board, this.state, this.page.engine));
    if (target && !this.state.target)
      notes.push("The target does not suit this board, so it was dropped. Undo brings both back.");
    if (sink && this.state.sink !== sink)
      notes.push("The colours to sink do not suit this board, so the goal has changed.");
    this.page.say(notes.join("\n"));
  }

  checkText(text: string): void {
    this.page.engine.call("tiltRead", { text, source: "text" });
  }

  override sharedLink(): Link {
    return linkOf(restarted(this.state));
  }

  protected question(): string {
    return keyOf(this.state);
  }

  link(): Link {
    return linkOf(this.state);
  }

  text(): { text: string; command: string } {
    const { start: board, sink } = this.state;
    const other =
      coloursOf(board).length > 1 || hasHole(board)
        ? "settle tilt run FILE --moves LU"
        : "settle tilt count FILE";
    return {
      text: board.join("\n") + "\n",
      command: sink ? `settle tilt solve FILE --sink '${sink}'` : other,
    };
  }

  onKey(key: string): boolean {
    const press = PRESS_BY_KEY[key];
    if (press && !this.editing) this.pressByHand(press);
    return press !== undefined && !this.editing;
  }

  render(): void {
    // The editor shows the design. The play goes on afterwards, unless the design has changed.
    const shown = this.editing ? restarted(this.state) : this.state;
    const { board, target, sink, moves } = shown;
    const won = hasWon(shown, this.page.engine);
    this.view.render(board, target, this.editing);
    this.levels.render(shown, won);
    find("#board").classList.toggle("won", won);
    find("#free-play").hidden = this.editing || Boolean(target ?? sink);
    find("#pack").hidden = this.editing;
    setPressed(find("#tilt-play"), !this.editing);
    setPressed(find("#tilt-edit"), this.editing);
    find("#editor").hidden = !this.editing;
    find("#puzzles").hidden = this.editing;
    showValue(this.rows, String(board.length));
    showValue(this.columns, String(board[0]?.length ?? 1));
    find("#presses").textContent =
      moves === undefined ? "" : counted(moves.length, "press", "presses");
    const keeps = coloursOf(this.state.start).some((colour) => !sink.includes(colour));
    const sinking = `Sink every ${sink === "#" ? "" : Array.from(sink).join(" and ")} box${keeps ? ", and no other" : ""}`;
    find("#goal").textContent = target ? "Fill the marked cells" : sink ? sinking : "Tilt freely";
    if (this.editing) this.renderTools();
    this.analysis.update(shown);
    this.renderHelp();
  }

  private renderTools(): void {
    const choice = (
      symbol: string,
      label: string,
      isChosen: boolean,
      choose: () => void,
    ): HTMLElement => {
      const button = make("button", "tool");
      const icon = ".+@".includes(symbol)
        ? make("div", `cell ${label.toLowerCase()}`)
        : makeBox(symbol);
      icon.ariaHidden = "true";
      button.append(icon, label);
      setPressed(button, isChosen);
      button.addEventListener("click", choose);
      return button;
    };
    const pick = (symbol: string): void => {
      this.tool = symbol;
      this.renderTools();
    };
    replaceButtons(
      find("#tools"),
      Object.entries(TOOLS).map(([symbol, label]) =>
        choice(symbol, label, symbol === this.tool, pick.bind(this, symbol)),
      ),
    );
    const { start: board, sink } = this.state;
    const colours = hasHole(board) ? coloursOf(board) : [];
    const toggle = (colour: string): void => {
      this.begin(
        freshState(board, sink.includes(colour) ? sink.replace(colour, "") : sink + colour),
      );
    };
    replaceButtons(
      find("#sinks"),
      colours.map((colour) =>
        choice(colour, `Sink ${colour}`, sink.includes(colour), toggle.bind(this, colour)),
      ),
    );
  }

  private nextPress(): Press | undefined {
    const { solution } = this.analysis;
    return solution?.solved ? (solution.presses[0] as Press | undefined) : undefined;
  }

  private renderHelp(): void {
    find("#help").hidden = this.editing || (!this.state.target && !this.state.sink);
    // Not `disabled`, which would drop the keyboard's focus during each search.
    for (const id of ["#hint", "#step", "#watch"])
      find(id).ariaDisabled = String(!this.nextPress());
    find("#watch").textContent = this.isPlaying ? "Pause" : "Watch";

    document.querySelector(".hinted")?.classList.remove("hinted");
  }

  private setEditing(editing: boolean): void {
    this.stop();
    this.editing = editing;
    this.render();
  }

  private paint(row: number, column: number, isNewStroke: boolean): void {
    const state = redesigned(
      painted(this.state.start, row, column, this.tool),
      this.state,
      this.page.engine,
    );
    if (isNewStroke) this.commit(state);
    else this.show(state);
  }

  private resize(): void {
    const side = (input: HTMLInputElement): number =>
      Math.min(Math.max(Math.round(input.valueAsNumber) || 1, 1), MAX_SIDE);
    this.begin(
      redesigned(
        resized(this.state.start, side(this.rows), side(this.columns)),
        this.state,
        this.page.engine,
      ),
    );
  }

  private pressByHand(press: Press): void {
    this.stop();
    this.page.say("");
    if (this.editing) this.setEditing(false);
    this.press(press, this.state.helped);
  }

  private openPuzzle(state: TiltState): void {
    this.page.say("");
    this.editing = false;
    this.begin(state);
    reveal(find("#tilt-game .stage"));
  }

  private press(press: Press, helped: boolean): void {
    if (hasWon(this.state, this.page.engine)) return;
    const { board: before, moves } = this.state;
    const { board, slides } = this.page.engine.call("tiltPress", { board: before, press });
    if (slides.every(({ from, to }) => from === to)) return;
    const state = {
      ...this.state,
      board,
      helped,
      moves: moves === undefined ? undefined : moves + press,
    };
    if (press === this.nextPress()) this.analysis.follow(state);
    this.commit(state);
    this.view.animate(before, slides);
  }

  private hint(): void {
    const press = this.nextPress();
    if (!press) return;
    find(`#press-${press}`).classList.add("hinted");
    find("#fewest").textContent = `Hint: tilt ${PRESS_NAMES[press]}`;
  }

  private followSolution(): boolean {
    const press = this.nextPress();
    if (press) this.press(press, true);
    return this.nextPress() !== undefined;
  }

  private watch(): void {
    if (this.isPlaying) this.stop();
    else this.play(this.followSolution.bind(this), 550);
    this.renderHelp();
  }

  private async newPuzzle(): Promise<void> {
    const request = PUZZLES[find("#difficulty", HTMLSelectElement).value];
    if (!request) return;
    this.stop();
    const { board } = await this.search(
      "tiltGenerate",
      { ...request, seed: randomSeed() },
      "Making a puzzle",
    );
    this.openPuzzle(freshState(board, request.sink));
  }

  private async deal(): Promise<void> {
    const target = this.state.target ?? this.state.board;
    this.stop();
    const { board } = await this.search(
      "tiltDeal",
      { board: target, seed: randomSeed() },
      "Dealing",
    );
    if (board.join() === target.join()) {
      this.page.say(
        "No other start reaches this board. Tilt it first, so that its boxes are at rest.",
      );
      return;
    }
    this.openPuzzle({ ...freshState(board), target });
  }
}
