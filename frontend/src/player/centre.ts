import { css, html } from "lit";
import { smallCard } from "../design/small-card";
import type { Words } from "../shared/words";
import { type Asked, offered } from "./asked";
import type { Chooser } from "./chooser";

/** The centre cards to pick from. They are on every phone all night, whoever may pick one. */
export function centreToPick(asked: Asked, chooser: Chooser) {
  const { table, words, me } = asked;
  const card = (_: unknown, index: number) => {
    const number = index + 1;
    const may = offered(asked, number, true).length > 0;
    const picked = chooser.picked(asked, true).includes(number);
    return html`<li><button class=${picked ? "picked" : ""} aria-pressed=${picked && Boolean(chooser.standing(asked))}
      aria-disabled=${!may} aria-label=${words.text("screen.centre", { count: number })}
      data-means="${me?.prompt?.id}/${me?.seat}/centre/${number}/${picked && !asked.inAWave}"
      @click=${() => chooser.tap(asked, number, true)}>${smallCard(null, html`<b>${number}</b>`)}</button></li>`;
  };
  return html`<div class="centre to-pick">
    <span class="soft">${words.text("screen.the_centre")}</span><ul>${table.centre.map(card)}</ul>
  </div>`;
}

/** The centre cards, face up as far as they are known. */
export function centreAsKnown(cards: (string | null)[], words: Words) {
  const card = (role: string | null, index: number) =>
    html`<li>${smallCard(role, html`<b>${index + 1}</b>`)}${role ? html`<small>${words.role(role)}</small>` : ""}</li>`;
  return html`<div class="centre"><ul aria-label=${words.text("screen.the_centre")}>${cards.map(card)}</ul></div>`;
}

export const centreStyles = css`
  .centre {
    --card: 36px;
  }
  .centre,
  .centre ul {
    display: flex;
    justify-content: center;
    gap: var(--space-2);
  }
  .centre li {
    display: flex;
    flex-direction: column;
    align-items: center;
  }
  .centre small {
    font-size: var(--size-tiny);
  }
  .centre.to-pick {
    align-items: center;
  }
  .centre.to-pick button {
    padding: 2px var(--space-3);
  }
  .centre.to-pick button.picked {
    border-color: var(--soft);
  }
  .centre.to-pick button.picked .small-card {
    transform: rotate(-8deg);
  }
`;
