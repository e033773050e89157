// Headings as the screens and the worksheet show them.

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

const ABBREVIATION = /^(?:.{1,3}|[^AEIOUY]+|HEENT|ECOG|NYHA)$/;
const SHORT_WORD = /^(?:AND|AT|BY|DAY|FOR|IN|LAB|NEW|OF|ON|OR|THE|TO|UP|USE)$/;

/** A heading in capitals is put in sentence case like the others, apart from its abbreviations. */
export function sectionTitle(heading: string): string {
  if (heading !== heading.toUpperCase()) return heading;
  return capitalised(
    heading.replace(/[\p{L}'’]+/gu, (word) =>
      ABBREVIATION.test(word) && !SHORT_WORD.test(word) ? word : word.toLowerCase(),
    ),
  );
}

/** A sentence's `section`, with each heading above it: "Exam › Lungs". */
export const sectionPath = (section: string): string => section.split(' > ').map(sectionTitle).join(' › ');
