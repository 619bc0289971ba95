import { css, html, LitElement } from "lit";
import { define } from "../shared/define";
import { emblem } from "../shared/emblem";
import { addFont } from "../shared/font";
import type { ScreenFrame, ServerFrame } from "../shared/protocol";
import { Session } from "../shared/session";
import { SocketLink } from "../shared/socket-link";
import type { Words } from "../shared/words";
import { languagePicker, nameForm } from "./guides";
import { recall, remember } from "./memory";
import "./player";
import { base } from "./styles";

/** The guest's page. Its address ends in the join code, and a remembered token keeps the seat. */
class PlayerPage extends LitElement {
  static override styles = [
    base,
    css`
      :host,
      main {
        display: block;
        height: 100%;
      }
    `,
  ];
  private code = decodeURIComponent(location.pathname.split("/")[2] ?? "");
  /** The address is one with which the host hands over a seat. */
  private moving = location.hash === "#move";
  private pending?: ScreenFrame;
  private refusal = "";
  private open = false;
  private session = new Session(new SocketLink(), {
    changed: () => this.requestUpdate(),
    opened: () => this.opened(),
    received: (frame) => this.received(frame),
  });

  override connectedCallback(): void {
    super.connectedCallback();
    addFont();
    this.session.speak(recall("language") ?? document.documentElement.lang);
    if (recall("token")) this.connect();
  }

  override render() {
    const { view, words } = this.session;
    if (view && !this.moving) {
      return html`<main>
        <werewolf-player .session=${this.session} .refusal=${this.refusal} canShare></werewolf-player>
      </main>`;
    }
    if (!words) return html``;
    document.documentElement.lang = words.language;
    const waiting = (this.pending || recall("token")) && !this.moving;
    return html`<main class="screen">
      <div>
        <div class="hero">${emblem("game")}<h1>${words.text("terms.game")}</h1></div>
        <div role="alert">${this.refusal ? html`<p class="alert">${this.refusal}</p>` : ""}</div>
        <p class="soft" role="status">${waiting ? words.text("screen.connecting") : ""}</p>
        ${recall("token") && !this.moving ? "" : this.door(words)}
      </div>
    </main>`;
  }

  private door(words: Words) {
    const { text } = words;
    if (this.moving) {
      return html`<button class="wide main" @click=${() => this.join("")}>${text("screen.take_over")}</button>`;
    }
    const typed = (event: Event) => {
      this.code = (event.target as HTMLInputElement).value;
    };
    const speak = (language: string) => {
      remember("language", language);
      this.session.speak(language);
    };
    const asksCode = !location.pathname.split("/")[2];
    return html`${
      asksCode
        ? html`<label>${text("screen.code")}<input autocapitalize="characters" autocomplete="off" @input=${typed} /></label>`
        : ""
    }
      ${nameForm(text("screen.your_name"), text("screen.join"), recall("name") ?? "", (name) => this.join(name))}
      ${languagePicker(words, speak)}`;
  }

  /** The socket opens only now: one that says nothing is soon closed. */
  private join(name: string): void {
    if (this.pending) return;
    if (name) remember("name", name);
    this.pending = { type: "join", code: this.code, name, language: recall("language") };
    if (this.session.connected) this.session.send(this.pending);
    else this.connect();
    this.requestUpdate();
  }

  private connect(): void {
    if (!this.open) this.session.open();
    this.open = true;
  }

  private opened(): void {
    const token = recall("token");
    if (token) this.session.send({ type: "rejoin", token, language: recall("language") });
    if (this.pending) this.session.send(this.pending);
  }

  private received(frame: ServerFrame): void {
    this.refusal = frame.type === "error" ? frame.message : "";
    if (frame.type === "seat") {
      remember("token", frame.token);
      this.pending = undefined;
      this.moving = false;
      history.replaceState(null, "", location.pathname);
    } else if (frame.type === "error") {
      if (frame.code === "unknown_token") {
        // A token from another evening is no news to someone who has just scanned a code.
        if (!this.session.view) this.refusal = "";
        remember("token", null);
        this.session.view = undefined;
      } else {
        this.pending = undefined;
      }
      if (!recall("token") && !this.pending) {
        this.session.link.close();
        this.session.connected = this.open = false;
      }
    }
  }
}

define("werewolf-player-page", PlayerPage);
