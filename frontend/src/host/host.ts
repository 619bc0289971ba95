import type { Hass } from "../shared/hass";
import type { PanelData, Table, View } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Values, Words } from "../shared/words";

/** What every part of the panel is drawn from. */
export interface Host {
  hass: Hass;
  session: Session;
  view: View;
  table: Table;
  data: PanelData;
  words: Words;
  /** One of the host's own sentences. */
  t(key: string, values?: Values): string;
  /** Sends a command. A refusal gives undefined, and is shown unless `refused` takes it. */
  ask<T>(command: object, refused?: (message: string) => void): Promise<T | undefined>;
  /** Does an action. It is busy, by its name, until it is done. */
  run<T>(action: string, data?: object, response?: boolean): Promise<T | undefined>;
  busy(action: string): boolean;
  /** Which row or question is open. There is only ever one. */
  opened: string;
  open(what: string): void;
  go(tab: string): void;
}
