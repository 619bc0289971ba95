import { css, html } from "lit";
import { emblem } from "./emblem";

/** A card as it lies on the table: face down, or with its role's emblem. `--card` is its width. */
export const smallCard = (role?: string | null, onItsBack: unknown = emblem("game")) =>
  html`<span class="small-card ${role ? "face-up" : ""}">${role ? emblem(role) : onItsBack}</span>`;

export const smallCardStyles = css`
  .small-card {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--card, 3em);
    height: calc(var(--card, 3em) * 1.35);
    border: 2px solid var(--soft);
    border-radius: calc(var(--card, 3em) * 0.14);
    background:
      repeating-linear-gradient(45deg, var(--line) 0 1px, transparent 1px 8px),
      repeating-linear-gradient(-45deg, var(--line) 0 1px, transparent 1px 8px) var(--tile);
    color: var(--soft);
  }
  .small-card .emblem {
    width: 55%;
    height: 55%;
  }
  .small-card.face-up {
    border-color: var(--gold);
    background: radial-gradient(circle at 50% 30%, var(--chosen), var(--tile) 80%) var(--tile);
    color: var(--gold);
    animation: turn-over var(--slow) var(--ease);
  }
  .small-card.face-up .emblem {
    width: 80%;
    height: 80%;
  }
`;
