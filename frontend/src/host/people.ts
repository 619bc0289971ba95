/** What a host can do with the records: rename, merge and forget people, close a season, export. */
import { html } from "lit";
import { keyed } from "lit/directives/keyed.js";
import { profile } from "../design/profile";
import type { Profile } from "../shared/protocol";
import type { Host } from "./host";
import { oneField, opener, question, sheetHeading } from "./parts";

/** A person's record and its controls. `gone` is called once it is no longer under this name. */
export function personPage(host: Host, person: Profile, gone: () => void) {
  const { name } = person;
  const { t } = host;
  const run = async (action: string, data: object, refused?: Parameters<Host["run"]>[2]) => {
    if (await host.run(action, { name, ...data }, refused)) gone();
  };
  const askToMerge = (other: string) => (now: Host) =>
    question(now, t("records.merge.sure", { name, other }), [
      [t("records.merge"), () => run("rename_person", { new_name: other, merge: true })],
    ]);
  const rename = (new_name: string) =>
    run("rename_person", { new_name }, (message, key) => {
      if (key === "record_exists") host.open({ id: "merge", render: askToMerge(new_name) });
      else host.say(message || t("offline"));
    });
  const askToForget = (now: Host) =>
    question(now, t("forget_person.sure", { name }), [
      [t("forget_person"), () => run("forget_person", {})],
    ]);
  return html`<section>${profile(host, person)}</section>
    <section>
      ${keyed(name, oneField(t("name"), t("rename"), name, rename))}
      <p class="soft">${t("records.rename_why")}</p>
      ${host.hass.user?.is_admin ? html`<div class="buttons">${opener(host, "forget_person", askToForget)}</div>` : ""}
    </section>`;
}

export function newSeason(host: Host, present: string, closed: () => void) {
  const start = async (name: string) => {
    if (!(await host.run("new_season", { name }))) return;
    host.open();
    closed();
  };
  return opener(
    host,
    "new_season",
    (now) => html`${sheetHeading(now, now.t("new_season"))}
      <p>${now.t("new_season.why", { name: present })}</p>
      ${oneField(now.t("new_season.name"), now.t("new_season.start"), "", start)}`,
  );
}

export function exportButton(host: Host) {
  const download = async () => {
    const exported = await host.get<{ csv: string }>("export_history");
    if (!exported) return;
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([exported.csv], { type: "text/csv;charset=utf-8" }));
    link.download = "werewolf.csv";
    link.click();
  };
  return html`<button ?disabled=${host.busy("export_history")} @click=${download}>${host.t("export_history")}</button>`;
}
