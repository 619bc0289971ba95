import { html } from "lit";
import { emblem } from "../design/emblem";
import { doneCount, moveLabel, seatLabels } from "../shared/labels";
import {
  type Answer,
  asks,
  type Choice,
  type Me,
  nameOf,
  type Seat,
  type Table,
} from "../shared/protocol";
import type { Words } from "../shared/words";
import type { Pending } from "./moves";

export interface Asked {
  table: Table;
  words: Words;
  me?: Me;
  /** The move that the server does not have yet. */
  pending?: Pending;
  /** What a seat is to this screen, if it is one of its own. */
  ownLabel(seat: number): string;
  act(verb: string, targets: number[]): void;
}

const targeted = ({ me }: Asked) => me?.prompt?.choices.filter((choice) => choice.max > 0) ?? [];
const offered = (asked: Asked, seat: number) =>
  targeted(asked).filter((choice) => choice.targets.includes(seat));

/** Any prompt: its question, the table as a grid to pick from, and the buttons at the bottom. */
export class Chooser {
  private promptId?: string;
  /** Half a pair. */
  private draft: number[] = [];
  /** The seat that was tapped, where a tap alone would be final or could mean two things. */
  private confirming?: number;

  constructor(private changed: () => void) {}

  grid(asked: Asked) {
    const { table, me } = asked;
    const id = me?.prompt ? `${me.prompt.id}/${me.seat}` : undefined;
    if (id !== this.promptId) [this.promptId, this.confirming, this.draft] = [id, undefined, []];
    const lines = question(asked);
    // At a full table, nobody should have to search for the two who are tied.
    const tiedOnly = targeted(asked).some(({ verb }) => verb === "decide" || verb === "revote");
    const seats = table.seats.filter(({ seat }) => !tiedOnly || table.tied.includes(seat));
    return html`<div class=${lines.length ? "ask" : ""} aria-live="polite">
        ${lines.map((line) => html`<p>${line}</p>`)}
      </div>
      <ul class="seats ${me?.prompt && (targeted(asked).length || asks(table, "ballot")) ? "asked" : ""}">
        ${seats.map((seat) => html`<li>${this.seat(asked, seat)}</li>`)}
      </ul>`;
  }

  bar(asked: Asked) {
    const { table, words, me } = asked;
    // In a pause a move may be waiting, and the light is on.
    if (!me?.prompt) return "";
    const button = ({ verb, targets }: Answer) => {
      const label = moveLabel(table, { verb, targets }, words);
      const main = this.confirming || verb === "ready";
      const chosen = !main && this.standing(asked)?.verb === verb;
      return html`<button class=${main ? "main" : ""} data-means=${label} aria-pressed=${chosen}
        @click=${() => this.send(asked, verb, targets)}>${chosen ? "✓ " : ""}${label}</button>`;
    };
    const cancel = html`<button @click=${() => this.confirm()}>${words.text("screen.cancel")}</button>`;
    return html`<p class="status" role="status">${this.status(asked)}</p>
      <div class="verbs">${this.confirming ? cancel : ""}${this.buttons(asked).map(button)}</div>`;
  }

  private buttons(asked: Asked): Answer[] {
    const seat = this.confirming;
    if (seat) return offered(asked, seat).map(({ verb }) => ({ verb, targets: [seat] }));
    // Beside another choice, one with a single target is plainer as a button of its own.
    const several = targeted(asked).length > 1;
    const choices = asked.me?.prompt?.choices ?? [];
    return choices.filter(({ max, targets }) => !max || (several && targets.length === 1));
  }

  private status(asked: Asked): string {
    const { table, words, me, pending } = asked;
    const about = (key: string, move: Answer) =>
      words.text(key, { choice: moveLabel(table, move, words) });
    if (this.confirming) return words.text("screen.confirm");
    if (this.draft.length) return words.text("screen.one_more");
    if (pending) return about(pending.sent ? "screen.sending" : "screen.not_sent", pending);
    if (me?.prompt?.choices[0]?.verb === "done") return doneCount(table, words);
    if (me?.choice) return `✓ ${about("terms.chosen", me.choice)}`;
    return asks(table, "secret_action", "ballot", "one_pick") ? words.text("screen.no_choice") : "";
  }

  /** What the server has, unless the player is on their way to something else. */
  private standing({ me, pending }: Asked): Answer | undefined {
    return pending || this.draft.length || this.confirming ? undefined : (me?.choice ?? undefined);
  }

  private picked({ me, pending }: Asked): number[] {
    if (this.confirming) return [this.confirming];
    return this.draft.length ? this.draft : ((pending ?? me?.choice)?.targets ?? []);
  }

  private seat(asked: Asked, seat: Seat) {
    const { table, words, me } = asked;
    const choices = offered(asked, seat.seat);
    const picked = choices.length > 0 && this.picked(asked).includes(seat.seat);
    const standing = picked ? this.standing(asked) : undefined;
    const pickedBy = (me?.picks ?? []).filter((pick) => pick.targets.includes(seat.seat));
    const labels = [
      ...pickedBy.map((pick) => `← ${nameOf(table, pick.seat)}`),
      asked.ownLabel(seat.seat),
      seat.won && words.text("screen.won"),
      ...seatLabels(table, seat, words),
    ];
    const verbs = (standing ? [standing] : choices).map(({ verb }) =>
      words.text(`terms.verb.${verb}`),
    );
    const face = html`${seat.role && !standing ? emblem(seat.role) : html`<b>${standing ? "✓" : seat.seat}</b>`}
      <span>
        <bdi>${seat.name}</bdi><small class="verb">${verbs.join(" / ")}</small>
        <small>${labels.filter(Boolean).join(" · ")}</small>
      </span>`;
    if (!choices.length) {
      const barred = targeted(asked).length > 0;
      return html`<div class="seat ${seat.alive ? "" : "out"} ${barred ? "barred" : ""}">${face}</div>`;
    }
    // Where a second tap would undo the first, the tile has changed its meaning.
    const undoes = picked && choices.some(({ max }) => max > 1);
    return html`<button class="seat ${picked ? "picked" : ""}" aria-pressed=${Boolean(standing)}
      data-means="${this.promptId}/${undoes}" @click=${() => this.tap(asked, choices, seat.seat)}>
      ${face}
    </button>`;
  }

  private tap(asked: Asked, [choice]: Choice[], seat: number): void {
    if (!choice || choice.final || targeted(asked).length > 1) {
      this.confirm(seat);
      return;
    }
    const before = this.picked(asked);
    const others = before.filter((other) => other !== seat);
    const dropped = choice.max > 1 && others.length < before.length;
    const targets = dropped ? others : [...others, seat].slice(-choice.max);
    if (targets.length >= choice.min) {
      this.send(asked, choice.verb, targets);
      return;
    }
    // Half a pair is no answer, so the whole one that stood must not stand unseen.
    if ((asked.pending ?? asked.me?.choice)?.targets.length) this.send(asked, "pass", []);
    this.draft = targets;
    this.changed();
  }

  private confirm(seat?: number): void {
    this.confirming = seat;
    this.changed();
  }

  private send(asked: Asked, verb: string, targets: number[]): void {
    this.draft = [];
    this.confirm();
    asked.act(verb, targets);
  }
}

/** It stands for as long as the prompt does, whatever the narrator says meanwhile. */
function question(asked: Asked): string[] {
  const { table, words, me } = asked;
  const choices = targeted(asked).length
    ? targeted(asked)
    : (me?.prompt?.choices.slice(0, 1) ?? []);
  const { accuser, accused } = table.accusation ?? {};
  const names = { who: nameOf(table, accuser), whom: nameOf(table, accused) };
  const questions = choices.map(({ verb, max }) =>
    words.text(`${max ? "terms" : "screen"}.ask.${verb}`, names),
  );
  const lines = [...(me?.told ?? []), ...questions];
  if (lines.length || !table.eyes_closed) return lines;
  return [words.text(me?.awake ? "terms.awake" : "screen.eyes_closed")];
}
