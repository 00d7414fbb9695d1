import { Engine, messageOf } from "./engine";
import type { CallName, Request, WorkerMessage } from "./protocol";

function send(message: WorkerMessage): void {
  postMessage(message);
}

const engine = Engine.load((progress) => {
  send({ progress });
});

addEventListener(
  "message",
  ({ data }: MessageEvent<{ name: CallName; request: Request<CallName> }>) => {
    engine
      .then((loaded) => {
        send({ reply: loaded.call(data.name, data.request) });
      })
      .catch((error: unknown) => {
        send({ error: messageOf(error) });
      });
  },
);
