import paths from "game-icons";
import { html } from "lit";
import { ownCard } from "../shared/own-cards";
import { inTone } from "../shared/tone";

export const emblemPath = (id: string) => paths[ownCard(id)?.emblem ?? inTone(id)] ?? "";

/** The picture of a role, an outcome or a state. It always stands beside its words. */
export const emblem = (id: string) =>
  html`<svg class="emblem" viewBox="0 0 512 512" fill="currentColor" aria-hidden="true"><path d=${emblemPath(id)} /></svg>`;
