import { isPlain } from '../assertion/plain.ts';
import type { Mention } from '../chart/types.ts';
import { isKindOf } from '../terminology/kinds.ts';
import type { Terminology } from '../terminology/types.ts';
import type { Subject } from './types.ts';

/** Whether a mention says plainly that the patient has, or has had, the concept or a kind of it. */
export const affirms = ({ concept, assertion }: Mention, wanted: string, terminology: Terminology): boolean =>
  isKindOf(concept, wanted, terminology) && isPlain(assertion);

/** Whether any one mention affirms something that is of all these kinds. */
export const chartAffirms = (kinds: readonly string[], { sentences, terminology }: Subject): boolean =>
  sentences.some(({ sentence }) =>
    sentence.analysis.mentions.some((one) => kinds.every((kind) => affirms(one, kind, terminology))),
  );
