/** The cross-encoder's answer, as the log odds of each output. */
export interface Odds {
  entails: number;
  contradicts: number;
  relevant: number;
}

/** Log odds of entailment that need no second reading. */
export const SURE = 2;

export function oddsOf([entails = 0, contradicts = 0, neutral = 0, relevant = 0]: Float32Array): Odds {
  const against = (a: number, b: number) => Math.log(Math.exp(a) + Math.exp(b));
  return {
    entails: entails - against(contradicts, neutral),
    contradicts: contradicts - against(entails, neutral),
    relevant,
  };
}
