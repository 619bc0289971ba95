import { html } from "lit";
import { emblem } from "../design/emblem";
import { OWN_EMBLEMS } from "../shared/generated";
import { ownCard, ownName } from "../shared/own-cards";
import type { Host } from "./host";
import { askToDelete, sheetHeading } from "./parts";

const SIDES = { werewolf: ["village", "wolves"], mafia: ["town", "mafia"] };

/** Opens the form for one of the owner's cards, or with no id for a new one. */
export function editCard(host: Host, id = ""): void {
  const [name, card] = [ownName(id) ?? "", ownCard(id)];
  const render = (now: Host) => {
    const { data, words, t } = now;
    const save = async (event: Event) => {
      event.preventDefault();
      const form = new FormData(event.target as HTMLFormElement);
      const [text, emblem, side] = ["text", "emblem", "side"].map((field) => form.get(field));
      if (await now.run("save_card", { name: name || form.get("name"), text, emblem, side })) {
        now.open();
      }
    };
    const labels = data.settings.ruleset === "mafia" ? SIDES.mafia : SIDES.werewolf;
    return html`${sheetHeading(now, name || t("new_card"))}
      <form class="card-form" @submit=${save}>
        ${name ? "" : html`<label>${t("card_name", { most: data.limits.name })}<input name="name" autocomplete="off" /></label>`}
        <label>${t("card_text", { most: data.limits.card_text })}<textarea name="text" rows="3" .value=${card?.text ?? ""}></textarea></label>
        <div class="emblems">
          ${OWN_EMBLEMS.map(
            (each, place) => html`<label>
              <input type="radio" name="emblem" value=${each} aria-label=${t("card_emblem", { count: place + 1 })}
                ?checked=${each === (card?.emblem ?? OWN_EMBLEMS[0])} />${emblem(each)}
            </label>`,
          )}
        </div>
        <label class="row">
          <span class="grow">${t("card_side")}</span>
          <select name="side">
            ${SIDES.werewolf.map(
              (side, place) =>
                html`<option value=${side} ?selected=${id.startsWith(side)}>${words.text(`terms.side.${labels[place]}`)}</option>`,
            )}
          </select>
        </label>
        <div class="buttons">
          ${name ? html`<button type="button" @click=${() => askToDelete(now, "delete_card", name)}>${t("delete")}</button>` : ""}
          <button class="main">${t("save")}</button>
        </div>
      </form>`;
  };
  host.open({ id: `card ${id}`, render });
}
