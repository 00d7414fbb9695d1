// A link is "#GAME=POSITION" and then "&NAME=VALUE" pairs. URLSearchParams would turn the + of a wall into a space.

export type Link = [name: string, value: string][];

/** Throws if the link is not percent-encoded. */
export function parseLink(hash: string): Link {
  return hash
    .slice(1)
    .split("&")
    .map((pair) => {
      const [name = "", ...value] = pair.split("=");
      try {
        return [name, decodeURIComponent(value.join("="))];
      } catch {
        throw new Error("link: error: a % is not followed by the code of a character");
      }
    });
}

/** Leaves out the empty values after the first. */
export function formatLink(link: Link): string {
  const pairs = link.filter(([, value], index) => index === 0 || value !== "");
  return `#${pairs.map(([name, value]) => `${name}=${encodeURIComponent(value).replaceAll("%2F", "/")}`).join("&")}`;
}

export function valuesIn(link: Link, name: string): string[] {
  return link.filter((pair) => pair[0] === name).map((pair) => pair[1]);
}

export function valueIn(link: Link, name: string): string {
  return valuesIn(link, name)[0] ?? "";
}
