const [ISOLATE, END] = ["\u2068", "\u2069"];
const ANOTHER_SCRIPT = /[^\p{Script=Latin}\p{Script=Common}\p{Script=Inherited}]/u;

/** Marks off a name that may run from right to left, so that it cannot reorder its sentence. */
export const isolated = (text: string) =>
  ANOTHER_SCRIPT.test(text) && !text.includes(ISOLATE) ? `${ISOLATE}${text}${END}` : text;
