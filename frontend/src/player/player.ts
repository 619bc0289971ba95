import { html, LitElement } from "lit";
import { clock } from "../design/clock";
import { emblem } from "../design/emblem";
import { addFont } from "../design/font";
import { portraitStyles } from "../design/portrait";
import { define } from "../shared/define";
import { phaseTitle } from "../shared/labels";
import { asks, isRunning, type Me, mySeats, nameOf, type View } from "../shared/protocol";
import type { Session } from "../shared/session";
import { commands, staleStyles } from "../shared/stale";
import { Steady, steadyStyles } from "../shared/steady";
import type { Words } from "../shared/words";
import { Awake } from "./awake";
import { type Asked, Chooser } from "./chooser";
import { days, howToPlay, languagePicker, lastResult, rolesInPlay, story } from "./guides";
import { remember } from "./memory";
import type { Moves } from "./moves";
import { dropOldNotes, notes } from "./notes";
import { ownSeats } from "./own-seats";
import { RoleCard } from "./role-card";
import { base, layout } from "./styles";
import { statements, Talk } from "./talk";
import { Turns } from "./turns";

/** For a player who is out, the guess at the wolves takes the place of a prompt. */
function guessing(me: Me): Me {
  if (!me.guessing) return me;
  const choice = me.guess.length ? { verb: "guess", targets: me.guess } : null;
  // With no guess yet there is nothing to take back.
  const choices = me.guessing.choices.filter(({ max }) => max || choice);
  return { ...me, prompt: { ...me.guessing, choices }, choice };
}

/** The player's screen, for the guest's page and the panel alike. It may hold several seats. */
class PlayerScreen extends LitElement {
  static override properties = {
    session: { attribute: false, hasChanged: () => true },
    moves: { attribute: false },
    canShare: { type: Boolean },
  };
  static override styles = [base, layout, portraitStyles, staleStyles, steadyStyles];
  declare session: Session;
  declare moves: Moves;
  declare canShare: boolean;

  private chooser = new Chooser(() => this.requestUpdate());
  private card = new RoleCard((open) => {
    if (open) this.moves.missedNight = false;
    this.requestUpdate();
  });
  private turns = new Turns(() => {
    this.card.close();
    this.requestUpdate();
  });
  private talk = new Talk(() => this.requestUpdate());
  private awake = new Awake();
  private step = "";

  constructor() {
    super();
    new Steady(this);
  }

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
    const { view } = this.session;
    if (!view) return;
    const { table } = view;
    dropOldNotes(view);
    this.awake.want(isRunning(table));
    const step = `${table.phase}/${table.step}/${table.paused}`;
    if (step !== this.step) {
      this.step = step;
      this.turns.reset();
      this.talk.reset();
      this.card.close();
    }
  }

  override render() {
    const { session } = this;
    const { view, words } = session;
    if (!view || !words) return html``;
    const { table } = view;
    const mine = mySeats(view);
    const asked = this.asked(view, words);
    const lobby = table.phase === "lobby";
    // In a discussion the news comes first. Otherwise a question does.
    const busy = mine.some((me) => me.prompt) && !asks(table, "done_talking");
    return html`<div class="screen ${table.eyes_closed ? "night" : ""}" lang=${words.language} data-phase=${table.phase}>
      <header><h1>${phaseTitle(table, words)}</h1>${clock(session.deadline)}</header>
      <div class="body">
        <p class="${isRunning(table) ? "caption" : "soft"} ${busy ? "fixed" : ""}" aria-live="polite">${table.caption}</p>
        ${this.standing(view, words)}
        ${busy ? "" : this.news(view, words)}
        ${lobby && !busy ? howToPlay(table, words) : ""}
        ${mine.length > 1 ? this.turns.render(table, words, mine) : ""}
        ${table.phase === "idle" ? "" : commands(session.current, this.chooser.grid(asked))}
        ${busy ? this.news(view, words) : ""}
        ${view.recap ? story(view.recap, words) : ""} ${this.extras(view, words)}
      </div>
      ${this.dock(view, asked)}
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
      isRunning(table) && this.moves.missedNight && "screen.missed_night",
    ].find(Boolean);
    if (!key) return "";
    return html`${table.outcome ? html`<div class="hero">${emblem(table.outcome)}</div>` : ""}
      <p class="box">${words.text(key)}</p>`;
  }

  /** The one player who has the screen to themselves, if anyone has. */
  private holder(view: View): Me | undefined {
    const mine = mySeats(view);
    if (mine.length <= 1) return mine[0];
    return this.turns.inTheMiddle(view.table) ? undefined : this.turns.heldBy(mine);
  }

  private asked(view: View, words: Words): Asked {
    const { table } = view;
    const [mine, holder] = [mySeats(view), this.holder(view)];
    const acting = holder ? [guessing(holder)] : this.turns.together(table, mine);
    const awake = holder ? acting : mine.filter((me) => me.awake && this.turns.inTheMiddle(table));
    // Those who are awake on one screen read it together, and are not shown each other's picks.
    const told = [...new Set(awake.flatMap((me) => me.told))];
    const others = ({ seat }: { seat: number }) => !acting.some((me) => me.seat === seat);
    const me = acting[0] && { ...acting[0], told, picks: acting[0].picks.filter(others) };
    if (me?.prompt && acting.length < awake.length) {
      told.push(words.text("screen.turn_of", { name: nameOf(table, me.seat) }));
    }
    const ownLabel = (seat: number) => {
      if (seat === holder?.seat) return words.text("screen.you");
      return mine.some((each) => each.seat === seat) ? words.text("screen.here") : "";
    };
    const act = (verb: string, targets: number[]) => {
      for (const each of acting) this.moves.make(each, verb, targets);
      if (verb === "ready") this.turns.handTo();
    };
    return { table, words, me, pending: me && this.moves.of(me), ownLabel, act };
  }

  /** Always in view, and under the thumb, so that the card opens above it. */
  private dock(view: View, asked: Asked) {
    const { table, words } = asked;
    const me = this.holder(view);
    return html`<div class="dock">
      ${commands(this.session.current, this.chooser.bar(asked))}
      ${
        me && view.also?.length
          ? html`<button class="wide main" @click=${() => this.turns.handTo()}>${words.text("screen.pass_on")}</button>`
          : ""
      }
      ${me?.role && !table.outcome ? this.card.render(table, me, words, this.moves.lost.get(me.seat)) : ""}
    </div>`;
  }

  /** It stands before the table, unless a question does. */
  private news(view: View, words: Words) {
    const { table } = view;
    const talk = this.talk.render(
      this.session,
      table,
      this.holder(view),
      Boolean(view.also?.length),
      words,
    );
    return html`${lastResult(table, words)} ${talk} ${statements(table, words)} ${ownSeats(this.session, view, words, this.canShare)}
      ${table.eyes_closed ? "" : days(table, words)} ${notes(table, this.holder(view), words)}`;
  }

  private extras({ table }: View, words: Words) {
    const speak = (language: string) => {
      remember("language", language);
      this.session.send({ type: "language", language });
    };
    return html`${table.phase === "lobby" ? "" : howToPlay(table, words)} ${rolesInPlay(table, words)}
      ${table.eyes_closed ? "" : commands(this.session.current, languagePicker(words, speak))}`;
  }
}

define("werewolf-player", PlayerScreen);
