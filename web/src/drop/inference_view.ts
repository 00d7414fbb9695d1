import { counted, find, make, reveal } from "../dom";
import type { Inference, Piece } from "../protocol";
import { makeShape } from "./well_view";

function summaryOf({ count, choices, unplayed, tellingGames }: Inference): string {
  const left = unplayed.map((name) => ` No sample plays block ${name}.`).join("");
  if (count === 0) return `No shapes within 4x4 make every sample right.${left}`;
  if (count === 1)
    return (
      (choices[0]?.length ? "Just one choice fits." : "The samples are right as they are.") + left
    );
  const games = tellingGames.map((game) => `“${game.trim().replaceAll("\n", "  ")}”`).join(" and ");
  return `${counted(count, "choice")} fit${count > choices.length ? "; here are the first" : ""}. The board after the game ${games} would tell them apart.${left}`;
}

/** Shows the shapes that fit the samples, each choice as a button; or with nothing, clears them. */
export function showInference(
  inference: Inference | undefined,
  use: (choice: Piece[]) => void,
): void {
  const buttons = (inference?.choices ?? [])
    .filter((choice) => choice.length > 0)
    .map((choice) => {
      const button = make("button", "choice");
      for (const { name, shape } of choice) button.append(name, makeShape(shape, "icon"));
      button.append("Use");
      button.ariaLabel = `Use ${choice.map(({ name, shape }) => `${name} = ${shape}`).join(", ")}`;
      button.addEventListener("click", () => {
        use(choice);
      });
      return button;
    });
  find("#inferred").textContent = inference ? summaryOf(inference) : "";
  find("#choices").replaceChildren(...buttons);
  if (inference) reveal(find("#inference"));
}
