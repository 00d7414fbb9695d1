import { recall, remember } from "./storage";

/** WebKit throws after 100 changes in 10 s. */
const MOST_CHANGES = 80;
const PERIOD = 10_000;

/** The address bar. It follows the model, though after many quick changes it lags for a moment. */
export class Address {
  private changes: number[] = [];
  private timer: number | undefined;

  /** Whether the address is one that lagged behind the work that was kept, and so should be passed over. */
  get isStale(): boolean {
    return location.hash !== "" && recall("stale") === location.hash;
  }

  show(hash: string): void {
    clearTimeout(this.timer);
    const now = performance.now();
    this.changes = this.changes.filter((time) => now - time < PERIOD);
    const isWritten =
      hash === location.hash || (this.changes.length < MOST_CHANGES && this.write(hash, now));
    remember("stale", isWritten ? "" : location.hash);
    if (!isWritten) this.timer = setTimeout(this.show.bind(this, hash), 250);
  }

  private write(hash: string, now: number): boolean {
    this.changes.push(now);
    try {
      history.replaceState(null, "", hash);
      return true;
    } catch {
      return false;
    }
  }
}
