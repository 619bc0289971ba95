import { html } from "lit";
import { emblem } from "../design/emblem";
import { OWN_EMBLEMS, RULESETS } from "../shared/generated";
import { ownCard, ownName } from "../shared/own-cards";
import type { Host } from "./host";
import { askToDelete, saveOrAsk, sheetHeading } from "./parts";

type Card = Record<"name" | "text" | "emblem" | "side", string>;

function stored(id: string): Card {
  const { text = "", emblem = OWN_EMBLEMS[0] ?? "" } = ownCard(id) ?? {};
  return { name: ownName(id) ?? "", text, emblem, side: id.split(":")[0] ?? "" };
}

/** Opens the form for one of the owner's cards, or with no id for a new one. */
export function editCard(host: Host, id = "", card = stored(id)): void {
  const render = (now: Host) => {
    const { data, words, t } = now;
    const save = async (event: Event) => {
      event.preventDefault();
      const typed = { ...card };
      new FormData(event.target as HTMLFormElement).forEach((value, field) => {
        typed[field as keyof Card] = String(value);
      });
      const back = () => editCard(now, id, typed);
      const saving = id ? now.run("save_card", typed) : saveOrAsk(now, "save_card", typed, back);
      if (await saving) now.open();
    };
    const sides = Object.entries(RULESETS[data.settings.ruleset]?.own_sides ?? {});
    const remove = () => askToDelete(now, "delete_card", card.name, t("delete.card"));
    return html`${sheetHeading(now, id ? card.name : t("new_card"))}
      <form class="card-form" @submit=${save}>
        ${id ? "" : html`<label>${t("card_name", { most: data.limits.name })}<input name="name" autocomplete="off" .value=${card.name} /></label>`}
        <label>${t("card_text", { most: data.limits.card_text })}<textarea name="text" rows="3" .value=${card.text}></textarea></label>
        <div class="emblems">
          ${OWN_EMBLEMS.map(
            (each, place) => html`<label>
              <input type="radio" name="emblem" value=${each} aria-label=${t("card_emblem", { count: place + 1 })}
                ?checked=${each === card.emblem} />${emblem(each)}
            </label>`,
          )}
        </div>
        <label class="row">
          <span class="grow">${t("card_side")}</span>
          <select name="side">
            ${sides.map(
              ([side, label]) =>
                html`<option value=${side} ?selected=${side === card.side}>${words.text(`terms.side.${label}`)}</option>`,
            )}
          </select>
        </label>
        <div class="buttons">
          ${id ? html`<button type="button" @click=${remove}>${t("delete")}</button>` : ""}
          <button class="main">${t("save")}</button>
        </div>
      </form>`;
  };
  host.open({ id: `card ${id}`, render });
}
