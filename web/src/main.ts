import { Address } from "./address";
import { find, reveal, setPressed } from "./dom";
import { DropGame } from "./drop/drop_game";
import { Engine, messageOf } from "./engine";
import type { Game, Page } from "./game";
import { formatLink, parseLink } from "./link";
import { ClearGame } from "./pc/clear_game";
import { Searcher } from "./searcher";
import { recall, remember } from "./storage";
import { type Offer, TextDialog } from "./text_dialog";
import { TiltGame } from "./tilt/tilt_game";

const TITLES = { tilt: "Tilt", drop: "Drop", pc: "Perfect clear" };
type Tab = keyof typeof TITLES;
const TABS = Object.keys(TITLES) as Tab[];
const SLIDER_KEYS = ["ArrowLeft", "ArrowRight", "Home", "End"];

function say(text: string, isError = false): void {
  const message = find("#message");
  message.textContent = text;
  message.classList.toggle("error", isError);
  if (isError) reveal(message);
}

function isInside(event: Event, selector: string): boolean {
  return event.target instanceof Element && event.target.closest(selector) !== null;
}

const TEXT_FIELDS = "input:not([type=range], [type=checkbox]), textarea, dialog";

/** Owns what the tabs share: which one is showing, the address, undo, the keyboard and the clipboard. */
class App implements Page {
  readonly searcher = new Searcher();
  readonly say = say;
  private readonly address = new Address();
  private readonly dialog = new TextDialog(
    () => this.game,
    this.openText.bind(this),
    this.offerFor.bind(this),
  );
  private readonly games: Record<Tab, Game<unknown>>;
  private tab: Tab = TABS.find((tab) => tab === recall("tab")) ?? "tilt";
  private isOpening = false;

  constructor(readonly engine: Engine) {
    this.games = { tilt: new TiltGame(this), drop: new DropGame(this), pc: new ClearGame(this) };
    for (const tab of TABS) {
      find(`#show-${tab}`).addEventListener("click", () => {
        say("");
        this.switchTo(tab);
      });
      try {
        if (recall(tab))
          this.quietly(() => {
            this.games[tab].restore(parseLink(recall(tab)));
          });
      } catch (error) {
        say(`What was kept of ${TITLES[tab]} cannot be opened: ${messageOf(error)}`, true);
      }
    }
    find("#undo").addEventListener("click", () => {
      this.game.undo();
    });
    addEventListener("keydown", this.onKey.bind(this));
    addEventListener("paste", this.onPaste.bind(this));
    addEventListener("hashchange", () => {
      say("");
      this.openAddress();
    });
    if (this.address.isStale) this.switchTo(this.tab);
    else this.openAddress();
  }

  changed(): void {
    if (this.isOpening) return;
    this.game.render();
    find("#undo").ariaDisabled = String(!this.game.canUndo);
    remember("tab", this.tab);
    remember(this.tab, formatLink(this.game.savedLink()));
    this.address.show(formatLink(this.game.link()));
  }

  private get game(): Game<unknown> {
    return this.games[this.tab];
  }

  /** For changes to a tab that may not be in view yet. */
  private quietly(change: () => void): void {
    this.isOpening = true;
    try {
      change();
    } finally {
      this.isOpening = false;
    }
  }

  private switchTo(tab: Tab): void {
    this.game.stop();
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
    const tab = TABS.find((name) => name === link[0]?.[0]);
    if (!tab) throw new Error("link: error: a link starts with #tilt=, #drop= or #pc=");
    const game = this.games[tab];
    if (hash !== formatLink(game.link()))
      this.quietly(() => {
        game.openLink(link);
      });
    this.switchTo(tab);
    game.onArrival?.();
  }

  private openAddress(): void {
    try {
      if (location.hash.length > 1) this.openLink(location.hash);
      else this.switchTo(this.tab);
    } catch (error) {
      this.switchTo(this.tab);
      say(messageOf(error), true);
    }
  }

  /** Throws, and changes nothing, if the text is bad. */
  private openText(text: string): void {
    const link = /#(tilt|drop|pc)=\S*/.exec(text)?.[0];
    say("");
    if (link) this.openLink(link);
    else this.game.openText(text);
  }

  /** A way to open text that this tab has refused in one that takes it. */
  private offerFor(text: string): Offer | undefined {
    const takes = (tab: Tab): boolean => {
      try {
        this.games[tab].checkText(text);
        return tab !== this.tab;
      } catch {
        return false;
      }
    };
    const tab = (/11[05](@|%40)|_/.test(text) ? ["pc" as const] : TABS).find(takes);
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
    const isSliding = isInside(event, "[type=range]") && SLIDER_KEYS.includes(event.key);
    if (
      event.defaultPrevented ||
      event.altKey ||
      isSliding ||
      isInside(event, `${TEXT_FIELDS}, select`)
    )
      return;
    const withControl = event.ctrlKey || event.metaKey;
    if (event.key === "Backspace" || (withControl && event.key === "z")) this.game.undo();
    else if (withControl || !this.game.onKey(event.key)) return;
    event.preventDefault();
  }

  private onPaste(event: ClipboardEvent): void {
    if (isInside(event, TEXT_FIELDS)) return;
    const text = event.clipboardData?.getData("text") ?? "";
    try {
      this.openText(text);
    } catch (error) {
      if (this.offerFor(text)) this.dialog.showRefused(text, error);
      else say(messageOf(error), true);
    }
  }
}

addEventListener("input", ({ target }) => {
  if (target instanceof HTMLInputElement && target.type === "number")
    target.dataset["typed"] = target.value;
});
addEventListener(
  "change",
  ({ target }) => {
    if (target instanceof HTMLInputElement) delete target.dataset["typed"];
  },
  true,
);

Engine.load()
  .then((engine) => new App(engine))
  .catch((error: unknown) => {
    say(`This browser cannot run the page: ${messageOf(error)}`, true);
  });
