import { html } from "lit";
import { live } from "lit/directives/live.js";
import { RULE_OPTIONS, TIMES } from "../shared/generated";
import type { Host } from "./host";
import { inputOf, toggle } from "./parts";

type Time = (typeof TIMES)[number];

/** The pace and the house rules. A time that is being typed is kept here until it is stored. */
export class Rules {
  private typed = new Map<Time, string>();

  /** Why what is on show cannot be dealt. */
  problem(host: Host): string | undefined {
    const time = TIMES.find((each) => this.isWrong(host, each));
    return time && `${host.t(time)}: ${host.t("whole_number", { most: host.data.limits[time] })}`;
  }

  /** On an iPhone a tap on a button does not leave the field, so dealing calls this too. */
  store(host: Host): void {
    for (const [time, text] of this.typed) {
      if (this.isWrong(host, time)) continue;
      this.typed.delete(time);
      host.settings.set({ [time]: Number(text) });
    }
  }

  render(host: Host) {
    const { data, settings, t } = host;
    const { shown } = settings;
    const inUse = (pace: object) =>
      !this.typed.size && Object.entries(pace).every(([time, n]) => shown[time] === n);
    const use = (pace: object) => {
      this.typed.clear();
      settings.set({ ...pace });
    };
    const { idle, ...groups } = data.rule_groups;
    const rows = (rules: string[]) =>
      rules.map((rule) => (RULE_OPTIONS[rule] ? choice : onOrOff)(host, rule));
    return html`<section>
      <h2>${t("pace")}</h2>
      <div class="buttons">
        ${Object.entries(data.paces).map(([name, pace]) => toggle(t(`pace.${name}`), inUse(pace), () => use(pace)))}
      </div>
      <details>
        <summary>${t("house_rules")}</summary>
        ${TIMES.map((time) => this.time(host, time))}
        ${Object.entries(groups).map(([name, rules]) => html`<h3>${t(`rule_group.${name}`)}</h3>${rows(rules)}`)}
        ${idle ? html`<details><summary>${t("other_rules")}</summary>${rows(idle)}</details>` : ""}
      </details>
    </section>`;
  }

  /** During a game only the times can be changed. */
  times(host: Host) {
    return html`<section>
      <details><summary>${host.t("times")}</summary>${TIMES.map((time) => this.time(host, time))}</details>
    </section>`;
  }

  private time(host: Host, time: Time) {
    const { data, settings, t } = host;
    const [most, wrong] = [data.limits[time], this.isWrong(host, time)];
    const typing = (event: Event) => {
      this.typed.set(time, inputOf(event).value);
      host.redraw();
    };
    return html`<label class="row">
      <span class="grow">
        ${t(time)}<small class=${wrong ? "wrong" : ""}>${t(wrong ? "whole_number" : "limits", { most })}</small>
      </span>
      <input type="number" inputmode="numeric" min="1" max=${most} aria-invalid=${wrong}
        .value=${live(this.typed.get(time) ?? String(settings.shown[time]))}
        @input=${typing} @change=${() => this.store(host)} />
    </label>`;
  }

  private isWrong({ data }: Host, time: Time): boolean {
    const seconds = Number(this.typed.get(time) ?? 1);
    return !(Number.isInteger(seconds) && seconds >= 1 && seconds <= data.limits[time]);
  }
}

const choice = ({ settings, t }: Host, rule: string) =>
  html`<label class="row">
    <span class="grow">${t(`rule.${rule}`)}</span>
    <select @change=${(event: Event) => settings.set({ [rule]: inputOf(event).value })}>
      ${RULE_OPTIONS[rule]?.map(
        (id) =>
          html`<option value=${id} .selected=${live(settings.shown[rule] === id)}>${t(`rule.${rule}.${id}`)}</option>`,
      )}
    </select>
  </label>`;

const onOrOff = ({ settings, t }: Host, rule: string) =>
  html`<label class="row">
    <span class="grow">${t(`rule.${rule}`)}</span>
    <input type="checkbox" .checked=${live(settings.shown[rule])}
      @change=${(event: Event) => settings.set({ [rule]: inputOf(event).checked })} />
  </label>`;
