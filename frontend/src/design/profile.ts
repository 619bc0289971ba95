/** One person's record. Every rate is shown with its count. */
import { css, html } from "lit";
import type { Profile, Rate } from "../shared/protocol";
import { awardEmblem } from "../shared/story";
import { emblem } from "./emblem";
import { portrait } from "./portrait";
import { bar } from "./records";
import type { Seen } from "./seat";

const [CHART_WIDTH, CHART_HEIGHT, MARGIN] = [300, 60, 4];
/** The chart is at least this many points high, so that a small change looks small. */
const LEAST_RANGE = 60;

function trend({ words }: Seen, ratings: number[]) {
  if (ratings.length < 2) return "";
  const [lowest, highest] = [Math.min(...ratings), Math.max(...ratings)];
  const scale = (CHART_HEIGHT - 2 * MARGIN) / Math.max(LEAST_RANGE, highest - lowest);
  const point = (rating: number, game: number) => [
    (CHART_WIDTH * game) / (ratings.length - 1),
    CHART_HEIGHT / 2 - scale * (rating - (lowest + highest) / 2),
  ];
  const ends = { first: ratings[0] ?? "", last: ratings[ratings.length - 1] ?? "" };
  return html`<svg class="trend" viewBox="0 0 ${CHART_WIDTH} ${CHART_HEIGHT}" aria-hidden="true">
      <polyline points=${ratings.map(point).join(" ")}></polyline>
    </svg>
    <p class="soft footnote">${words.text("screen.records.trend", ends)}</p>`;
}

export function profile(seen: Seen, person: Profile) {
  const { words, url } = seen;
  const { text } = words;
  const { name, games, wins, life, partner, nemesis } = person;
  const line = (label: string, value: unknown, more: unknown = "", picture: unknown = "") =>
    html`<li>${picture}<span class="grow">${label}${more}</span><b>${value}</b></li>`;
  const rate = (label: string, played: Rate, picture: unknown = "") =>
    line(label, text("screen.records.of", { ...played }), bar(played.wins / played.games), picture);
  const list = (title: string, lines: unknown[]) =>
    lines.length ? html`<h3>${text(title)}</h3><ul>${lines}</ul>` : "";
  const sides = Object.entries(person.sides);
  const roles = Object.entries(person.roles);
  const awards = Object.entries(person.awards);
  const earlier = sides.reduce((left, [, played]) => left - played.games, games);
  const streaks = { now: person.streak, best: person.best_streak };
  return html`<div class="profile">
    <div class="head">
      ${portrait(person.portrait, url)}
      <div class="grow"><h2><bdi>${name}</bdi></h2>${text("screen.wins_of", { wins, games })}</div>
      <p><small>${text("screen.records.rating")}</small><b>${person.rating}</b></p>
    </div>
    ${trend(seen, person.ratings)}
    <ul>
      ${line(text("screen.records.streak"), text("screen.records.streak_now", streaks))}
      ${person.votes ? rate(text("screen.records.hits"), { wins: person.hits, games: person.votes }) : ""}
      ${life ? rate(text("screen.records.survived"), { wins: life.survived, games: life.games }) : ""}
      ${life ? line(text("screen.records.lives"), `${life.percent}%`) : ""}
      ${partner ? rate(text("screen.records.partner", { name: partner.name }), partner) : ""}
      ${nemesis ? rate(text("screen.records.nemesis", { name: nemesis.name, own: name }), nemesis) : ""}
    </ul>
    ${list(
      "screen.records.sides",
      sides.map(([id, played]) => rate(text(`terms.side.${id}`), played)),
    )}
    ${list(
      "screen.records.roles",
      roles.map(([id, played]) => rate(words.role(id), played, emblem(id))),
    )}
    ${list(
      "screen.awards",
      awards.map(([id, count]) =>
        line(text(`screen.award.${id}`), `${count} ×`, "", emblem(awardEmblem(id))),
      ),
    )}
    ${earlier ? html`<p class="soft footnote">${text("screen.records.earlier", { count: earlier })}</p>` : ""}
  </div>`;
}

export const profileStyles = css`
  .profile {
    --face: 3em;
    text-align: left;
  }
  .profile .head,
  .profile li {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    margin-top: var(--space-2);
  }
  .profile .grow {
    flex: 1 1 7em;
    min-width: 0;
    margin-right: var(--space-3);
  }
  .profile .head .grow {
    margin-left: var(--space-3);
  }
  .profile .head p > * {
    display: block;
    text-align: right;
  }
  .profile .head b {
    color: var(--gold);
    font-size: var(--size-title);
    line-height: 1;
  }
  .profile h3 {
    margin-top: var(--space-4);
  }
  .profile li {
    font-size: var(--size-small);
  }
  .profile li > .emblem {
    margin-right: var(--space-2);
    color: var(--gold);
    font-size: 24px;
  }
  .trend {
    width: 100%;
    margin-top: var(--space-2);
    border-bottom: 1px solid var(--line);
    fill: none;
    stroke: var(--gold);
    stroke-width: 2;
    stroke-linejoin: round;
  }
`;
