import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { baseStyles } from "../design/base";
import { cardTableStyles } from "../design/card-table";
import { clock } from "../design/clock";
import { addFont } from "../design/font";
import { sizeToFit } from "../design/measure";
import { recordStyles } from "../design/records";
import { roleCardStyles } from "../design/role-card";
import { scoreStyles } from "../design/score";
import { seatStyles } from "../design/seat";
import { smallCardStyles } from "../design/small-card";
import { spotlightStyles } from "../design/spotlight";
import { tallyStyles } from "../design/tally";
import { sky, skyline, timeOfDay, villageStyles } from "../design/village";
import { define } from "../shared/define";
import { phaseTitle } from "../shared/labels";
import type { Link } from "../shared/link";
import {
  isRunning,
  isShowdown,
  type Move,
  type ScreenFrame,
  type ServerFrame,
  type Table,
  type View,
} from "../shared/protocol";
import { Session } from "../shared/session";
import type { Words } from "../shared/words";
import { fly } from "./ballots";
import { oneNightStyles } from "./one-night";
import { recordPages } from "./records";
import { paused, recordsAfterAGame, SCENES, sceneOf, storyPage } from "./scenes";
import type { Shown } from "./shown";
import { Speaker } from "./speaker";
import { isCrowded, square, squareStyles } from "./square";
import { type Page, pagesOf, readingTime } from "./story";
import { stageStyles } from "./styles";

const EM_OF_HEIGHT = 0.026;
const LEAST_EMS_WIDE = 65;
const SMALLEST_TV = 500;
const SCENE_STANDS = 12000;

/** The TV's picture, for the card and the stand-alone page alike. */
class Tv extends LitElement {
  static override properties = { link: { attribute: false } };
  static override styles = [
    [baseStyles, villageStyles, seatStyles, roleCardStyles, spotlightStyles, tallyStyles],
    [
      recordStyles,
      stageStyles,
      squareStyles,
      smallCardStyles,
      cardTableStyles,
      scoreStyles,
      oneNightStyles,
    ],
  ];
  declare link: Link;
  /** What to send first on a link that has no login. */
  hello?: ScreenFrame;

  private session?: Session;
  private speaker = new Speaker(
    () => this.reportSound(),
    (id, ok) => this.session?.send({ type: "played", id, ok }),
  );
  private observer = new ResizeObserver(() => this.fit());
  private latest?: Table;
  /** Those that have just been counted, and have yet to fly. */
  private ballots: Move[] = [];
  private page = 0;
  private turn = 0;
  private timer?: number;
  private refusal = "";

  override connectedCallback(): void {
    super.connectedCallback();
    addFont();
    this.observer.observe(this);
    this.session = new Session(this.link, {
      changed: () => this.requestUpdate(),
      opened: () => this.opened(),
      received: (frame) => this.received(frame),
    });
    this.session.open();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.observer.disconnect();
    this.session?.close();
    this.speaker.stop();
    clearTimeout(this.timer);
    this.latest = undefined;
  }

  override render() {
    const { view, words, deadline = null } = this.session ?? {};
    if (!view || !words || this.refusal) {
      return html`<div class="surface stage" data-time="dusk">
        ${sky}<main><p class="lead" role="alert">${this.refusal}</p></main><footer>${skyline([])}</footer>
      </div>`;
    }
    const page = view.table.paused || view.table.eyes_closed ? undefined : this.pageOf(view, words);
    const { table } = view;
    const replay = page?.replay;
    const seats = replay?.seats ?? table.seats;
    const url = (path: string) => this.link.url(path);
    const shown: Shown = { view, table, words, deadline, url, turn: this.turn };
    const alive = table.seats.filter((seat) => seat.alive).length;
    const quiet = !table.caption && !isRunning(table);
    return html`<div class="surface stage ${isCrowded(table) ? "crowded" : ""} ${table.dark ? "night" : ""} ${table.wave && table.nearly_over ? "nearly-over" : ""}"
      lang=${words.language} data-time=${replay?.time ?? timeOfDay(table)} data-phase=${table.phase}>
      ${sky}
      ${
        isRunning(table)
          ? html`<header>
              <span>${phaseTitle(table, words)}</span>
              <span>${this.page || table.scene === "react" ? clock(deadline) : words.text("screen.alive_count", { count: alive })}</span>
            </header>`
          : ""
      }
      ${this.notice(shown)}
      <main>${keyed(`${table.scene}${table.wave && table.step}${table.call}${table.paused}${this.page}${table.ending?.what}`, page ? storyPage(page) : this.scene(shown))}</main>
      <footer>
        ${skyline(seats)}
        <div class="caption ${quiet ? "unused" : ""}" aria-live="polite">
          <p .style=${sizeToFit(table.caption, table.phase === "lobby" ? 58 : 100, 1.3)}>${table.caption}</p>
        </div>
        ${isShowdown(table) && !table.paused ? "" : square({ ...shown, table: { ...table, seats } }, replay?.named)}
      </footer>
    </div>`;
  }

  override updated(): void {
    fly(this.renderRoot, this.ballots.splice(0));
  }

  private pageOf(view: View, words: Words): Page | undefined {
    return this.page ? pagesOf(view, words)[this.page - 1] : undefined;
  }

  private scene(shown: Shown) {
    const { table, view } = shown;
    if (table.paused) return paused(shown);
    // A game that has ended in the night still has eyes to close.
    if (table.eyes_closed) return SCENES.night(shown);
    if (this.page > 0 && view.recap) {
      return recordsAfterAGame(shown, this.page - 1 - pagesOf(view, shown.words).length);
    }
    return sceneOf(table)(shown);
  }

  private notice({ view, words }: Shown) {
    if (!this.session?.current) {
      return html`<p class="notice" role="status">${words.text("screen.reconnecting")}</p>`;
    }
    if (!view.sound || this.speaker.state !== "blocked") return "";
    return html`<button class="notice" autofocus @click=${() => this.speaker.unlock()}>
      ${words.text("screen.tap_for_sound")}
    </button>`;
  }

  /** A card on a phone is never the room's TV. */
  private get isInAHand(): boolean {
    return !this.hello && Math.min(screen.width, screen.height) < SMALLEST_TV;
  }

  private opened(): void {
    if (this.hello) this.session?.send(this.hello);
    if (this.speaker.state === "ready") this.reportSound();
  }

  private received(frame: ServerFrame): void {
    if (frame.type === "audio") {
      this.speaker.play(frame.path && this.link.url(frame.path), frame);
    } else if (frame.type === "speak") {
      this.speaker.speak(frame);
    } else if (frame.type === "error") {
      this.refusal = frame.message;
      if (frame.code === "wrong_code") this.session?.close();
    } else if (frame.type === "view") {
      this.refusal = "";
      if (frame.sound && this.speaker.state === "untried" && !this.isInAHand) this.speaker.unlock();
      this.follow(frame.table);
    }
  }

  private follow(table: Table): void {
    const old = this.latest;
    this.latest = table;
    // The frame that ends the night's sounds is lost if dawn comes during an outage.
    if (old?.dark && !table.dark) this.speaker.stopLoop();
    const counted = old?.telling?.ballots.map(({ seat }) => seat);
    if (counted)
      this.ballots.push(
        ...(table.result?.ballots ?? []).filter(({ seat }) => !counted.includes(seat)),
      );
    if (table.phase !== old?.phase || Boolean(table.ending) !== Boolean(old.ending)) {
      clearTimeout(this.timer);
      this.page = this.turn = 0;
      // The pages wait until the narrator has told the ending.
      if (isRunning(table) ? table.needs.talk === "free" : !table.ending) {
        this.timer = window.setTimeout(() => this.turnPage(), SCENE_STANDS);
      }
    } else if (table.statements.length > old.statements.length) {
      clearTimeout(this.timer);
      this.page = 0;
      if (table.needs.talk === "free")
        this.timer = window.setTimeout(() => this.turnPage(), SCENE_STANDS);
    }
  }

  /** The story, the records or the earlier votes go round by themselves: a TV has no mouse. */
  private turnPage(): void {
    const { view, words } = this.session ?? {};
    const pages = view && words ? pagesOf(view, words) : [];
    this.page = (this.page + 1) % (1 + pages.length + (view?.recap ? recordPages(view) : 0));
    this.turn += 1;
    const page = pages[this.page - 1];
    this.timer = window.setTimeout(() => this.turnPage(), page ? readingTime(page) : SCENE_STANDS);
    this.requestUpdate();
  }

  private reportSound(): void {
    const { state, hasVoice } = this.speaker;
    this.session?.send({ type: "sound", on: state === "ready", voice: hasVoice });
    this.requestUpdate();
  }

  private fit(): void {
    const em = Math.min(this.clientHeight * EM_OF_HEIGHT, this.clientWidth / LEAST_EMS_WIDE);
    this.style.setProperty("--unit", `${em}px`);
  }
}

define("werewolf-tv", Tv);
