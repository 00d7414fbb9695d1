// Reads and writes links. A link is "#TAB=POSITION" and then "&NAME=VALUE" pairs, and the same text
// is what storage keeps. URLSearchParams is no use here: it would turn a wall's + into a space.

export type Pair = [name: string, value: string];
export type Link = Pair[];

/** An error about a link, laid out like the library's. */
export function linkError(cause: string): Error {
  return new Error(`link: error: ${cause}`);
}

/** Only the first = ends the name, since a value such as "6=#/#" has one of its own. */
function parsePair(text: string): Pair {
  const [name = "", ...value] = text.split("=");
  try {
    return [name, decodeURIComponent(value.join("="))];
  } catch {
    throw linkError("a % is not followed by the code of a character");
  }
}

/** Slashes are left as they are, so that the rows of a board can be made out. */
function formatPair([name, value]: Pair): string {
  return `${name}=${encodeURIComponent(value).replaceAll("%2F", "/")}`;
}

/** Throws if the link is not percent-encoded. */
export function parseLink(hash: string): Link {
  return hash.slice(1).split("&").map(parsePair);
}

/** Leaves out pairs with empty values, except the first, which names the tab. */
export function formatLink(link: Link): string {
  const pairs = link.filter(([, value], index) => index === 0 || value !== "");
  return `#${pairs.map(formatPair).join("&")}`;
}

export function valuesIn(link: Link, wanted: string): string[] {
  return link.filter(([name]) => name === wanted).map(([, value]) => value);
}

/** The first value of that name, or "" if there is none. */
export function valueIn(link: Link, name: string): string {
  return valuesIn(link, name)[0] ?? "";
}
