import { html, LitElement } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { clock } from "../shared/clock";
import { define } from "../shared/define";
import { emblem } from "../shared/emblem";
import { addFont } from "../shared/font";
import { phaseTitle } from "../shared/labels";
import { isRunning, type Me, nameOf, type Table, type View } from "../shared/protocol";
import type { Session } from "../shared/session";
import type { Words } from "../shared/words";
import { Awake } from "./awake";
import { Chooser } from "./chooser";
import { howToPlay, languagePicker, lastResult, nameForm, rolesInPlay, story } from "./guides";
import { remember } from "./memory";
import { RoleCard } from "./role-card";
import { base, layout } from "./styles";

/** The player's screen, for the guest's page and the panel alike. It may hold several seats. */
class PlayerScreen extends LitElement {
  static override properties = {
    session: { attribute: false, hasChanged: () => true },
    refusal: {},
    canShare: { type: Boolean },
  };
  static override styles = [base, layout];
  declare session: Session;
  declare refusal: string;
  declare canShare: boolean;

  private chooser = new Chooser(() => this.requestUpdate());
  private card = new RoleCard(() => this.requestUpdate());
  private awake = new Awake();
  /** On a screen that is passed round: whose turn it is, and who has had theirs. */
  private holder?: number;
  private passed = new Set<number>();
  private step = "";

  override connectedCallback(): void {
    super.connectedCallback();
    addFont();
    this.awake.connect();
    document.addEventListener("visibilitychange", this.card.close);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.awake.disconnect();
    this.card.close();
    document.removeEventListener("visibilitychange", this.card.close);
  }

  override willUpdate(): void {
    const table = this.session.view?.table;
    if (!table) return;
    this.awake.want(isRunning(table));
    const step = `${table.phase}/${table.step}/${table.paused}`;
    if (step !== this.step) {
      this.step = step;
      this.holder = undefined;
      this.passed.clear();
      this.card.close();
    }
  }

  override render() {
    const { view, words, deadline, connected } = this.session;
    if (!view || !words) return html``;
    const { table } = view;
    const lobby = table.phase === "lobby";
    const alert = connected ? this.refusal : words.text("screen.reconnecting");
    return html`<div class="screen ${table.eyes_closed ? "night" : ""}" lang=${words.language} data-phase=${table.phase}>
      <header><h1>${phaseTitle(table, words)}</h1>${clock(deadline)}</header>
      <div>
        <div role="alert">${alert ? html`<p class="alert">${alert}</p>` : ""}</div>
        <p class=${isRunning(table) ? "caption" : "soft"} aria-live="polite">${table.caption}</p>
        ${this.standing(view, words)} ${view.me?.prompt ? "" : lastResult(table, words)}
        ${lobby && !view.me?.prompt ? howToPlay(table, words) : ""} ${this.seats(view, words)}
        ${view.me?.prompt ? lastResult(table, words) : ""}
        ${view.recap ? story(view.recap, words) : ""} ${this.extras(view, words)}
      </div>
    </div>`;
  }

  /** Where this player stands, if that needs saying. */
  private standing({ table, me, also, next }: View, words: Words) {
    const seat = me && !also?.length ? table.seats[me.seat - 1] : undefined;
    const key = [
      table.paused && `terms.pause.${table.pause_reason}`,
      table.phase === "idle" && "screen.idle",
      next && !me && "screen.next_game",
      table.phase === "lobby" && !me?.prompt && "screen.in_lobby",
      table.outcome && seat && (seat.won ? "screen.you_won" : "screen.you_lost"),
      seat?.alive === false && !me?.prompt && "screen.you_are_out",
    ].find(Boolean);
    if (!key) return "";
    return html`${table.outcome ? html`<div class="hero">${emblem(table.outcome)}</div>` : ""}
      <p class="box">${words.text(key)}</p>`;
  }

  private seats(view: View, words: Words) {
    const { table } = view;
    const mine = view.me ? [view.me, ...(view.also ?? [])] : [];
    if (table.phase === "idle") return "";
    if (mine.length <= 1) return this.turn(table, words, mine);
    if (table.phase === "night" && table.wait !== "look") {
      // The screen lies in the middle, and shows whoever is awake their choices, with no name.
      const awake = mine.filter((me) => me.awake);
      return this.choose(table, words, awake, false);
    }
    const holder = mine.find((me) => me.seat === this.holder);
    if (!holder)
      return html`${this.passRound(table, words, mine)}${this.choose(table, words, [], false)}`;
    return html`<h2><bdi>${nameOf(table, holder.seat)}</bdi></h2>
      ${this.turn(table, words, [holder])}
      <button class="wide main" @click=${() => this.handTo()}>${words.text("screen.pass_on")}</button>`;
  }

  private passRound(table: Table, words: Words, mine: Me[]) {
    if (!isRunning(table) && !mine.some((me) => me.prompt)) return "";
    return html`<p>${words.text("screen.pass_round")}</p>
      ${mine.map((me) => {
        const seat = table.seats[me.seat - 1];
        const looked = table.wait === "look" && this.passed.has(me.seat);
        const done = looked || seat?.voted || (table.phase === "deal" && seat?.ready);
        return html`<button class="wide" @click=${() => this.handTo(me.seat)}>
          ${done ? "✓ " : ""}${words.text("screen.i_am", { name: seat?.name ?? "" })}
        </button>`;
      })}`;
  }

  /** One player's own card and choices. */
  private turn(table: Table, words: Words, mine: Me[]) {
    const [me] = mine;
    const card = me?.role && !table.outcome ? this.card.render(table, me, words) : "";
    const grid = this.choose(table, words, mine, true);
    if (table.phase !== "deal") return html`${grid}${card}`;
    const ready = () => {
      this.act(mine, "ready", []);
      this.handTo();
    };
    return html`${card}
      ${me?.prompt ? html`<button class="wide main" @click=${ready}>${words.text("terms.verb.ready")}</button>` : ""}
      ${grid}`;
  }

  private choose(table: Table, words: Words, mine: Me[], named: boolean) {
    // Two wolves on one screen pick as one, so neither is shown the other's pick as news.
    const own = mine.map((me) => me.seat);
    const me = mine[0] && { ...mine[0], picks: mine[0].picks.filter((p) => !own.includes(p.seat)) };
    const act = (verb: string, targets: number[]) => this.act(mine, verb, targets);
    return this.chooser.render({ table, words, me, named, act });
  }

  private extras({ table, me, also }: View, words: Words) {
    const add = (name: string) => this.session.send({ type: "add", name });
    const speak = (language: string) => {
      remember("language", language);
      this.session.send({ type: "language", language });
    };
    const form = nameForm(words.text("screen.their_name"), words.text("screen.add"), "", add);
    return html`${
      table.phase === "lobby" && me && this.canShare
        ? html`<details>
            <summary>${words.text("screen.share")}</summary>
            <p class="soft">${words.text("screen.share_how")}</p>
            ${keyed(also?.length, form)}
          </details>`
        : ""
    }
      ${table.phase === "lobby" ? "" : howToPlay(table, words)} ${rolesInPlay(table, words)}
      ${table.eyes_closed ? "" : languagePicker(words, speak)}`;
  }

  private act(mine: Me[], verb: string, targets: number[]): void {
    for (const { seat, prompt } of mine) {
      if (prompt) this.session.send({ type: "act", prompt: prompt.id, seat, verb, targets });
    }
  }

  private handTo(seat?: number): void {
    if (this.holder) this.passed.add(this.holder);
    this.holder = seat;
    this.card.close();
    this.requestUpdate();
  }
}

define("werewolf-player", PlayerScreen);
