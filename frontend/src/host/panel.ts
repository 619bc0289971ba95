import { html, LitElement } from "lit";
import { recall } from "../player/memory";
import { Moves } from "../player/moves";
import "../player/player";
import { keyed } from "lit/directives/keyed.js";
import { baseStyles } from "../design/base";
import { controlStyles } from "../design/controls";
import { addFont } from "../design/font";
import { profileStyles } from "../design/profile";
import { recordStyles } from "../design/records";
import { roleCardStyles } from "../design/role-card";
import { scoreStyles } from "../design/score";
import { seatStyles } from "../design/seat";
import { spotlightStyles } from "../design/spotlight";
import { storyStyles } from "../design/story";
import { villageStyles } from "../design/village";
import { define } from "../shared/define";
import type { Hass } from "../shared/hass";
import { HassLink } from "../shared/hass-link";
import { Notice, noticeStyles } from "../shared/notice";
import { isRunning, nameOf, type ServerFrame, type View } from "../shared/protocol";
import { Session } from "../shared/session";
import { commands, staleStyles } from "../shared/stale";
import { Steady, steadyStyles } from "../shared/steady";
import { Desk } from "./desk";
import { afterwards, inPlay, rematchBar, resumeBar, stillDark, welcome } from "./evening";
import { History } from "./history";
import type { Host, Sheet } from "./host";
import { Lobby } from "./lobby";
import { disown, dropDisowned, isByLogin, keepToken, ownToken } from "./own-seat";
import { partStyles } from "./part-styles";
import { RoomSetUp } from "./room";
import { Rules } from "./rules";
import { panelStyles } from "./styles";
import { returnsToSeat, tabFor } from "./tabs";

/** The sidebar's panel: the host's controls, and the player's screen for those with the app. */
class Panel extends LitElement {
  static override properties = { narrow: { type: Boolean } };
  static override styles = [
    [baseStyles, controlStyles, villageStyles, seatStyles, roleCardStyles, spotlightStyles],
    [partStyles, storyStyles, scoreStyles, panelStyles, staleStyles, steadyStyles, noticeStyles],
    [recordStyles, profileStyles],
  ];
  declare narrow: boolean;

  private home?: Hass;
  private line?: { hass: Hass; session: Session; desk: Desk; moves: Moves };
  private linkedToken?: string;
  private lastView?: View;
  private tab = "host";
  private drawnTab = "host";
  private shown: { page?: string; sheet?: HTMLElement | null } = {};
  private sheet?: Sheet & { tab: string };
  private redraw = () => this.requestUpdate();
  private notice = new Notice(this);
  private rules = new Rules();
  private lobby = new Lobby(this.redraw, this.rules);
  private room = new RoomSetUp(this.redraw);
  private history = new History(this.redraw);

  constructor() {
    super();
    new Steady(this);
  }

  /** Home Assistant sets this on every state change in the house, and none of them shows here. */
  set hass(hass: Hass) {
    this.home = hass;
    this.connect();
  }

  /** A notification opens `/werewolf/seat/TOKEN`. The token does not stay in the address. */
  set route({ prefix, path }: { prefix: string; path: string }) {
    const [, kind, token] = path.split("/");
    if (kind !== "seat" || !token) return;
    this.linkedToken = token;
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
    this.line?.session.close();
    this.line?.desk.drop();
    this.lobby.close();
    this.line = undefined;
  }

  override render() {
    const host = this.host();
    const menu = this.narrow
      ? html`<button aria-label=${host?.t("menu") ?? "☰"} @click=${this.toggleMenu}>☰</button>`
      : "";
    if (!host) return html`<div class="surface panel"><nav>${menu}</nav></div>`;
    const { view, table, words, current, t } = host;
    // The way out of the dark is offered only when the room needs mending.
    const free = !table.dark || table.unheard;
    const tabs = ["host", ...(free ? ["history", "room"] : [])];
    if (view.me || view.next) tabs.unshift("play");
    const tab = tabs.includes(this.tab) ? this.tab : "host";
    this.drawnTab = tab;
    if (tab !== "host" || table.phase !== "lobby") this.lobby.close();
    if (table.phase !== "lobby") this.lobby.step = "who";
    const sheet = this.sheet?.tab === tab && this.sheet.render(host);
    // What it was about has gone.
    if (sheet === "") this.sheet = undefined;
    return html`<div class="surface panel ${table.dark ? "night" : ""} ${sheet ? "with-sheet" : ""}"
      lang=${words.language}>
      <nav aria-label=${words.text("terms.game")}>
        ${free ? menu : ""}
        ${tabs.map((id) => html`<button aria-current=${id === tab} @click=${() => host.go(id)}>${t(`tab.${id}`)}</button>`)}
      </nav>
      ${tab === "play" ? this.whoAmI(host) : ""}
      <main tabindex=${tab === "play" ? -1 : 0}>${tab === "play" ? this.ownSeat(host) : commands(current, this.content(host, tab))}</main>
      ${sheet ? keyed(this.sheet?.id, html`<div class="sheet" role="group" tabindex="-1">${commands(current, sheet)}</div>`) : ""}
      ${commands(current, this.footer(host, tab))} ${this.notice.render(host)}
    </div>`;
  }

  /** A new page opens at its top, and a new sheet takes the focus. */
  override updated(): void {
    const page = JSON.stringify([this.drawnTab, this.lobby.step, this.history.opened]);
    if (page !== this.shown.page) this.renderRoot.querySelector("main")?.scrollTo(0, 0);
    const sheet = this.renderRoot.querySelector<HTMLElement>(".sheet");
    if (sheet !== this.shown.sheet) sheet?.focus({ preventScroll: true });
    this.shown = { page, sheet };
  }

  private ownSeat({ table, data, view, session }: Host) {
    const onApp = data.phones.some(({ player }) => player === nameOf(table, view.me?.seat));
    return html`<werewolf-player .session=${session} .moves=${this.line?.moves} ?canShare=${!onApp}></werewolf-player>`;
  }

  private content(host: Host, tab: string) {
    const { table } = host;
    if (tab === "history") return this.history.render(host);
    if (tab === "room") return this.room.render(host);
    if (table.unheard && table.dark && !isRunning(table)) return stillDark(host);
    if (table.phase === "lobby") return this.lobby.render(host);
    if (table.phase === "over") return afterwards(host);
    return isRunning(table) ? inPlay(host, this.rules) : welcome(host);
  }

  private whoAmI({ hass, view, table, t }: Host) {
    if (!isByLogin(hass, view) || table.dark) return "";
    const notMe = () => {
      disown(hass, view);
      dropDisowned(hass, view);
      this.turnTo("host");
    };
    return html`<div class="row who">
      <span class="grow">${t("you_are", { name: nameOf(table, view.me?.seat) })}</span>
      <button @click=${notMe}>${t("not_me")}</button>
    </div>`;
  }

  private footer(host: Host, tab: string) {
    const { table } = host;
    if (tab !== "host") return table.paused ? resumeBar(host) : "";
    if (table.phase === "lobby") return this.lobby.startBar(host);
    return table.phase === "over" ? rematchBar(host) : "";
  }

  private host(): Host | undefined {
    if (!this.line) return undefined;
    const { hass, session, desk } = this.line;
    const { view, words } = session;
    if (!desk.state || !view || !words) return undefined;
    const { ask, run, get, busy } = desk;
    return {
      ...{ hass, session, view, words, table: view.table, ask, run, get, busy, ...desk.state },
      ...{ opened: this.sheet?.id, say: this.notice.say, redraw: this.redraw },
      url: (path) => session.link.url(path),
      current: session.current && desk.current,
      t: (key, values) => words.text(`host.${key}`, values),
      open: (sheet) => {
        this.sheet = sheet && { ...sheet, tab: this.drawnTab };
        this.redraw();
      },
      go: (tab) => {
        this.sheet = undefined;
        this.turnTo(tab);
      },
      control: async (action, data) => {
        const done = await run(action, data);
        if (done && session.view && returnsToSeat(session.view)) this.turnTo("play");
      },
    };
  }

  private turnTo(tab: string): void {
    this.tab = tab;
    this.room.close();
    this.history.close();
    this.redraw();
  }

  private connect(): void {
    const hass = this.home;
    if (this.line || !hass || !this.isConnected) return;
    const events = {
      changed: this.redraw,
      opened: () => this.introduce(),
      lost: () => {
        desk.drop();
        moves.dropped();
      },
      received: (frame: ServerFrame) => {
        const { keepsQuiet } = moves;
        if (frame.type === "view") dropDisowned(hass, frame);
        moves.received(frame);
        if (frame.type === "error" && keepsQuiet) return;
        if (frame.type === "view") desk.follow(frame.language);
        this.received(hass, frame);
      },
    };
    const session: Session = new Session(new HassLink(hass, false), events, "host");
    const moves = new Moves(session, this.notice.say);
    const desk = new Desk(hass, this.redraw, (message) =>
      this.notice.say(message || (session.words?.text("host.offline") ?? "")),
    );
    this.line = { hass, session, desk, moves };
    session.open();
  }

  private introduce(): void {
    if (!this.line?.session.connected) return;
    const { hass, session } = this.line;
    if (this.linkedToken) keepToken(hass, this.linkedToken);
    this.linkedToken = undefined;
    const [token, language] = [ownToken(hass), recall("language")];
    if (token) session.send({ type: "rejoin", token, language });
    else if (language) session.send({ type: "language", language });
  }

  private received(hass: Hass, frame: ServerFrame): void {
    if (frame.type === "seat") {
      keepToken(hass, frame.token);
    } else if (frame.type === "error" && frame.code === "unknown_token") {
      keepToken(hass, null);
    } else if (frame.type === "error") {
      this.notice.say(frame.message);
    } else if (frame.type === "view") {
      const [was, tab] = [this.lastView?.table, tabFor(frame, this.lastView)];
      const sameGame = was && isRunning(was) && isRunning(frame.table);
      if (was?.phase !== frame.table.phase && !sameGame) this.sheet = undefined;
      if (tab) this.turnTo(tab);
      this.lastView = frame;
    }
  }

  private toggleMenu = (): void => {
    this.dispatchEvent(new Event("hass-toggle-menu", { bubbles: true, composed: true }));
  };
}

define("werewolf-panel", Panel);
