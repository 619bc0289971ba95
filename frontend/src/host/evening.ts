import { html } from "lit";
import { clock } from "../design/clock";
import { emblem } from "../design/emblem";
import { score } from "../design/score";
import { face } from "../design/seat";
import { triumph } from "../design/spotlight";
import { story } from "../design/story";
import { skyline } from "../design/village";
import { doneCount, phaseTitle, waitingFor } from "../shared/labels";
import { asks, type Table } from "../shared/protocol";
import type { Host } from "./host";
import { quickRematch } from "./nights";
import { action, checkList, confirmed, opener, qrCode, question, sayField } from "./parts";
import { playerList } from "./players";
import type { Rules } from "./rules";

/** The wording of the button that hurries a step, or null if the step cannot be hurried. */
function hurryLabel({ open, needs, scene }: Table): string | null {
  if (!open || needs.hurry === "never" || needs.length === "reading") return null;
  if (needs.hurry === "last_seconds") return "advance.vote";
  if (needs.asks === "ready") return "advance.ready";
  if (needs.talk === "free") return needs.leads_to_a_vote ? "advance.discussion" : "advance.floor";
  return scene === "react" ? "advance.react" : "advance";
}

const control = (host: Host, name: string, data: object = {}, look = "", label = name) =>
  html`<button class=${look} ?disabled=${host.busy(name)} @click=${() => host.control(name, data)}>
    ${host.t(label)}
  </button>`;

const withCaptions = (host: Host, look = "") =>
  control(host, "resume", { captions: true }, look, "captions");

export function welcome(host: Host) {
  const { hass, table, data, words, t } = host;
  const { speakers, lights, tv } = data.options;
  const fresh = hass.user?.is_admin && !speakers.length && !lights.length && !tv;
  return html`<div class="columns one">
    <div>
      <section class="hero">
        <div class="landscape dusk-sky">${emblem("game")}<h1>${words.text("terms.game")}</h1>${skyline([])}</div>
        <p>${t("welcome")}</p>
        <div class="buttons">${action(host, "new_game", {}, "main")}</div>
        ${
          table.seats.length
            ? html`<p>${t("still_seated", { name: words.join(table.seats.map((seat) => seat.name)) })}</p>
                <div class="buttons">${confirmed(host, "clear_table")}</div>`
            : ""
        }
      </section>
      ${
        fresh
          ? html`<section>
              <h2>${t("first_run")}</h2>
              <p>${t("first_run_why")}</p>
              <div class="buttons"><button @click=${() => host.go("room")}>${t("set_up")}</button></div>
            </section>`
          : ""
      }
    </div>
  </div>`;
}

export function inPlay(host: Host, rules: Rules) {
  const { table, view, data, words, session, t } = host;
  const advance = hurryLabel(table);
  const unheard = table.pause_reason === "voice";
  return html`<div class="columns">
    <div>
      <section>
        <div class="row"><h1 class="grow">${phaseTitle(table, words)}</h1>${clock(session.deadline)}</div>
        <div class="buttons halves">
          ${control(host, table.paused ? "resume" : "pause", {}, "main")}
          ${unheard ? withCaptions(host) : ""}
          ${unheard ? action(host, "sound_check") : ""}
          ${control(host, "repeat")}
          ${table.seconds ? control(host, "extend", { seconds: 30 }) : ""}
          ${advance ? control(host, "advance", {}, "", advance) : ""}
          ${table.draw_offered ? confirmed(host, "declare_draw") : ""}
          ${table.seats.some((seat) => seat.alive && !seat.bot) ? "" : control(host, "skip_to_end")}
          ${data.options.tv && !data.tv_screens ? action(host, "show_on_tv") : ""}
        </div>
        <p>${table.paused ? words.text(`terms.pause.${table.pause_reason}`) : table.caption}</p>
        <p>${asks(table, "done_talking") ? doneCount(table, words) : waitingFor(table, words)}</p>
        <small>${t("announced")}</small>
        ${sayField(host)}
      </section>
      ${table.paused ? checkList(host) : ""} ${rules.times(host)}
    </div>
    <div>
      <section>
        <h2>${words.text("screen.players", { count: table.seats.length })}</h2>
        ${playerList(host)}
        ${
          view.join && !table.dark
            ? html`<details><summary>${t("late_guest")}</summary>${qrCode(host, view.join)}</details>`
            : ""
        }
      </section>
      <div class="buttons">${confirmed(host, "end_game")}</div>
    </div>
  </div>`;
}

/** The game is over, but a role that is awake has not heard the line that closes its eyes. */
export function stillDark(host: Host) {
  return html`<div class="columns one">
    <section>
      <p role="alert">${host.t("unheard")}</p>
      <h1>${host.table.caption}</h1>
      <div class="buttons">${withCaptions(host, "main")}</div>
    </section>
  </div>`;
}

export function afterwards(host: Host) {
  const { table, view, words } = host;
  return html`<div class="columns">
    <section class="hero">
      ${triumph(table.outcome ?? "")}<h1>${phaseTitle(table, words)}</h1>
      ${table.ending ? html`<p>${table.caption}</p><div class="buttons">${action(host, "advance", {}, "", "skip_ending")}</div>` : ""}
      ${view.score ? score(host, view.score) : ""} ${quickRematch(host)}
      <ol class="lined">
        ${table.seats.map(
          (seat) => html`<li class="row">
            ${face(host, seat)}<span class="grow"><bdi>${seat.name}</bdi><small>${seat.role ? words.role(seat.role) : ""}</small></span>
            ${seat.won ? html`<b>${words.text("screen.won")}</b>` : ""}
          </li>`,
        )}
      </ol>
    </section>
    ${view.recap && table.ending?.unmasked !== false ? story(host, view.recap) : ""}
  </div>`;
}

const finishing = (host: Host) =>
  question(host, host.t("put_away.sure"), [
    [host.t("keep_seats"), () => host.run("end_game")],
    [host.t("clear_table"), () => host.run("clear_table")],
  ]);

export const rematchBar = (host: Host) =>
  html`<footer>
    <div class="buttons">
      ${opener(host, "put_away", finishing)}${action(host, "new_game", {}, host.view.score ? "" : "main", "rematch")}
      ${host.view.score ? action(host, "next_round", {}, "main") : ""}
    </div>
  </footer>`;

/** For a paused game, under every tab but the one that has the controls. */
export const resumeBar = (host: Host) =>
  html`<footer>
    <div class="buttons">
      ${host.table.pause_reason === "voice" ? withCaptions(host) : ""}${control(host, "resume", {}, "main")}
    </div>
  </footer>`;
