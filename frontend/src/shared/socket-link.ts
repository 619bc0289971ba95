import { ANSWER_WITHIN, type Link, type LinkEvents, PING_EVERY } from "./link";
import type { ScreenFrame } from "./protocol";

const RETRY_AFTER = [200, 500, 1000, 2000];

/** The guest socket. */
export class SocketLink implements Link {
  private socket?: WebSocket;
  private events?: LinkEvents;
  private timer?: number;
  private awaited = false;
  private failures = 0;

  open(events: LinkEvents): void {
    this.events = events;
    document.addEventListener("visibilitychange", this.probe);
    window.addEventListener("online", this.probe);
    this.connect();
  }

  send(frame: ScreenFrame): void {
    if (this.socket?.readyState !== WebSocket.OPEN) return;
    this.socket.send(JSON.stringify(frame));
    if (["act", "rename", "leave", "add"].includes(frame.type)) this.expectAnswer();
  }

  close(): void {
    document.removeEventListener("visibilitychange", this.probe);
    window.removeEventListener("online", this.probe);
    this.drop();
  }

  url(path: string): string {
    return path;
  }

  private probe = (): void => {
    if (!this.socket) {
      this.connect();
    } else if (this.socket.readyState === WebSocket.OPEN) {
      this.send({ type: "ping" });
      this.expectAnswer();
    }
  };

  private connect = (): void => {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/werewolf/socket`);
    this.socket = socket;
    this.expectAnswer();
    socket.onopen = () => {
      this.heard();
      this.events?.opened();
    };
    socket.onmessage = ({ data }) => {
      this.failures = 0;
      this.heard();
      this.events?.received(JSON.parse(data));
    };
    socket.onclose = this.lose;
  };

  private heard(): void {
    this.awaited = false;
    this.later(this.probe, PING_EVERY);
  }

  private expectAnswer(): void {
    if (!this.awaited) this.later(this.lose, ANSWER_WITHIN);
    this.awaited = true;
  }

  private lose = (): void => {
    this.drop();
    this.later(this.connect, RETRY_AFTER[this.failures++] ?? 3000);
    this.events?.lost();
  };

  private drop(): void {
    clearTimeout(this.timer);
    this.awaited = false;
    if (this.socket) {
      this.socket.onopen = this.socket.onmessage = this.socket.onclose = null;
      this.socket.close();
    }
    this.socket = undefined;
  }

  private later(action: () => void, delay: number): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(action, delay);
  }
}
