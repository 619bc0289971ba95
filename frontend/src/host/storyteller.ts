import { html } from "lit";
import { live } from "lit/directives/live.js";
import { SOUND_MOMENTS, TONES, WORDING_MOMENTS } from "../shared/generated";
import type { Host } from "./host";
import { inputOf, oneField, sheetHeading } from "./parts";

const LIBRARY = "media-source://media_source";
const PLACEHOLDERS = { village: "{village}", who: "{who}" };

interface Medium {
  title: string;
  media_content_id: string;
  media_content_type: string;
  can_expand: boolean;
  children?: Medium[];
}

interface Preview {
  text?: string;
  path?: string | null;
}

/** The owner's voice: the village's name, their own wordings and sounds, and tales. */
export class Storyteller {
  private moment = WORDING_MOMENTS[0] ?? "";
  private draft = "";
  private heard = "";
  private audio = new Audio();

  close(): void {
    this.audio.pause();
  }

  render(host: Host, models: { id: string; name: string }[]) {
    const { table, options, t } = host;
    const rename = async (village: string) => {
      options.set({ village: village.trim() || null });
      if (await options.arrived()) host.say(t("saved"));
    };
    return html`<section>
      <h2>${t("teller")}</h2>
      <h3>${t("teller.village")}</h3>
      ${oneField(t("teller.village"), t("save"), table.village, rename)}
      ${select(
        t("teller.tone"),
        options.shown.tone,
        TONES.map((id) => [id, t(`tone.${id}`)]),
        (tone) => options.set({ tone }),
      )}
      <p class="soft">${t("teller.gentle")}</p>
      <details><summary>${t("teller.wordings")}</summary>${this.wordings(host)}</details>
      <details><summary>${t("teller.sounds")}</summary>${SOUND_MOMENTS.map((each) => this.sound(host, each))}</details>
      <details>
        <summary>${t("teller.tales")}</summary>
        <p class="soft">${t("teller.tales_how")}</p>
        ${select(t("teller.tales"), options.shown.tales ?? "", [["", t("none")], ...models.map(({ id, name }): Option => [id, name])], (tales) => options.set({ tales: tales || null }))}
      </details>
    </section>`;
  }

  private wordings(host: Host) {
    const { t } = host;
    const { wordings, language } = host.data.options;
    const send = (what: string, text: string) =>
      this.ask(host, { type: "werewolf/wording", moment: this.moment, text, do: what });
    const keep = async () => {
      if (await send("keep", this.draft)) this.draft = "";
      host.redraw();
    };
    const pick = (moment: string) => {
      [this.moment, this.heard] = [moment, ""];
      host.redraw();
    };
    const typed = (event: Event) => {
      this.draft = inputOf(event).value;
    };
    return html`<p class="soft">${t("teller.wordings_how", PLACEHOLDERS)}</p>
      ${select(
        t("teller.moment"),
        this.moment,
        WORDING_MOMENTS.map((id) => [id, t(`moment.${id}`)]),
        pick,
      )}
      <div class="row">
        <input class="grow" aria-label=${t("teller.text")} placeholder=${t("teller.text")} .value=${live(this.draft)} @input=${typed} />
      </div>
      <div class="buttons halves">
        <button @click=${() => send("preview", this.draft)}>${t("teller.preview")}</button>
        <button @click=${keep}>${t("teller.add")}</button>
      </div>
      <p role="status"><i>${this.heard}</i></p>
      ${(wordings[language]?.[this.moment] ?? []).map(
        (text) => html`<div class="row">
          <bdi class="grow">${text}</bdi>
          <button data-means=${text} @click=${() => send("delete", text)}>${t("delete")}</button>
        </div>`,
      )}`;
  }

  private sound(host: Host, moment: string) {
    const { t } = host;
    const chosen = host.data.options.sounds[moment] ?? "";
    const name = t(`moment.${moment}`);
    return html`<div class="row">
      <span class="grow">${name}<small>${chosen.split("/").pop() || t("teller.built_in")}</small></span>
      <button class="icon" aria-label="${t("teller.preview")}: ${name}" @click=${() => this.play(host, moment, "preview", chosen)}>▶</button>
      <button aria-label="${t("teller.choose")}: ${name}" @click=${() => this.browse(host, moment, LIBRARY)}>${t("teller.choose")}</button>
    </div>`;
  }

  private play(host: Host, moment: string, what: string, media_id: string) {
    return this.ask(host, { type: "werewolf/sound", moment, media_id, do: what });
  }

  private async browse(host: Host, moment: string, media_content_id: string): Promise<void> {
    const folder = await host.ask<Medium>({ type: "media_source/browse_media", media_content_id });
    const media = (folder?.children ?? []).filter(
      (each) => each.can_expand || each.media_content_type.startsWith("audio"),
    );
    const choose = async (what: string, id: string) =>
      (await this.play(host, moment, what, id)) && host.open();
    const row = ({ title, media_content_id: id, can_expand }: Medium, { t }: Host) =>
      html`<div class="row">
        <button class="grow" @click=${() => (can_expand ? this.browse(host, moment, id) : choose("keep", id))}>
          ${title}${can_expand ? " ›" : ""}
        </button>
        ${can_expand ? "" : html`<button class="icon" aria-label="${t("teller.preview")}: ${title}" @click=${() => this.play(host, moment, "preview", id)}>▶</button>`}
      </div>`;
    host.open({
      id: media_content_id,
      render: (now) => html`${sheetHeading(now, now.t(`moment.${moment}`))}
        <div class="row"><button class="grow" @click=${() => choose("delete", "")}>${now.t("teller.built_in")}</button></div>
        ${media.length ? media.map((each) => row(each, now)) : html`<p>${now.t("teller.no_media")}</p>`}`,
    });
  }

  /** A preview is played in this browser, and not in the room. */
  private async ask(host: Host, command: object): Promise<boolean> {
    const preview = await host.ask<Preview>(command);
    this.heard = preview?.text ?? "";
    if (preview?.path) {
      this.audio.src = host.hass.hassUrl(preview.path);
      this.audio.play().catch(() => {});
    }
    host.redraw();
    return Boolean(preview);
  }
}

type Option = [id: string, label: string];

const select = (label: string, value: string, options: Option[], picked: (id: string) => void) =>
  html`<label class="row">
    <b>${label}</b>
    <select class="grow" @change=${(event: Event) => picked(inputOf(event).value)}>
      ${options.map(([id, name]) => html`<option value=${id} .selected=${live(id === value)}>${name}</option>`)}
    </select>
  </label>`;
