// Controls, halves of surrogate pairs, the two characters that XML bans, and those that reverse the text after them.
const UNPRINTABLE: RegExp = /[\p{Cc}\p{Cs}\ufffe\uffff\u202a-\u202e\u2066-\u2069]/gu;

/** `text` on one line, with each character that could upset XML or a terminal spelled out, as in `\u001b`. */
export function printable(text: string): string {
  return text
    .replace(/[\t\n\r]+/g, " ")
    .replace(UNPRINTABLE, (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`);
}
