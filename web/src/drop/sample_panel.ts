// The panel that finds the shapes of unknown blocks from sample inputs and outputs.
import { find, make, reveal, showValue } from "../dom";
import type { StateAccess } from "../game";
import { attempt, on } from "../message";
import type { Inference, Piece, Sample } from "../protocol";
import type { Searcher } from "../searcher";
import { counted } from "../values";
import { makeShape } from "./shape_view";
import { BLANK_SAMPLE, type DropState } from "./state";

function filledSamples({ samples }: DropState): Sample[] {
  return samples.filter(({ input, output }) => (input + output).trim() !== "");
}

function withLastSample(state: DropState, change: Partial<Sample>): DropState {
  const last = { ...BLANK_SAMPLE, ...state.samples.at(-1), ...change };
  return { ...state, samples: [...state.samples.slice(0, -1), last] };
}

/** What an inference depends on. Redrawn shapes are left out, so using a choice keeps the list. */
function keyOf({ samples, unknown, setup }: DropState): string {
  return JSON.stringify([samples, unknown, setup.set]);
}

function verdictOf({ count, choices, within, tellingGames }: Inference): string {
  if (count === 0) return `No shapes within ${within} make every sample right.`;
  if (count === 1) {
    return choices[0]?.length ? "Just one choice fits." : "The samples are right as they are.";
  }

  const shown = count > choices.length ? "; here are the first" : "";
  const games = tellingGames.map((game) => `“${game.trim().replaceAll("\n", "  ")}”`);
  const advice = `The board after the game ${games.join(" and ")} would tell them apart.`;
  return `${counted(count, "choice")} fit${shown}. ${advice}`;
}

function summaryOf(inference: Inference): string {
  const unplayed = inference.unplayed.map((name) => `No sample plays block ${name}.`);
  return [verdictOf(inference), ...unplayed].join(" ");
}

export class SamplePanel {
  private readonly input = find("#sample-input", HTMLTextAreaElement);
  private readonly output = find("#sample-output", HTMLTextAreaElement);
  private readonly unknown = find("#unknown", HTMLInputElement);
  /** The key of the state that the choices on the page were found for. */
  private answeredKey = "";

  constructor(
    private readonly access: StateAccess<DropState>,
    private readonly searcher: Searcher,
    private readonly useShapes: (pieces: Piece[]) => void,
  ) {
    const { current, begin, onText } = access;
    onText(this.input, (input) => withLastSample(current(), { input }));
    onText(this.output, (output) => withLastSample(current(), { output }));
    onText(this.unknown, (unknown) => ({ ...current(), unknown }));
    on("#add-sample", "click", () => {
      begin({ ...current(), samples: [...filledSamples(current()), BLANK_SAMPLE] });
    });
    on("#clear-samples", "click", () => {
      begin({ ...current(), samples: [BLANK_SAMPLE] });
    });
    on("#infer", "click", this.infer.bind(this));
  }

  render(): void {
    const state = this.access.current();
    const { input, output } = state.samples.at(-1) ?? BLANK_SAMPLE;
    showValue(this.input, input);
    showValue(this.output, output);
    showValue(this.unknown, state.unknown);
    find("#sample-count").textContent = `Sample ${state.samples.length}`;

    if (this.answeredKey !== keyOf(state)) {
      find("#inferred").textContent = "";
      find("#choices").replaceChildren();
    }
  }

  private async infer(): Promise<void> {
    const state = this.access.current();
    const samples = filledSamples(state);
    if (samples.length === 0) throw new Error("Paste a sample's input and its output first.");

    const request = { setup: state.setup, samples, options: { unknown: state.unknown } };
    const inference = await this.searcher.run("dropInfer", request, "Trying shapes");
    this.answeredKey = keyOf(state);

    const choices = inference.choices.filter((choice) => choice.length > 0);
    find("#inferred").textContent = summaryOf(inference);
    find("#choices").replaceChildren(...choices.map((choice) => this.makeChoiceButton(choice)));
    reveal(find("#inference"));
  }

  private makeChoiceButton(choice: Piece[]): HTMLElement {
    const button = make("button", "choice");
    for (const { name, shape } of choice) button.append(name, makeShape(shape, "icon"));
    button.append("Use");

    const spoken = choice.map(({ name, shape }) => `${name} = ${shape}`);
    button.ariaLabel = `Use ${spoken.join(", ")}`;
    button.addEventListener("click", () => {
      attempt(() => {
        this.useShapes(choice);
      });
    });
    return button;
  }
}
