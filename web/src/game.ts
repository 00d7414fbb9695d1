// What the three tabs have in common. Each has one state, which is replaced and never changed in
// place. Its screen and its link follow from that state, and undo goes back to an earlier one.
import type { Engine } from "./engine";
import type { Link } from "./link";
import { clearMessage } from "./message";
import type { Searcher } from "./searcher";

type TextField = HTMLInputElement | HTMLTextAreaElement;

/** What a tab may ask of the page around it. */
export interface Page {
  engine: Engine;
  searcher: Searcher;
  /** Brings the screen, the address, storage and the undo button up to date. */
  changed(): void;
}

/** A position as the command line reads it, and a command to give it to. */
export interface Export {
  text: string;
  command: string;
}

/** What a tab lends to a panel that reads and changes its state. */
export interface StateAccess<State> {
  current: () => State;
  begin: (state: State) => void;
  onText: (field: TextField, stateWith: (text: string) => State) => void;
}

export abstract class Game<State> {
  protected readonly engine: Engine;
  protected readonly searcher: Searcher;
  protected readonly access: StateAccess<State> = {
    current: () => this.state,
    begin: this.begin.bind(this),
    onText: this.onText.bind(this),
  };
  private readonly past: State[] = [];
  private playbackTimer: number | undefined;

  constructor(
    private readonly page: Page,
    protected state: State,
  ) {
    this.engine = page.engine;
    this.searcher = page.searcher;
  }

  /** Throws, and changes nothing, if the link is bad. */
  abstract openLink(link: Link): void;
  /** Throws, and changes nothing, if the text is bad. */
  abstract openText(text: string): void;
  /** Throws unless the text is of the kind that this tab opens. */
  abstract checkText(text: string): void;
  /** A link to all that is on the screen. */
  abstract link(): Link;
  abstract exported(): Export;
  /** Returns whether the key was used. */
  abstract onKey(key: string): boolean;
  abstract render(): void;
  /** The part of the state that searches depend on. A change to it cancels a running search. */
  protected abstract searchKey(): string;

  /** Called when a link has brought the tab into view. */
  onArrival?(): void;

  /** The link to send to someone else. */
  sharedLink(): Link {
    return this.link();
  }

  /** The link that is kept in storage between visits. */
  savedLink(): Link {
    return this.link();
  }

  /** Starts from a saved link, with nothing to undo. */
  restore(link: Link): void {
    this.openLink(link);
    this.past.length = 0;
  }

  get canUndo(): boolean {
    return this.past.length > 0;
  }

  undo(): void {
    const before = this.past.pop();
    if (before === undefined) return;
    this.stopPlayback();
    clearMessage();
    this.amend(before);
  }

  stopPlayback(): void {
    clearInterval(this.playbackTimer);
    this.playbackTimer = undefined;
  }

  protected get isPlaying(): boolean {
    return this.playbackTimer !== undefined;
  }

  /** Calls `step` now and then at intervals, until it returns false. */
  protected startPlayback(step: () => boolean, milliseconds: number): void {
    const tick = (): void => {
      const hasMore = step();
      if (hasMore) return;
      this.stopPlayback();
      this.render();
    };
    this.stopPlayback();
    this.playbackTimer = setInterval(tick, milliseconds);
    tick();
  }

  /** Changes the state without adding a step of undo. */
  protected amend(state: State): void {
    const keyBefore = this.searchKey();
    this.state = state;
    if (this.searchKey() !== keyBefore) this.searcher.cancel();
    this.page.changed();
  }

  /** Changes the state as one step of undo. */
  protected commit(state: State): void {
    this.past.push(this.state);
    this.amend(state);
  }

  /** Ends any playback, and then commits. */
  protected begin(state: State): void {
    this.stopPlayback();
    this.commit(state);
  }

  /** For a gesture of many changes, such as a drag. The whole of it is one step of undo. */
  protected changeInGesture(state: State, isFirstChange: boolean): void {
    if (isFirstChange) {
      this.commit(state);
    } else {
      this.amend(state);
    }
  }

  /** Makes the state follow a text field. Each visit to the field is one step of undo. */
  protected onText(field: TextField, stateWith: (text: string) => State): void {
    let isFirstChange = true;
    field.addEventListener("focus", () => {
      isFirstChange = true;
    });
    field.addEventListener("input", () => {
      this.changeInGesture(stateWith(field.value), isFirstChange);
      isFirstChange = false;
    });
  }
}

/** A tab as the page around it sees it: only its public members, which say nothing of its state. */
export type AnyGame = Pick<Game<unknown>, keyof Game<unknown>>;
