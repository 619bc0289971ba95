import type { Seen } from "../design/seat";
import type { Hass } from "../shared/hass";
import type { Options, PanelData, View } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Values } from "../shared/words";
import type { Desk, Settings } from "./desk";
import type { Edits } from "./edits";

/** A question or a player's controls. It opens at the bottom, where it moves nothing else. */
export interface Sheet {
  id: string;
  render(host: Host): unknown;
}

/** What every part of the panel is drawn from. */
export interface Host extends Seen, Pick<Desk, "ask" | "run" | "get" | "busy"> {
  hass: Hass;
  session: Session;
  /** The view and the panel's data are both up to date. Until then, no command is taken. */
  current: boolean;
  view: View;
  data: PanelData;
  settings: Edits<Settings>;
  options: Edits<Options>;
  /** One of the host's own sentences. */
  t(key: string, values?: Values): string;
  /** Shows a confirmation beside what was tapped. */
  say(text: string): void;
  redraw(): void;
  /** The id of the open sheet. There is only ever one. */
  opened?: string;
  open(sheet?: Sheet): void;
  go(tab: string): void;
  /** Uses one of the game's controls. Then the host's own seat comes back, if it may be needed. */
  control(action: string, data?: object): void;
}
