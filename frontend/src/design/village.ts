import { css, html, svg } from "lit";
import { SINISTER_OUTCOMES } from "../shared/generated";
import type { Seat, Table } from "../shared/protocol";
import { tone } from "../shared/tone";
import { emblemPath } from "./emblem";

const GROUND = 400;
const TIMES: Record<string, string> = { idle: "dusk", lobby: "dusk", deal: "dusk", dawn: "dawn" };

/** Which sky stands over the village, for a `data-time` attribute around it. */
export function timeOfDay(table: Table): string {
  if (table.dark) return "night";
  if (table.outcome) return SINISTER_OUTCOMES.includes(table.outcome) ? "dusk" : "dawn";
  return table.needs.dark ? "dusk" : (TIMES[table.phase] ?? "day");
}

/** Each house is its left edge, its width, its walls' height and its roof's. */
const HOUSES: [number, number, number, number][] = [
  [20, 92, 84, 66],
  [126, 74, 116, 58],
  [330, 96, 66, 52],
  [440, 66, 46, 40],
  [560, 58, 26, 26],
  [985, 60, 26, 26],
  [1085, 74, 44, 38],
  [1172, 96, 68, 54],
  [1384, 78, 104, 60],
  [1476, 104, 76, 64],
];

/** The same scatter on every screen and every night. */
const scatter = (n: number) => Math.abs((Math.sin(n * 127.1) * 43758.5) % 1);
const range = (length: number) => Array.from({ length }, (_, n) => n);

const house = ([x, width, wall, roof]: (typeof HOUSES)[number]) =>
  `M${x} ${GROUND}v${-wall}h-9l${width / 2 + 9} ${-roof}l${width / 2 + 9} ${roof}h-9v${wall}z` +
  `M${x + width * 0.68} ${GROUND - wall}v${-roof * 0.85}h11v${roof * 0.85}z`;

const pane = (x: number, y: number) => `M${x} ${y}h5v7h-5zm7 0h5v7h-5zm-7 9h5v7h-5zm7 0h5v7h-5z`;

const windows = ([x, width, wall]: (typeof HOUSES)[number]) =>
  range(Math.floor(wall / 40))
    .map((floor) => GROUND - wall + 10 + floor * 40)
    .map((y) => pane(x + width * 0.18, y) + pane(x + width * 0.82 - 12, y))
    .join("");

const pine = (x: number, y: number, size: number) =>
  range(3)
    .map((tier) => {
      const half = size * (0.3 - tier * 0.07);
      return `M${x - half} ${y - size * tier * 0.26}l${half} ${-size * 0.5}l${half} ${size * 0.5}z`;
    })
    .join("");

const forest = range(64)
  .map((n) => {
    const x = n * 26 - 20 + scatter(n) * 20;
    const edge = Math.abs(x - 800) / 800;
    return pine(x, GROUND + 2, 34 + edge * edge * 130 + scatter(n + 99) * 34);
  })
  .join("");

const CHURCH =
  "M222 400V214h-7l33-128 33 128h-7v82l46 32v72zM246 90V62h-9v-5h9v-11h4v11h9v5h-9v28z";
const MILL = "M1292 400l14-150 24-22 24 22 14 150z";
const SAILS =
  "M-3-4h-16v-92h16zM4-3v-16h92v16zM3 4h16v92h-16zM-4 3v16h-92v-16zM-3-100h6v200h-6zM-100-3h200v6h-200z";
const HILLS = "M0 400V190q120-70 260 10t330 120 420 0 300-110q120-90 290-60V400z";

/** The village's outline from back to front, in a box of 1600 by 400, for drawing on a canvas. */
export const OUTLINES = {
  hills: HILLS,
  forest,
  houses: HOUSES.map(house).join("") + CHURCH,
  windows: HOUSES.map(windows).join(""),
};

const stars = range(70).map(
  (n) =>
    svg`<circle cx=${scatter(n + 1) * 1600} cy=${scatter(n + 200) * 520} r=${0.7 + scatter(n + 400) * 1.3} />`,
);

/** The sky behind everything. The stage's `data-time` says which of its layers shows. */
export const sky = html`
  <div class="sky dusk-sky"></div>
  <div class="sky day-sky"></div>
  <div class="sky dawn-sky"></div>
  <div class="sky night-sky"></div>
  <svg class="sky stars" viewBox="0 0 1600 900" preserveAspectRatio="xMidYMin slice">${stars}</svg>
  <div class="sun"></div>
  <div class="moon">
    <svg viewBox="0 0 512 512"><path d=${emblemPath("raven")} /></svg>
  </div>
`;

const grave = (n: number) => {
  const [x, y] = [
    800 + (n % 2 ? 1 : -1) * (8 + Math.floor(n / 2) * 14),
    GROUND - 16 - scatter(n) * 10,
  ];
  return `M${x - 2} ${GROUND}V${y}h-5v-4h5v-6h4v6h5v4h-5V${GROUND}z`;
};

/** The village, on the top edge of the square. With each death it has a grave more, and less light. */
export function skyline(seats: Pick<Seat, "alive">[]) {
  const dead = seats.filter((seat) => !seat.alive).length;
  const share = dead / (seats.length || 1);
  const livedIn = HOUSES.filter((_, n) => (n * 3) % HOUSES.length >= share * HOUSES.length);
  return html`<svg class="skyline" viewBox="0 0 1600 400" aria-hidden="true">
    <path class="hills" d=${HILLS} />
    <path class="forest" d=${forest} />
    <path class="mist" d=${HILLS} opacity=${share * 0.45} />
    <g class="houses">
      <path d=${OUTLINES.houses + MILL} />
      <path d=${SAILS} transform="translate(1330 250) rotate(${24 + dead * 11}) scale(.9)" />
    </g>
    <path class="graves" d=${range(tone.gentle ? 0 : dead)
      .map(grave)
      .join("")} />
    <path class="windows" d="${livedIn.map(windows).join("")}M241 262v-20q7-14 14 0v20z${pane(1324, 310)}" />
  </svg>`;
}

export const villageStyles = css`
  .sky {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    opacity: 0;
    transition: opacity 3s;
  }
  .dusk-sky {
    opacity: 1;
    background: linear-gradient(#120f2e, #33204f 28%, #7a3355 52%, #c9603c 74%);
  }
  .day-sky {
    background: linear-gradient(#12304f, #1d4e73 34%, #2f6f88 60%, #8fa88c 84%);
  }
  .dawn-sky {
    background: linear-gradient(#1c2550, #4a3a6b 28%, #a2525c 54%, #f0a253 76%);
  }
  .night-sky {
    background: linear-gradient(#010208, #050a1c 45%, #0a142c 75%);
  }
  .stars {
    fill: #aab6e0;
  }
  [data-time="day"] .day-sky,
  [data-time="dawn"] .dawn-sky,
  [data-time="night"] .night-sky {
    opacity: 1;
  }
  [data-time="dusk"] .stars,
  [data-time="night"] .stars {
    opacity: 0.5;
  }
  .sun,
  .moon {
    position: absolute;
    top: 4.2em;
    width: 5em;
    height: 5em;
    border-radius: 50%;
    opacity: 0;
    transform: translateY(12em);
    transition: opacity 3s, transform 5s;
  }
  .sun {
    left: 3em;
    background: radial-gradient(#fff3b0, #ffc933);
    box-shadow: 0 0 4em 2em rgba(255, 201, 51, 0.5);
  }
  .moon {
    right: 3em;
    background: radial-gradient(circle at 35% 35%, #f6efd8, #c4bb9e);
    box-shadow: 0 0 3em 0.6em rgba(230, 225, 200, 0.3);
  }
  .moon svg {
    width: 2em;
    margin: 2.2em 0 0 0.2em;
    fill: #1a1433;
  }
  [data-time="day"] .sun,
  [data-time="dusk"] .moon {
    opacity: 0.9;
    transform: none;
  }
  [data-time="dawn"] .sun {
    opacity: 1;
    transform: translateY(6em);
  }
  [data-time="night"] .moon {
    opacity: 0.3;
    transform: none;
  }
  [data-phase="lobby"] .moon {
    transform: translateY(-3.6em) scale(0.7);
  }
  .skyline {
    position: absolute;
    bottom: 100%;
    left: 0;
    width: 100%;
    margin-bottom: -2px;
  }
  .hills {
    fill: rgba(14, 16, 42, 0.35);
  }
  .forest {
    fill: rgba(10, 13, 32, 0.62);
  }
  .houses {
    fill: var(--ground, var(--back));
  }
  .mist {
    fill: #6d6a86;
    transition: opacity 5s;
  }
  .graves {
    fill: #e4dfd0;
  }
  [data-time="night"] .mist,
  [data-time="night"] .graves {
    fill: #161b33;
  }
  .windows {
    fill: #ffc266;
    transition: opacity 3s;
  }
  [data-time="night"] .windows {
    opacity: 0.12;
  }
  [data-time="day"] .windows {
    opacity: 0.5;
  }
`;
