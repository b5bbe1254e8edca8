// These patterns also meet JSON text, and JSON inside JSON. There a quote has backslashes before it and a
// line break is `\n`. Each takes an escape whole or not at all, so that masked JSON is still JSON.

const ESCAPED_QUOTE = String.raw`(?:\\|\\{3}|\\{7})"`;
export const QUOTE = `(?:["']|${ESCAPED_QUOTE})`;
/** After a quote that closes a JSON string comes one of these, and no value. */
const OPENS = String.raw`(?![\s,:}\]])`;
/** With its opening quote, and without the closing one. */
export const QUOTED_VALUE = [
  String.raw`"${OPENS}(?:[^"\\\n]|\\.){1,4096}`,
  String.raw`${ESCAPED_QUOTE}${OPENS}(?:[^"\\\n]|\\{1,8}[^"\\n]){1,4096}`,
  String.raw`'(?:[^'"\\\n]|\\{1,8}[^'"\\n]){1,4096}`,
].join('|');
export const OPENING_QUOTE = /^\\*["']/;
export const SPACE = String.raw`(?:\s|\\{1,4}[nr])`;
