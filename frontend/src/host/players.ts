import { html } from "lit";
import { face } from "../design/seat";
import { seatLabels } from "../shared/labels";
import type { Seat } from "../shared/protocol";
import type { Host } from "./host";
import { beginMove } from "./move";
import { action, oneField, question, sheetHeading } from "./parts";

function about(host: Host, seat: Seat): string {
  const { data, table, words, t } = host;
  const labels = seatLabels(table, seat, words);
  if (table.phase !== "lobby") return labels.join(" · ");
  if (seat.bot) return t("bot");
  const phone = data.phones.find(({ player }) => player === seat.name);
  const seconds = data.practice?.[seat.seat - 1];
  const practice = seconds === null ? t("no_answer") : t("answered", { seconds: seconds ?? 0 });
  return [phone?.name ?? t("browser"), ...labels, ...(data.practice ? [practice] : [])].join(" · ");
}

function edit(host: Host, name: string): void {
  const render = (now: Host) => {
    const seat = now.table.seats.find((each) => each.name === name);
    if (!seat || seat.left) return "";
    return html`${sheetHeading(now, now.t("seat_of", { name, count: seat.seat }))}
      ${now.table.phase === "lobby" ? inTheLobby(now, seat) : inTheGame(now, seat)}`;
  };
  host.open({ id: `seat ${name}`, render });
}

const move = (host: Host, { name, bot, left }: Seat) =>
  bot || left
    ? ""
    : html`<button @click=${() => beginMove(host, name)}>${host.t("move_seat")}</button>`;

function inTheLobby(host: Host, seat: Seat) {
  const { name } = seat;
  const rename = (new_name: string) => host.run("rename_player", { name, new_name });
  const respell = (typed: string) =>
    typed === seat.spoken
      ? host.run("say", { message: seat.spoken })
      : host.run("set_spoken_name", { name, spoken: typed });
  const { text } = host.words;
  const shift = (by: number, label: string) =>
    html`<button
      ?disabled=${!host.table.seats[seat.seat - 1 + by]}
      @click=${() => host.run("reorder_player", { name, position: seat.seat + by })}
    >${host.t(label)}</button>`;
  return html`${oneField(host.t("name"), host.t("rename"), name, rename)}
    <p class="soft">${text("screen.say_name", { name: seat.spoken ?? name })}</p>
    ${oneField(text("screen.say_name.field", { name }), text("screen.say_name.hear"), seat.spoken ?? "", respell)}
    <div class="buttons halves">
      ${shift(-1, "up")}${shift(1, "down")}${move(host, seat)}${action(host, "remove_player", { name })}
    </div>`;
}

function inTheGame(host: Host, seat: Seat) {
  const { name } = seat;
  const render = (now: Host) =>
    question(now, now.t("remove_player.sure", { name }), [
      [now.t("remove_player"), () => now.run("remove_player", { name })],
    ]);
  const remove = html`<button @click=${() => host.open({ id: `remove ${name}`, render })}>
    ${host.t("remove_player")}
  </button>`;
  return html`<div class="buttons">${move(host, seat)}${seat.alive && !seat.leaving ? remove : ""}</div>`;
}

/** Who is at the table. What can be done with a player opens in a sheet, which stays put. */
export function playerList(host: Host) {
  const { table, t } = host;
  return html`<ol class="lined">
      ${table.seats.map((seat) => {
        const open = host.opened === `seat ${seat.name}`;
        const clicked = () => (open ? host.open() : edit(host, seat.name));
        const more = html`<button class="icon" aria-expanded=${open} data-means="${seat.name}/${open}"
          aria-label=${t("edit", { name: seat.name })} @click=${clicked}>⋯</button>`;
        return html`<li class="row ${open ? "open" : ""}">
          ${face(host, seat)}
          <span class="grow"><bdi>${seat.name}</bdi><small>${about(host, seat)}</small></span>
          ${seat.left || (seat.bot && !seat.alive) ? "" : more}
        </li>`;
      })}
    </ol>
    ${table.waiting.length ? html`<p class="soft">${t("waiting", { name: host.words.join(table.waiting) })}</p>` : ""}`;
}
