import type { CallName, Progress, Reply, Request } from "./protocol";

interface Module {
  allocateUTF8(text: string): number;
  UTF8ToString(address: number): string;
  _settle_call(call: number): number;
  _free(address: number): void;
  onProgress?: (progress: Progress) => void;
}

/** Defined by the script that Emscripten writes. */
declare function createEngine(): Promise<Module>;

/** The C++ library. A call blocks its thread, so the page makes only quick ones and leaves searches to a worker. */
export class Engine {
  private constructor(private readonly module: Module) {}

  static async load(onProgress?: (progress: Progress) => void): Promise<Engine> {
    const module = await createEngine();
    if (onProgress) module.onProgress = onProgress;
    return new Engine(module);
  }

  /** Throws an Error with the library's message. */
  call<Name extends CallName>(name: Name, request: Request<Name>): Reply<Name> {
    const call = this.module.allocateUTF8(JSON.stringify({ name, request }));
    const text = this.module.UTF8ToString(this.module._settle_call(call));
    this.module._free(call);
    const answer = JSON.parse(text) as { reply: Reply<Name> } | { error: string };
    if ("error" in answer) throw new Error(answer.error);
    return answer.reply;
  }
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
