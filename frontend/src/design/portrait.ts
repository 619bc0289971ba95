import { css, html } from "lit";
import { PORTRAITS } from "../shared/generated";
import { emblem } from "./emblem";

const GOLDEN_ANGLE = 137.5;

/** Gives the whole address of a path on the server. */
export type Url = (path: string) => string;

export const isAPicture = (id: string) => id.startsWith("/");

export const portraitColour = (id: string) =>
  `hsl(${Math.round(PORTRAITS.indexOf(id) * GOLDEN_ANGLE) % 360},46%,34%)`;

/** A player's face: an animal on its own colour, or their picture. `--face` sets its size. */
export function portrait(id: string, url: Url) {
  if (isAPicture(id)) return html`<img class="portrait" alt="" src=${url(id)} />`;
  return html`<span class="portrait" .style=${`background:${portraitColour(id)}`}>${emblem(id)}</span>`;
}

export const portraitStyles = css`
  .portrait {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: center;
    width: var(--face, 1.6em);
    height: var(--face, 1.6em);
    border-radius: 50%;
    object-fit: cover;
    opacity: var(--picture-opacity, 1);
  }
  span.portrait .emblem {
    width: 72%;
    height: 72%;
    color: #fdf6e3;
  }
`;
