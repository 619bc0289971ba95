import { html } from "lit";
import { story } from "../design/story";
import type { PastGame, Standing, Story } from "../shared/protocol";
import type { Host } from "./host";
import { confirmed } from "./parts";

const WHEN = {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
} as const;

interface Past {
  games: PastGame[];
  leaderboard: Standing[];
  recap: Story | null;
}

function standing({ words, t }: Host, player: Standing, all: Standing[]) {
  const place = all.findIndex(({ wins, games }) => wins === player.wins && games === player.games);
  const wins = (counts: Record<string, number>, name: (id: string) => string) =>
    Object.entries(counts)
      .map(([id, count]) => `${name(id)} ${count}`)
      .join(", ") || "–";
  const side = (id: string) => words.text(`terms.side.${id}`);
  return html`<li class="row">
    <b>${place + 1}</b>
    <span class="grow">
      <bdi>${player.name}</bdi>
      <small>${t("streak", { now: player.streak, best: player.best_streak })}</small>
      ${player.wins ? html`<small>${t("wins_by", { sides: wins(player.wins_by_side, side), roles: wins(player.wins_by_role, words.role) })}</small>` : ""}
    </span>
    <b>${words.text("screen.wins_of", { wins: player.wins, games: player.games })}</b>
  </li>`;
}

function game({ words }: Host, { ended, outcome, winners, roles, awards }: Past["games"][number]) {
  const cast = Object.entries(roles).map(
    ([name, role]) => `${winners.includes(name) ? "★ " : ""}${name} (${words.role(role)})`,
  );
  return html`<li>
    <details>
      <summary>${new Date(ended).toLocaleString(words.language, WHEN)} · ${words.text(`terms.outcome.${outcome}`)}</summary>
      <p>${cast.join(", ")}</p>
      ${awards.map((award) => html`<p>${award.text}</p>`)}
    </details>
  </li>`;
}

/** The leaderboard and the last hundred games. */
export class History {
  private past?: Past;
  private loadedFor = "";

  constructor(private changed: () => void) {}

  render(host: Host) {
    const { data, table, words, t } = host;
    const state = `${data.games}/${table.outcome}/${words.language}`;
    if (!host.current) this.loadedFor = "";
    else if (state !== this.loadedFor) this.load(host, state);
    if (!this.past) return "";
    const { games, leaderboard, recap } = this.past;
    if (!games.length) {
      return html`<div class="columns one"><section><p>${t("no_games")}</p></section></div>`;
    }
    return html`<div class="columns">
      <div>
        <section>
          <h2>${words.text("screen.leaderboard")}</h2>
          <ol class="lined">${leaderboard.map((player) => standing(host, player, leaderboard))}</ol>
        </section>
        <section>
          <h2>${t("games")}</h2>
          <ol class="lined">${games.map((each) => game(host, each))}</ol>
        </section>
        <div class="buttons">${host.hass.user?.is_admin ? confirmed(host, "clear_history") : ""}</div>
      </div>
      ${recap ? story(host, recap) : ""}
    </div>`;
  }

  close(): void {
    this.loadedFor = "";
  }

  private async load(host: Host, state: string): Promise<void> {
    this.loadedFor = state;
    const command = { type: "werewolf/history", language: host.words.language };
    this.past = (await host.ask<Past>(command)) ?? this.past;
    this.changed();
  }
}
