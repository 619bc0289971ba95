import { html } from "lit";
import { emblem } from "../design/emblem";
import { RULESETS } from "../shared/generated";
import { countCards } from "../shared/protocol";
import type { Settings } from "./desk";
import type { Host } from "./host";
import { nightChoice } from "./nights";
import { option, toggle } from "./parts";

/** The cards that would be dealt now. */
export const deck = ({ table, words }: Host) =>
  html`<ul class="deck">
    ${countCards(table.roles).map(([role, count]) => html`<li>${emblem(role)}${words.cards(role, count)}</li>`)}
  </ul>`;

/** The name of what would be dealt now. */
export function nameOfTheGame({ data, settings, t }: Host): string {
  const inUse = (deals: Record<string, boolean>) => Object.keys(deals).find((name) => deals[name]);
  const preset = inUse(data.presets);
  const deal = preset ? t(`preset.${preset}`) : inUse(data.saved_deals);
  const quick = settings.stored.quick_night && preset !== "quick_classic" && t("night.quick");
  return [t(`ruleset.${data.settings.ruleset}`), deal, quick].filter(Boolean).join(" · ");
}

/** A game that fits the table, in place of one that cannot be dealt to so many players. */
export function offeredGame(host: Host) {
  const { data, settings, t } = host;
  if (!data.offered_game) return undefined;
  const { ruleset, preset } = data.offered_game;
  const name = t(`ruleset.${ruleset}`);
  const play = () =>
    settings.edit(
      () => ({}),
      () => host.get<Settings>("use_preset", { preset }),
    );
  return {
    why: `${t("offered", { name })} ${t(`ruleset.${ruleset}.about`)}`,
    button: html`<button class="main" @click=${play}>${t("play_offered", { name })}</button>`,
  };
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
    option(
      t(`preset.${id}`),
      `${t(`preset.${id}.about`)} ${t("preset.minutes", { count: data.preset_minutes[id] ?? 0 })}`,
      inUse,
      use(id),
    );
  return html`<section>
      <h2>${t("step.game")}</h2>
      <div class="roles">${Object.keys(RULESETS).map(ruleset)}</div>
    </section>
    ${nightChoice(host)}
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
