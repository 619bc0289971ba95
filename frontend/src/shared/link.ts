import type { Incoming, Outgoing } from "./protocol";

export interface LinkEvents {
  opened(): void;
  lost(): void;
  received(frame: Incoming): void;
}

/** A way to the table that mends itself until it is closed. */
export interface Link {
  open(events: LinkEvents): void;
  send(frame: Outgoing): void;
  close(): void;
  /** The whole address of one of Home Assistant's paths. */
  url(path: string): string;
}
