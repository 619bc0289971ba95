import type { Hass } from "../shared/hass";
import { learnCards } from "../shared/own-cards";
import type { ChosenSettings, Options, PanelData } from "../shared/protocol";
import { Pulse } from "../shared/pulse";
import { subscribe } from "../shared/subscribe";
import { Edits } from "./edits";

const RETRY_AFTER = 1000;

export type Settings = ChosenSettings & Record<string, unknown>;

interface Failure {
  message?: string;
  translation_key?: string;
  translation_placeholders?: object;
}

/** Takes a refusal's message, which is empty if the line has dropped, and its key. */
type Refused = (message: string, key?: string) => void;

/** The host's side of Home Assistant's connection: the panel's data, and its commands. */
export class Desk {
  state?: { data: PanelData; settings: Edits<Settings>; options: Edits<Options> };
  /** The data has come since the desk was last dropped. */
  current = false;
  private language = "";
  private stop?: () => void;
  private timer?: number;
  private working = new Set<string>();

  constructor(
    private hass: Hass,
    private changed: () => void,
    private refused: Refused,
  ) {}

  follow(language: string): void {
    if (language === this.language) return;
    this.unfollow();
    this.language = language;
    // After a reload the screens are let in a moment before the desk is open.
    const retry = () => {
      this.drop();
      this.timer = window.setTimeout(() => this.follow(language), RETRY_AFTER);
      this.changed();
    };
    this.stop = subscribe(this.hass, { type: "werewolf/desk", language }, this.received, retry);
  }

  drop(): void {
    this.unfollow();
    this.current = false;
  }

  busy = (action: string): boolean => this.working.has(action);

  /** Does an action, and says whether it was done. */
  run = async (action: string, data: object = {}, refused = this.refused): Promise<boolean> =>
    Boolean(await this.call(action, data, false, refused));

  /** Does an action, and gives its response. */
  get = async <T>(action: string, data: object = {}, refused = this.refused) =>
    (await this.call<T>(action, data, true, refused))?.response;

  /** Sends a command. A refusal gives undefined. */
  ask = async <T>(command: object, refused = this.refused): Promise<T | undefined> => {
    // A command that went into a silent socket would be done whenever the network came back.
    if (!this.current || !(await Pulse.of(this.hass).answers())) {
      refused("");
      return undefined;
    }
    try {
      return await this.hass.connection.sendMessagePromise<T>(command);
    } catch (error) {
      refused(await this.explain(error as Failure), (error as Failure).translation_key);
      return undefined;
    }
  };

  private async explain(failure: Failure): Promise<string> {
    const { message = "", translation_key: key, translation_placeholders } = failure;
    if (!key) return message;
    const loading = this.hass.loadBackendTranslation("exceptions", "werewolf");
    const localize = await loading.catch(() => undefined);
    const id = `component.werewolf.exceptions.${key}.message`;
    return localize?.(id, translation_placeholders) || message;
  }

  private unfollow(): void {
    clearTimeout(this.timer);
    this.stop?.();
    this.language = "";
  }

  /** Not `hass.callService`: on a refusal that makes the phone vibrate. */
  private async call<T>(service: string, data: object, response: boolean, refused: Refused) {
    const command = { domain: "werewolf", service, service_data: data, return_response: response };
    this.working.add(service);
    this.changed();
    const result = await this.ask<{ response: T }>({ type: "call_service", ...command }, refused);
    this.working.delete(service);
    this.changed();
    return result;
  }

  private received = (data: PanelData): void => {
    const configure = (changes: object) => this.get<Settings>("configure", changes);
    const store = (options: object) => this.ask<Options>({ type: "werewolf/set_options", options });
    const { settings, options } = this.state ?? {
      settings: new Edits<Settings>({ ...data.settings }, configure, this.changed),
      options: new Edits(data.options, store, this.changed),
    };
    learnCards(data.own_cards);
    settings.stored = { ...data.settings };
    options.stored = data.options;
    this.state = { data, settings, options };
    this.current = true;
    this.changed();
  };
}
