import { find } from "./dom";
import { messageOf } from "./engine";
import type { Game } from "./game";

/** The dialog in which a position is pasted or copied as text. */
export function setUpTextDialog(current: () => Game<unknown>): void {
  const dialog = find("#text-dialog", HTMLDialogElement);
  const area = find("#text", HTMLTextAreaElement);
  const remark = find("#text-remark");

  const copy = async (text: string, what: string): Promise<void> => {
    try {
      await navigator.clipboard.writeText(text);
      remark.textContent = `Copied the ${what}.`;
    } catch {
      // Browsers keep the clipboard from pages served without HTTPS.
      area.value = text;
      area.select();
      remark.textContent = `The ${what} is selected: press Ctrl+C to copy it.`;
    }
  };

  find("#open-text").addEventListener("click", () => {
    current().stop();
    const { text, command } = current().text();
    area.value = text;
    find("#command").textContent = command;
    remark.textContent = "";
    dialog.showModal();
    area.select();
  });
  find("#load-text").addEventListener("click", () => {
    try {
      current().openText(area.value);
      dialog.close();
    } catch (error) {
      remark.textContent = messageOf(error);
    }
  });
  find("#copy-text").addEventListener("click", () => void copy(current().text().text, "position"));
  find("#copy-link").addEventListener("click", () => void copy(location.href, "link"));
  find("#close-text").addEventListener("click", () => {
    dialog.close();
  });
}
