import cinzel from "@fontsource/cinzel/files/cinzel-latin-700-normal.woff2";

let added = false;

/** Adds the display font from bytes, which works on any origin and under any content policy. */
export function addFont(): void {
  if (added) return;
  added = true;
  const bytes = Uint8Array.from(atob(cinzel), (char) => char.charCodeAt(0));
  document.fonts.add(new FontFace("Werewolf Cinzel", bytes, { weight: "700" }));
}
