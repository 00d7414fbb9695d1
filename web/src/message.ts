// The box under the board that shows notes and errors.
import { find, reveal } from "./dom";
import { messageOf } from "./engine";
import { Cancelled } from "./searcher";

/** Replaces whatever the box shows. With no notes, it is hidden. */
export function showNotes(notes: string[]): void {
  const box = find("#message");
  box.textContent = notes.join("\n");
  box.classList.remove("error");
}

export function clearMessage(): void {
  showNotes([]);
}

export function showError(text: string): void {
  const box = find("#message");
  box.textContent = text;
  box.classList.add("error");
  reveal(box);
}

/** Something that the user asks for. It may throw, or start a search that fails later. */
export type Action = () => void | Promise<void>;

/** Does what the user asked, and shows why if it cannot be done. */
export function attempt(action: Action): void {
  clearMessage();
  // An async function turns an error that is thrown at once into a rejection too.
  const run = async (): Promise<void> => action();
  run().catch((error: unknown) => {
    if (!(error instanceof Cancelled)) showError(messageOf(error));
  });
}

/** Attempts the action whenever the element has the event. A form is not sent anywhere. */
export function on(selector: string, type: string, action: Action): void {
  find(selector).addEventListener(type, (event) => {
    if (type === "submit") event.preventDefault();
    attempt(action);
  });
}
