import { html } from "lit";
import type { Invitation } from "../shared/protocol";
import type { Host } from "./host";

const BAD_ADDRESS = "address refused: ";

export const inputOf = (event: Event) => event.target as HTMLInputElement;

/** A button that does one action. Its label is the host's sentence of the same name. */
export function action(host: Host, name: string, data: object = {}, look = "", label = name) {
  return html`<button class=${look} ?disabled=${host.busy(name)} @click=${() => host.run(name, data)}>
    ${host.t(label)}
  </button>`;
}

/** A button that asks first. */
export function confirmed(host: Host, name: string, data: object = {}, within = "") {
  const id = `${within}?${name}`;
  if (host.opened !== id)
    return html`<button @click=${() => host.open(id)}>${host.t(name)}</button>`;
  const yes = () => {
    host.open("");
    host.run(name, data);
  };
  return html`<div role="group" aria-label=${host.t(name)}>
    <p role="alert">${host.t(`${name}.sure`)}</p>
    <div class="buttons">
      <button @click=${() => host.open(within)}>${host.words.text("screen.cancel")}</button>
      <button class="main" @click=${yes}>${host.t(name)}</button>
    </div>
  </div>`;
}

/** A text field and its button. */
export function oneField(label: string, button: string, value: string, done: (v: string) => void) {
  const submitted = (event: Event) => {
    event.preventDefault();
    done(String(new FormData(event.target as HTMLFormElement).get("value")));
  };
  return html`<form class="row" @submit=${submitted}>
    <input class="grow" name="value" aria-label=${label} placeholder=${label} .value=${value} />
    <button>${button}</button>
  </form>`;
}

export const qrCode = (host: Host, { qr, url }: Invitation) =>
  html`<img class="qr" src=${host.hass.hassUrl(qr)} alt=${host.words.text("screen.scan")} />
    <p class="link">${url}</p>`;

export function addressField(host: Host) {
  if (!host.hass.user?.is_admin) return "";
  const save = (address: string) => {
    host.open("");
    const options = { address: address.trim() || null };
    host.ask({ type: "werewolf/set_options", options }, (why) => host.open(`${BAD_ADDRESS}${why}`));
  };
  const why = host.opened.startsWith(BAD_ADDRESS) ? host.opened.slice(BAD_ADDRESS.length) : "";
  return html`${oneField(host.t("address"), host.t("save"), host.data.address, save)}
    <div role="alert">${why ? html`<ul class="checks"><li>${why}</li></ul>` : ""}</div>`;
}

export function checkList(host: Host) {
  const { checks } = host.data;
  if (!checks.length) return "";
  return html`<section id="checks">
    <h2>${host.t("checks")}</h2>
    <ul class="checks">
      ${checks.map(
        ({ key, values }) =>
          html`<li>${host.t(`check.${key}`, values)}${key === "address" ? addressField(host) : ""}</li>`,
      )}
    </ul>
  </section>`;
}
