import { css, html } from "lit";
import { emblem } from "../design/emblem";
import type { Me, Table } from "../shared/protocol";
import type { Words } from "../shared/words";
import { isANewsMoment } from "./question";

/** What a player who is out has to do: predict the next vote, and guess the wolves. */
export class Ghost {
  private wanted: "vote" | "wolves" = "vote";
  private predictionId?: string;

  constructor(private changed: () => void) {}

  /** The player, with the prediction or the guess in the place of a prompt. */
  asking(table: Table, me: Me): Me {
    if (me.predicting && me.predicting.id !== this.predictionId) {
      [this.predictionId, this.wanted] = [me.predicting.id, "vote"];
    }
    const tab = this.tab(table, me);
    return tab === "vote" ? predicting(me) : tab === "wolves" ? guessing(me) : me;
  }

  render(table: Table, me: Me | undefined, { text }: Words) {
    if (!me || table.seats[me.seat - 1]?.alive || isBusy(table, me)) return "";
    const tab = this.tab(table, me);
    const button = (id: typeof this.wanted) => {
      const show = () => {
        this.wanted = id;
        this.changed();
      };
      return html`<button aria-pressed=${id === tab} @click=${show}>${text(`screen.ghost_${id}`)}</button>`;
    };
    return html`<section class="ghost">
      <p class="box soft">
        ${emblem("ghost")}
        <span>
          <b>${text("screen.you_are_out")}</b>
          ${me.predicted_right ? text("screen.ghost_score", { count: me.predicted_right }) : text("screen.ghost")}
          ${table.rules.dead_see_all ? text("screen.ghost_sees_all") : ""}
        </span>
      </p>
      ${me.predicting && me.guessing ? html`<div class="verbs">${button("vote")}${button("wolves")}</div>` : ""}
    </section>`;
  }

  private tab(table: Table, me: Me) {
    if (isBusy(table, me)) return undefined;
    if (me.predicting && (this.wanted === "vote" || !me.guessing)) return "vote";
    return me.guessing ? "wolves" : undefined;
  }
}

/** The game comes first: a last shot, last words, the news and the ending. */
const isBusy = (table: Table, me: Me) =>
  Boolean(me.prompt || table.outcome || table.paused) ||
  isANewsMoment(table) ||
  table.speaker === me.seat;

function predicting(me: Me): Me {
  const targets = me.prediction;
  const choice = targets && { verb: targets.length ? "predict" : "predict_nobody", targets };
  return { ...me, prompt: me.predicting, choice };
}

function guessing(me: Me): Me {
  if (!me.guessing) return me;
  const choice = me.guess.length ? { verb: "guess", targets: me.guess } : null;
  // With no guess yet there is nothing to take back.
  const choices = me.guessing.choices.filter(({ max }) => max || choice);
  return { ...me, prompt: { ...me.guessing, choices }, choice };
}

export const ghostStyles = css`
  .ghost {
    display: grid;
    gap: var(--space-2);
  }
  .ghost p {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    padding: var(--space-2);
  }
  .ghost p .emblem {
    font-size: var(--size-display);
  }
  .ghost b {
    display: block;
    color: var(--gold);
    font: 700 var(--size-large) var(--display-font);
  }
`;
