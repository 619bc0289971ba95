import type { Hass } from "./hass";
import type { Link, LinkEvents } from "./link";
import type { ScreenFrame, ServerFrame } from "./protocol";
import { Pulse } from "./pulse";
import { subscribe } from "./subscribe";

/** The connection is back before the integration is, and nothing says when that has been set up. */
const RETRY_AFTER = 1500;

/** The same frames over the frontend's own connection, so that there is no second login. */
export class HassLink implements Link {
  private pulse: Pulse;
  private events?: LinkEvents;
  private name = "";
  private opened = false;
  private unsubscribe?: () => void;
  private unwatch?: () => void;
  private timer?: number;

  constructor(
    private hass: Hass,
    private tv: boolean,
  ) {
    this.pulse = Pulse.of(hass);
  }

  open(events: LinkEvents): void {
    this.events = events;
    this.unwatch = this.pulse.watch((alive) => (alive ? this.connect() : this.lose()));
    this.connect();
  }

  send(frame: ScreenFrame): void {
    if (!this.opened || !this.pulse.alive) return;
    const command = { type: "werewolf/frame", name: this.name, frame };
    this.hass.connection.sendMessagePromise(command).catch(() => {});
    // If the frame has gone into a dead socket, the screen should soon say so.
    this.pulse.answers();
  }

  close(): void {
    this.unwatch?.();
    this.drop();
  }

  url(path: string): string {
    return this.hass.hassUrl(path);
  }

  private connect = (): void => {
    this.drop();
    this.name = String(Math.random());
    const command = { type: "werewolf/screen", name: this.name, tv: this.tv };
    this.unsubscribe = subscribe(this.hass, command, this.received, this.lose);
  };

  private received = (frame: ServerFrame): void => {
    if (!this.opened) {
      this.opened = true;
      this.events?.opened();
    }
    this.events?.received(frame);
  };

  private lose = (): void => {
    this.drop();
    this.timer = window.setTimeout(this.connect, RETRY_AFTER);
    this.events?.lost();
  };

  private drop(): void {
    clearTimeout(this.timer);
    this.unsubscribe?.();
    this.opened = false;
  }
}
