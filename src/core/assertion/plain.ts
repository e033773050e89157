import type { Assertion } from './types.ts';

/** Whether it says simply that the thing is so, or has been. */
export const isPlain = (assertion: Assertion): boolean =>
  Object.keys(assertion).every((modifier) => modifier === 'historical');
