import { css, html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { baseStyles } from "../design/base";
import { controlStyles } from "../design/controls";
import { emblem } from "../design/emblem";
import { addFont } from "../design/font";
import { portrait, portraitStyles } from "../design/portrait";
import { sky, skyline, villageStyles } from "../design/village";
import { define } from "../shared/define";
import { Notice, noticeStyles } from "../shared/notice";
import type { ScreenFrame, ServerFrame } from "../shared/protocol";
import { Session } from "../shared/session";
import { SocketLink } from "../shared/socket-link";
import { Steady, steadyStyles } from "../shared/steady";
import type { Words } from "../shared/words";
import { languagePicker, nameForm } from "./guides";
import { browserId, recall, remember } from "./memory";
import { Moves } from "./moves";
import "./player";
import { formStyles } from "./styles";

/** The guest's page. Its address ends in the join code, and a remembered token keeps the seat. */
class PlayerPage extends LitElement {
  static override styles = [
    baseStyles,
    controlStyles,
    villageStyles,
    formStyles,
    portraitStyles,
    steadyStyles,
    noticeStyles,
    css`
      :host,
      main {
        display: block;
        height: 100%;
      }
      .door {
        overflow-y: auto;
      }
      .door header {
        position: relative;
        padding: var(--space-6) var(--space-3) 22%;
        overflow: hidden;
        text-align: center;
      }
      .door header > :is(h1, p, .emblem) {
        position: relative;
        color: var(--text);
      }
      .door header .emblem {
        font-size: 72px;
      }
      .door h1 {
        font-size: min(var(--size-display), 12vw);
      }
      .door .sun,
      .door .moon,
      .door header.small .emblem {
        display: none;
      }
      .door .skyline {
        bottom: 0;
      }
      .door > .stack {
        max-width: 26em;
        margin: auto;
        padding: var(--space-3) var(--space-4);
      }
      .regular {
        --face: 48px;
        display: flex;
        align-items: center;
      }
      .regular b {
        flex: 1;
        min-width: 0;
        margin-left: var(--space-3);
      }
      .alert {
        border-color: var(--gold);
      }
      @media (min-width: 40em) {
        .door header {
          padding-bottom: 12%;
        }
      }
    `,
  ];
  private code = decodeURIComponent(location.pathname.split("/")[2] ?? "");
  private typedCode = "";
  private asksCode = !this.code;
  /** The name of the seat that the host hands over with this address. */
  private offered: string | null = null;
  private stale = false;
  private pending?: ScreenFrame;
  private refusal = "";
  private open = false;
  private notice = new Notice(this);
  private session: Session = new Session(new SocketLink(), {
    changed: () => this.requestUpdate(),
    opened: () => this.opened(),
    lost: () => this.moves.dropped(),
    received: (frame) => this.received(frame),
  });
  private moves = new Moves(this.session, this.notice.say);

  constructor() {
    super();
    new Steady(this);
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addFont();
    this.session.speak(recall("language") ?? document.documentElement.lang);
    if (recall("token")) this.connect();
    // Without an answer the page still works: joining says what is wrong.
    if (this.code) this.lookUp().catch(() => {});
  }

  override render() {
    const { view, words } = this.session;
    if (view && !this.offered) {
      return html`<main>
        <werewolf-player .session=${this.session} .moves=${this.moves} canShare></werewolf-player>
        ${this.notice.render(this.session)}
      </main>`;
    }
    if (!words) return html``;
    document.documentElement.lang = words.language;
    const returning = recall("token") && !this.offered;
    const alert = this.refusal || (this.stale && !returning && words.text("screen.stale_code"));
    return html`<main class="surface door">
      <header class=${alert ? "small" : ""} data-time="dusk">
        ${sky}${skyline([])}${emblem("game")}
        <h1>${words.text("terms.game")}</h1>
      </header>
      <div class="stack">
        <div role="alert">${alert ? html`<p class="box alert">${alert}</p>` : ""}</div>
        ${returning ? "" : this.offered ? this.handOver(words, this.offered) : this.door(words)}
        <p class="soft" role="status">${this.pending || returning ? words.text("screen.connecting") : ""}</p>
      </div>
    </main>`;
  }

  override updated(): void {
    if (this.refusal) this.renderRoot.querySelector(".alert")?.scrollIntoView({ block: "nearest" });
  }

  private handOver({ text }: Words, name: string) {
    const decline = () => {
      [this.offered, this.code, this.asksCode] = [null, "", true];
      this.requestUpdate();
    };
    return html`<button class="wide main" @click=${() => this.join("")}>${text("screen.take_over", { name })}</button>
      <button class="wide" @click=${decline}>${text("screen.cancel")}</button>`;
  }

  private door(words: Words) {
    const { text } = words;
    const typed = (event: Event) => {
      // People also paste the whole link.
      const [address] = (event.target as HTMLInputElement).value.trim().split(/[#?]/);
      this.typedCode = address?.split("/").filter(Boolean).pop() ?? "";
    };
    const speak = (language: string) => {
      remember("language", language);
      this.session.speak(language);
    };
    const code = html`<label>
      ${text("screen.code")}<input autocapitalize="characters" autocomplete="off" .value=${this.typedCode} @input=${typed} />
    </label>`;
    const join = (name: string) => this.join(name);
    const [name, face] = [recall("name") ?? "", recall("portrait")];
    const someoneElse = () => {
      for (const key of ["name", "portrait", "browser"] as const) remember(key, null);
      this.requestUpdate();
    };
    const options = { other: this.asksCode ? code : "", main: true };
    return html`${face ? html`<p class="regular">${portrait(face, String)}<b>${text("screen.welcome_back", { name })}</b></p>` : ""}
      ${keyed(face, nameForm(text("screen.your_name"), text("screen.join"), name, join, options))}
      ${face ? html`<button @click=${someoneElse}>${text("screen.someone_else")}</button>` : ""}
      ${languagePicker(words, speak)}`;
  }

  private async lookUp(): Promise<void> {
    const response = await fetch(`/ww/code/${encodeURIComponent(this.code)}.json`);
    const { valid, seat }: { valid: boolean; seat: string | null } = await response.json();
    this.offered = seat;
    if (!valid) this.stale = this.asksCode = true;
    this.requestUpdate();
  }

  /** The socket opens only now: one that says nothing is soon closed. */
  private join(name: string): void {
    if (this.pending) return;
    if (name) remember("name", name);
    const code = this.typedCode || this.code;
    this.pending = { type: "join", code, name, browser: browserId(), language: recall("language") };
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
    const { keepsQuiet } = this.moves;
    this.moves.received(frame);
    if (frame.type === "seat") {
      remember("token", frame.token);
      [this.pending, this.offered, this.refusal, this.stale] = [undefined, null, "", false];
    } else if (frame.type === "error") {
      this.refused(frame.code, keepsQuiet ? "" : frame.message);
    } else if (frame.type === "view" && frame.table.phase === "lobby" && !frame.also?.length) {
      const own = frame.table.seats[(frame.me?.seat ?? 0) - 1];
      if (own) remember("name", own.name);
      if (own) remember("portrait", own.portrait);
    }
  }

  private refused(code: string, message: string): void {
    const { session } = this;
    if (code === "unknown_token") {
      // A token from another evening is no news to someone who has just scanned a code.
      this.refusal = session.view ? message : "";
      remember("token", null);
      session.view = undefined;
    } else if (session.view) {
      this.notice.say(message);
      [this.pending, this.offered] = [undefined, null];
    } else {
      [this.pending, this.offered, this.refusal] = [undefined, null, message];
      this.asksCode ||= code === "wrong_code" || code === "name_taken";
    }
    if (!recall("token") && !this.pending) {
      session.link.close();
      session.connected = session.current = this.open = false;
    }
  }
}

define("werewolf-player-page", PlayerPage);
