import { html } from "lit";
import { emblem } from "../design/emblem";
import type { Seen } from "../design/seat";
import { countCards, type Table } from "../shared/protocol";
import type { Session } from "../shared/session";
import { commands } from "../shared/stale";
import type { Words } from "../shared/words";
import { remember } from "./memory";

/** Each lesson with its emblem. */
const LESSONS = {
  goal: "game",
  night: "night",
  day: "ballot",
  bluff: "liar",
  votes: "talk",
  manners: "hush",
};

/** What a player can look up at any time. It is the same on every phone. */
export function guide(session: Session, seen: Seen) {
  const speak = (language: string) => {
    remember("language", language);
    session.send({ type: "language", language });
  };
  return html`<div class="stack">
    ${rolesInPlay(seen)} ${houseRules(seen)} ${howToPlay(seen)}
    ${commands(session.current, languagePicker(seen.words, speak))}
  </div>`;
}

function underTheRules(lesson: string, { rules }: Table): string {
  if (lesson === "night" && rules.quick_night) return "quick_night";
  return lesson === "day" && rules.accusations ? "accusations" : lesson;
}

const houseRules = ({ table, words }: Seen) =>
  html`<h2>${words.text("screen.house_rules")}</h2>
    <ul class="statements">${table.rules_told.map((rule) => html`<li>${rule}</li>`)}</ul>`;

export const howToPlay = ({ table, words: { text } }: Seen) =>
  html`<h2>${text("screen.how_to_play")}</h2>
    <ul>
      ${Object.entries(LESSONS).map(
        ([lesson, sign]) =>
          html`<li class="pictured">${emblem(sign)}<span>${text(`screen.how.${underTheRules(lesson, table)}`)}</span></li>`,
      )}
    </ul>`;

function rolesInPlay({ table, words }: Seen) {
  if (!table.roles.length) return "";
  return html`<h2>${words.text("screen.roles_in_play")}</h2>
    ${table.rules.mystery_deal ? html`<p>${words.text("screen.roles_maybe")}</p>` : ""}
    <ul>
      ${countCards(table.roles).map(
        ([role, count]) => html`<li class="pictured">
          ${emblem(role)}
          <span><b>${words.cards(role, count)}</b><br />
            <span class="soft">${words.about(role)}</span></span>
        </li>`,
      )}
    </ul>`;
}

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
  { other = "" as unknown, main = false } = {},
) {
  const submitted = (event: Event) => {
    event.preventDefault();
    done(String(new FormData(event.target as HTMLFormElement).get("name")));
  };
  return html`<form @submit=${submitted}>
    ${other}
    <label>${label}<input name="name" required autocomplete="off" enterkeyhint="go" value=${name} /></label>
    <button class=${main ? "main" : ""}>${button}</button>
  </form>`;
}
