// What the two games have in common: a history of states, and the services of the page around them.
import { find } from "./dom";
import { type Engine, messageOf } from "./engine";
import type { Link } from "./link";
import { Cancelled, type Searcher } from "./searcher";

export interface Page {
  engine: Engine;
  searcher: Searcher;
  /** Shows an error or notes; an empty text hides them. */
  say(text: string, isError?: boolean): void;
  /** Brings the address and the undo button up to date. */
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
  abstract link(): Link;
  /** The position as the command line reads it, and a command to give it to. */
  abstract text(): { text: string; command: string };
  /** Returns whether the key was used. */
  abstract onKey(key: string): boolean;
  abstract render(): void;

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

  protected commit(state: State): void {
    this.past.push(this.state);
    this.show(state);
  }

  /** A change that undo passes over. */
  protected show(state: State): void {
    this.state = state;
    this.render();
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
