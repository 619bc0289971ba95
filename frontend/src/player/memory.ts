/** What a phone remembers across a reload. Private browsing may allow none of it. */

type Key = "token" | `panel-token${string}` | `not-me-${string}` | "name" | "notes" | "language";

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
