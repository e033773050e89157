import type { PlacedSentence } from '../chart/place-sentences.ts';
import type { Span } from '../text/types.ts';
import { checkWindow, type WindowCheck } from '../time/check-window.ts';
import { describeWindow } from '../time/read-windows.ts';
import { resolveTime } from '../time/resolve-time.ts';
import { timeFor } from '../time/time-for.ts';
import type { Day, TimeWindow } from '../time/types.ts';

export interface Timed {
  /** Null for the sentence as a whole. */
  span: Span | null;
  /** A denial or an ongoing treatment holds on the day of writing. An event in the past may be of any age. */
  nature: 'denial' | 'ongoing' | 'present' | 'past';
}

function timeMention({ sentence }: PlacedSentence, span: Span | null, asked?: TimeWindow['kind']) {
  const { times } = sentence.analysis;
  return span ? timeFor(sentence.text, times, span, asked) : times[0];
}

/** The last day on which the words at `span` can have been true. */
export function dayOf(placed: PlacedSentence, span: Span): Day | null {
  const { written } = placed;
  const mention = timeMention(placed, span);
  if (!written || mention?.kind !== 'point') return written;
  const [, last] = resolveTime(mention, written);
  return last < written ? last : written;
}

export function checkTiming(
  window: TimeWindow,
  placed: PlacedSentence,
  timed: Timed,
  asOf: Day,
): WindowCheck {
  const open = (why: string): WindowCheck => ({ satisfied: null, why, changesOn: null });
  const { written } = placed;
  if (!written) return { ...open('the note has no date'), satisfied: false };

  const stated = timeMention(placed, timed.span, window.kind);
  const ongoing = timed.nature === 'ongoing' && !stated?.isLast;
  const lasting = window.kind === 'lasting' || window.kind === 'lastingUnder';
  const holdsNow = timed.nature === 'denial' || (ongoing && window.kind === 'within');
  const mention = holdsNow ? undefined : stated;
  if (mention)
    return checkWindow(
      window,
      resolveTime(mention, written),
      ongoing || (lasting && timed.span) ? 'since' : mention.kind,
      asOf,
    );

  const unclear = open(`no date: unclear whether ${describeWindow(window)}`);
  if (lasting) return unclear;
  const ofNote = checkWindow(window, [written, written], 'point', asOf);
  const noteIsOld = ofNote.satisfied === (window.kind === 'before');
  // What an old note records is older still; what a recent note recalls may be of any age.
  return noteIsOld || (timed.nature !== 'past' && window.kind === 'within') ? ofNote : unclear;
}

/** A denial speaks of a window only if it was written inside it. */
export const checkDenial = (window: TimeWindow, placed: PlacedSentence, asOf: Day): WindowCheck =>
  checkTiming(window, placed, { span: null, nature: 'denial' }, asOf);
