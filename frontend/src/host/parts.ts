import { html } from "lit";
import type { Invitation } from "../shared/protocol";
import type { Host } from "./host";

export const inputOf = (event: Event) => event.target as HTMLInputElement;

export const toggle = (label: string, on: boolean, clicked: () => void) =>
  html`<button aria-pressed=${on} @click=${clicked}>${label}</button>`;

/** One of several that can be picked, with a line on what it is. */
export const option = (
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

/** A button that does one action. Its label is the host's sentence of the same name. */
export function action(host: Host, name: string, data: object = {}, look = "", label = name) {
  return html`<button class=${look} ?disabled=${host.busy(name)} @click=${() => host.run(name, data)}>
    ${host.t(label)}
  </button>`;
}

/** The same for an action whose effect does not show, and is therefore confirmed in words. */
export function unseenAction(host: Host, name: string) {
  const run = async () => (await host.run(name)) && host.say(host.t(`${name}.done`));
  return html`<button ?disabled=${host.busy(name)} @click=${run}>${host.t(name)}</button>`;
}

export type Reply = [label: string, act: () => unknown];

/** A sheet's question. Each reply closes the sheet, and the last is the one that is expected. */
export function question(host: Host, text: string, replies: Reply[], cancel = () => host.open()) {
  const reply = ([label, act]: Reply, place: number) => {
    const clicked = () => {
      host.open();
      act();
    };
    return html`<button class=${place === replies.length - 1 ? "main" : ""} @click=${clicked}>${label}</button>`;
  };
  return html`<p role="alert">${text}</p>
    <div class="buttons">
      <button @click=${cancel}>${host.words.text("screen.cancel")}</button>${replies.map(reply)}
    </div>`;
}

/** A button that opens a sheet. Meanwhile it keeps its place, unseen. */
export const opener = (host: Host, name: string, render: (host: Host) => unknown, look = "") =>
  html`<button class="${look} ${host.opened === name ? "asking" : ""}" @click=${() => host.open({ id: name, render })}>
    ${host.t(name)}
  </button>`;

/** A button that asks first. */
export const confirmed = (host: Host, name: string) =>
  opener(host, name, (now) =>
    question(now, now.t(`${name}.sure`), [[now.t(name), () => now.run(name)]]),
  );

export const askToDelete = (host: Host, action: string, name: string, more = ""): void =>
  host.open({
    id: `delete ${name}`,
    render: (now) =>
      question(now, `${now.t("delete.sure", { name })} ${more}`, [
        [now.t("delete"), () => now.run(action, { name })],
      ]),
  });

/** Saves under a new name, and says whether that was done. If the name is in use, it asks first. */
export function saveOrAsk(host: Host, action: string, data: object, cancel = () => host.open()) {
  const replace = async () => (await host.run(action, data)) && host.say(host.t("saved"));
  return host.run(action, { ...data, replace: false }, (message, key) => {
    const render = (now: Host) =>
      question(now, `${message} ${now.t("replace.sure")}`, [[now.t("replace"), replace]], cancel);
    if (key === "name_exists") host.open({ id: "replace", render });
    else host.say(message || host.t("offline"));
  });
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
  const save = async (address: string) => {
    const options = { address: address.trim() || null };
    if (await host.ask({ type: "werewolf/set_options", options })) host.say(host.t("saved"));
  };
  return oneField(host.t("address"), host.t("save"), host.data.address, save);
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

export const sheetHeading = (host: Host, title: string) =>
  html`<div class="row">
    <h2 class="grow" role="status">${title}</h2>
    <button class="icon" aria-label=${host.t("close")} @click=${() => host.open()}>×</button>
  </div>`;

/** Has the narrator say whatever is typed. What was refused stays in the field. */
export function sayField(host: Host) {
  if (host.table.eyes_closed) return "";
  const submitted = async (event: Event) => {
    event.preventDefault();
    const form = event.target as HTMLFormElement;
    if (await host.run("say", { message: new FormData(form).get("message") })) form.reset();
  };
  return html`<details>
    <summary>${host.t("say.title")}</summary>
    <form class="row" @submit=${submitted}>
      <input class="grow" name="message" aria-label=${host.t("say.title")} placeholder=${host.t("say.example")} />
      <button>${host.t("say")}</button>
    </form>
  </details>`;
}
