import { css, html } from "lit";
import { chosenLabel, doneCount, moveLabel, targetNames, waitingFor } from "../shared/labels";
import { type Answer, asks, type Choice, isOfTheCentre, nameOf } from "../shared/protocol";
import { type Asked, deed, standingBeside, targeted } from "./asked";
import type { Chooser } from "./chooser";

/**
 * Under the faces: what the player has chosen and what that will do, with the buttons for the other
 * choices. None of it is a live region, since a screen reader would speak a night's choice unasked.
 */
export function answers(asked: Asked, chooser: Chooser, hasSeenTheCard: boolean) {
  if (chooser.proposed.length) return confirmation(asked, chooser);
  const { table, words, me } = asked;
  // In a pause a move may be waiting, and the light is on.
  const [first, second] = me?.prompt ? status(asked, chooser) : [];
  const button = (choice: Choice) => {
    const label = moveLabel(table, choice, words);
    const main = choice.verb === "second" || (choice.verb === "ready" && hasSeenTheCard);
    const chosen = chooser.standing(asked)?.verb === choice.verb;
    return html`<button class=${main ? "main" : ""} aria-pressed=${chosen}
      @click=${() => chooser.tapButton(asked, choice)}>${label}</button>`;
  };
  // Beside another choice, one with a single target is plainer as a button of its own.
  const several = targeted(asked).length > 1;
  const buttons = (me?.prompt?.choices ?? []).filter(
    ({ max, targets }) => !max || (several && targets.length === 1),
  );
  return html`<div class="answer ${first || buttons.length || table.eyes_closed ? "" : "none"}">
    <p class="status" tabindex="-1"><b>${first}</b><span>${second}</span></p>
    <div class="verbs ${buttons.length > 1 || !first ? "several" : ""}">${buttons.map(button)}</div>
  </div>`;
}

/** Two lines: where the player's choice stands, and what follows from it. */
function status(asked: Asked, chooser: Chooser): [string, string?] {
  const { table, words, me, pending } = asked;
  const about = (key: string, move: Answer) =>
    words.text(key, { choice: moveLabel(table, move, words) });
  const waiting = waitingFor(table, words);
  if (chooser.barred && !table.needs.dark) {
    return [words.text("screen.wave.barred", { name: nameOf(table, chooser.barred.target) })];
  }
  if (chooser.draft) return [words.text("screen.one_more")];
  if (pending) return [about(pending.sent ? "screen.sending" : "screen.not_sent", pending)];
  if (me?.prompt?.choices[0]?.verb === "done") return [doneCount(table, words)];
  if (me?.choice) {
    const more = me.prompt?.choices.filter(({ adds }) => adds).length ?? 0;
    const next =
      more > me.also_chosen.length + 1 &&
      me.choice.verb !== "pass" &&
      words.text("screen.may_do_both");
    return [chosenLabel(table, me, words), waiting || next || effect(asked, me.choice)];
  }
  if (asks(table, "ready")) return [waiting];
  const [, byFace] = targeted(asked);
  if (byFace && !isOfTheCentre(byFace)) {
    const choice = words.text(`terms.verb.${byFace.verb}`, { name: "…" });
    return [words.text("screen.no_choice"), words.text("screen.or_a_face", { choice })];
  }
  const optional = asks(table, "volunteer") && !me?.guessing && !me?.predicting;
  return optional ? [""] : [words.text("screen.no_choice"), waiting];
}

/** What a move will do. One that names nobody needs no explaining, unless it uses something up. */
export function effect(asked: Asked, move: Answer): string {
  const { table, words } = asked;
  const name = targetNames(table, move, words);
  if (!name && deed(asked)?.verb !== move.verb) return "";
  return words.text(`terms.effect.${move.verb}`, { name });
}

function confirmation(asked: Asked, chooser: Chooser) {
  const { table, words, me } = asked;
  const { proposed } = chooser;
  const label = (move: Answer) => moveLabel(table, move, words);
  const stands = asked.pending ?? me?.choice;
  const replaces =
    stands?.targets.length &&
    proposed.some(
      (move) => label(move) !== label(stands) && !standingBeside(asked, move.verb).includes(stands),
    );
  const final = me?.prompt?.choices.find(({ verb }) => verb === proposed[0]?.verb)?.final;
  return html`<div class="confirm" role="group" aria-label=${words.text("screen.confirm")} tabindex="-1">
    ${replaces ? html`<p class="warning">${words.text("screen.instead_of", { choice: label(stands) })}</p>` : ""}
    ${proposed.map((move) => html`<p>${proposed.length > 1 ? html`<b>${label(move)}:</b> ` : ""}${effect(asked, move)}</p>`)}
    ${final ? html`<p class="soft">${words.text("screen.is_final")}</p>` : ""}
    <div class="verbs">
      <button @click=${chooser.cancel}>${words.text("screen.cancel")}</button>
      ${proposed.map(
        (move) => html`<button class=${proposed.length > 1 ? "" : "main"}
          @click=${() => chooser.send(asked, move)}>${label(move)}</button>`,
      )}
    </div>
  </div>`;
}

export const answerStyles = css`
  .answer,
  .confirm {
    padding-top: var(--space-2);
    border-top: 1px solid var(--line);
  }
  .answer {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: var(--space-1) var(--space-2);
    min-height: calc(var(--finger) + var(--space-2) + 1px);
  }
  .answer.none {
    display: none;
  }
  .status {
    display: flex;
    flex: 1 1 10em;
    flex-direction: column;
    min-width: 0;
    font-size: var(--size-small);
    line-height: 1.2;
  }
  .status span {
    color: var(--soft);
    font-size: var(--size-tiny);
  }
  .verbs {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);
  }
  .verbs.several {
    flex: 1 1 100%;
  }
  .verbs button {
    flex: 1 1 auto;
    min-width: 5em;
  }
  .confirm {
    display: grid;
    gap: var(--space-1);
    border-color: var(--gold);
    animation: arrive var(--quick);
  }
  .confirm .warning {
    color: var(--danger);
    font-weight: 700;
  }
`;
