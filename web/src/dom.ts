// Elements are only ever given text, never markup, so nothing that a user types or a link holds can become HTML.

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

export function setVariables(element: HTMLElement, values: Record<string, number>): void {
  for (const [name, value] of Object.entries(values))
    element.style.setProperty(`--${name}`, String(value));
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

export function counted(count: number | string, one: string, many = `${one}s`): string {
  return `${BigInt(count).toLocaleString("en")} ${String(count) === "1" ? one : many}`;
}

export function replaceAt(text: string, index: number, symbol: string): string {
  return text.slice(0, index) + symbol + text.slice(index + 1);
}

/** Brings a result onto a small screen. */
export function reveal(element: HTMLElement): void {
  element.scrollIntoView({ block: "nearest" });
}

/** Leaves alone a field that someone is typing in. */
export function showValue(input: HTMLInputElement | HTMLTextAreaElement, value: string): void {
  if (
    input.value !== value &&
    !(input === document.activeElement && input.dataset["typed"] === input.value)
  )
    input.value = value;
}

/** A count is always shown whole. A long one is set small, and says how long it is. */
export function showCount(element: HTMLElement, digits: string, text: string): void {
  element.textContent = text;
  element.dataset["digits"] = digits.length > 30 ? `${String(digits.length)} digits` : "";
}
