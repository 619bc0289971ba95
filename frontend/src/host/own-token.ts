import { recall, remember } from "../player/memory";
import type { Hass } from "../shared/hass";

/** The token of a user's seat in the panel. Each user of a browser has their own. */
export function ownToken({ user }: Hass): string | null {
  // Earlier releases kept one for the whole browser. It goes to whoever comes first.
  const unowned = recall("panel-token");
  if (unowned) {
    remember(`panel-token-${user?.id}`, unowned);
    remember("panel-token", null);
  }
  return recall(`panel-token-${user?.id}`);
}

export const keepToken = ({ user }: Hass, token: string | null): void =>
  remember(`panel-token-${user?.id}`, token);
