import { html } from "lit";
import { live } from "lit/directives/live.js";
import { languagePicker } from "../player/guides";
import { remember } from "../player/memory";
import type { Options } from "../shared/protocol";
import { copyDashboard } from "./dashboard";
import type { Host } from "./host";
import { action, addressField, checkList, confirmed, inputOf } from "./parts";
import { Storyteller } from "./storyteller";

interface Device {
  id: string;
  name: string;
  area: string | null;
}

type Chosen = Pick<Options, "speakers" | "lights" | "voice" | "tv">;
type Devices = Record<keyof Chosen | "tales", Device[]> & {
  areas: { name: string; options: Chosen }[];
};

interface Check {
  heard: boolean | null;
  unconfirmed?: string[];
  failures: Record<string, string>;
}

/** Picks the room's devices and tries them. Every change is stored at once. */
export class RoomSetUp {
  private devices?: Devices;
  private asked = false;
  private storyteller = new Storyteller();
  private check?: Check;
  /** The host's own word on a speaker that cannot say whether it spoke. */
  private confirmed?: boolean;

  constructor(private changed: () => void) {}

  close(): void {
    this.asked = false;
    this.storyteller.close();
    this.check = undefined;
  }

  render(host: Host) {
    const { hass, data, words, session, t } = host;
    const admin = hass.user?.is_admin;
    if (!host.current) this.asked = false;
    else if (admin && !this.asked) this.load(host);
    const speak = (language: string) => {
      remember("language", language);
      session.send({ type: "language", language });
    };
    return html`<div class="columns">
      <div>
        <section>
          <h2>${t("tab.room")}</h2>
          ${admin ? this.pickers(host) : html`<p>${t("admins_only")}</p>`}
        </section>
        ${this.devices ? this.storyteller.render(host, this.devices.tales) : ""}
      </div>
      <div>
        <section>
          <h2>${t("try")}</h2>
          <div class="buttons halves">
            <button ?disabled=${host.busy("sound_check")} @click=${() => this.tryOut(host)}>${t("sound_check")}</button>
            ${data.options.tv ? action(host, "show_on_tv") : ""}
          </div>
          <div role="status">${this.outcome(host)}</div>
          <h3>${t("tv_page")}</h3>
          <p><a class="link" href=${data.tv_url} target="_blank" rel="noreferrer">${data.tv_url}</a></p>
          <div class="buttons">${confirmed(host, "renew_tv_code")}
            ${admin ? html`<button @click=${() => copyDashboard(host)}>${t("copy_dashboard")}</button>` : ""}
          </div>
          <label class="row"><span class="grow">${t("my_language")}</span>${languagePicker(words, speak)}</label>
        </section>
        ${checkList(host)}
        <div class="buttons"><button class="main" @click=${() => host.go("host")}>${t("done")}</button></div>
      </div>
    </div>`;
  }

  private pickers(host: Host) {
    const { t } = host;
    const { devices } = this;
    if (!devices) return "";
    return html`${devices.areas.length ? html`<p>${t("suggest_area")}</p>` : ""}
      <div class="buttons">
        ${devices.areas.map(({ name, options }) => html`<button @click=${() => host.options.set(options)}>${name}</button>`)}
      </div>
      ${(["speakers", "lights"] as const).map((kind) => several(host, kind, devices[kind]))}
      ${(["voice", "tv"] as const).map((kind) => single(host, kind, devices[kind]))}
      <details><summary>${t("address")}: ${host.data.address}</summary>${addressField(host)}</details>
      <p><a href="/config/integrations/integration/werewolf">${t("more_options")}</a></p>`;
  }

  private outcome(host: Host) {
    const { t } = host;
    if (!this.check) return "";
    const failures = [...new Set(Object.values(this.check.failures))];
    const list = html`<ul class="checks">${failures.map((failure) => html`<li>${failure}</li>`)}</ul>`;
    if (this.check.unconfirmed) return html`${list}${this.question(host, this.check.unconfirmed)}`;
    if (failures.length) return list;
    return html`<p>${t(this.check.heard ? "check_good" : "check.no_voice")}</p>`;
  }

  private question({ t, words }: Host, speakers: string[]) {
    const name = words.join(speakers);
    if (this.confirmed !== undefined) {
      return html`<p>${this.confirmed ? t("check_confirmed") : t("check_unheard", { name })}</p>`;
    }
    const answer = (heard: boolean) => () => {
      this.confirmed = heard;
      this.changed();
    };
    return html`<p>${t("check_ask", { name })}</p>
      <div class="buttons halves">
        <button @click=${answer(true)}>${t("check_yes")}</button>
        <button @click=${answer(false)}>${t("check_no")}</button>
      </div>`;
  }

  private async load(host: Host): Promise<void> {
    this.asked = true;
    this.devices = (await host.ask<Devices>({ type: "werewolf/devices" })) ?? this.devices;
    this.changed();
  }

  private async tryOut(host: Host): Promise<void> {
    this.check = this.confirmed = undefined;
    this.check = await host.get("sound_check");
    this.changed();
  }
}

function several({ data, options, words, t }: Host, kind: "speakers" | "lights", all: Device[]) {
  const chosen = options.shown[kind];
  const unlisted = chosen.filter((id) => !all.some((device) => device.id === id));
  const devices = [...all, ...unlisted.map((id) => ({ id, name: id, area: null }))];
  const names = devices.filter(({ id }) => chosen.includes(id)).map(({ name }) => name);
  return html`<details class="picker">
    <summary>${t(kind)}: ${words.join(names) || t(kind === "speakers" && data.tv_speaks ? "speakers.tv" : "none")}</summary>
    ${devices.map(
      ({ id, name, area }) => html`<label class="row">
        <input type="checkbox" .checked=${live(chosen.includes(id))} @change=${() => options.include(kind, id, !chosen.includes(id))} />
        <span class="grow">${name}<small>${area}</small></span>
      </label>`,
    )}
  </details>`;
}

function single({ data, options, t }: Host, kind: "voice" | "tv", devices: Device[]) {
  return html`<label class="row">
    <b>${t(kind)}</b>
    <select class="grow" @change=${(event: Event) => options.set({ [kind]: inputOf(event).value || null })}>
      <option value="" .selected=${live(!options.shown[kind])}>${t(kind === "voice" ? "voice.automatic" : "none")}</option>
      ${devices.map(({ id, name }) => html`<option value=${id} .selected=${live(options.shown[kind] === id)}>${name}</option>`)}
    </select>
  </label>
  ${kind === "voice" ? html`<small>${t("voice.in_use", { name: data.voice })}</small>` : ""}`;
}
