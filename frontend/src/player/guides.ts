import { html } from "lit";
import { emblem } from "../design/emblem";
import { countLines, earlierDays } from "../shared/days";
import { showsTheCount } from "../shared/labels";
import { countCards, type Story, type Table } from "../shared/protocol";
import type { Words } from "../shared/words";

const LESSONS = ["goal", "night", "day", "bluff", "votes", "manners"];

export const howToPlay = (table: Table, { text }: Words) =>
  html`<details ?open=${table.phase === "lobby"}>
    <summary>${text("screen.how_to_play")}</summary>
    ${LESSONS.map((lesson) => html`<p>${text(`screen.how.${lesson}`)}</p>`)}
  </details>`;

export function rolesInPlay(table: Table, words: Words) {
  if (!table.roles.length) return "";
  return html`<details>
    <summary>${words.text("screen.roles_in_play")}</summary>
    ${table.rules.mystery_deal ? html`<p>${words.text("screen.roles_maybe")}</p>` : ""}
    <ul>
      ${countCards(table.roles).map(
        ([role, count]) => html`<li class="role">
          ${emblem(role)}
          <span><b>${words.cards(role, count)}</b><br />
            <span class="soft">${words.about(role)}</span></span>
        </li>`,
      )}
    </ul>
  </details>`;
}

/** The last dawn or vote, with the count and the ballots as far as they are public. */
export function lastResult(table: Table, words: Words) {
  const { result } = table;
  if (!(result?.text || result?.tally.length) || table.needs.dark || table.outcome) return "";
  // The ballots are then on the seats.
  const counted = showsTheCount(table) ? { ...result, ballots: [] } : result;
  return html`<div class="box">
    ${result.text}
    ${countLines(table, counted, words).map((line) => html`<div class="soft">${line}</div>`)}
  </div>`;
}

/** Who voted for whom is the village's only evidence. */
export function days(table: Table, words: Words) {
  if (!table.days.length || table.outcome) return "";
  return html`<details class="story">
    <summary>${words.text("screen.days")}</summary>
    ${earlierDays(table, words).map(
      ({ title, lines }) =>
        html`<h3>${title}</h3><ul>${lines.map((line) => html`<li>${line}</li>`)}</ul>`,
    )}
  </details>`;
}

/** What happened, night by night. */
export const story = (recap: Story, { text }: Words) =>
  html`<section class="story">
    ${recap.awards.length ? html`<h2>${text("screen.awards")}</h2><ul>${recap.awards.map((award) => html`<li>${award.text}</li>`)}</ul>` : ""}
    <h2>${text("screen.story")}</h2>
    ${recap.rounds.map((round) =>
      (["night", "day"] as const).map((half) =>
        round[half].length
          ? html`<h3>${text(`screen.${half}`, { count: round.round })}</h3>
              <ul>${round[half].map((line) => html`<li>${line.text}</li>`)}</ul>`
          : "",
      ),
    )}
  </section>`;

export function languagePicker(words: Words, pick: (language: string) => void) {
  const picked = (event: Event) => pick((event.target as HTMLSelectElement).value);
  return html`<select aria-label=${words.text("screen.language")} @change=${picked}>
    ${Object.entries(words.catalogue.languages).map(
      ([tag, name]) =>
        html`<option value=${tag} .selected=${tag === words.language}>${name}</option>`,
    )}
  </select>`;
}

/** A name field and its button, after any `other` fields. */
export function nameForm(
  label: string,
  button: string,
  name: string,
  done: (name: string) => void,
  other: unknown = "",
) {
  const submitted = (event: Event) => {
    event.preventDefault();
    done(String(new FormData(event.target as HTMLFormElement).get("name")));
  };
  return html`<form @submit=${submitted}>
    ${other}
    <label>${label}<input name="name" required autocomplete="off" enterkeyhint="go" value=${name} /></label>
    <button class="wide main">${button}</button>
  </form>`;
}
