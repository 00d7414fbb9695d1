// What the tabs share: which one is in view, the address, storage, undo, the keyboard and pasting.
import { Address } from "./address";
import { find, setPressed } from "./dom";
import { DropGame } from "./drop/drop_game";
import { type Engine, messageOf } from "./engine";
import type { AnyGame, Page } from "./game";
import { formatLink, linkError, parseLink } from "./link";
import { clearMessage, showError } from "./message";
import { ClearGame } from "./pc/clear_game";
import { Searcher } from "./searcher";
import { recall, remember } from "./storage";
import { type Offer, TextDialog } from "./text_dialog";
import { TiltGame } from "./tilt/tilt_game";

/** A tab's name starts its links, is its key in storage, and is part of its elements' ids. */
const TITLES = { tilt: "Tilt", drop: "Drop", pc: "Perfect clear" };
type Tab = keyof typeof TITLES;
const TABS = Object.keys(TITLES) as Tab[];
const LAST_TAB_KEY = "tab";

const LINK_IN_TEXT = new RegExp(`#(${TABS.join("|")})=\\S*`);
/** A fumen's version mark, or the _ with which players draw an empty cell. */
const SIGN_OF_A_FIELD = /11[05](@|%40)|_/;

const TEXT_FIELDS = "input:not([type=range], [type=checkbox]), textarea, dialog";
const SLIDER_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];

function tabNamed(name: string | undefined): Tab | undefined {
  return TABS.find((tab) => tab === name);
}

function isInside(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

/** Whether the key is meant for the browser, or for the control that has the focus. */
function isKeyTaken(event: KeyboardEvent): boolean {
  if (event.defaultPrevented || event.altKey) return true;
  if (isInside(event, "[type=range]") && SLIDER_KEYS.includes(event.key)) return true;
  return isInside(event, `${TEXT_FIELDS}, select`);
}

export class App implements Page {
  readonly searcher = new Searcher();
  private readonly address = new Address();
  private readonly dialog = new TextDialog({
    game: (): AnyGame => this.game,
    openText: this.openText.bind(this),
    offerFor: this.offerFor.bind(this),
  });
  private readonly games: Record<Tab, AnyGame>;
  private tab: Tab = tabNamed(recall(LAST_TAB_KEY)) ?? "tilt";
  private isChangingUnseen = false;

  constructor(readonly engine: Engine) {
    this.games = { tilt: new TiltGame(this), drop: new DropGame(this), pc: new ClearGame(this) };
    for (const tab of TABS) this.restore(tab);
    this.listen();

    if (this.address.isStale) {
      this.switchTo(this.tab);
    } else {
      this.openAddress();
    }
  }

  changed(): void {
    if (this.isChangingUnseen) return;
    this.game.render();
    find("#undo").ariaDisabled = String(!this.game.canUndo);
    remember(LAST_TAB_KEY, this.tab);
    remember(this.tab, formatLink(this.game.savedLink()));
    this.address.show(formatLink(this.game.link()));
  }

  private get game(): AnyGame {
    return this.games[this.tab];
  }

  private listen(): void {
    for (const tab of TABS) {
      find(`#show-${tab}`).addEventListener("click", () => {
        clearMessage();
        this.switchTo(tab);
      });
    }
    find("#undo").addEventListener("click", () => {
      this.game.undo();
    });
    addEventListener("keydown", this.onKey.bind(this));
    addEventListener("paste", this.onPaste.bind(this));
    addEventListener("hashchange", () => {
      clearMessage();
      this.openAddress();
    });
  }

  private restore(tab: Tab): void {
    const saved = recall(tab);
    if (!saved) return;
    try {
      this.changeUnseen(() => {
        this.games[tab].restore(parseLink(saved));
      });
    } catch (error) {
      showError(`What was kept of ${TITLES[tab]} cannot be opened: ${messageOf(error)}`);
    }
  }

  /** Changes a tab that may not be in view yet, without drawing or saving the one that is. */
  private changeUnseen(change: () => void): void {
    this.isChangingUnseen = true;
    try {
      change();
    } finally {
      this.isChangingUnseen = false;
    }
  }

  private switchTo(tab: Tab): void {
    this.game.stopPlayback();
    this.searcher.cancel();

    this.tab = tab;
    for (const other of TABS) {
      find(`#${other}-game`).hidden = other !== tab;
      setPressed(find(`#show-${other}`), other === tab);
    }
    find(`#${tab}-game .notice-place`).append(find(".notices"));
    this.changed();
  }

  private openLink(hash: string): void {
    const link = parseLink(hash);
    const [firstName] = link[0] ?? [];
    const tab = tabNamed(firstName);
    if (!tab) throw linkError("a link starts with #tilt=, #drop= or #pc=");

    // After a reload the tab already shows the link, and opening it would add a step of undo.
    const game = this.games[tab];
    if (hash !== formatLink(game.link())) {
      this.changeUnseen(() => {
        game.openLink(link);
      });
    }
    this.switchTo(tab);
    game.onArrival?.();
  }

  private openAddress(): void {
    try {
      if (location.hash.length > 1) {
        this.openLink(location.hash);
      } else {
        this.switchTo(this.tab);
      }
    } catch (error) {
      this.switchTo(this.tab);
      showError(messageOf(error));
    }
  }

  /** Opens a link, or a position of the tab in view. Throws if the text is bad. */
  private openText(text: string): void {
    clearMessage();
    const link = LINK_IN_TEXT.exec(text)?.[0];
    if (link) {
      this.openLink(link);
    } else {
      this.game.openText(text);
    }
  }

  private takesText(tab: Tab, text: string): boolean {
    try {
      this.games[tab].checkText(text);
      return true;
    } catch {
      return false;
    }
  }

  /** For text that the tab in view has refused: an offer to open it in a tab that takes it. */
  private offerFor(text: string): Offer | undefined {
    // Tilt reads almost any rows of symbols, so it must not be offered what is plainly a field.
    const candidates: Tab[] = SIGN_OF_A_FIELD.test(text) ? ["pc"] : TABS;
    const tab = candidates.find((other) => other !== this.tab && this.takesText(other, text));
    if (!tab) return undefined;
    return {
      label: `Open it in ${TITLES[tab]}`,
      accept: (): void => {
        this.switchTo(tab);
        this.openText(text);
      },
    };
  }

  private onKey(event: KeyboardEvent): void {
    if (isKeyTaken(event)) return;

    const hasControl = event.ctrlKey || event.metaKey;
    if (event.key === "Backspace" || (hasControl && event.key === "z")) {
      this.game.undo();
      event.preventDefault();
    } else if (!hasControl) {
      const isUsed = this.game.onKey(event.key);
      if (isUsed) event.preventDefault();
    }
  }

  private onPaste(event: ClipboardEvent): void {
    if (isInside(event, TEXT_FIELDS)) return;

    const text = event.clipboardData?.getData("text") ?? "";
    try {
      this.openText(text);
    } catch (error) {
      if (this.offerFor(text)) {
        this.dialog.showRefused(text, error);
      } else {
        showError(messageOf(error));
      }
    }
  }
}
