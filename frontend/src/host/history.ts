import { html } from "lit";
import { emblem } from "../design/emblem";
import { board, podium } from "../design/records";
import { story } from "../design/story";
import type { RecordsPage, StoredGame, Story } from "../shared/protocol";
import type { Host } from "./host";
import { confirmed, inputOf } from "./parts";
import { exportButton, newSeason, personPage } from "./people";

const WHEN = {
  year: "numeric",
  month: "short",
  day: "numeric",
  hour: "numeric",
  minute: "2-digit",
} as const;
const GAMES_AT_FIRST = 10;

/** Which games the table counts. With neither field it is the present season. */
interface Stretch {
  season?: string;
  tonight?: boolean;
}

/** The records, and the last hundred games. A person or a game opens in place of the lists. */
export class History {
  /** Changes when another page is opened, which then starts at its top. */
  opened: { person?: string; game?: StoredGame } = {};
  private page?: RecordsPage;
  private story?: Story;
  private stretch: Stretch = {};
  private loadedFor = "";

  constructor(private changed: () => void) {}

  render(host: Host) {
    const { data, words, t } = host;
    const state = JSON.stringify([data.run, data.history_changes, words.language, this.stretch]);
    if (!host.current) this.loadedFor = "";
    else if (state !== this.loadedFor) this.load(host, state);
    if (!this.page) return "";
    const person = this.page.people.find(({ name }) => name === this.opened.person);
    const { game } = this.opened;
    if (person || game) {
      const content = person
        ? personPage(host, person, () => this.open({}))
        : game && this.game(host, game);
      return html`<div class="columns one"><div>
        <div class="buttons"><button @click=${() => this.open({})}>← ${t("records.back")}</button></div>
        ${content}
      </div></div>`;
    }
    if (!data.games && !this.page.people.length && this.page.seasons.length === 1) {
      return html`<div class="columns one"><section><p>${t("no_games")}</p></section></div>`;
    }
    return html`<div class="columns">
      <div>${this.people(host, this.page)}</div>
      <div>${this.games(host, this.page.games)}</div>
    </div>`;
  }

  close(): void {
    [this.loadedFor, this.opened] = ["", {}];
  }

  private people(host: Host, page: RecordsPage) {
    const { words, t } = host;
    const { people: rows, least, seasons } = page;
    const [present = "", ...closed] = [...seasons].reverse();
    const stretches: [string, Stretch][] = [
      [words.text("screen.records.tonight"), { tonight: true }],
      [present, {}],
      [words.text("screen.records.all_time"), { season: "all" }],
      ...closed.map((season): [string, Stretch] => [season, { season }]),
    ];
    const picked = (event: Event) => {
      this.stretch = stretches[Number(inputOf(event).value)]?.[1] ?? {};
      this.changed();
    };
    const option = ([title, stretch]: [string, Stretch], index: number) =>
      html`<option value=${index} .selected=${JSON.stringify(stretch) === JSON.stringify(this.stretch)}>${title}</option>`;
    const table = { rows, least, by_rating: !this.stretch.tonight };
    return html`<section>
        <h2>${words.text("screen.records")}</h2>
        <p><select aria-label=${t("records.stretch")} @change=${picked}>${stretches.map(option)}</select></p>
        ${page.podium ? podium(host, page.podium) : ""}
        ${rows.length ? board(host, table, ({ name }) => this.open({ person: name })) : html`<p>${t("records.nobody")}</p>`}
        ${rows.length && table.by_rating ? html`<p class="soft footnote">${t("records.rating_why")}</p>` : ""}
      </section>
      <div class="buttons">
        ${newSeason(host, present, () => this.showSeason(present))}${exportButton(host)}
        ${host.hass.user?.is_admin ? confirmed(host, "clear_history") : ""}
      </div>`;
  }

  private games(host: Host, games: StoredGame[]) {
    const { words, t } = host;
    const line = (game: StoredGame) =>
      html`<li><button class="row option" @click=${() => this.openGame(host, game)}>
        ${emblem(game.outcome)}
        <span class="grow"><b>${outcomeOf(host, game)}</b><small>${when(host, game)} · ${words.join(game.winners)}</small></span>
      </button></li>`;
    const older = games.slice(GAMES_AT_FIRST);
    return html`<section>
      <h2>${t("games")}</h2>
      <ol class="stack">${games.slice(0, GAMES_AT_FIRST).map(line)}</ol>
      ${older.length ? html`<details><summary>${t("records.older", { count: older.length })}</summary><ol class="stack">${older.map(line)}</ol></details>` : ""}
    </section>`;
  }

  private game(host: Host, game: StoredGame) {
    const { words, t } = host;
    const part = ([name, role]: [string, string]) =>
      html`<li class="row">
        ${emblem(role)}<span class="grow"><bdi>${name}</bdi><small>${words.role(role)}</small></span>
        ${game.winners.includes(name) ? html`<b>${words.text("screen.won")}</b>` : ""}
      </li>`;
    return html`<section>
        <h2>${outcomeOf(host, game)}</h2>
        <p class="soft">${when(host, game)}</p>
        <ul class="lined">${Object.entries(game.roles).map(part)}</ul>
      </section>
      ${this.story?.rounds.length ? story(host, this.story) : this.story ? html`<p>${t("records.no_story")}</p>` : ""}`;
  }

  private open(opened: History["opened"]): void {
    [this.opened, this.story] = [opened, undefined];
    this.changed();
  }

  private showSeason(season: string): void {
    this.stretch = { season };
    this.changed();
  }

  private async openGame(host: Host, game: StoredGame): Promise<void> {
    this.open({ game });
    const command = { type: "werewolf/story", number: game.number, language: host.words.language };
    const told = await host.ask<Story>(command);
    if (this.opened.game === game) this.story = told;
    this.changed();
  }

  private async load(host: Host, state: string): Promise<void> {
    this.loadedFor = state;
    const command = { type: "werewolf/records", language: host.words.language, ...this.stretch };
    const page = await host.ask<RecordsPage>(command, (why, key) => {
      // The season that was being looked at is gone once the history has been cleared.
      if (key === "unknown_season") this.stretch = {};
      else host.say(why || host.t("offline"));
    });
    if (this.loadedFor === state) this.page = page ?? this.page;
    this.changed();
  }
}

const when = ({ words }: Host, { ended }: StoredGame) =>
  new Date(ended).toLocaleString(words.language, WHEN);

const outcomeOf = ({ words }: Host, { outcome, ruleset }: StoredGame) =>
  words.in(ruleset).text(`terms.outcome.${outcome}`);
