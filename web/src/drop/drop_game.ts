import {
  counted,
  find,
  make,
  replaceAt,
  replaceButtons,
  reveal,
  setPressed,
  showCount,
  showValue,
} from "../dom";
import { messageOf } from "../engine";
import { Game, type Page } from "../game";
import type { Link } from "../link";
import type { Move, Piece, Position, Rules, Sample } from "../protocol";
import { showInference } from "./inference_view";
import { ShapeEditor } from "./shape_editor";
import {
  BLANK_SAMPLE,
  type DropState,
  gameText,
  linkOf,
  privateLinkOf,
  readGame,
  stackText,
  stateOf,
  withPrivate,
  withSet,
  withShapes,
} from "./state";
import { type Block, makeShape, WellView } from "./well_view";

const EXAMPLE = "6  1 0  3 1  4 5  5 8  8 3  7 0";

export class DropGame extends Game<DropState> {
  private readonly view = new WellView(this.paint.bind(this), this.point.bind(this));
  private readonly shapes = new ShapeEditor();
  private readonly scrubber = find("#scrubber", HTMLInputElement);
  private readonly queue = find("#queue", HTMLInputElement);
  private readonly set = find("#set", HTMLSelectElement);
  private readonly sampleInput = find("#sample-input", HTMLTextAreaElement);
  private readonly sampleOutput = find("#sample-output", HTMLTextAreaElement);
  private readonly unknown = find("#unknown", HTMLInputElement);
  private inferredFor = "";
  private chosen = "4";
  private column = 5;
  private painting = false;
  private ink = "1";
  /** The question that the count on the page answers. */
  private answered = "";

  constructor(page: Page) {
    super(
      page,
      readGame(page.engine, { set: "skku", pieces: [], size: "" }, EXAMPLE, "example").state,
    );
    this.on("#drop-left", "click", this.shift.bind(this, -1));
    this.on("#drop-right", "click", this.shift.bind(this, 1));
    this.on("#drop-down", "click", this.drop.bind(this));
    this.on("#drop-play", "click", this.setPainting.bind(this, false));
    this.on("#drop-paint", "click", this.setPainting.bind(this, true));
    this.on("#new-game", "click", () => {
      this.begin({ ...this.state, moves: [], cursor: 0 });
    });
    this.on("#set", "change", () => {
      this.begin(this.fitted(withSet(this.state, this.set.value)));
    });
    this.on("#scrubber", "input", () => {
      this.stop();
      this.show({ ...this.state, cursor: this.scrubber.valueAsNumber });
    });
    // After a drag, the arrow keys belong to the game again.
    this.on("#scrubber", "pointerup", () => {
      this.scrubber.blur();
    });
    this.on("#more-rows", "click", () => {
      this.view.addRows();
      this.render();
    });
    this.onText(this.sampleInput, (input) => this.withSample({ input }));
    this.onText(this.sampleOutput, (output) => this.withSample({ output }));
    this.onText(this.unknown, (unknown) => ({ ...this.state, unknown }));
    this.on("#add-sample", "click", () => {
      this.begin({ ...this.state, samples: [...this.samples(), BLANK_SAMPLE] });
    });
    this.on("#clear-samples", "click", () => {
      this.begin({ ...this.state, samples: [BLANK_SAMPLE] });
    });
    this.on("#infer", "click", this.infer.bind(this));
    this.on("#replay", "click", this.replay.bind(this));
    this.on("#set-shape", "click", () => {
      this.setShapes([`${this.piece().name}=${this.shapes.shape()}`]);
    });
    this.onText(this.queue, (queue) => ({ ...this.state, queue }));
    this.on("#take-target", "click", this.takeTarget.bind(this));
    this.on("#clear-target", "click", () => {
      this.begin({ ...this.state, target: [] });
    });
    find("#ask").addEventListener("submit", (event) => {
      event.preventDefault();
      this.act(this.countWays.bind(this));
    });
  }

  openLink(link: Link): void {
    this.begin(stateOf(link, this.state, this.page.engine));
  }

  override restore(link: Link): void {
    super.restore(link);
    this.state = withPrivate(this.state, link);
  }

  override savedLink(): Link {
    return [...this.link(), ...privateLinkOf(this.state)];
  }

  checkText(text: string): void {
    this.loaded(text);
  }

  openText(text: string): void {
    const { state, notes } = this.loaded(text);
    this.painting = false;
    this.begin(this.fitted(state));
    this.page.say(notes.join("\n"));
  }

  link(): Link {
    return linkOf(this.state);
  }

  text(): { text: string; command: string } {
    const { setup, moves, cursor } = this.state;
    // The flags are spelled from what the library read, never from the text of a link.
    const { pieces, columns, ceiling } = this.rules();
    const own = this.page.engine
      .call("dropRules", { setup: { ...setup, pieces: [] } })
      .pieces.map((piece) => JSON.stringify(piece));
    const flags = pieces
      .filter((piece) => !own.includes(JSON.stringify(piece)))
      .map(({ name, shape }) => ` --piece '${name}=${shape}'`);
    if (setup.size) flags.push(` --size ${String(ceiling)}x${String(columns)}`);
    return {
      text: gameText(moves.slice(0, cursor)) + "\n",
      command: `settle drop run FILE --pieces ${setup.set}${flags.join("")}`,
    };
  }

  onKey(key: string): boolean {
    const { pieces } = this.rules();
    const named = pieces.find(({ name }) => name.toLowerCase() === key.toLowerCase());
    const next =
      pieces[(pieces.findIndex(({ name }) => name === this.piece().name) + 1) % pieces.length];
    if (this.painting) return false;
    if (key === "ArrowLeft" || key === "ArrowRight") this.shift(key === "ArrowLeft" ? -1 : 1);
    else if (key === "ArrowDown") this.act(this.drop.bind(this));
    else if (key === "ArrowUp" && next) this.choose(next.name);
    else if (named) this.choose(named.name);
    else return false;
    return true;
  }

  render(): void {
    const { setup, moves, cursor, target, queue } = this.state;
    const rules = this.rules();
    const position = this.position(cursor, this.piece().name);
    this.column = Math.max(Math.min(this.column, position.landings.length - 1), 0);
    const ghost = this.isPlaying
      ? undefined
      : this.blockOf({ piece: this.piece().name, column: this.column }, position);
    this.view.render(rules, position.rows, target, this.painting, ghost);
    setPressed(find("#drop-play"), !this.painting);
    setPressed(find("#drop-paint"), this.painting);
    replaceButtons(find("#pieces"), rules.pieces.map(this.makePieceButton.bind(this)));
    this.shapes.show(this.piece());
    this.set.value = setup.set;
    showValue(this.queue, queue);
    this.renderSamples();
    find("#more-rows").hidden = !this.painting;
    this.scrubber.max = String(moves.length);
    this.scrubber.valueAsNumber = cursor;
    find("#move-number").textContent = `${String(cursor)} / ${String(moves.length)}`;
    find("#replay").textContent = this.isPlaying ? "Pause" : "Replay";
    find("#aim").textContent = this.painting
      ? "Paint the target"
      : `Block ${this.piece().name} at column ${String(this.column)}`;
    find("#score").textContent =
      `Height ${String(position.rows.length)}, ${counted(position.lines, "row")} cleared`;
    if (this.answered !== JSON.stringify([setup, queue, target, moves]))
      showCount(find("#ways"), "", "");
  }

  private renderSamples(): void {
    const { samples, unknown, setup } = this.state;
    showValue(this.sampleInput, samples.at(-1)?.input ?? "");
    showValue(this.sampleOutput, samples.at(-1)?.output ?? "");
    showValue(this.unknown, unknown);
    find("#sample-count").textContent = `Sample ${String(samples.length)}`;
    if (this.inferredFor !== JSON.stringify([samples, unknown, setup.set]))
      showInference(undefined, () => undefined);
  }

  private samples(): Sample[] {
    return this.state.samples.filter(({ input, output }) => (input + output).trim() !== "");
  }

  private withSample(change: Partial<Sample>): DropState {
    const { samples } = this.state;
    return {
      ...this.state,
      samples: [...samples.slice(0, -1), { ...BLANK_SAMPLE, ...samples.at(-1), ...change }],
    };
  }

  private async infer(): Promise<void> {
    const { setup, samples, unknown } = this.state;
    if (this.samples().length === 0)
      throw new Error("Paste a sample's input and its output first.");
    const inference = await this.search(
      "dropInfer",
      { setup, samples: this.samples(), unknown: unknown.split(/[, ]+/).filter(Boolean) },
      "Trying shapes",
    );
    this.inferredFor = JSON.stringify([samples, unknown, setup.set]);
    showInference(inference, (choice) => {
      this.act(
        this.setShapes.bind(
          this,
          choice.map(({ name, shape }) => `${name}=${shape}`),
        ),
      );
    });
  }

  /** The game's first block picks the set. All else stays. */
  private loaded(text: string): { state: DropState; notes: string[] } {
    const attempt = (set: string): { state: DropState; notes: string[] } => {
      const empty = withSet(this.state, set);
      const { state, notes } = readGame(this.page.engine, empty.setup, text, "text");
      return { state: { ...empty, moves: state.moves, cursor: state.cursor }, notes };
    };
    try {
      return attempt(this.state.setup.set);
    } catch (error) {
      if (!messageOf(error).includes("move 1 ") || !messageOf(error).includes("there is no piece"))
        throw error;
      return attempt(this.state.setup.set === "skku" ? "tetromino" : "skku");
    }
  }

  /** Without the target, if the well has become too low for it. */
  private fitted(state: DropState): DropState {
    const { ceiling } = this.page.engine.call("dropRules", { setup: state.setup });
    return state.target.length > (ceiling ?? Infinity) ? { ...state, target: [] } : state;
  }

  private rules(): Rules {
    return this.page.engine.call("dropRules", { setup: this.state.setup });
  }

  private piece(name = this.chosen): Piece {
    const { pieces } = this.rules();
    const piece = pieces.find((other) => other.name === name) ?? pieces[0];
    if (!piece) throw new Error("the set has no pieces");
    return piece;
  }

  private position(cursor: number, piece: string): Position {
    return this.page.engine.call("dropPosition", {
      setup: this.state.setup,
      game: gameText(this.state.moves.slice(0, cursor)),
      piece,
    });
  }

  private blockOf({ piece, column }: Move, position: Position): Block | undefined {
    const landing = position.landings[column];
    return landing ? { shape: this.piece(piece).shape, column, landing } : undefined;
  }

  protected question(): string {
    const { setup, queue, target, moves, samples, unknown } = this.state;
    return JSON.stringify([setup, queue, target, moves, samples, unknown]);
  }

  private makePieceButton({ name, shape, standIn }: Piece): HTMLElement {
    const button = make("button", standIn ? "tool stand-in" : "tool");
    button.append(makeShape(shape, "icon"), standIn ? `${name} stand-in` : name);
    setPressed(button, name === this.piece().name);
    button.addEventListener("click", this.choose.bind(this, name));
    return button;
  }

  private choose(name: string): void {
    this.chosen = name;
    this.render();
  }

  private shift(columns: number): void {
    this.column += columns;
    this.render();
  }

  private setPainting(painting: boolean): void {
    this.stop();
    this.painting = painting;
    this.render();
  }

  /** `x` is in columns from the left wall. */
  private point(x: number, isClick: boolean): void {
    if (this.painting) return;
    const column = Math.max(Math.round(x - (this.piece().shape.split("/")[0]?.length ?? 1) / 2), 0);
    const hasMoved = column !== this.column;
    this.column = column;
    if (isClick || (hasMoved && !this.view.isAnimating && !this.isPlaying)) this.render();
    if (isClick) this.act(this.drop.bind(this));
  }

  private drop(): void {
    const { setup, moves, cursor } = this.state;
    const longer = [...moves.slice(0, cursor), { piece: this.piece().name, column: this.column }];
    // Throws the library's reason if the move is not legal.
    this.page.engine.call("dropRead", {
      setup,
      text: gameText(longer),
      source: "game",
      standIns: true,
    });
    this.painting = false;
    this.begin({ ...this.state, moves: longer, cursor: longer.length });
    this.animateLastMove();
  }

  private animateLastMove(): void {
    const { moves, cursor, target } = this.state;
    const move = moves[cursor - 1];
    if (!move) return;
    const before = this.position(cursor - 1, move.piece);
    const block = this.blockOf(move, before);
    if (!block) return;
    this.view.render(this.rules(), before.rows, target, false);
    this.view.animate(block, this.render.bind(this));
  }

  private replay(): void {
    if (this.isPlaying) {
      this.setPainting(false);
      return;
    }
    this.painting = false;
    if (this.state.cursor === this.state.moves.length) this.show({ ...this.state, cursor: 0 });
    this.play(() => {
      if (this.state.cursor === this.state.moves.length) return false;
      this.show({ ...this.state, cursor: this.state.cursor + 1 });
      this.animateLastMove();
      return true;
    }, 650);
  }

  private setShapes(drawn: string[]): void {
    const state = withShapes(this.state, drawn);
    const { setup } = state;
    this.page.engine.call("dropRules", { setup });
    try {
      this.page.engine.call("dropRead", {
        setup,
        text: gameText(this.state.moves),
        source: "game",
        standIns: true,
      });
      this.begin(state);
    } catch (error) {
      this.begin({ ...state, moves: [], cursor: 0 });
      this.page.say(
        `The game cannot be played with this shape, so the well was emptied. Undo brings both back.\n${messageOf(error)}`,
      );
    }
  }

  private paint(row: number, column: number, isNewStroke: boolean): void {
    this.act(() => {
      const { setup, target } = this.state;
      const rows = Array.from(
        { length: Math.max(target.length, row + 1) },
        (_, index) => target[index] ?? "0".repeat(this.rules().columns),
      );
      if (isNewStroke) this.ink = rows[row]?.[column] === "1" ? "0" : "1";
      rows[row] = replaceAt(rows[row] ?? "", column, this.ink);
      const state = {
        ...this.state,
        target: this.page.engine.call("dropReadStack", {
          setup,
          text: stackText(rows, "\n"),
          source: "target",
        }).rows,
      };
      if (isNewStroke) this.commit(state);
      else this.show(state);
    });
  }

  private takeTarget(): void {
    const { moves, cursor } = this.state;
    const queue = moves.slice(0, cursor).map(({ piece }) => piece);
    this.begin({ ...this.state, target: this.position(cursor, "").rows, queue: queue.join(",") });
  }

  /** The solution comes first, since finding one is often far quicker than counting them all. */
  private async countWays(): Promise<void> {
    const { setup, queue, target } = this.state;
    const problem = { setup, queue, target: stackText(target, "\n") };
    const answer = (text: string, digits = ""): void => {
      this.answered = JSON.stringify([setup, queue, target, this.state.moves]);
      showCount(find("#ways"), digits, text);
      reveal(find("#ways"));
    };
    const solution = await this.search("dropSolve", problem, "Solving");
    if (!solution.solved) {
      answer("0 ways: this queue cannot end on the target.");
      return;
    }
    this.begin({ ...this.state, moves: solution.moves, cursor: 0 });
    answer("Here is one way.");
    this.replay();
    const { exact } = await this.search("dropCount", problem, "Counting");
    answer(
      exact === "1" ? "Exactly 1 way, and here it is." : `${counted(exact, "way")}. Here is one.`,
      exact,
    );
  }
}
