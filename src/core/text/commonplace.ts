import commonplace from '../../../resources/rules/commonplace-words.json' with { type: 'json' };
import { stemsIn } from './words.ts';

const COMMONPLACE = stemsIn(commonplace.words);

/** A word of any note, which tells little by itself. */
export const isCommonplace = ({ stem }: { stem: string }): boolean => COMMONPLACE.has(stem);
