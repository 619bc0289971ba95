import { html } from "lit";
import { recall } from "../player/memory";
import { dealCard, rulesCard } from "./deal";
import type { Host } from "./host";
import type { Meter } from "./meter";
import { action, checkList, oneField, qrCode } from "./parts";
import { playerList } from "./players";

/** Shares or copies a link. Over plain HTTP a browser offers neither, but still copies a selection. */
async function share(url: string, button: HTMLElement): Promise<void> {
  if (navigator.share) return navigator.share({ url }).catch(() => {});
  const field = Object.assign(document.createElement("textarea"), { value: url });
  button.after(field);
  field.select();
  document.execCommand("copy");
  field.remove();
  button.focus();
}

function guests(host: Host) {
  const { view, table, data, t } = host;
  const { join } = view;
  if (!join) return "";
  const shared = async (event: Event) => {
    await share(join.url, event.currentTarget as HTMLElement);
    if (!navigator.share) host.open("copied");
  };
  return html`<section>
    <h2>${t("guests")}</h2>
    ${qrCode(host, join)}
    <div class="buttons halves">
      <button @click=${shared}>${t(host.opened === "copied" ? "copied" : "share")}</button>
      ${action(host, "lock_lobby", { locked: !table.locked }, "", table.locked ? "unlock" : "lock_lobby")}
      ${data.options.tv ? action(host, "show_on_tv") : ""}
    </div>
    <a href=${data.tv_url} target="_blank" rel="noreferrer">${t("open_tv")}</a>
  </section>`;
}

function seatMe(host: Host) {
  const { hass, view, session, t } = host;
  if (view.me) return "";
  const join = (name: string) => session.send({ type: "join", name, language: recall("language") });
  const name = hass.user?.name.split(" ")[0] ?? "";
  return oneField(host.words.text("screen.your_name"), t("play_here"), name, join);
}

function players(host: Host) {
  const { table, data, words, t } = host;
  const count = table.seats.length;
  const free = data.phones.filter((phone) => !phone.player);
  const call = data.suggested_call;
  return html`<section>
    <h2>${words.text("screen.players", { count })}</h2>
    ${playerList(host)} ${seatMe(host)}
    <div class="buttons">
      ${free.map(
        ({ name, device_id, suggested_name }) =>
          html`<button @click=${() => host.run("add_player", { name: suggested_name, device_id })}>+ ${name}</button>`,
      )}
    </div>
    <div class="buttons halves">
      ${free.length ? action(host, "invite") : ""}
      ${
        count < data.limits.most
          ? action(
              host,
              "fill_with_bots",
              { players: Math.max(data.limits.least, count + 1) },
              "",
              count + 1 < data.limits.least ? "fill_with_bots" : "add_bot",
            )
          : ""
      }
      ${table.seats.some((seat) => !seat.bot) ? action(host, "practice_call") : ""}
      ${
        call && call !== data.settings.call_seconds
          ? html`<button @click=${() => host.run("configure", { call_seconds: call })}>${t("use_call", { count: call })}</button>`
          : ""
      }
    </div>
  </section>`;
}

export const lobby = (host: Host, meter: Meter) =>
  html`<div class="columns">
    <div>${guests(host)}${players(host)}</div>
    <div>
      ${dealCard(host, meter)}${rulesCard(host)}${checkList(host)}
      <div class="buttons">${action(host, "end_game", {}, "", "close_lobby")}</div>
    </div>
  </div>`;

/** On a phone the check list is far below the button that deals. */
function toChecks({ data, t }: Host) {
  const go = (event: Event) =>
    ((event.target as Node).getRootNode() as ShadowRoot).getElementById("checks")?.scrollIntoView();
  if (!data.checks.length) return "";
  return html`<button @click=${go}>${t("checks")} (${data.checks.length})</button>`;
}

export const startBar = (host: Host) =>
  html`<footer>
    ${host.data.problem ? html`<p role="status">${host.data.problem}</p>` : ""}
    <div class="buttons">
      ${toChecks(host)}
      <button class="main" ?disabled=${Boolean(host.data.problem)} @click=${() => host.run("start_game")}>
        ${host.t("start_game")}
      </button>
    </div>
  </footer>`;
