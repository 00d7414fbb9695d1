// The panel for editing a tilt design: what to paint, the size, and which colours are to be sunk.
import { find, make, replaceButtons, setPressed, showValue } from "../dom";
import type { Engine } from "../engine";
import type { StateAccess } from "../game";
import { on } from "../message";
import { clamp, emptied, widthOf } from "../values";
import { EMPTY, HOLE, isBox, PLAIN_BOX, resized, sinkableColoursOf, WALL } from "./board";
import { makeBox } from "./box_layer";
import { freshState, redesigned, type TiltState } from "./state";

/** The label of each symbol that can be painted. */
const TOOLS = {
  [PLAIN_BOX]: "Box",
  G: "Green",
  B: "Blue",
  R: "Red",
  Y: "Yellow",
  [WALL]: "Wall",
  [HOLE]: "Hole",
  [EMPTY]: "Erase",
};

function makeToolButton(symbol: string, label: string, isChosen: boolean): HTMLElement {
  const icon = isBox(symbol) ? makeBox(symbol) : make("div", `cell ${label.toLowerCase()}`);
  icon.ariaHidden = "true";
  const button = make("button", "tool");
  button.append(icon, label);
  setPressed(button, isChosen);
  return button;
}

export class EditorPanel {
  /** The symbol that a stroke paints. */
  tool = PLAIN_BOX;
  private readonly rows = find("#rows", HTMLInputElement);
  private readonly columns = find("#columns", HTMLInputElement);

  constructor(
    private readonly access: StateAccess<TiltState>,
    private readonly engine: Engine,
    private readonly maxSide: number,
  ) {
    this.rows.max = String(maxSide);
    this.columns.max = String(maxSide);
    on("#rows", "change", this.resize.bind(this));
    on("#columns", "change", this.resize.bind(this));
    on("#clear", "click", () => {
      access.begin(freshState(emptied(access.current().start)));
    });
  }

  render(): void {
    const { start } = this.access.current();
    showValue(this.rows, String(start.length));
    showValue(this.columns, String(widthOf(start)));
    this.renderTools();
    this.renderSinks();
  }

  private renderTools(): void {
    const buttons = Object.entries(TOOLS).map(([symbol, label]) => {
      const button = makeToolButton(symbol, label, symbol === this.tool);
      button.addEventListener("click", () => {
        this.tool = symbol;
        this.renderTools();
      });
      return button;
    });
    replaceButtons(find("#tools"), buttons);
  }

  private renderSinks(): void {
    const { start, sink } = this.access.current();
    const buttons = sinkableColoursOf(start).map((colour) => {
      const isSunk = sink.includes(colour);
      const button = makeToolButton(colour, `Sink ${colour}`, isSunk);
      button.addEventListener("click", () => {
        const toggled = isSunk ? sink.replace(colour, "") : sink + colour;
        this.access.begin(freshState(start, toggled));
      });
      return button;
    });
    replaceButtons(find("#sinks"), buttons);
  }

  /** An empty field counts as 1. */
  private sideIn(input: HTMLInputElement): number {
    return clamp(Math.round(input.valueAsNumber) || 1, 1, this.maxSide);
  }

  private resize(): void {
    const state = this.access.current();
    const board = resized(state.start, this.sideIn(this.rows), this.sideIn(this.columns));
    this.access.begin(redesigned(board, state, this.engine));
  }
}
