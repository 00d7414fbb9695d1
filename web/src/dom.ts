// Helpers for finding, making and updating elements. Elements are only ever given text, never
// markup, so nothing that a user types or a link holds can become HTML.

/** Throws if the page has no such element, or if it is of another type. */
export function find(selector: string): HTMLElement;
export function find<Type extends HTMLElement>(selector: string, type: new () => Type): Type;
export function find(selector: string, type: new () => HTMLElement = HTMLElement): HTMLElement {
  const found = document.querySelector(selector);
  if (!(found instanceof type)) throw new Error(`the page lacks ${selector}`);
  return found;
}

export function make<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  className: string,
  text = "",
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  made.className = className;
  made.textContent = text;
  return made;
}

/** Sets CSS custom properties, from which the style sheets work out sizes and places. */
export function setVariables(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values)) {
    element.style.setProperty(`--${name}`, String(value));
  }
}

export function setPressed(button: HTMLElement, pressed: boolean): void {
  button.setAttribute("aria-pressed", String(pressed));
}

/** Replaces a group of buttons, keeping the focus at the same place in it. */
export function replaceButtons(group: HTMLElement, buttons: HTMLElement[]): void {
  const focused = [...group.children].findIndex((child) => child === document.activeElement);
  group.replaceChildren(...buttons);
  buttons[focused]?.focus();
}

export function wantsMotion(): boolean {
  return !matchMedia("(prefers-reduced-motion: reduce)").matches;
}

/** Scrolls just far enough to bring a result onto a small screen. */
export function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: "nearest" });
}

/**
 * A number field changes the state only when the user leaves it or presses Enter. This marks such
 * a field while it is being typed in, so that `showValue` does not overwrite it meanwhile.
 */
export function trackTypedNumbers(): void {
  addEventListener("input", ({ target }) => {
    if (target instanceof HTMLInputElement && target.type === "number") {
      target.dataset["typed"] = target.value;
    }
  });

  // Capturing removes the mark before the field's own listener draws the page again.
  addEventListener(
    "change",
    ({ target }) => {
      if (target instanceof HTMLInputElement) delete target.dataset["typed"];
    },
    { capture: true },
  );
}

/** Sets a field's value, unless the user is in the middle of typing a number there. */
export function showValue(input: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  const isBeingTyped = input === document.activeElement && input.dataset["typed"] === input.value;
  if (input.value !== value && !isBeingTyped) input.value = value;
}

/** Shows a text that holds a count. A long count is set in small type, under its length. */
export function showCount(element: HTMLElement, digits: string, text: string): void {
  const mostLargeDigits = 30;
  element.textContent = text;
  element.dataset["digits"] = digits.length > mostLargeDigits ? `${digits.length} digits` : "";
}
