import { html } from "lit";
import { emblem } from "../shared/emblem";
import { RULES_OF } from "../shared/generated";
import type { Settings } from "./desk";
import type { Host } from "./host";
import type { Meter } from "./meter";
import { toggle } from "./parts";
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

function roles({ data, settings, words, t }: Host) {
  const dealt = settings.stored.roles;
  const card = (role: string) => {
    const wanted = settings.shown.roles.includes(role);
    return html`<button class="row" data-means=${role} aria-pressed=${wanted} @click=${() => settings.include("roles", role, !wanted)}>
      ${emblem(role)}
      <span class="grow"><b>${words.role(role)}</b><small>${words.text(`terms.about.${role}`)}</small></span>
      <b class="tick">${wanted && dealt.includes(role) ? "✓" : ""}</b>
    </button>`;
  };
  return html`<details class="picker">
    <summary>${t("roles", { roles: words.join(dealt.map(words.role)) || t("none") })}</summary>
    <div class="roles">${data.specials.map(card)}</div>
  </details>`;
}

export function dealCard(host: Host, meter: Meter, suggestion: Suggestion) {
  const { data, settings, t } = host;
  const { ruleset } = settings.shown;
  const use = (preset: string) =>
    settings.edit(
      () => ({}),
      () => host.get<Settings>("use_preset", { preset }),
    );
  return html`<section>
    <h2>${t("deal")}</h2>
    <div class="buttons halves">
      ${Object.keys(RULES_OF).map((id) => toggle(t(`ruleset.${id}`), id === ruleset, () => settings.set({ ruleset: id })))}
    </div>
    <div class="buttons">
      ${Object.entries(ruleset === "werewolf" ? data.presets : {}).map(([preset, inUse]) =>
        toggle(t(`preset.${preset}`), inUse, () => use(preset)),
      )}
    </div>
    ${wolves(host)} ${roles(host)} ${suggestion.render(host)}
    <h3>${t("balance")}</h3>
    ${meter.render(host)}
  </section>`;
}
