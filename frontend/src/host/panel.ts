import { html, LitElement } from "lit";
import { recall, remember } from "../player/memory";
import "../player/player";
import { define } from "../shared/define";
import { addFont } from "../shared/font";
import { type Hass, subscribe } from "../shared/hass";
import { HassLink } from "../shared/hass-link";
import type { PanelData } from "../shared/protocol";
import { isRunning, type ServerFrame } from "../shared/protocol";
import { Session } from "../shared/session";
import { afterwards, inPlay, rematchBar, stillDark, welcome } from "./evening";
import { History } from "./history";
import type { Host } from "./host";
import { lobby, startBar } from "./lobby";
import { Meter } from "./meter";
import { RoomSetUp } from "./room";
import { hostStyles } from "./styles";

interface Failure {
  message?: string;
  translation_key?: string;
  translation_placeholders?: object;
}

/** The sidebar's panel: the host's controls, and the player's screen for those with the app. */
class Panel extends LitElement {
  static override properties = { narrow: { type: Boolean } };
  static override styles = hostStyles;
  declare narrow: boolean;

  private home?: Hass;
  private session?: Session;
  private data?: PanelData;
  private dataLanguage = "";
  private stopData?: () => void;
  private tab = "host";
  private opened = "";
  private alert = "";
  private phase = "";
  private working = new Set<string>();
  private redraw = () => this.requestUpdate();
  private meter = new Meter(this.redraw);
  private room = new RoomSetUp(this.redraw);
  private history = new History(this.redraw);

  /** Home Assistant sets this on every state change in the house, and none of them shows here. */
  set hass(hass: Hass) {
    this.home = hass;
    this.connect();
  }

  /** A notification opens `/werewolf/seat/TOKEN`. The token does not stay in the address. */
  set route({ prefix, path }: { prefix: string; path: string }) {
    const [, kind, token] = path.split("/");
    if (kind !== "seat" || !token) return;
    remember("panel-token", token);
    window.history.replaceState(window.history.state, "", prefix);
    this.tab = "play";
    this.introduce();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    addFont();
    this.connect();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.session?.close();
    this.session = undefined;
    this.dropData();
  }

  override render() {
    const host = this.host();
    const menu = this.narrow
      ? html`<button aria-label=${host?.t("menu") ?? "☰"} @click=${this.toggleMenu}>☰</button>`
      : "";
    if (!host) return html`<div class="panel"><nav>${menu}</nav></div>`;
    const { view, table, words, t } = host;
    // The way out of the dark is offered only when the room needs mending.
    const free = !table.eyes_closed || table.unheard;
    const tabs = ["host", ...(free ? ["history", "room"] : [])];
    if (view.me || view.next) tabs.unshift("play");
    const tab = tabs.includes(this.tab) ? this.tab : "host";
    if (tab !== "host" || table.phase !== "lobby") this.meter.close();
    const look = table.eyes_closed ? "night" : tab === "play" ? "dark" : "";
    const alert = host.session.connected ? this.alert : words.text("screen.reconnecting");
    return html`<div class="panel ${look}" lang=${words.language}>
      <nav aria-label=${words.text("terms.game")}>
        ${free ? menu : ""}
        ${tabs.map((id) => html`<button aria-current=${id === tab} @click=${() => host.go(id)}>${t(`tab.${id}`)}</button>`)}
      </nav>
      <div role="alert">
        ${
          alert
            ? html`<p class="alert row">
                <span class="grow">${alert}</span>
                <button class="icon" aria-label=${words.text("screen.hide")} @click=${() => this.warn("")}>×</button>
              </p>`
            : ""
        }
      </div>
      <main>${this.content(host, tab)}</main>
      ${tab === "host" && table.phase === "lobby" ? startBar(host) : ""}
      ${tab === "host" && table.phase === "over" ? rematchBar(host) : ""}
    </div>`;
  }

  private content(host: Host, tab: string) {
    const { table, data, view } = host;
    if (tab === "play") {
      const onApp = data.phones.some(
        ({ player }) => player === table.seats[(view.me?.seat ?? 0) - 1]?.name,
      );
      return html`<werewolf-player .session=${host.session} ?canShare=${!onApp}></werewolf-player>`;
    }
    if (tab === "history") return this.history.render(host);
    if (tab === "room") return this.room.render(host);
    if (table.unheard && table.eyes_closed && !isRunning(table)) return stillDark(host);
    if (table.phase === "lobby") return lobby(host, this.meter);
    if (table.phase === "over") return afterwards(host);
    return isRunning(table) ? inPlay(host) : welcome(host);
  }

  private host(): Host | undefined {
    const { home: hass, session, data } = this;
    const { view, words } = session ?? {};
    if (!hass || !session || !data || !view || !words) return undefined;
    return {
      ...{ hass, session, data, view, words, table: view.table, opened: this.opened },
      t: (key, values) => words.text(`host.${key}`, values),
      ask: (command, refused) => this.ask(hass, command, refused),
      run: (action, data, response) => this.run(hass, action, data, response),
      busy: (action) => this.working.has(action),
      open: (what) => {
        this.opened = what;
        this.redraw();
      },
      go: (tab) => {
        this.tab = tab;
        this.room.close();
        this.history.close();
        this.redraw();
      },
    };
  }

  private connect(): void {
    if (this.session || !this.home || !this.isConnected) return;
    const events = {
      changed: this.redraw,
      opened: () => {
        this.dropData();
        this.introduce();
      },
      received: (frame: ServerFrame) => this.received(frame),
    };
    this.session = new Session(new HassLink(this.home, false), events, "?host");
    this.session.open();
  }

  private introduce(): void {
    const [token, language] = [recall("panel-token"), recall("language")];
    if (!this.session?.connected) return;
    if (token) this.session.send({ type: "rejoin", token, language });
    else if (language) this.session.send({ type: "language", language });
  }

  private received(frame: ServerFrame): void {
    if (frame.type === "seat") {
      remember("panel-token", frame.token);
    } else if (frame.type === "error" && frame.code === "unknown_token") {
      remember("panel-token", null);
    } else if (frame.type === "error") {
      this.warn(frame.message);
    } else if (frame.type === "view") {
      this.followData(frame.language);
      const step = `${frame.table.phase}/${Boolean(frame.me)}/${frame.me?.prompt?.id}`;
      if (step !== this.phase) this.turnTo(frame.table.phase, Boolean(frame.me?.prompt));
      this.phase = step;
    }
  }

  /** The host plays too, so their own screen comes forward when the game needs them. */
  private turnTo(phase: string, asked: boolean): void {
    const changed = !this.phase.startsWith(`${phase}/`);
    if (changed) this.alert = this.opened = "";
    if (phase === "night" ? changed : asked) this.tab = "play";
    else if (changed && this.phase && ["over", "lobby", "idle"].includes(phase)) this.tab = "host";
  }

  private followData(language: string): void {
    if (language === this.dataLanguage || !this.home) return;
    this.dropData();
    this.dataLanguage = language;
    this.stopData = subscribe<PanelData>(this.home, { type: "werewolf/desk", language }, (data) => {
      this.data = data;
      this.redraw();
    });
  }

  private dropData(): void {
    this.stopData?.();
    this.meter.close();
    this.dataLanguage = "";
  }

  /** Not `hass.callService`: on a refusal that makes the phone vibrate. */
  private async run<T>(hass: Hass, service: string, data = {}, response = false) {
    const command = { domain: "werewolf", service, service_data: data, return_response: response };
    this.working.add(service);
    this.warn("");
    const result = await this.ask<{ response: T }>(hass, { type: "call_service", ...command });
    this.working.delete(service);
    this.redraw();
    return result?.response;
  }

  private async ask<T>(
    hass: Hass,
    command: object,
    refused = (message: string) => this.warn(message),
  ): Promise<T | undefined> {
    try {
      return await hass.connection.sendMessagePromise<T>(command);
    } catch (error) {
      const { message, translation_key: key, translation_placeholders } = error as Failure;
      const localize = key ? await hass.loadBackendTranslation("exceptions", "werewolf") : null;
      const id = `component.werewolf.exceptions.${key}.message`;
      refused(localize?.(id, translation_placeholders) || message || "");
      return undefined;
    }
  }

  private warn(alert: string): void {
    this.alert = alert;
    this.redraw();
  }

  private toggleMenu = (): void => {
    this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
  };
}

define("werewolf-panel", Panel);
