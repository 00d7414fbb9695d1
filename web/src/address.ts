// Keeps the address bar up to date with the tab in view.
//
// WebKit throws after 100 changes of the address in 10 s, so after many quick changes the address
// lags for a moment. A reload in that moment would open an old position over the newer one in
// storage. So a lagging address is itself stored, and is passed over if the page starts with it.
import { recall, remember } from "./storage";

const MOST_CHANGES_PER_PERIOD = 80;
const PERIOD_MS = 10_000;
const RETRY_MS = 250;
const STALE_KEY = "stale";

export class Address {
  /** The times of the changes within the last period. */
  private changes: number[] = [];
  private retry: number | undefined;

  /** Whether the address lags behind the work that is in storage. */
  get isStale(): boolean {
    return location.hash !== "" && recall(STALE_KEY) === location.hash;
  }

  show(hash: string): void {
    clearTimeout(this.retry);
    const isWritten = this.tryToWrite(hash);
    if (isWritten) {
      remember(STALE_KEY, "");
      return;
    }

    remember(STALE_KEY, location.hash);
    this.retry = setTimeout(() => {
      this.show(hash);
    }, RETRY_MS);
  }

  private tryToWrite(hash: string): boolean {
    if (hash === location.hash) return true;

    const now = performance.now();
    this.changes = this.changes.filter((time) => now - time < PERIOD_MS);
    if (this.changes.length >= MOST_CHANGES_PER_PERIOD) return false;

    this.changes.push(now);
    try {
      history.replaceState(null, "", hash);
      return true;
    } catch {
      return false;
    }
  }
}
