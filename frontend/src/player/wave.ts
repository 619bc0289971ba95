/**
 * A wave of a quick night. Everyone's eyes are open, so every phone must look the same from across
 * the room: the same heading, a box of the same size with the secrets in small print, the same faces
 * and two buttons. Every answer takes two taps.
 */
import { css, html } from "lit";
import { cardBack } from "../design/role-card";
import { chosenLabel, moveLabel } from "../shared/labels";
import { type Answer, isOfTheCentre, nameOf } from "../shared/protocol";
import { effect } from "./answers";
import { type Asked, deed, offered, standingBeside } from "./asked";
import { Chooser } from "./chooser";
import { asking } from "./question";

const PASS: Answer = { verb: "pass", targets: [] };

/** The first tap proposes a move. The second is Confirm, or for a pair the other face. */
export class WaveChooser extends Chooser {
  override tap(asked: Asked, target: number, centre = false): void {
    // A move that names nobody is proposed by one's own face, so that it takes the same taps.
    const own = !centre && target === asked.me?.seat && deed(asked);
    if (own) {
      this.barred = undefined;
      this.propose([{ verb: own.verb, targets: [] }]);
      return;
    }
    const choices = offered(asked, target, centre);
    const [before] = this.proposed;
    const [partner] = this.picked(asked, centre).filter(() => before);
    // Where a face may mean two things, tapping it again goes on to the next of them.
    const next =
      partner === target ? choices.findIndex(({ verb }) => verb === before?.verb) + 1 : 0;
    const choice = choices[next];
    this.barred = choices.length ? undefined : { target, centre };
    if (choice && choice.max > 1 && partner && partner !== target) {
      this.send(asked, { verb: choice.verb, targets: [partner, target] });
    } else {
      this.propose(choice ? [{ verb: choice.verb, targets: [target] }] : []);
    }
  }

  proposePass = (): void => {
    this.barred = undefined;
    this.propose([PASS]);
  };
}

/** The player's own question, or what they have learnt. */
export function secrets(asked: Asked) {
  const { table, me } = asked;
  const lines = [...(me?.prompt ? [asking(asked)] : []), ...(me?.told ?? [])];
  if (deed(asked)) lines.push(asked.words.text("screen.wave.tap_yourself"));
  return html`<p class="secrets ${table.needs.reveals === "secret" ? "card" : ""}" tabindex="0">${lines.join(" ")}</p>`;
}

/** What lies on the stage while everyone reads. */
export const afterTheWave = ({ words }: Asked) =>
  html`<div class="wave-card">${cardBack()}<p class="soft">${words.text("screen.wave.kept")}</p></div>`;

/** The two buttons. They stay when a final pick has been made, so that nothing shows it. */
export function waveAnswers(asked: Asked, chooser: WaveChooser) {
  const { table, words, me } = asked;
  const [move] = chooser.proposed;
  const choice = me?.prompt?.choices.find(({ verb }) => verb === move?.verb);
  const whole = move && choice && move.targets.length >= choice.min ? move : undefined;
  const [first, second] = status(asked, chooser, whole);
  return html`<div class="wave-answer">
    <p class="status" tabindex="-1"><b>${first}</b><span>${second}</span></p>
    <div class="verbs">
      <button aria-disabled=${!me?.prompt} @click=${() => me?.prompt && (move ? chooser.cancel() : chooser.proposePass())}>
        ${move ? words.text("screen.cancel") : moveLabel(table, PASS, words)}
      </button>
      <button class="main" aria-disabled=${!whole} data-means=${whole ? moveLabel(table, whole, words) : ""}
        @click=${() => whole && chooser.send(asked, whole)}>${words.text("screen.wave.confirm")}</button>
    </div>
  </div>`;
}

function status(asked: Asked, chooser: WaveChooser, whole?: Answer): [string, string?] {
  const { table, words, me, pending } = asked;
  const about = (key: string, move: Answer) =>
    words.text(key, { choice: moveLabel(table, move, words) });
  const stands = (me && chosenLabel(table, me, words)) || words.text("screen.no_choice");
  if (chooser.barred && me?.prompt) {
    const { target, centre } = chooser.barred;
    const name = nameOf(table, target);
    return [
      stands,
      words.text(centre ? "screen.wave.barred_centre" : "screen.wave.barred", { name }),
    ];
  }
  if (whole) {
    const [, other] = offered(asked, whole.targets[0] ?? 0, isOfTheCentre(whole));
    const also =
      other && other.verb !== whole.verb
        ? about("screen.wave.tap_again", { ...whole, verb: other.verb })
        : "";
    const replaces =
      me?.choice?.targets.length &&
      me.choice.verb !== whole.verb &&
      !standingBeside(asked, whole.verb).length
        ? about("screen.instead_of", me.choice)
        : "";
    return [`${moveLabel(table, whole, words)}?`, [replaces, effect(asked, whole), also].join(" ")];
  }
  const [begun] = chooser.proposed;
  if (begun) {
    const choice = me?.prompt?.choices.find(({ verb }) => verb === begun.verb);
    if (!choice) return [stands, words.text("screen.wave.no_passing")];
    return [
      words.text(choice.final ? "screen.wave.one_more_is_final" : "screen.one_more"),
      effect(asked, begun),
    ];
  }
  if (pending) return [about(pending.sent ? "screen.sending" : "screen.not_sent", pending)];
  return [stands];
}

export const waveStyles = css`
  .night .question.wave {
    min-height: 0;
    padding-bottom: var(--space-1);
  }
  .night .question.wave h1 {
    font: 700 var(--size-large) / 1.2 var(--display-font);
  }
  .night .question.wave .secrets {
    height: calc(3.75em + 2 * var(--space-1) + 2px);
    margin-top: var(--space-1);
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--back);
    font-size: var(--size-small);
  }
  .night .question.wave .secrets.card {
    height: 10em;
  }
  /* A bright frame would show a neighbour which face has been picked. */
  .night .wave ~ .stage .seats button.seat.picked {
    border-color: var(--soft);
    box-shadow: none;
  }
  .wave ~ .stage .seats.some {
    --face: 34px;
  }
  /* For a player who cannot hear the narrator count down. */
  .screen.nearly-over::after {
    content: "";
    z-index: 1;
    grid-area: 1 / 1 / 6;
    border: 4px solid var(--gold);
    pointer-events: none;
  }
  .wave-answer {
    padding-top: var(--space-1);
    border-top: 1px solid var(--line);
  }
  .wave-answer .status {
    height: 4.4em;
    overflow-y: auto;
  }
  .wave-answer .status b {
    font-weight: 400;
  }
  .wave-answer button {
    flex: 1 1 0;
  }
  .wave-card {
    display: grid;
    justify-items: center;
    gap: var(--space-3);
    padding-top: var(--space-4);
  }
  .wave-card .role-card {
    width: 9em;
    height: 12em;
    opacity: var(--picture-opacity);
  }
`;
