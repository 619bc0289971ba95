import { type Hass, subscribe } from "./hass";
import type { Link, LinkEvents } from "./link";
import type { ScreenFrame, ServerFrame } from "./protocol";

const RETRY_AFTER = 1500;

/** The same frames over the frontend's own connection, so that there is no second login. */
export class HassLink implements Link {
  private events?: LinkEvents;
  private name = "";
  private stop?: () => void;
  private timer?: number;

  constructor(
    private hass: Hass,
    private tv: boolean,
  ) {}

  open(events: LinkEvents): void {
    this.events = events;
    this.hass.connection.addEventListener("disconnected", this.disconnected);
    this.connect();
  }

  send(frame: ScreenFrame): void {
    const command = { type: "werewolf/frame", name: this.name, frame };
    this.hass.connection.sendMessagePromise(command).catch(() => {});
  }

  close(): void {
    this.hass.connection.removeEventListener("disconnected", this.disconnected);
    clearTimeout(this.timer);
    this.stop?.();
  }

  url(path: string): string {
    return this.hass.hassUrl(path);
  }

  private connect = (): void => {
    let opened = false;
    const received = (frame: ServerFrame) => {
      if (frame.type === "closed") return this.lose();
      if (!opened) this.events?.opened();
      opened = true;
      this.events?.received(frame);
    };
    this.name = String(Math.random());
    const command = { type: "werewolf/screen", name: this.name, tv: this.tv };
    this.stop = subscribe(this.hass, command, received, this.lose);
  };

  private disconnected = (): void => {
    this.stop = undefined;
    this.lose();
  };

  private lose = (): void => {
    this.stop?.();
    clearTimeout(this.timer);
    this.timer = window.setTimeout(this.connect, RETRY_AFTER);
    this.events?.lost();
  };
}
