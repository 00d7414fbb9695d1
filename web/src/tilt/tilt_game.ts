import { counted, find, make, replaceButtons, setPressed } from "../dom";
import { Game, type Page } from "../game";
import type { Link } from "../link";
import type { Press, PuzzleRequest } from "../protocol";
import { Analysis } from "./analysis";
import { BoardView, makeBox } from "./board_view";
import { coloursOf, freshState, hasHole, linkOf, MAX_SIDE, painted, resized, stateOf, type TiltState } from "./state";

const OPENING = [".B.+..", "...G.+", "+.....", "..@+B.", "G.....", "..+..."];
const STAIRCASE = ["#####..", "####...", "##.....", "##.....", "#......", "......."];
const PRESS_BY_KEY: Record<string, Press | undefined> = {
  ArrowLeft: "L",
  ArrowRight: "R",
  ArrowUp: "U",
  ArrowDown: "D",
};
const PRESS_NAMES: Record<Press, string> = { L: "left", R: "right", U: "up", D: "down" };
const TOOLS = { "#": "Box", G: "Green", B: "Blue", R: "Red", Y: "Yellow", "+": "Wall", "@": "Hole", ".": "Erase" };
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
    this.on("#restart", "click", () => {
      this.begin({ ...this.state, board: this.state.start, presses: 0 });
    });
    this.on("#staircase", "click", () => {
      this.begin(freshState(STAIRCASE));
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
    this.begin(freshState(board));
    this.page.say(notes.join("\n"));
  }

  link(): Link {
    return linkOf(this.state);
  }

  text(): { text: string; command: string } {
    const { board, sink } = this.state;
    const other =
      coloursOf(board).length > 1 || hasHole(board) ? "settle tilt run FILE --moves LU" : "settle tilt count FILE";
    return { text: board.join("\n") + "\n", command: sink ? `settle tilt solve FILE --sink '${sink}'` : other };
  }

  onKey(key: string): boolean {
    const press = PRESS_BY_KEY[key];
    if (press && !this.editing) this.pressByHand(press);
    return press !== undefined && !this.editing;
  }

  render(): void {
    const { board, target, sink, presses } = this.state;
    this.view.render(board, target, this.editing);
    setPressed(find("#tilt-play"), !this.editing);
    setPressed(find("#tilt-edit"), this.editing);
    find("#editor").hidden = !this.editing;
    find("#puzzles").hidden = this.editing;
    this.rows.valueAsNumber = board.length;
    this.columns.valueAsNumber = board[0]?.length ?? 1;
    find("#presses").textContent = counted(presses, "press", "presses");
    const keeps = coloursOf(this.state.start).some((colour) => !sink.includes(colour));
    const sinking = `Sink every ${sink === "#" ? "" : Array.from(sink).join(" and ")} box${keeps ? ", and no other" : ""}`;
    find("#goal").textContent = target ? "Fill the marked cells" : sink ? sinking : "Tilt freely";
    if (this.editing) this.renderTools();
    this.analysis.update(this.state);
    this.renderHelp();
  }

  private renderTools(): void {
    const choice = (symbol: string, label: string, isChosen: boolean, choose: () => void): HTMLElement => {
      const button = make("button", "tool");
      const icon = ".+@".includes(symbol) ? make("div", `cell ${label.toLowerCase()}`) : makeBox(symbol);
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
    const { board, sink } = this.state;
    const colours = hasHole(board) ? coloursOf(board) : [];
    const toggle = (colour: string): void => {
      this.begin(freshState(board, sink.includes(colour) ? sink.replace(colour, "") : sink + colour));
    };
    replaceButtons(
      find("#sinks"),
      colours.map((colour) => choice(colour, `Sink ${colour}`, sink.includes(colour), toggle.bind(this, colour))),
    );
  }

  private nextPress(): Press | undefined {
    const { solution } = this.analysis;
    return solution?.solved ? (solution.presses[0] as Press | undefined) : undefined;
  }

  private renderHelp(): void {
    const { solution } = this.analysis;
    find("#help").hidden = !this.state.target && !this.state.sink;
    // Not `disabled`, which would drop the keyboard's focus during each search.
    for (const id of ["#hint", "#step", "#watch"]) find(id).ariaDisabled = String(!this.nextPress());
    find("#watch").textContent = this.isPlaying ? "Pause" : "Watch";
    find("#board").classList.toggle("won", solution?.solved === true && solution.length === "0");
    document.querySelector(".hinted")?.classList.remove("hinted");
  }

  private begin(state: TiltState): void {
    this.stop();
    this.commit(state);
  }

  private setEditing(editing: boolean): void {
    this.stop();
    this.editing = editing;
    this.render();
  }

  private paint(row: number, column: number, isNewStroke: boolean): void {
    const state = freshState(painted(this.state.board, row, column, this.tool), this.state.sink);
    if (isNewStroke) this.commit(state);
    else this.show(state);
  }

  private resize(): void {
    const side = (input: HTMLInputElement): number =>
      Math.min(Math.max(Math.round(input.valueAsNumber) || 1, 1), MAX_SIDE);
    this.begin(freshState(resized(this.state.board, side(this.rows), side(this.columns)), this.state.sink));
  }

  private pressByHand(press: Press): void {
    this.stop();
    this.page.say("");
    this.press(press);
  }

  private press(press: Press): void {
    const before = this.state.board;
    const { board, slides } = this.page.engine.call("tiltPress", { board: before, press });
    if (slides.every(({ from, to }) => from === to)) return;
    const state = { ...this.state, board, presses: this.state.presses + 1 };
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
    if (press) this.press(press);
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
    const { board } = await this.page.searcher.run(
      "tiltGenerate",
      { ...request, seed: randomSeed() },
      "Making a puzzle",
    );
    this.begin(freshState(board, request.sink));
  }

  private async deal(): Promise<void> {
    const target = this.state.target ?? this.state.board;
    this.stop();
    const { board } = await this.page.searcher.run("tiltDeal", { board: target, seed: randomSeed() }, "Dealing");
    if (board.join() === target.join()) {
      this.page.say("No other start reaches this board. Tilt it first, so that its boxes are at rest.");
      return;
    }
    this.editing = false;
    this.begin({ ...freshState(board), target });
  }
}
