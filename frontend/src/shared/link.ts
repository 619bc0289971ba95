import type { ScreenFrame, ServerFrame } from "./protocol";

/** A sleeping phone can leave a socket half open, so silence counts as a loss. */
export const PING_EVERY = 5000;
export const ANSWER_WITHIN = 4000;

export interface LinkEvents {
  opened(): void;
  lost(): void;
  received(frame: ServerFrame): void;
}

/** A way to the table that mends itself until it is closed. */
export interface Link {
  open(events: LinkEvents): void;
  send(frame: ScreenFrame): void;
  close(): void;
  /** The whole address of one of Home Assistant's paths. */
  url(path: string): string;
}
