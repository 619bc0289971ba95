import { html } from "lit";
import type { Estimate } from "../shared/protocol";
import { subscribe } from "../shared/subscribe";
import type { Host } from "./host";

/** Each side's chances for the present deal. A new deal drops the old one's work on the server. */
export class Meter {
  private deal?: string;
  private estimate?: Estimate;
  private stop?: () => void;

  constructor(private changed: () => void) {}

  close(): void {
    this.stop?.();
    this.deal = this.stop = this.estimate = undefined;
  }

  render(host: Host) {
    const { data, table, words, t } = host;
    const deal = data.problem
      ? ""
      : JSON.stringify([data.settings, table.seats.length, data.history_changes]);
    if (!host.current) {
      // The server's work has ended with the link, and has to be asked for again.
      this.deal = undefined;
    } else if (deal !== this.deal) {
      this.close();
      this.deal = deal;
      if (deal)
        this.stop = subscribe(host.hass, { type: "werewolf/balance" }, this.received, this.lost);
    }
    if (!this.estimate) return html`<p class="meter soft">${data.problem ?? t("simulating")}</p>`;
    const { verdict, chances, ranges, minutes, games, alone, learned_from } = this.estimate;
    const range = ([least = 0, most = 0]: number[] = []) => t("range", { least, most });
    const sides = t(`verdict.${verdict}`);
    const count = 5 * Math.round(20 * (chances[alone ?? ""] ?? 0));
    return html`<div class="meter">
      <h3 role="status">${alone ? t("verdict.alone", { role: words.role(alone), count, verdict: sides }) : sides}</h3>
      ${Object.entries(chances)
        .filter(([, share]) => share >= 0.02)
        .map(
          ([outcome, share]) => html`<div class="row">
            <span class="grow">
              ${words.text(`terms.outcome.${outcome}`)}
              <span class="bar" .style=${`width:${share * 100}%`}></span>
            </span>
            <b>${range(ranges[outcome])}</b>
          </div>`,
        )}
      <p>${t("minutes", { count: minutes })}<small>${t("estimate", { count: games })} ${learned_from ? t("estimate.learned", { count: learned_from }) : ""}</small></p>
    </div>`;
  }

  /** The next drawing asks again. */
  private lost = (): void => {
    this.deal = undefined;
  };

  private received = (estimate: Estimate): void => {
    this.estimate = estimate;
    this.changed();
  };
}
