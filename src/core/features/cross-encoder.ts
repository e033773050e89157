import type { PlacedSentence } from '../chart/place-sentences.ts';
import { sigmoid } from '../classifiers/two-way.ts';
import type { Features } from '../classifiers/types.ts';
import { isDrug } from '../hypothesis/condition-kinds.ts';
import type { FeatureGroup } from '../pipeline/system.ts';
import { withoutLean } from './lean.ts';
import { limbFeatures } from './limbs.ts';
import { oddsOf } from './odds.ts';
import { premiseOf } from './premise.ts';
import { readAgain } from './second-reading.ts';

/** The most that log odds of entailment may be for a guess. */
const GUESS = -2;
const ROUTE = /^(?:systemic|oral|intravenous|parenteral|topical|inhaled|daily|regular|chronic)$/i;

/** Log odds, bounded and scaled so that one ridge penalty suits them and the features that are 0 or 1. */
const scaled = (logit: number) => Math.max(-8, Math.min(8, logit)) / 2;

/** A letterhead or a panel's name states nothing. */
const isTitle = ({ sentence: { text, analysis } }: PlacedSentence) =>
  /^\p{Lu}{3}[^\p{Ll}\d]{9,}(?:\(.*\))?$/u.test(text) &&
  !analysis.mentions.some(({ assertion }) => assertion.negated) &&
  !text.endsWith('.');

export const crossEncoderFeatures: FeatureGroup = {
  name: 'cross-encoder',
  async compute(query, candidates) {
    const { hypothesis, neural } = query;
    const premises = candidates.map((placed) => {
      const match = query.match(placed);
      return match.decided ? null : premiseOf(placed, match, hypothesis);
    });
    const distinct = [...new Set(premises.filter((premise) => premise !== null))];
    const logits = await neural.crossEncode(
      distinct.map((premise) => ({ premise, hypothesis: hypothesis.statement })),
    );
    const odds = new Map(distinct.map((premise, i) => [premise, oddsOf(logits[i]!)]));
    // The terminology knows which drug is which far better than the model, which guesses from the look of a name.
    const asksDrug =
      hypothesis.conditions.length > 0 &&
      hypothesis.conditions.every(isDrug) &&
      hypothesis.unread.every(({ text }) => ROUTE.test(text));
    const ofWhole = premises.map((premise, i) => {
      const row = premise === null ? undefined : odds.get(premise);
      const placed = candidates[i]!;
      const guessed = row && (asksDrug || isTitle(placed)) && !query.match(placed).matches.length;
      return guessed
        ? { ...row, entails: Math.min(row.entails, GUESS), relevant: Math.min(row.relevant, 0) }
        : row;
    });
    const evened = withoutLean(ofWhole, (i) => !query.match(candidates[i]!).matches.length);
    const rows = await readAgain(query, candidates, evened);
    const ofLimbs = await limbFeatures(query, candidates, rows);

    // A weak sentence is likelier to be evidence where a strong one in its note agrees with it.
    const byNote = Map.groupBy(candidates.keys(), (i) => candidates[i]!.note);
    return rows.map((row, i): Features => {
      if (!row) return {};
      const { note, position } = candidates[i]!;
      const others = byNote.get(note)!.filter((j) => j !== i && rows[j]);
      const beside = others.filter((j) => Math.abs(candidates[j]!.position - position) === 1);
      const features = ofLimbs[i]!;
      for (const name of ['entails', 'contradicts', 'relevant'] as const) {
        const best = (among: number[]) => Math.max(-8, ...among.map((j) => rows[j]![name]));
        features[`model:${name}`] = scaled(row[name]);
        features[`model:${name}:probability`] = sigmoid(row[name]);
        features[`model:${name}:elsewhere`] = sigmoid(best(others));
        features[`model:${name}:beside`] = sigmoid(best(beside));
        features[`model:${name}:behind`] = scaled(Math.max(0, best(others) - row[name]));
      }
      return features;
    });
  },
};
