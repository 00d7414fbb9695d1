import { find } from "./dom";
import { messageOf } from "./engine";
import type { Game } from "./game";
import { formatLink } from "./link";

export interface Offer {
  label: string;
  accept: () => void;
}

/** The dialog in which a position or a link is pasted or copied as text. */
export class TextDialog {
  private readonly dialog = find("#text-dialog", HTMLDialogElement);
  private readonly area = find("#text", HTMLTextAreaElement);
  private readonly remark = find("#text-remark");
  private readonly offer = find("#offer");

  constructor(
    private readonly current: () => Game<unknown>,
    open: (text: string) => void,
    private readonly offerFor: (text: string) => Offer | undefined,
  ) {
    find("#open-text").addEventListener("click", () => {
      this.show(current().text().text);
    });
    find("#load-text").addEventListener("click", () => {
      try {
        open(this.area.value);
        this.dialog.close();
      } catch (error) {
        this.showRefused(this.area.value, error);
      }
    });
    find("#copy-text").addEventListener(
      "click",
      () => void this.copy(current().text().text, "position"),
    );
    find("#copy-link").addEventListener(
      "click",
      () => void this.copy(new URL(formatLink(current().sharedLink()), location.href).href, "link"),
    );
    find("#close-text").addEventListener("click", () => {
      this.dialog.close();
    });
    this.area.addEventListener("input", () => (this.offer.hidden = true));
  }

  showRefused(text: string, error: unknown): void {
    if (!this.dialog.open) this.show(text);
    const offer = this.offerFor(text);
    this.remark.textContent = messageOf(error);
    this.offer.hidden = !offer;
    this.offer.textContent = offer?.label ?? "";
    this.offer.onclick = (): void => {
      offer?.accept();
      this.dialog.close();
    };
  }

  private show(text: string): void {
    this.current().stop();
    this.area.value = text;
    find("#command").textContent = this.current().text().command;
    this.remark.textContent = "";
    this.offer.hidden = true;
    this.dialog.showModal();
    this.area.select();
  }

  private async copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.remark.textContent = `Copied the ${what}.`;
    } catch {
      // Browsers keep the clipboard from pages served without HTTPS.
      this.area.value = text;
      this.area.select();
      this.remark.textContent = `The ${what} is selected: press Ctrl+C to copy it.`;
    }
  }
}
