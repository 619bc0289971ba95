import { html } from "lit";
import { recall } from "../player/memory";
import { dealCard } from "./deal";
import { gameChoice, nameOfTheGame, offeredGame } from "./game-choice";
import type { Host } from "./host";
import { Meter } from "./meter";
import {
  action,
  checkList,
  confirmed,
  oneField,
  qrCode,
  question,
  sayField,
  unseenAction,
} from "./parts";
import { playerList } from "./players";
import type { Rules } from "./rules";
import { Suggestion } from "./suggestion";

/** Four can play, but five is the smallest table that makes a game of it. */
const FILLS_TO = 5;

const STEPS = ["who", "game", "deal"] as const;
type Step = (typeof STEPS)[number];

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

/** The lobby's first step. */
function who(host: Host) {
  const { view, table, data, t } = host;
  const { join } = view;
  if (!join) return "";
  const shared = async (event: Event) => {
    await share(join.url, event.currentTarget as HTMLElement);
    if (!navigator.share) host.say(t("copied"));
  };
  return html`<section>
    <h2>${t("guests")}</h2>
    ${qrCode(host, join)} ${seatMe(host)}
  </section>
  ${players(host)}
  <section>
    <div class="buttons halves">
      <button @click=${shared}>${t("share")}</button>
      ${action(host, "lock_lobby", { locked: !table.locked }, "", table.locked ? "unlock" : "lock_lobby")}
      ${data.options.tv ? action(host, "show_on_tv") : ""}
    </div>
    <a href=${data.tv_url} target="_blank" rel="noreferrer">${t("open_tv")}</a>
    ${sayField(host)}
  </section>`;
}

function seatMe(host: Host) {
  const { hass, view, session, t } = host;
  if (view.me) return "";
  const join = (name: string) => session.send({ type: "join", name, language: recall("language") });
  const name = hass.user?.name.split(" ")[0] ?? "";
  return oneField(host.words.text("screen.your_name"), t("play_here"), name, join);
}

/** The buttons stand above the list, so that a new row does not move them. */
function players(host: Host) {
  const { table, data, settings, words, t } = host;
  const count = table.seats.length;
  const free = data.phones.filter((phone) => !phone.player);
  const call = data.suggested_call;
  const bots = { players: Math.max(FILLS_TO, count + 1) };
  const botLabel = count + 1 < FILLS_TO ? "fill_with_bots" : "add_bot";
  return html`<section>
    <h2>${words.text("screen.players", { count })}</h2>
    <div class="buttons halves">
      ${count < data.limits.most ? action(host, "fill_with_bots", bots, "", botLabel) : ""}
      ${free.length ? unseenAction(host, "invite") : ""}
    </div>
    <div class="buttons">
      ${free.map(
        ({ name, device_id, suggested_name }) =>
          html`<button @click=${() => host.run("add_player", { name: suggested_name, device_id })}>+ ${name}</button>`,
      )}
    </div>
    ${playerList(host)}
    <div class="buttons halves">
      ${table.seats.some((seat) => !seat.bot) ? action(host, "practice_call") : ""}
      ${count ? confirmed(host, "clear_table") : ""}
      ${
        call && call !== settings.shown.call_seconds
          ? html`<button @click=${() => settings.set({ call_seconds: call })}>${t("use_call", { count: call })}</button>`
          : ""
      }
    </div>
  </section>`;
}

/** On a phone the check list is far below the button that deals. */
function toChecks({ data, t }: Host) {
  const go = (event: Event) =>
    ((event.target as Node).getRootNode() as ShadowRoot).getElementById("checks")?.scrollIntoView();
  if (!data.checks.length) return "";
  return html`<button @click=${go}>${t("checks")} (${data.checks.length})</button>`;
}

const absent = ({ table }: Host) =>
  table.seats.filter((seat) => seat.present === false).map((seat) => seat.name);

/**
 * The host's tab while a lobby is open, in three steps. The second and third have defaults that
 * follow the table, so the cards can be dealt from any of them.
 */
export class Lobby {
  step: Step = "who";
  private meter: Meter;
  private suggestion = new Suggestion();

  constructor(
    private changed: () => void,
    private rules: Rules,
  ) {
    this.meter = new Meter(changed);
  }

  close(): void {
    this.meter.close();
    this.suggestion.close();
  }

  render(host: Host) {
    const { t } = host;
    if (this.step !== "deal") this.close();
    const next = STEPS[STEPS.indexOf(this.step) + 1];
    const button = (step: Step) =>
      html`<li><button aria-current=${step === this.step ? "step" : "false"}
        @click=${() => this.go(step)}>${t(`step.${step}`)}</button></li>`;
    return html`<ol class="steps">${STEPS.map(button)}</ol>
      <div class="columns">${this.content(host)}</div>
      <div class="columns one">
        <div>
          ${next ? html`<div class="buttons"><button @click=${() => this.go(next)}>${t("next_step", { name: t(`step.${next}`) })}</button></div>` : ""}
          ${checkList(host)}
          <div class="buttons">${action(host, "end_game", {}, "quiet", "close_lobby")}</div>
        </div>
      </div>`;
  }

  private content(host: Host) {
    if (this.step === "who") return who(host);
    if (this.step === "game") return gameChoice(host);
    return html`${dealCard(host, this.meter, this.suggestion)}${this.rules.render(host)}`;
  }

  private go(step: Step): void {
    this.step = step;
    this.changed();
  }

  startBar(host: Host) {
    const offer = offeredGame(host);
    if (offer) {
      return html`<footer><p role="status">${offer.why}</p><div class="buttons">${offer.button}</div></footer>`;
    }
    const problem = this.rules.problem(host) ?? host.data.problem;
    const ask = () => host.open({ id: "absent", render: (now) => this.askAboutTheAbsent(now) });
    return html`<footer>
      <p role="status">${problem ?? `${host.words.text("screen.players", { count: host.table.seats.length })} · ${nameOfTheGame(host)}`}</p>
      <div class="buttons">
        ${toChecks(host)}
        <button class="main" ?disabled=${Boolean(problem) || host.busy("start_game")}
          @click=${() => (absent(host).length ? ask() : this.deal(host))}>${host.t("start_game")}</button>
      </div>
    </footer>`;
  }

  private askAboutTheAbsent(host: Host) {
    const names = absent(host);
    if (!names.length) return "";
    const remove = () => Promise.all(names.map((name) => host.run("remove_player", { name })));
    return question(host, host.t("absent", { name: host.words.join(names) }), [
      [host.t("absent.deal"), () => this.deal(host)],
      [host.t("absent.remove"), remove],
    ]);
  }

  private async deal(host: Host): Promise<void> {
    this.rules.store(host);
    if (!this.rules.problem(host) && (await host.settings.arrived())) await host.run("start_game");
  }
}
