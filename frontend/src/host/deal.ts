import { html } from "lit";
import { live } from "lit/directives/live.js";
import { emblem } from "../shared/emblem";
import { RULE_OPTIONS, RULES_OF, TIMES } from "../shared/generated";
import type { ChosenSettings } from "../shared/protocol";
import type { Host } from "./host";
import type { Meter } from "./meter";
import { action, inputOf } from "./parts";

const toggle = (label: string, on: boolean, clicked: () => void) =>
  html`<button aria-pressed=${on} @click=${clicked}>${label}</button>`;

function wolves(host: Host) {
  const { data, t } = host;
  const count = data.settings.werewolves || data.default_wolves;
  // The usual number is stored as 0, so that it goes on following the table's size.
  const set = (werewolves: number) =>
    host.run("configure", { werewolves: werewolves === data.default_wolves ? 0 : werewolves });
  return html`<div class="row">
    ${emblem(data.settings.ruleset)}
    <span class="grow">${t("wolves")}<small>${t("usual", { count: data.default_wolves })}</small></span>
    <button class="icon" aria-label=${t("fewer")} ?disabled=${count <= 1} @click=${() => set(count - 1)}>−</button>
    <b>${count}</b>
    <button class="icon" aria-label=${t("more")} ?disabled=${count >= data.limits.wolves} @click=${() => set(count + 1)}>+</button>
  </div>`;
}

function roles(host: Host) {
  const { data, words } = host;
  const dealt = data.settings.roles;
  const flip = (role: string) => {
    const others = dealt.filter((other) => other !== role);
    host.run("configure", { roles: dealt.includes(role) ? others : [...others, role] });
  };
  return html`<details>
    <summary>${host.t("roles", { roles: words.join(dealt.map(words.role)) || host.t("none") })}</summary>
    <div class="roles">
      ${data.specials.map(
        (
          role,
        ) => html`<button class="row" aria-pressed=${dealt.includes(role)} @click=${() => flip(role)}>
          ${emblem(role)}
          <span class="grow">
            <b>${dealt.includes(role) ? "✓ " : ""}${words.role(role)}</b>
            <small>${words.text(`terms.about.${role}`)}</small>
          </span>
        </button>`,
      )}
    </div>
  </details>`;
}

export function dealCard(host: Host, meter: Meter) {
  const { data, t } = host;
  const { ruleset } = data.settings;
  return html`<section>
    <h2>${t("deal")}</h2>
    <div class="buttons halves">
      ${Object.keys(RULES_OF).map((id) => toggle(t(`ruleset.${id}`), id === ruleset, () => host.run("configure", { ruleset: id })))}
    </div>
    <div class="buttons">
      ${Object.entries(ruleset === "werewolf" ? data.presets : {}).map(([preset, inUse]) =>
        toggle(t(`preset.${preset}`), inUse, () => host.run("use_preset", { preset })),
      )}
    </div>
    ${wolves(host)} ${roles(host)}
    <h3>${t("balance")}</h3>
    ${meter.render(host)}
    <div class="buttons">${action(host, "suggest_deal")}</div>
  </section>`;
}

export function rulesCard(host: Host) {
  const { data, t } = host;
  const settings: ChosenSettings & Record<string, unknown> = { ...data.settings };
  const set = (name: string, value: unknown) => host.run("configure", { [name]: value });
  const rules = RULES_OF[settings.ruleset] ?? [];
  const inUse = (pace: object) => Object.entries(pace).every(([time, n]) => settings[time] === n);
  return html`<section>
    <h2>${t("pace")}</h2>
    <div class="buttons">
      ${Object.entries(data.paces).map(([name, pace]) =>
        toggle(t(`pace.${name}`), inUse(pace), () => host.run("configure", pace)),
      )}
    </div>
    <details>
      <summary>${t("house_rules")}</summary>
      ${TIMES.map(
        (time) => html`<label class="row">
          <span class="grow">${t(time)}</span>
          <input type="number" min="1" max=${data.limits[time]} .value=${String(settings[time])}
            @change=${(event: Event) => inputOf(event).reportValidity() && set(time, inputOf(event).value)} />
        </label>`,
      )}
      ${Object.entries(RULE_OPTIONS)
        .filter(([rule]) => rules.includes(rule))
        .map(
          ([rule, options]) => html`<label class="row">
          <span class="grow">${t(`rule.${rule}`)}</span>
          <select @change=${(event: Event) => set(rule, inputOf(event).value)}>
            ${options.map((id) => html`<option value=${id} .selected=${settings[rule] === id}>${t(`rule.${rule}.${id}`)}</option>`)}
          </select>
        </label>`,
        )}
      ${rules
        .filter((rule) => !RULE_OPTIONS[rule])
        .map(
          (rule) => html`<label class="row">
          <span class="grow">${t(`rule.${rule}`)}</span>
          <input type="checkbox" .checked=${live(settings[rule])} @change=${(event: Event) => set(rule, inputOf(event).checked)} />
        </label>`,
        )}
    </details>
  </section>`;
}
