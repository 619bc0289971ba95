import { html, LitElement } from "lit";
import { baseStyles } from "../design/base";
import { cardTableStyles } from "../design/card-table";
import { clock } from "../design/clock";
import { controlStyles } from "../design/controls";
import { emblem } from "../design/emblem";
import { addFont } from "../design/font";
import { profileStyles } from "../design/profile";
import { recordStyles } from "../design/records";
import { roleCardStyles } from "../design/role-card";
import { scoreStyles } from "../design/score";
import { seatStyles } from "../design/seat";
import { Sheet, sheetStyles } from "../design/sheet";
import { smallCardStyles } from "../design/small-card";
import { spotlightStyles } from "../design/spotlight";
import { storyStyles } from "../design/story";
import { tallyStyles } from "../design/tally";
import { sky, skyline, timeOfDay, villageStyles } from "../design/village";
import { define } from "../shared/define";
import { phaseTitle } from "../shared/labels";
import { asks, isRunning, type Me, mySeats, nameOf, type View } from "../shared/protocol";
import type { Session } from "../shared/session";
import { commands, staleStyles } from "../shared/stale";
import { Steady, steadyStyles } from "../shared/steady";
import type { Words } from "../shared/words";
import { answerStyles, answers } from "./answers";
import type { Asked } from "./asked";
import { Awake } from "./awake";
import { centreStyles } from "./centre";
import { Chooser } from "./chooser";
import { deckStyles } from "./deck";
import { endingStyles, Keepsake } from "./ending";
import { Focus } from "./focus";
import { Ghost, ghostStyles } from "./ghost";
import { gridStyles } from "./grid";
import { guide } from "./guides";
import type { Moves } from "./moves";
import { newsStyles } from "./news";
import { dropOldNotes } from "./notes";
import { OwnCard, ownCardStyles } from "./own-card";
import { Pin } from "./pin";
import { question } from "./question";
import { type Parts, stage } from "./stage";
import { formStyles, shellStyles } from "./styles";
import { Talk } from "./talk";
import { Turns } from "./turns";
import { secrets, WaveChooser, waveAnswers, waveStyles } from "./wave";

/** A longer heading is set in the plain font, in which it takes fewer lines. */
const SHORT_HEADING = 34;
const FIT_WITH_A_CAPTION = 8;

/** The player's screen, for the guest's page and the panel alike. It may hold several seats. */
class PlayerScreen extends LitElement {
  static override properties = {
    session: { attribute: false, hasChanged: () => true },
    moves: { attribute: false },
    canShare: { type: Boolean },
  };
  static override styles = [
    [baseStyles, controlStyles, villageStyles, seatStyles, roleCardStyles, tallyStyles],
    [
      sheetStyles,
      spotlightStyles,
      storyStyles,
      staleStyles,
      steadyStyles,
      formStyles,
      gridStyles,
      answerStyles,
    ],
    [newsStyles, ghostStyles, ownCardStyles, endingStyles, shellStyles, waveStyles],
    [smallCardStyles, cardTableStyles, centreStyles, deckStyles, scoreStyles],
    [recordStyles, profileStyles],
  ];
  declare session: Session;
  declare moves: Moves;
  declare canShare: boolean;

  private redraw = () => this.requestUpdate();
  private chooser = new Chooser(this.redraw);
  private waveChooser = new WaveChooser(this.redraw);
  private ghost = new Ghost(this.redraw);
  private talk = new Talk(this.redraw);
  private pin = new Pin(this.redraw);
  private card = new OwnCard((open) => {
    if (open) this.moves.missedNight = false;
    this.redraw();
  });
  private turns = new Turns(() => {
    this.card.reset();
    this.pin.reset();
    this.redraw();
  });
  private sheet = new Sheet<"guide" | "picture">(this);
  private keepsake = new Keepsake(this);
  private awake = new Awake();
  private step = "";
  private onStage = "";

  constructor() {
    super();
    new Steady(this);
    new Focus(this, () => ({
      step: this.step,
      stage: this.onStage,
      confirming: this.chooser.proposed.length > 0,
      cardIsPinned: this.card.open === "pinned",
      sheetIsOpen: Boolean(this.sheet.shown),
    }));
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
      this.pin.reset();
      this.card.reset();
      // The guide must not hide a question, so it closes on every phone when any is asked.
      if (table.needs.asks !== "nothing" || table.needs.dark || this.sheet.shown === "picture")
        this.sheet.close();
    }
  }

  override render() {
    const { view, words, current, deadline } = this.session;
    if (!view || !words) return html``;
    const { table } = view;
    const holder = this.holder(view);
    const asked = this.asked(view, words);
    this.chooser.follow(asked);
    this.waveChooser.follow(asked);
    // A final pick takes its prompt away, and in a wave that must not move the faces.
    this.onStage = `${asked.inAWave || asked.me?.prompt?.id}/${holder?.seat}/${this.pin.isOpen}`;
    const { heading, lines } = this.question(view, asked);
    const title = phaseTitle(table, words);
    const today = table.outcome || !table.round ? "terms.game" : "screen.day";
    const lost = holder && this.moves.lost.get(holder.seat);
    const card = holder && this.card.face(table, holder, words, lost);
    const sheet = this.sheetContent(asked);
    return html`<div class="surface screen ${table.dark ? "night" : ""} ${table.wave && table.nearly_over ? "nearly-over" : ""}" lang=${words.language}
      data-time=${timeOfDay(table)}>
      <div class="scenery" aria-hidden="true">${sky}${skyline(table.seats)}</div>
      <div class="bar-row">
        <p class="phase" tabindex="-1">${title === heading ? words.text(today, { count: table.round }) : title}</p>
        ${clock(deadline)}
        <button class="quiet" aria-label=${words.text("screen.guide")} @click=${() => this.sheet.open("guide")}>${emblem("guide")}</button>
      </div>
      <div class="question ${heading.length > SHORT_HEADING ? "long" : ""} ${asked.inAWave ? "wave" : ""}">
        <h1>${heading}</h1>
        ${asked.inAWave ? secrets(asked) : lines.map((line) => html`<p>${line}</p>`)}
      </div>
      <div class="stage" tabindex="0" role="group" aria-label=${title} ?inert=${Boolean(card || sheet)}>
        ${this.caption(asked)} ${stage(view, asked, this.parts(view, asked))}
      </div>
      <div class="answers" ?inert=${Boolean(card || sheet)}>${commands(current, this.answers(asked))}</div>
      ${card ? html`<div class="over-the-question ${this.card.open}">${card}</div>` : ""}
      <div class="foot" ?inert=${Boolean(sheet) || this.card.open === "pinned"}>${this.foot(view, asked)}</div>
      ${sheet ? html`<div class="over-the-stage">${sheet}</div>` : ""}
    </div>`;
  }

  /** The narrator's line. It is public, and the only thing that a screen reader speaks unasked. */
  private caption({ table, me }: Asked) {
    const line = isRunning(table) ? table.caption : "";
    // In a wave the heading says the same, and the centre cards need the room.
    const givesWay = table.wave && table.centre.length && table.seats.length > FIT_WITH_A_CAPTION;
    const look =
      !isRunning(table) || givesWay ? "silent" : me?.prompt || table.needs.dark ? "fixed" : "";
    return html`<p class="caption ${look}" aria-live="polite"><span>${line}</span></p>`;
  }

  private answers(asked: Asked) {
    if (this.pin.isOpen) return "";
    if (!asked.inAWave) return answers(asked, this.chooser, this.card.seen);
    return asked.table.needs.asks === "nothing" ? "" : waveAnswers(asked, this.waveChooser);
  }

  private question(view: View, asked: Asked) {
    const { table, words } = asked;
    const mine = mySeats(view);
    if (view.next && !view.me) {
      return { heading: phaseTitle(table, words), lines: [words.text("screen.next_game")] };
    }
    const { heading, lines } = question(asked, this.ownSeat(view));
    const turn = mine.length > 1 && !table.paused ? this.turns.heading(table, words, mine) : "";
    if (turn && !asked.me && !this.turns.inTheMiddle(table)) return { heading: turn, lines };
    if (asked.inAWave && turn) return { heading: turn, lines };
    return { heading, lines: turn ? [turn, ...lines] : lines };
  }

  private parts(view: View, asked: Asked): Parts {
    const { session, card, ghost, talk, pin, turns, canShare } = this;
    const chooser = asked.inAWave ? this.waveChooser : this.chooser;
    const [holder, { missedNight }] = [this.holder(view), this.moves];
    return { session, chooser, card, ghost, talk, pin, turns, holder, canShare, missedNight };
  }

  private foot(view: View, asked: Asked) {
    const { table, words } = asked;
    const holder = this.holder(view);
    const showPicture = () => {
      this.keepsake.paint(asked);
      this.sheet.open("picture");
    };
    const passOn = html`<button class="wide ${asks(table, "ready") ? "" : "main"}" @click=${() => this.turns.handTo()}>
      ${words.text("screen.pass_on")}
    </button>`;
    return html`${holder && view.also?.length ? passOn : ""}
      ${holder?.role && !table.outcome ? this.card.buttons(words) : ""}
      ${table.outcome && !table.eyes_closed && table.ending?.unmasked !== false ? html`<button class="wide main" @click=${showPicture}>${words.text("screen.picture")}</button>` : ""}`;
  }

  private sheetContent(asked: Asked) {
    const { shown } = this.sheet;
    if (!shown) return "";
    const content = shown === "guide" ? guide(this.session, asked) : this.keepsake.render(asked);
    return this.sheet.render(asked.words.text(`screen.${shown}`), content, asked.words);
  }

  /** The one player who has the screen to themselves, if anyone has. */
  private holder(view: View): Me | undefined {
    const mine = mySeats(view);
    if (mine.length <= 1) return mine[0];
    return this.turns.inTheMiddle(view.table) ? undefined : this.turns.heldBy(mine);
  }

  private ownSeat(view: View) {
    return view.table.seats[(this.holder(view)?.seat ?? 0) - 1];
  }

  private asked(view: View, words: Words): Asked {
    const { table } = view;
    const [mine, holder] = [mySeats(view), this.holder(view)];
    const acting = holder ? [this.ghost.asking(table, holder)] : this.turns.together(table, mine);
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
      return !table.needs.dark && mine.some((each) => each.seat === seat)
        ? words.text("screen.here")
        : "";
    };
    const act = (verb: string, targets: number[]) => {
      for (const each of acting) this.moves.make(each, verb, targets);
      if (verb === "ready") this.turns.handTo();
    };
    const url = (path: string) => this.session.link.url(path);
    const inAWave = Boolean(table.wave && !table.paused && this.ownSeat(view)?.alive);
    return { table, words, url, inAWave, me, pending: me && this.moves.of(me), ownLabel, act };
  }
}

define("werewolf-player", PlayerScreen);
