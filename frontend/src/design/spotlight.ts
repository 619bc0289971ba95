import { css, html } from "lit";
import type { Seat } from "../shared/protocol";
import { emblem } from "./emblem";
import { portrait } from "./portrait";
import { face, type Seen } from "./seat";

/** Whom a moment is about, as large faces. `nameStyle` lets a screen fit each name to its room. */
export const spotlight = (seen: Seen, seats: Seat[], nameStyle = (_: string) => "") =>
  html`<ul class="spotlight ${seats.length > 2 ? "several" : ""}">
    ${seats.map(
      (seat) => html`<li>
        ${face(seen, seat)}<bdi .style=${nameStyle(seat.name)}>${seat.name}</bdi>
        ${seat.role ? html`<span class="soft">${seen.words.role(seat.role)}</span>` : ""}
      </li>`,
    )}
  </ul>`;

/** A gravestone with a player's face on it. Its font size is its size. */
export const tombstone = ({ url }: Seen, seat: Seat) =>
  html`<span class="tombstone">${emblem("out")}${portrait(seat.portrait, url)}</span>`;

const RAYS = 14;

/** The winners' emblem, with rays for those who have reason to cheer. `--medallion` is its size. */
export function triumph(outcome: string, cheers = true) {
  const ray = (_: unknown, n: number) => html`<i .style=${`--turn:${n / RAYS}turn`}></i>`;
  return html`<span class="medallion triumph">${emblem(outcome)}${Array.from({ length: cheers ? RAYS : 0 }, ray)}</span>`;
}

export const spotlightStyles = css`
  .triumph {
    position: relative;
    margin: calc(var(--medallion) * 0.18) auto;
    box-shadow: 0 0 3em var(--glow);
    animation: land var(--slow) var(--ease);
  }
  .triumph i {
    position: absolute;
    width: 3%;
    height: 10%;
    border-radius: 1em;
    background: var(--gold);
    transform: rotate(var(--turn)) translateY(-630%);
    animation: shine calc(var(--slow) * 2) var(--ease) 3;
  }
  @keyframes shine {
    from {
      opacity: 0;
      transform: rotate(var(--turn)) translateY(-400%);
    }
  }
  .spotlight {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    text-align: center;
  }
  .spotlight li {
    display: flex;
    flex-direction: column;
    align-items: center;
    min-width: 0;
    margin: var(--space-1) var(--space-3);
    animation: land var(--slow) var(--ease);
  }
  .spotlight bdi {
    max-width: 100%;
    font-size: var(--size-title);
    font-weight: 700;
    line-height: 1.15;
  }
  .spotlight.several bdi {
    font-size: var(--size-large);
  }
  .spotlight .tick {
    display: none;
  }
  .tombstone {
    --face: 0.32em;
    position: relative;
    display: block;
    line-height: 0;
    animation: rise calc(var(--slow) * 2) var(--ease);
  }
  .tombstone .portrait {
    position: absolute;
    top: 26%;
    left: calc(50% - var(--face) / 2);
  }
  @keyframes rise {
    from {
      opacity: 0;
      transform: translateY(30%);
    }
  }
`;
