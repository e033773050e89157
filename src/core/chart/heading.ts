import type { ChartSentence } from './types.ts';

/** A sentence's section, with the label that opens its own line. */
export const headingOf = ({ section, text }: ChartSentence): string =>
  `${section ?? ''} ${/^[^:]*:/.exec(text)?.[0] ?? ''}`;
