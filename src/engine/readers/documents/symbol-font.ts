/** Word writes these signs as letters of the Symbol font, in which "³" is "≥". */
const SYMBOL_FONT = new Map(
  Object.entries({
    '³': '≥',
    '£': '≤',
    '´': '×',
    '·': '•',
    m: 'µ',
    a: 'α',
    b: 'β',
    g: 'γ',
    '\xAD': '↑',
    '¯': '↓',
    '®': '→',
  }),
);

/** Word may also move a letter up to U+F000, in the private use area. */
export const fromSymbolFont = (text: string): string =>
  text
    .replace(/[\uF020-\uF0FF]/g, (letter) => String.fromCharCode(letter.charCodeAt(0) & 0xff))
    .replace(/./g, (letter) => SYMBOL_FONT.get(letter) ?? letter);
