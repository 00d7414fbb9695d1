// Texts that are kept on the device between visits. A browser may refuse storage, and the page then
// works without it.

/** Gives "" if nothing is kept under the name. */
export function recall(name: string): string {
  try {
    return localStorage.getItem(`settle.${name}`) ?? "";
  } catch {
    return "";
  }
}

export function remember(name: string, text: string): void {
  try {
    localStorage.setItem(`settle.${name}`, text);
  } catch {
    // The address still holds the work of the tab in view.
  }
}
