import type { Hass } from "../shared/hass";
import type { Table, View } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Values, Words } from "../shared/words";

export type Settings = Record<string, string | number | boolean | string[]> & {
  ruleset: string;
  werewolves: number;
  roles: string[];
};

export interface Options {
  speakers: string[];
  lights: string[];
  voice: string | null;
  tv: string | null;
}

export interface Phone {
  device_id: string;
  name: string;
  player: string | null;
  suggested_name: string;
}

/** What `werewolf/desk` sends. */
export interface Desk {
  settings: Settings;
  problem: string | null;
  specials: string[];
  default_wolves: number;
  limits: Record<string, number> & { least: number; most: number; wolves: number };
  presets: Record<string, boolean>;
  paces: Record<string, Record<string, number>>;
  phones: Phone[];
  practice: (number | null)[] | null;
  suggested_call: number | null;
  checks: { key: string; values: Values }[];
  options: Options;
  address: string;
  tv_url: string;
  tv_screens: number;
  games: number;
}

/** What every part of the panel is drawn from. */
export interface Host {
  hass: Hass;
  session: Session;
  view: View;
  table: Table;
  desk: Desk;
  words: Words;
  /** One of the host's own sentences. */
  t(key: string, values?: Values): string;
  /** Sends a command. A refusal is shown, and gives undefined. */
  ask<T>(command: object): Promise<T | undefined>;
  /** Does an action. It is busy, by its name, until it is done. */
  run<T>(action: string, data?: object, response?: boolean): Promise<T | undefined>;
  busy(action: string): boolean;
  /** Which row or question is open. There is only ever one. */
  opened: string;
  open(what: string): void;
  go(tab: string): void;
}
