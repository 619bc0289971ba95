/** The card and the panel can be loaded into one page, and share some elements. */
export function define(name: string, element: CustomElementConstructor): void {
  if (!customElements.get(name)) customElements.define(name, element);
}
