import { recall, remember } from "../player/memory";
import type { Hass } from "../shared/hass";
import { nameOf, type View } from "../shared/protocol";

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

/** A seat that the screen has by the login alone may be that of someone who shares the login. */
export const isByLogin = (hass: Hass, view: View) => Boolean(view.me) && !ownToken(hass);

export const disown = ({ user }: Hass, view: View): void =>
  remember(`not-me-${user?.id}`, nameOf(view.table, view.me?.seat));

/** Takes a seat out of a view, if the user of this browser has said that it is not theirs. */
export function dropDisowned(hass: Hass, view: View): void {
  const disowned = recall(`not-me-${hass.user?.id}`) === nameOf(view.table, view.me?.seat);
  if (disowned && isByLogin(hass, view)) view.me = view.also = undefined;
}
