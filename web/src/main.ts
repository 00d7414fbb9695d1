import { find, setPressed } from "./dom";
import { DropGame } from "./drop/drop_game";
import { Engine, messageOf } from "./engine";
import type { Game, Page } from "./game";
import { formatLink, parseLink } from "./link";
import { Searcher } from "./searcher";
import { setUpTextDialog } from "./text_dialog";
import { TiltGame } from "./tilt/tilt_game";

type GameName = "tilt" | "drop";

function say(text: string, isError = false): void {
  const message = find("#message");
  message.textContent = text;
  message.classList.toggle("error", isError);
}

function isTyping(event: Event): boolean {
  return event.target instanceof Element && event.target.closest("input, select, textarea, dialog") !== null;
}

/** Owns what both games share: which one is showing, the address, undo, the keyboard and the clipboard. */
class App implements Page {
  readonly searcher = new Searcher();
  readonly say = say;
  private readonly games: Record<GameName, Game<unknown>>;
  private name: GameName = "tilt";

  constructor(readonly engine: Engine) {
    this.games = { tilt: new TiltGame(this), drop: new DropGame(this) };
    for (const name of ["tilt", "drop"] as const) {
      find(`#show-${name}`).addEventListener("click", () => {
        say("");
        this.switchTo(name);
      });
    }
    find("#undo").addEventListener("click", () => {
      this.game.undo();
    });
    addEventListener("keydown", this.onKey.bind(this));
    addEventListener("paste", this.onPaste.bind(this));
    addEventListener("hashchange", this.openAddress.bind(this));
    setUpTextDialog(() => this.game);
    this.openAddress();
  }

  changed(): void {
    find("#undo").ariaDisabled = String(!this.game.canUndo);
    history.replaceState(null, "", formatLink(this.game.link()));
  }

  private get game(): Game<unknown> {
    return this.games[this.name];
  }

  private switchTo(name: GameName): void {
    this.game.stop();
    this.searcher.cancel();
    this.name = name;
    for (const other of ["tilt", "drop"]) {
      find(`#${other}-game`).hidden = other !== name;
      setPressed(find(`#show-${other}`), other === name);
    }
    this.game.render();
    this.changed();
  }

  private openAddress(): void {
    let name = this.name;
    say("");
    try {
      if (location.hash.length > 1) {
        const link = parseLink(location.hash);
        const wanted = link[0]?.[0];
        if (wanted !== "tilt" && wanted !== "drop") throw new Error("link: error: a link starts with #tilt= or #drop=");
        this.games[wanted].openLink(link);
        name = wanted;
      }
    } catch (error) {
      say(messageOf(error), true);
    }
    this.switchTo(name);
  }

  private onKey(event: KeyboardEvent): void {
    if (event.defaultPrevented || event.altKey || isTyping(event)) return;
    const withControl = event.ctrlKey || event.metaKey;
    if (event.key === "Backspace" || (withControl && event.key === "z")) this.game.undo();
    else if (withControl || !this.game.onKey(event.key)) return;
    event.preventDefault();
  }

  private onPaste(event: ClipboardEvent): void {
    if (isTyping(event)) return;
    try {
      this.game.openText(event.clipboardData?.getData("text") ?? "");
    } catch (error) {
      say(messageOf(error), true);
    }
  }
}

Engine.load()
  .then((engine) => new App(engine))
  .catch((error: unknown) => {
    say(`This browser cannot run the page: ${messageOf(error)}`, true);
  });
