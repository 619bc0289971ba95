import { css, html, LitElement } from "lit";
import { define } from "../shared/define";
import { SocketLink } from "../shared/socket-link";
import "./tv";

/** The stand-alone TV page. Its address ends in the TV code. */
class TvPage extends LitElement {
  static override styles = css`
    :host {
      display: block;
      height: 100%;
    }
  `;
  private link = new SocketLink();
  private hello = { type: "watch", code: location.pathname.split("/")[3] ?? "" };

  override render() {
    return html`<werewolf-tv .link=${this.link} .hello=${this.hello}></werewolf-tv>`;
  }
}

define("werewolf-tv-page", TvPage);
