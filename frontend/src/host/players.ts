import { html } from "lit";
import { seatLabels } from "../shared/labels";
import type { Invitation, Seat } from "../shared/protocol";
import type { Host } from "./host";
import { action, confirmed, oneField, qrCode } from "./parts";

/** The one-time link of the seat that is being moved. */
let offer: { name: string; invitation: Invitation } | undefined;

function about(host: Host, seat: Seat): string {
  const { data, table, words, t } = host;
  if (table.phase !== "lobby") return seatLabels(table, seat, words).join(" · ");
  if (seat.bot) return t("bot");
  const phone = data.phones.find(({ player }) => player === seat.name);
  const seconds = data.practice?.[seat.seat - 1];
  const practice = seconds === null ? t("no_answer") : t("answered", { seconds: seconds ?? 0 });
  return [phone?.name ?? t("browser"), ...(data.practice ? [practice] : [])].join(" · ");
}

function moving(host: Host, { name }: Seat, row: string) {
  const id = `${row}?move`;
  const start = async () => {
    const invitation = await host.run<Invitation>("move_seat", { name }, true);
    offer = invitation && { name, invitation };
    host.open(id);
  };
  if (host.opened !== id || offer?.name !== name) {
    return html`<button @click=${start}>${host.t("move_seat")}</button>`;
  }
  const to = (device_id: string) => {
    host.open("");
    host.run("move_seat", { name, device_id });
  };
  return html`<div>
    <p>${host.t("move_how")}</p>
    ${qrCode(host, offer.invitation)}
    <div class="buttons">
      ${host.data.phones
        .filter((phone) => !phone.player)
        .map((phone) => html`<button @click=${() => to(phone.device_id)}>${phone.name}</button>`)}
    </div>
  </div>`;
}

function editing(host: Host, seat: Seat, row: string) {
  const { name } = seat;
  const move = seat.bot ? "" : moving(host, seat, row);
  if (host.table.phase !== "lobby") {
    const canLeave = seat.alive && !seat.leaving;
    return html`<div class="buttons">${move}${canLeave ? confirmed(host, "remove_player", { name }, row) : ""}</div>`;
  }
  const rename = (new_name: string) => host.run("rename_player", { name, new_name });
  const shift = (by: number, label: string) =>
    html`<button
      ?disabled=${!host.table.seats[seat.seat - 1 + by]}
      @click=${() => host.run("reorder_player", { name, position: seat.seat + by })}
    >${host.t(label)}</button>`;
  return html`${oneField(host.t("name"), host.t("rename"), name, rename)}
    <div class="buttons halves">
      ${shift(-1, "up")}${shift(1, "down")}${move}${action(host, "remove_player", { name })}
    </div>`;
}

/** Who is at the table. A row opens to show what can be done with it. */
export function playerList(host: Host) {
  const { table, t } = host;
  return html`<ol class="lined">
      ${table.seats.map((seat) => {
        // A name cannot hold a line break, so no row's id starts with another's.
        const row = `${seat.name}\n`;
        const open = host.opened.startsWith(row);
        return html`<li>
          <div class="row">
            <b>${seat.seat}</b>
            <span class="grow"><bdi>${seat.name}</bdi><small>${about(host, seat)}</small></span>
            <button class="icon" aria-expanded=${open} aria-label=${t("edit", { name: seat.name })} @click=${() => host.open(open ? "" : row)}>⋯</button>
          </div>
          ${open ? editing(host, seat, row) : ""}
        </li>`;
      })}
    </ol>
    ${table.waiting.length ? html`<p class="soft">${t("waiting", { name: host.words.join(table.waiting) })}</p>` : ""}`;
}
