// What the tabs have in common. Each has one state, from which its screen, its link and undo all follow.
import { find } from "./dom";
import { type Engine, messageOf } from "./engine";
import type { Link } from "./link";
import type { CallName, Reply, Request } from "./protocol";
import { Cancelled, type Searcher } from "./searcher";

export interface Page {
  engine: Engine;
  searcher: Searcher;
  /** Shows an error or notes; an empty text hides them. */
  say(text: string, isError?: boolean): void;
  /** Brings the screen, the address, what is kept and the undo button up to date. */
  changed(): void;
}

export abstract class Game<State> {
  private readonly past: State[] = [];
  private timer: number | undefined;

  constructor(
    protected readonly page: Page,
    protected state: State,
  ) {}

  /** These two throw, and change nothing, if the input is bad. */
  abstract openLink(link: Link): void;
  abstract openText(text: string): void;
  /** Throws if `openText` would. */
  abstract checkText(text: string): void;
  /** All that is on the screen. */
  abstract link(): Link;
  /** The position as the command line reads it, and a command to give it to. */
  abstract text(): { text: string; command: string };
  /** Returns whether the key was used. */
  abstract onKey(key: string): boolean;
  abstract render(): void;
  /** What searches answer. When it changes, the one that is running is cancelled. */
  protected abstract question(): string;

  /** What someone else should be sent. */
  sharedLink(): Link {
    return this.link();
  }

  /** What is kept between visits. */
  savedLink(): Link {
    return this.link();
  }

  /** Starts from what was kept, with nothing to undo. */
  restore(link: Link): void {
    this.openLink(link);
    this.past.length = 0;
  }

  /** Called when a link has brought the tab into view. */
  onArrival?(): void;

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  undo(): void {
    const before = this.past.pop();
    if (before === undefined) return;
    this.stop();
    this.page.say("");
    this.show(before);
  }

  /** Ends any playback. */
  stop(): void {
    clearInterval(this.timer);
    this.timer = undefined;
  }

  protected get isPlaying(): boolean {
    return this.timer !== undefined;
  }

  /** Calls `step` now and then at intervals, until it returns false. */
  protected play(step: () => boolean, milliseconds: number): void {
    const tick = (): void => {
      if (step()) return;
      this.stop();
      this.render();
    };
    this.stop();
    this.timer = setInterval(tick, milliseconds);
    tick();
  }

  protected begin(state: State): void {
    this.stop();
    this.commit(state);
  }

  protected search<Name extends CallName>(
    name: Name,
    request: Request<Name>,
    doing: string,
  ): Promise<Reply<Name>> {
    return this.page.searcher.run(name, request, doing);
  }

  /** Text is one step of undo for each visit to its field. */
  protected onText(
    field: HTMLInputElement | HTMLTextAreaElement,
    change: (text: string) => State,
  ): void {
    let isFirst = true;
    field.addEventListener("focus", () => (isFirst = true));
    field.addEventListener("input", () => {
      if (isFirst) this.commit(change(field.value));
      else this.show(change(field.value));
      isFirst = false;
    });
  }

  protected commit(state: State): void {
    this.past.push(this.state);
    this.show(state);
  }

  /** A change that undo passes over. */
  protected show(state: State): void {
    const before = this.question();
    this.state = state;
    if (this.question() !== before) this.page.searcher.cancel();
    this.page.changed();
  }

  /** Does what the user asked, and shows why if it cannot be done. */
  protected act(action: () => void | Promise<void>): void {
    this.page.say("");
    (async (): Promise<void> => action())().catch((error: unknown) => {
      if (!(error instanceof Cancelled)) this.page.say(messageOf(error), true);
    });
  }

  protected on(selector: string, event: string, action: () => void | Promise<void>): void {
    find(selector).addEventListener(event, () => {
      this.act(action);
    });
  }
}
