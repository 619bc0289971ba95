import { html } from "lit";
import { emblem } from "../design/emblem";
import type { Host } from "./host";
import { action, option } from "./parts";

/** A length as people would say it: to five seconds, or from a minute on to half a minute. */
function roughly(seconds: number, language: string): string {
  const [unit, amount] =
    seconds < 60
      ? ["second", 5 * Math.ceil(seconds / 5)]
      : ["minute", Math.round(seconds / 30) / 2];
  const format = { style: "unit", unit, unitDisplay: "long" };
  return amount.toLocaleString(language, format as Intl.NumberFormatOptions);
}

/** The two kinds of night, each with how long it would take with the present deal. */
export function nightChoice({ data, settings, words, t }: Host) {
  const kind = (id: "called" | "quick", picture: string) => {
    const time = roughly(data.nights[id].later, words.language);
    const quick_night = id === "quick";
    return option(
      t(`night.${id}`),
      `${t(`night.${id}.about`)} ${t("night.minutes", { time })}`,
      settings.shown.quick_night === quick_night,
      () => settings.set({ quick_night }),
      emblem(picture),
    );
  };
  return html`<section>
    <h2>${t("which_night")}</h2>
    <div class="roles">${kind("called", "night")}${kind("quick", "quick_night")}</div>
  </section>`;
}

/** After a game whose nights were long. */
export function quickRematch(host: Host) {
  const { nights, offers_quick_night } = host.data;
  if (!offers_quick_night) return "";
  const [called = "", quick = ""] = [nights.called, nights.quick].map(({ later }) =>
    roughly(later, host.words.language),
  );
  return html`<div class="box">
    <p>${host.t("long_nights", { called, quick })}</p>
    <div class="buttons">${action(host, "new_game", { quick_night: true }, "", "quick_rematch")}</div>
  </div>`;
}
