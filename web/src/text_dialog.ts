// The "Paste / share" dialog, in which a position or a link is pasted or copied as text.
import { find } from "./dom";
import { messageOf } from "./engine";
import type { AnyGame } from "./game";
import { formatLink } from "./link";

/** A way to open a text in another tab. */
export interface Offer {
  label: string;
  /** Throws if that tab cannot open the text as things stand. */
  accept: () => void;
}

/** What the dialog needs of the page. */
export interface DialogHost {
  /** The tab in view. */
  game: () => AnyGame;
  /** Throws if the text is bad. */
  openText: (text: string) => void;
  offerFor: (text: string) => Offer | undefined;
}

export class TextDialog {
  private readonly dialog = find("#text-dialog", HTMLDialogElement);
  private readonly area = find("#text", HTMLTextAreaElement);
  private readonly remark = find("#text-remark");
  private readonly offerButton = find("#offer");

  constructor(private readonly host: DialogHost) {
    find("#open-text").addEventListener("click", () => {
      this.show(host.game().exported().text);
    });
    find("#load-text").addEventListener("click", () => {
      this.closeAfter(() => {
        host.openText(this.area.value);
      });
    });
    find("#copy-text").addEventListener("click", () => {
      void this.copy(host.game().exported().text, "position");
    });
    find("#copy-link").addEventListener("click", () => {
      const hash = formatLink(host.game().sharedLink());
      void this.copy(new URL(hash, location.href).href, "link");
    });
    find("#close-text").addEventListener("click", () => {
      this.dialog.close();
    });
    this.area.addEventListener("input", () => {
      this.offerButton.hidden = true;
    });
  }

  /** Shows why a text was refused, and offers another tab if one would take it. */
  showRefused(text: string, error: unknown): void {
    if (!this.dialog.open) this.show(text);
    this.remark.textContent = messageOf(error);

    const offer = this.host.offerFor(text);
    this.offerButton.hidden = !offer;
    if (!offer) return;
    this.offerButton.textContent = offer.label;
    this.offerButton.onclick = (): void => {
      this.closeAfter(offer.accept);
    };
  }

  private show(text: string): void {
    const game = this.host.game();
    game.stopPlayback();
    find("#command").textContent = game.exported().command;
    this.area.value = text;
    this.remark.textContent = "";
    this.offerButton.hidden = true;
    this.dialog.showModal();
    this.area.select();
  }

  /** If `open` throws, the dialog stays and says why. */
  private closeAfter(open: () => void): void {
    try {
      open();
      this.dialog.close();
    } catch (error) {
      this.showRefused(this.area.value, error);
    }
  }

  private async copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.remark.textContent = `Copied the ${what}.`;
    } catch {
      // Browsers keep the clipboard from pages that are served without HTTPS.
      this.area.value = text;
      this.area.select();
      this.remark.textContent = `The ${what} is selected: press Ctrl+C to copy it.`;
    }
  }
}
