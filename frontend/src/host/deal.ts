import { html } from "lit";
import { minutesAndSeconds } from "../design/clock";
import { emblem } from "../design/emblem";
import { deck } from "./game-choice";
import type { Host } from "./host";
import type { Meter } from "./meter";
import { askToDelete, oneField, saveOrAsk } from "./parts";
import { rolePicker } from "./picker";
import type { Suggestion } from "./suggestion";

function wolves({ data, settings, t }: Host) {
  const count = settings.shown.werewolves || data.default_wolves;
  // The usual number is stored as 0, so that it goes on following the table's size.
  const set = (werewolves: number) =>
    settings.set({ werewolves: werewolves === data.default_wolves ? 0 : werewolves });
  return html`<div class="row">
    ${emblem(data.settings.ruleset)}
    <span class="grow">${t("wolves")}<small>${t("usual", { count: data.default_wolves })}</small></span>
    <button class="icon" aria-label=${t("fewer")} ?disabled=${count <= 1} @click=${() => set(count - 1)}>−</button>
    <b>${count}</b>
    <button class="icon" aria-label=${t("more")} ?disabled=${count >= data.limits.wolves} @click=${() => set(count + 1)}>+</button>
  </div>`;
}

function savedDeals(host: Host) {
  const { data, settings, t } = host;
  const save = async (name: string) => {
    if ((await settings.arrived()) && (await saveOrAsk(host, "save_deal", { name })))
      host.say(t("saved"));
  };
  return html`<details>
    <summary>${t("saved_deals")}</summary>
    ${oneField(t("deal_name"), t("save"), "", save)}
    ${Object.keys(data.saved_deals).map(
      (name) => html`<div class="row">
        <bdi class="grow">${name}</bdi>
        <button data-means=${name} @click=${() => askToDelete(host, "delete_deal", name)}>${t("delete")}</button>
      </div>`,
    )}
  </details>`;
}

function nightLength({ data, t }: Host) {
  const { first, later, long } = data.night;
  return html`<p>${t("night_length", { first: minutesAndSeconds(first), later: minutesAndSeconds(later) })}</p>
    ${long ? html`<ul class="checks"><li role="status">${t("long_night")}</li></ul>` : ""}`;
}

/** The lobby's third step: the cards one by one, and how fair they are. */
export function dealCard(host: Host, meter: Meter, suggestion: Suggestion) {
  const { t } = host;
  return html`<section>
    <h2>${t("deal")}</h2>
    ${wolves(host)} ${rolePicker(host)} ${savedDeals(host)}
    <h3>${t("balance")}</h3>
    ${suggestion.render(host)} ${meter.render(host)} ${nightLength(host)} ${deck(host)}
  </section>`;
}
