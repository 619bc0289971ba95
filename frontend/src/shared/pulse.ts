import type { Connection, Hass } from "./hass";
import { ANSWER_WITHIN, PING_EVERY } from "./link";

/** With the wait for the answer, this is as long as Home Assistant's own frontend gives a ping. */
const GIVE_UP_AFTER = 11000;

const pulses = new WeakMap<Connection, Pulse>();

/**
 * Knows whether Home Assistant's connection is alive. Nothing may be handed to one that is not:
 * it never answers a subscription, and it may hold a command back and send it much later.
 *
 * A socket can also die without closing. The frontend takes up to 45 seconds to notice that, and
 * stops looking after its first reconnection, so this sends pings of its own.
 */
export class Pulse {
  /** How many sockets have closed. The ids of subscriptions begin anew on each socket. */
  closings = 0;
  private silent = false;
  private watchers = new Set<(alive: boolean) => void>();
  private beat?: number;
  private giveUp?: number;

  static of({ connection }: Hass): Pulse {
    const pulse = pulses.get(connection) ?? new Pulse(connection);
    pulses.set(connection, pulse);
    return pulse;
  }

  /** The listeners stay: taking one away during an event makes the connection skip the next. */
  private constructor(private connection: Connection) {
    connection.addEventListener("ready", () => this.tell());
    connection.addEventListener("disconnected", () => {
      this.closings++;
      this.silent = false;
      clearTimeout(this.giveUp);
      this.tell();
    });
  }

  get alive(): boolean {
    return this.connection.connected && !this.silent;
  }

  /** Reports every loss and every return, until the function that it gives is called. */
  watch(watcher: (alive: boolean) => void): () => void {
    if (!this.watchers.size) {
      this.beat = window.setInterval(this.answers, PING_EVERY);
      document.addEventListener("visibilitychange", this.answers);
    }
    this.watchers.add(watcher);
    return () => {
      this.watchers.delete(watcher);
      if (this.watchers.size) return;
      clearInterval(this.beat);
      document.removeEventListener("visibilitychange", this.answers);
    };
  }

  /** Sends a ping, and says whether it was answered in time. */
  answers = (): Promise<boolean> =>
    new Promise((resolve) => {
      if (!this.alive) return resolve(false);
      const timer = window.setTimeout(() => {
        resolve(false);
        this.setSilent(true);
      }, ANSWER_WITHIN);
      const ended = (answered: boolean) => {
        clearTimeout(timer);
        if (answered) this.setSilent(false);
        resolve(answered);
      };
      this.connection.sendMessagePromise({ type: "ping" }).then(
        () => ended(true),
        () => ended(false),
      );
    });

  private setSilent(silent: boolean): void {
    if (silent === this.silent) return;
    this.silent = silent;
    clearTimeout(this.giveUp);
    if (silent) {
      this.giveUp = window.setTimeout(() => this.connection.reconnect(true), GIVE_UP_AFTER);
    }
    this.tell();
  }

  private tell(): void {
    for (const watcher of [...this.watchers]) watcher(this.alive);
  }
}
