import { find } from "./dom";
import type { CallName, Progress, Reply, Request, WorkerMessage } from "./protocol";

/** Why a search ended without an answer or an error. */
export class Cancelled extends Error {
  constructor(readonly byUser: boolean) {
    super("cancelled");
  }
}

/** Runs one search at a time in a worker, and shows its progress with a button to cancel it. */
export class Searcher {
  private readonly bar = find("#search");
  private readonly label = find("#search-label");
  private readonly script = URL.createObjectURL(
    new Blob([find("#engine").textContent, ";\n", find("#worker").textContent], {
      type: "text/javascript",
    }),
  );
  private worker: Worker | undefined;
  private abandon: ((reason: Cancelled) => void) | undefined;

  constructor() {
    find("#cancel").addEventListener("click", () => {
      this.cancel(true);
    });
  }

  /** Cancels the search before it, if that is still running. */
  run<Name extends CallName>(
    name: Name,
    request: Request<Name>,
    doing: string,
  ): Promise<Reply<Name>> {
    this.cancel();
    const worker = (this.worker ??= new Worker(this.script));
    this.label.textContent = `${doing}…`;
    this.bar.hidden = false;
    return new Promise((resolve, reject) => {
      this.abandon = reject;
      worker.onmessage = ({ data }: MessageEvent<WorkerMessage>): void => {
        if ("progress" in data) {
          this.label.textContent = `${doing}: ${describe(data.progress)}`;
          return;
        }
        this.finish();
        if ("error" in data) reject(new Error(data.error));
        else resolve(data.reply as Reply<Name>);
      };
      worker.onerror = (event): void => {
        reject(new Error(`the search failed: ${event.message}`));
        this.cancel();
      };
      worker.postMessage({ name, request });
    });
  }

  /** A page opened from disk cannot share memory with its worker, so the only way to stop one is to end it. */
  cancel(byUser = false): void {
    if (!this.abandon) return;
    if (this.worker) this.worker.onmessage = null;
    this.worker?.terminate();
    this.worker = undefined;
    this.abandon(new Cancelled(byUser));
    this.finish();
  }

  private finish(): void {
    this.abandon = undefined;
    this.bar.hidden = true;
  }
}

function describe({ depth, states, bytes, fraction }: Progress): string {
  if (fraction > 0) return `${(100 * fraction).toFixed(0)}%`;
  return `depth ${String(depth)}, ${states.toLocaleString("en")} states, ${(bytes / 2 ** 20).toFixed(0)} MB`;
}
