import { html } from "lit";
import { emblem } from "../design/emblem";
import { RULESETS } from "../shared/generated";
import { ownName } from "../shared/own-cards";
import { countCards } from "../shared/protocol";
import { editCard } from "./card-editor";
import type { Host } from "./host";

const ONE = { least: 1, most: 1 };

const factsOf = ({ data }: Host, role: string) => RULESETS[data.settings.ruleset]?.roles[role];

function setCount({ settings }: Host, role: string, count: number): void {
  settings.edit(({ roles }) => ({
    roles: [...roles.filter((other) => other !== role), ...Array(count).fill(role)],
  }));
}

/** The row that sets how many is always there, so that picking a role moves nothing. */
function card(host: Host, role: string, more: unknown = "") {
  const { settings, words, t } = host;
  const { least, most } = factsOf(host, role) ?? ONE;
  const count = settings.shown.roles.filter((each) => each === role).length;
  const step = (label: string, sign: string, to: number, possible: boolean) =>
    html`<button class="icon" aria-label=${t(label, { role: words.role(role) })} ?disabled=${!possible}
      @click=${() => setCount(host, role, to)}>${sign}</button>`;
  const stepper = html`<div class="stepper">
    ${step("more_of", "+", Math.max(least, count + 1), count < most)}
    ${step("fewer_of", "−", count > least ? count - 1 : 0, count > 0)}
  </div>`;
  const obstacle = host.data.obstacles[role];
  const stored = count && settings.stored.roles.includes(role);
  return html`<div class="role">
    <button class="row grow" data-means=${role} aria-pressed=${count > 0} @click=${() => setCount(host, role, count ? 0 : least)}>
      ${emblem(role)}
      <span class="grow"><b>${words.role(role)}</b>
        ${obstacle ? html`<small class="wrong">${obstacle}</small>` : html`<small>${ownName(role) ? words.about(role) : t(`adds.${role}`)}</small>`}</span>
      <b class="count">${stored ? (count > 1 ? `${count}×` : "✓") : ""}</b>
    </button>
    ${most > least ? stepper : more}
  </div>`;
}

function bySide(host: Host, roles: string[]) {
  const side = (role: string) => factsOf(host, role)?.side;
  return [...new Set(roles.map(side))].map(
    (each) => html`<h3>${host.words.text(`terms.side.${each}`)}</h3>
      <div class="roles">${roles.filter((role) => side(role) === each).map((role) => card(host, role))}</div>`,
  );
}

function ownCards(host: Host) {
  const { data, words, t } = host;
  const edit = (id: string) =>
    html`<button class="icon" aria-label=${t("edit", { name: words.role(id) })} @click=${() => editCard(host, id)}>⋯</button>`;
  return html`<details>
    <summary>${t("own_cards")}</summary>
    <small>${t("own_cards_why")}</small>
    <div class="buttons"><button @click=${() => editCard(host)}>${t("new_card")}</button></div>
    <div class="roles">${data.own_cards.map(({ id }) => card(host, id, edit(id)))}</div>
  </details>`;
}

/** The special roles by how hard they are and then by side. The harder ones are folded away. */
export function rolePicker(host: Host) {
  const { data, settings, words, t } = host;
  const dealt = countCards(settings.stored.roles).map(([role, count]) => words.cards(role, count));
  const ofLevel = (level: number) => {
    const roles = data.specials.filter((role) => factsOf(host, role)?.level === level);
    if (!roles.length) return "";
    return html`<details ?open=${level === 1}><summary>${t(`level.${level}`)}</summary>${bySide(host, roles)}</details>`;
  };
  return html`<details class="picker">
    <summary>${t("roles", { roles: words.join(dealt) || t("none") })}</summary>
    ${[1, 2, 3].map(ofLevel)} ${ownCards(host)}
  </details>`;
}
