import { css, html, LitElement } from "lit";
import { define } from "../shared/define";
import type { Hass } from "../shared/hass";
import { HassLink } from "../shared/hass-link";
import "./tv";

declare global {
  interface Window {
    customCards?: object[];
  }
}

/** The dashboard card. With `fill: true` it takes the rest of the window, as on a TV. */
class Card extends LitElement {
  static override styles = css`
    :host {
      display: block;
    }
    div {
      position: relative;
      overflow: hidden;
      padding-top: 56.25%;
      border-radius: var(--ha-card-border-radius, 12px);
    }
    div.fill {
      padding-top: 0;
      border-radius: 0;
    }
    werewolf-tv {
      position: absolute;
      top: 0;
      width: 100%;
    }
  `;
  private link?: HassLink;
  private fill = false;
  private observer = new ResizeObserver(() => this.redraw());

  /** Home Assistant sets this on every state change in the house. Only the first matters. */
  set hass(hass: Hass) {
    if (this.link) return;
    this.link = new HassLink(hass, true);
    this.requestUpdate();
  }

  setConfig(config: { fill?: boolean }): void {
    this.fill = Boolean(config.fill);
    this.requestUpdate();
  }

  static getConfigForm() {
    return { schema: [{ name: "fill", selector: { boolean: {} } }] };
  }

  getCardSize(): number {
    return 6;
  }

  getGridOptions() {
    return { columns: "full", min_columns: 12 };
  }

  override connectedCallback(): void {
    super.connectedCallback();
    window.addEventListener("resize", this.redraw);
    this.observer.observe(this);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    window.removeEventListener("resize", this.redraw);
    this.observer.disconnect();
  }

  override render() {
    const top = Math.max(0, this.getBoundingClientRect().top);
    const height = this.fill ? `height:calc(100vh - ${top}px)` : "";
    return html`<div class=${this.fill ? "fill" : ""} .style=${height}>
      ${this.link ? html`<werewolf-tv .link=${this.link}></werewolf-tv>` : ""}
    </div>`;
  }

  private redraw = (): void => {
    requestAnimationFrame(() => this.requestUpdate());
  };
}

if (!customElements.get("werewolf-card")) {
  window.customCards ??= [];
  window.customCards.push({
    type: "werewolf-card",
    name: "Werewolf",
    description: "The village square: the phase, the clock, the narration, and who is in or out.",
    preview: true,
  });
}
define("werewolf-card", Card);
