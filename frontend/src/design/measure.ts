export const BODY_FONT = 'system-ui, Roboto, "Segoe UI", "Helvetica Neue", Arial, sans-serif';

const pen = document.createElement("canvas").getContext("2d");

/** How wide a text is, in ems. Counting letters will not do: names come in every script. */
export function widthOf(text: string): number {
  if (!pen) return text.length;
  pen.font = `600 100px ${BODY_FONT}`;
  return pen.measureText(text).width / 100;
}

/** The largest font size, from `most` down to 1, at which a text takes so much width. */
export const sizeToFit = (text: string, width: number, most: number) =>
  `font-size:${Math.max(1, Math.min(most, width / widthOf(text))).toFixed(2)}em`;
