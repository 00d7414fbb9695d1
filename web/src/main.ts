// Starts the page: loads the library, and then builds the tabs over it.
import { App } from "./app";
import { trackTypedNumbers } from "./dom";
import { Engine, messageOf } from "./engine";
import { showError } from "./message";

trackTypedNumbers();
Engine.load()
  .then((engine) => new App(engine))
  .catch((error: unknown) => {
    showError(`This browser cannot run the page: ${messageOf(error)}`);
  });
