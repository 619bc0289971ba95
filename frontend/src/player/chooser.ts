import { html } from "lit";
import { emblem } from "../shared/emblem";
import { seatLabels } from "../shared/labels";
import { type Choice, type Me, nameOf, type Seat, type Table } from "../shared/protocol";
import type { Words } from "../shared/words";

export interface Asked {
  table: Table;
  words: Words;
  me?: Me;
  /** Whether to say which seat is the player's own. A screen in the middle does not. */
  named: boolean;
  act(verb: string, targets: number[]): void;
}

/** The table as a grid, which is also how a player is picked. It draws any prompt. */
export class Chooser {
  private promptId?: string;
  private draft: number[] = [];
  private confirming?: { verb: string; targets: number[] };

  constructor(private changed: () => void) {}

  render(asked: Asked) {
    const { table, words, me } = asked;
    const id = me?.prompt ? `${me.prompt.id}/${me.seat}` : undefined;
    if (id !== this.promptId) {
      this.promptId = id;
      this.confirming = undefined;
      this.draft = [];
    }
    const choices = me?.prompt?.choices ?? [];
    // The grid takes the last choice that has targets. The others are short enough for buttons.
    const onGrid = choices.filter((choice) => choice.max > 0).pop();
    const asks = choices
      .filter(({ max }) => max)
      .map(({ verb }) => words.text(`terms.ask.${verb}`));
    const lines = [...(me?.told ?? []), ...asks];
    if (!lines.length && table.eyes_closed) {
      lines.push(words.text(me?.awake ? "terms.awake" : "screen.eyes_closed"));
    }
    return html`<div class=${lines.length ? "ask" : ""} aria-live="polite">
        ${lines.map((line) => html`<p>${line}</p>`)}
      </div>
      <ul class="seats">
        ${table.seats.map((seat) => html`<li>${this.seat(asked, seat, onGrid)}</li>`)}
      </ul>
      ${this.verbs(
        asked,
        choices.filter((choice) => choice !== onGrid && choice.verb !== "ready"),
      )}`;
  }

  private seat(asked: Asked, seat: Seat, choice?: Choice) {
    const { table, words, me, named } = asked;
    const picked = choice && this.picked(asked, choice).includes(seat.seat);
    const pickedBy = (me?.picks ?? []).filter((pick) => pick.targets.includes(seat.seat));
    const labels = [
      ...(named && me?.seat === seat.seat ? [words.text("screen.you")] : []),
      ...(seat.won ? [words.text("screen.won")] : []),
      ...seatLabels(table, seat, words),
      ...pickedBy.map((pick) => `← ${nameOf(table, pick.seat)}`),
    ];
    const face = html`${seat.role ? emblem(seat.role) : html`<b>${picked ? "✓" : seat.seat}</b>`}
      <span><bdi>${seat.name}</bdi><small>${labels.join(" · ")}</small></span>`;
    if (!choice?.targets.includes(seat.seat)) {
      return html`<div class="seat ${seat.alive ? "" : "out"} ${choice ? "barred" : ""}">${face}</div>`;
    }
    return html`<button class="seat" aria-pressed=${Boolean(picked)} @click=${() => this.tap(asked, choice, seat.seat)}>
      ${face}
    </button>`;
  }

  private verbs(asked: Asked, choices: Choice[]) {
    const { table, words, me } = asked;
    const label = (verb: string, targets: number[]) =>
      words.text(`terms.verb.${verb}`, { name: words.join(targets.map((n) => nameOf(table, n))) });
    if (this.confirming) {
      const { verb, targets } = this.confirming;
      return html`<div class="verbs">
        <button @click=${() => this.confirm()}>${words.text("screen.cancel")}</button>
        <button class="main" @click=${() => this.send(asked, verb, targets)}>${label(verb, targets)}</button>
      </div>`;
    }
    const options = choices.flatMap(({ verb, targets }) =>
      targets.length ? targets.map((n) => ({ verb, targets: [n] })) : [{ verb, targets: [] }],
    );
    if (!options.length) return "";
    return html`<div class="verbs">
      ${options.map(({ verb, targets }) => {
        const chosen = me?.choice?.verb === verb;
        return html`<button aria-pressed=${chosen} @click=${() => this.send(asked, verb, targets)}>
          ${chosen ? "✓ " : ""}${label(verb, targets)}
        </button>`;
      })}
    </div>`;
  }

  private picked({ me }: Asked, choice: Choice): number[] {
    if (this.confirming) return this.confirming.targets;
    if (this.draft.length) return this.draft;
    return me?.choice?.verb === choice.verb ? me.choice.targets : [];
  }

  private tap(asked: Asked, choice: Choice, seat: number): void {
    if (choice.final) {
      this.confirm({ verb: choice.verb, targets: [seat] });
      return;
    }
    const before = this.picked(asked, choice);
    const others = before.filter((other) => other !== seat);
    const dropped = choice.max > 1 && others.length < before.length;
    const targets = dropped ? others : [...others, seat].slice(-choice.max);
    if (targets.length >= choice.min) this.send(asked, choice.verb, targets);
    // Half a pair is no answer, so the whole one that stood must not stand unseen.
    else if (asked.me?.choice?.targets.length) this.send(asked, "pass", []);
    this.draft = choice.max > 1 ? targets : [];
    this.changed();
  }

  private confirm(move?: { verb: string; targets: number[] }): void {
    this.confirming = move;
    this.changed();
  }

  private send(asked: Asked, verb: string, targets: number[]): void {
    this.draft = [];
    this.confirm();
    asked.act(verb, targets);
  }
}
