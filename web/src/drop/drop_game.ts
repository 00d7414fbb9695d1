// The drop tab: playing and replaying a game, painting a target, and redrawing blocks. Its two
// questions have panels of their own, in target_panel.ts and sample_panel.ts.
import { find, replaceButtons, setPressed } from "../dom";
import { messageOf } from "../engine";
import { type Export, Game, type Page } from "../game";
import type { Link } from "../link";
import { attempt, on, showNotes } from "../message";
import type { Move, Piece, Position, Rules } from "../protocol";
import { counted, withCell } from "../values";
import { Aim, pieceNamed } from "./aim";
import { DropLibrary, gameText, pieceText, stackText } from "./library";
import { linkOf, privateStateIn, savedLinkOf, stateIn } from "./link";
import { SamplePanel } from "./sample_panel";
import { ShapeEditor } from "./shape_editor";
import { makePieceButton } from "./shape_view";
import {
  type DropState,
  emptyState,
  playedMoves,
  privateStateOf,
  SKKU,
  withMoves,
  withSet,
  withShapes,
} from "./state";
import { TargetPanel } from "./target_panel";
import { type Block, WellView } from "./well_view";

/** What a first visit shows: the worked example of the SKKU-tris assignment. */
const EXAMPLE: Move[] = [
  { piece: "1", column: 0 },
  { piece: "3", column: 1 },
  { piece: "4", column: 5 },
  { piece: "5", column: 8 },
  { piece: "8", column: 3 },
  { piece: "7", column: 0 },
];

const MS_PER_MOVE = 650;

export class DropGame extends Game<DropState> {
  private readonly library = new DropLibrary(this.engine);
  private readonly aim = new Aim(this.rules.bind(this));
  private readonly view = new WellView({
    paint: (row, column, isNewStroke): void => {
      attempt(this.paintTarget.bind(this, row, column, isNewStroke));
    },
    point: this.pointAt.bind(this),
    click: this.dropAt.bind(this),
  });
  private readonly shapeEditor = new ShapeEditor();
  private readonly targetPanel = new TargetPanel(
    this.access,
    this.library,
    this.searcher,
    this.toggleReplay.bind(this),
  );
  private readonly samplePanel = new SamplePanel(
    this.access,
    this.searcher,
    this.useShapes.bind(this),
  );
  private readonly scrubber = find("#scrubber", HTMLInputElement);
  private readonly setMenu = find("#set", HTMLSelectElement);
  private isPainting = false;
  /** What the current stroke paints: the opposite of the cell that it began on. */
  private ink = "1";

  constructor(page: Page) {
    super(page, withMoves(emptyState({ set: SKKU, pieces: [], size: "" }), EXAMPLE));

    on("#drop-left", "click", this.shift.bind(this, -1));
    on("#drop-right", "click", this.shift.bind(this, 1));
    on("#drop-down", "click", this.drop.bind(this));
    on("#new-game", "click", () => {
      this.begin(withMoves(this.state, []));
    });
    on("#set", "change", () => {
      this.begin(this.library.withFittingTarget(withSet(this.state, this.setMenu.value)));
    });
    on("#set-shape", "click", () => {
      this.useShapes([{ ...this.aim.piece, shape: this.shapeEditor.shape() }]);
    });

    on("#replay", "click", this.toggleReplay.bind(this));
    on("#scrubber", "input", () => {
      this.stopPlayback();
      this.amend({ ...this.state, cursor: this.scrubber.valueAsNumber });
    });
    // After a drag, the arrow keys belong to the game again.
    on("#scrubber", "pointerup", () => {
      this.scrubber.blur();
    });

    on("#drop-play", "click", this.setPainting.bind(this, false));
    on("#drop-paint", "click", this.setPainting.bind(this, true));
    on("#more-rows", "click", () => {
      this.view.addRows();
      this.render();
    });
  }

  openLink(link: Link): void {
    this.begin(stateIn(link, privateStateOf(this.state), this.library));
  }

  override restore(link: Link): void {
    super.restore(link);
    this.state = { ...this.state, ...privateStateIn(link) };
  }

  openText(text: string): void {
    const { state, notes } = this.library.readPastedGame(this.state, text);
    this.isPainting = false;
    this.begin(this.library.withFittingTarget(state));
    showNotes(notes);
  }

  checkText(text: string): void {
    this.library.readPastedGame(this.state, text);
  }

  link(): Link {
    return linkOf(this.state);
  }

  override savedLink(): Link {
    return savedLinkOf(this.state);
  }

  exported(): Export {
    return {
      text: `${gameText(playedMoves(this.state))}\n`,
      command: this.library.commandFor(this.state.setup),
    };
  }

  onKey(key: string): boolean {
    if (this.isPainting) return false;
    if (key === "ArrowDown") {
      attempt(this.drop.bind(this));
      return true;
    }

    const isUsed = this.aim.onKey(key);
    if (isUsed) this.render();
    return isUsed;
  }

  render(): void {
    this.renderWell();
    this.renderPieces();
    this.renderControls();
    this.targetPanel.render();
    this.samplePanel.render();
  }

  protected searchKey(): string {
    const { setup, queue, target, moves, samples, unknown } = this.state;
    return JSON.stringify([setup, queue, target, moves, samples, unknown]);
  }

  private rules(): Rules {
    return this.library.rules(this.state.setup);
  }

  /** The block of a move where it lands, or nothing if it cannot be dropped there. */
  private blockOf({ piece, column }: Move, before: Position): Block | undefined {
    const landing = before.landings[column];
    if (!landing) return undefined;
    return { shape: pieceNamed(this.rules(), piece).shape, column, landing };
  }

  private renderWell(): void {
    const { setup, target } = this.state;
    const position = this.library.position(setup, playedMoves(this.state), this.aim.piece.name);
    this.aim.keepInside(position);
    const { move } = this.aim;

    this.view.render({
      rules: this.rules(),
      stack: position.rows,
      target,
      isPainting: this.isPainting,
      ghost: this.isPlaying ? undefined : this.blockOf(move, position),
    });
    find("#aim").textContent = this.isPainting
      ? "Paint the target"
      : `Block ${move.piece} at column ${move.column}`;
    const cleared = counted(position.lines, "row");
    find("#score").textContent = `Height ${position.rows.length}, ${cleared} cleared`;
  }

  private renderPieces(): void {
    const chosen = this.aim.piece;
    const buttons = this.rules().pieces.map((piece) => {
      const button = makePieceButton(piece, piece.name === chosen.name);
      button.addEventListener("click", () => {
        this.aim.choose(piece.name);
        this.render();
      });
      return button;
    });
    replaceButtons(find("#pieces"), buttons);
    this.shapeEditor.show(chosen);
  }

  private renderControls(): void {
    const { setup, moves, cursor } = this.state;
    this.setMenu.value = setup.set;
    this.scrubber.max = String(moves.length);
    this.scrubber.valueAsNumber = cursor;
    find("#move-number").textContent = `${cursor} / ${moves.length}`;
    find("#replay").textContent = this.isPlaying ? "Pause" : "Replay";

    setPressed(find("#drop-play"), !this.isPainting);
    setPressed(find("#drop-paint"), this.isPainting);
    find("#more-rows").hidden = !this.isPainting;
  }

  private shift(columns: number): void {
    this.aim.column += columns;
    this.render();
  }

  private pointAt(x: number): void {
    if (this.isPainting) return;
    const before = this.aim.column;
    this.aim.centreOn(x);
    // Drawing the well would cut short a block's fall.
    if (this.aim.column !== before && !this.view.isAnimating && !this.isPlaying) this.render();
  }

  private dropAt(x: number): void {
    if (this.isPainting) return;
    this.aim.centreOn(x);
    // Drawing brings the aim back between the walls.
    this.render();
    attempt(this.drop.bind(this));
  }

  /** Any moves after the cursor are replaced. */
  private drop(): void {
    const moves = [...playedMoves(this.state), this.aim.move];
    this.library.checkMoves(this.state.setup, moves);
    this.isPainting = false;
    this.begin(withMoves(this.state, moves));
    this.animateLastMove();
  }

  /** Draws the well as it was before the last move, and lets that block fall. */
  private animateLastMove(): void {
    const { setup, target } = this.state;
    const moves = playedMoves(this.state);
    const last = moves.at(-1);
    if (!last) return;

    const before = this.library.position(setup, moves.slice(0, -1), last.piece);
    const block = this.blockOf(last, before);
    if (!block) return;

    const rules = this.rules();
    this.view.render({ rules, stack: before.rows, target, isPainting: false, ghost: undefined });
    this.view.animate(block, this.render.bind(this));
  }

  private get isAtEnd(): boolean {
    return this.state.cursor === this.state.moves.length;
  }

  private toggleReplay(): void {
    this.isPainting = false;
    if (this.isPlaying) {
      this.stopPlayback();
      this.render();
      return;
    }

    if (this.isAtEnd) this.amend({ ...this.state, cursor: 0 });
    this.startPlayback(() => {
      if (this.isAtEnd) return false;
      this.amend({ ...this.state, cursor: this.state.cursor + 1 });
      this.animateLastMove();
      return true;
    }, MS_PER_MOVE);
  }

  private useShapes(pieces: Piece[]): void {
    const state = withShapes(this.state, pieces.map(pieceText));
    // A drawing that is no shape is refused here, whereas one that spoils the game is taken.
    this.library.rules(state.setup);

    try {
      this.library.checkMoves(state.setup, state.moves);
      this.begin(state);
    } catch (error) {
      this.begin(withMoves(state, []));
      showNotes([
        "The game cannot be played with this shape, so the well was emptied. Undo brings both back.",
        messageOf(error),
      ]);
    }
  }

  private setPainting(isPainting: boolean): void {
    this.stopPlayback();
    this.isPainting = isPainting;
    this.render();
  }

  private paintTarget(row: number, column: number, isNewStroke: boolean): void {
    const { setup } = this.state;
    const rows = [...this.state.target];
    const emptyRow = "0".repeat(this.rules().columns);
    while (rows.length <= row) rows.push(emptyRow);

    if (isNewStroke) this.ink = rows[row]?.[column] === "1" ? "0" : "1";
    const painted = withCell(rows, row, column, this.ink);
    // The library refuses a full row, and takes any empty rows off the top.
    const target = this.library.readStack(setup, stackText(painted), "target");
    this.changeInGesture({ ...this.state, target }, isNewStroke);
  }
}
