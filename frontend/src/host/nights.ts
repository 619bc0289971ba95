import { html } from "lit";
import { minutesAndSeconds } from "../design/clock";
import { emblem } from "../design/emblem";
import type { Host } from "./host";
import { action, option } from "./parts";

/** The two kinds of night, each with how long it would take with the present deal. */
export function nightChoice({ data, settings, t }: Host) {
  const kind = (id: "called" | "quick", picture: string) => {
    const time = minutesAndSeconds(data.nights[id].later);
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
  const [called, quick] = [nights.called, nights.quick].map(({ later }) =>
    minutesAndSeconds(later),
  );
  return html`<div class="box">
    <p>${host.t("long_nights", { called: called ?? "", quick: quick ?? "" })}</p>
    <div class="buttons">${action(host, "new_game", { quick_night: true }, "", "quick_rematch")}</div>
  </div>`;
}
