/** What a phone remembers across a reload. Private browsing may allow none of it. */

type Key =
  | "token"
  | `panel-token${string}`
  | `not-me-${string}`
  | "name"
  | "portrait"
  | "browser"
  | "notes"
  | "language";

const fallback = new Map<Key, string | null>();

export function recall(key: Key): string | null {
  try {
    return fallback.has(key)
      ? (fallback.get(key) ?? null)
      : localStorage.getItem(`werewolf-${key}`);
  } catch {
    return null;
  }
}

export function remember(key: Key, value: string | null): void {
  fallback.set(key, value);
  try {
    if (value === null) localStorage.removeItem(`werewolf-${key}`);
    else localStorage.setItem(`werewolf-${key}`, value);
  } catch {
    // The seat then lasts as long as the page does.
  }
}

/** An id that this browser makes up and keeps, by which its owner's record is found again. */
export function browserId(): string {
  const id = recall("browser") ?? crypto.getRandomValues(new Uint32Array(3)).join("-");
  remember("browser", id);
  return id;
}
