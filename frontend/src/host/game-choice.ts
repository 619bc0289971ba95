import { html } from "lit";
import { emblem } from "../design/emblem";
import { RULES_OF } from "../shared/generated";
import { countCards } from "../shared/protocol";
import type { Settings } from "./desk";
import type { Host } from "./host";
import { toggle } from "./parts";

/** One of several that can be picked, with a line on what it is. */
const option = (
  name: string,
  about: string,
  on: boolean,
  pick: () => void,
  picture: unknown = "",
) =>
  html`<button class="row option" aria-pressed=${on} data-means=${name} @click=${pick}>
    ${picture}<span class="grow"><b>${name}</b><small>${about}</small></span>
    <b class="count" aria-hidden="true">${on ? "✓" : ""}</b>
  </button>`;

/** The cards that would be dealt now. */
export const deck = ({ table, words }: Host) =>
  html`<ul class="deck">
    ${countCards(table.roles).map(([role, count]) => html`<li>${emblem(role)}${words.cards(role, count)}</li>`)}
  </ul>`;

/** The name of what would be dealt now. */
export function nameOfTheGame({ data, t }: Host): string {
  const inUse = (deals: Record<string, boolean>) => Object.keys(deals).find((name) => deals[name]);
  const preset = inUse(data.presets);
  const deal = preset ? t(`preset.${preset}`) : inUse(data.saved_deals);
  return [t(`ruleset.${data.settings.ruleset}`), deal].filter(Boolean).join(" · ");
}

/** The lobby's second step: the ruleset, and a preset or a saved deal. */
export function gameChoice(host: Host) {
  const { data, settings, t } = host;
  const use = (preset: string) => () =>
    settings.edit(
      () => ({}),
      () => host.get<Settings>("use_preset", { preset }),
    );
  const ruleset = (id: string) =>
    option(
      t(`ruleset.${id}`),
      t(`ruleset.${id}.about`),
      id === settings.shown.ruleset,
      () => settings.set({ ruleset: id }),
      emblem(id),
    );
  const preset = ([id, inUse]: [string, boolean]) =>
    option(t(`preset.${id}`), t(`preset.${id}.about`), inUse, use(id));
  return html`<section>
      <h2>${t("step.game")}</h2>
      <div class="roles">${Object.keys(RULES_OF).map(ruleset)}</div>
    </section>
    <section>
      <h2>${t("presets")}</h2>
      <div class="roles">${Object.entries(data.presets).map(preset)}</div>
      <div class="buttons">
        ${Object.entries(data.saved_deals).map(([name, inUse]) => toggle(name, inUse, use(name)))}
      </div>
      ${deck(host)}
      <small>${t("preset.follows")}</small>
      ${teaching(host)}
    </section>`;
}

/** Offered from the second game of an evening. */
function teaching(host: Host) {
  const skips = host.data.skips_teaching;
  if (skips === null) return "";
  const flip = () => host.run("skip_teaching", { skip: !skips });
  return html`<div class="buttons">${toggle(host.t("skip_teaching"), skips, flip)}</div>`;
}
