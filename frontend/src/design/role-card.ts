import { css, html } from "lit";
import type { Words } from "../shared/words";
import { emblem } from "./emblem";

/** The back of every card. */
export const cardBack = (label: unknown = "") =>
  html`<span class="role-card back"><span class="medallion">${emblem("game")}</span>${label}</span>`;

/**
 * The face of a card, with anything more that is written on it. Its frame and its colours are the
 * same for every role, so that from across the room it is only a card.
 */
export const cardFace = (role: string, words: Words, more: unknown = "") =>
  html`<div class="role-card front">
    <span class="medallion">${emblem(role)}</span>
    <h2>${words.role(role)}</h2>
    ${more}
  </div>`;

export const roleCardStyles = css`
  .role-card {
    display: flex;
    flex-direction: column;
    align-items: center;
    padding: var(--space-4);
    border: 2px solid var(--gold);
    border-radius: calc(var(--radius) * 1.5);
    background: radial-gradient(circle at 50% 15%, var(--raised), var(--tile) 60%) var(--tile);
    box-shadow:
      inset 0 0 0 5px var(--back),
      inset 0 0 0 6px var(--gold),
      0 0 2em -0.4em var(--glow);
    text-align: center;
  }
  .role-card > * {
    flex: none;
    max-width: 100%;
  }
  .role-card.back {
    justify-content: center;
    background:
      repeating-linear-gradient(45deg, var(--raised) 0 2px, transparent 2px 14px),
      repeating-linear-gradient(-45deg, var(--raised) 0 2px, transparent 2px 14px) var(--tile);
  }
  .role-card.front {
    animation: turn-over var(--slow) var(--ease);
  }
  .role-card h2 {
    margin-top: var(--space-1);
    font-size: var(--size-title);
  }
  .medallion {
    display: flex;
    align-items: center;
    justify-content: center;
    width: var(--medallion, 5em);
    height: var(--medallion, 5em);
    border: 2px solid var(--gold);
    border-radius: 50%;
    background: var(--back);
    color: var(--gold);
  }
  .medallion .emblem {
    width: 66%;
    height: 66%;
  }
  @keyframes turn-over {
    from {
      transform: perspective(60em) rotateY(-88deg);
    }
  }
`;
