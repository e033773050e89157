import { omitsEvent } from '../hypothesis/events.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { echoesOf } from '../matching/echoes.ts';
import { leftOutOf } from '../matching/qualified.ts';
import type { ConditionMatch, Obstacle } from '../matching/types.ts';
import type { Query } from '../pipeline/system.ts';
import { stemsIn } from '../text/words.ts';
import type { WindowCheck } from '../time/check-window.ts';
import { isDirect, setAside, type Labelled } from './labelled.ts';
import { deniesRest, second, truthIn } from './second.ts';
import { expire, vetoByTime } from './windows.ts';

const OBSTACLES: Partial<Record<Obstacle, string>> = {
  otherPerson: 'not about the person asked for',
  uncertain: 'not certain',
  hypothetical: 'planned or conditional',
  otherSide: 'about the other side',
  otherTime: 'about another time',
  otherCancer: 'about another cancer',
  noMore: 'denies only that there was more',
  excepted: 'one of the exceptions',
  allergy: 'an allergy and a treatment are not the same',
};

const LONG_AGO = /\b(?:remote|distant|old|child(?:hood)?|teen\w*|youth|years ago|long ago)\b/i;
const OPPOSITE = 'its words say the opposite';
const WIDER = 'names only something wider';

/** Whether exact logic and the model read it opposite ways. */
export const isOverruled = ({ setAside }: Labelled): boolean => setAside?.text === OPPOSITE;

/** Whether it lost its label only for being vaguer than what is asked. */
export const isTooWide = ({ setAside }: Labelled): boolean => setAside?.text === WIDER;

/** "Mutated or wild type": a denial that is one of the alternatives refutes nothing. */
const meetsLimb = ({ match }: Labelled, { logic, conditions }: Hypothesis): boolean =>
  typeof logic !== 'number' &&
  logic.operator === 'any' &&
  match.matches.some(
    ({ condition, stance }) =>
      stance === 'supports' && conditions[condition]!.negated && logic.parts.includes(condition),
  );

/** "His cirrhosis has decompensated" names the wider thing, and says the rest of the name apart. */
const spellsOut = ({ match, placed }: Labelled, query: Query): boolean =>
  match.matches.some((wider) => {
    const rest = wider.obstacle || wider.stopped ? undefined : leftOutOf(wider, query);
    const said = rest ? echoesOf(rest, placed.sentence, wider).said : [];
    return said.length > 0 && said.every(Boolean);
  });

/** Why the words that name what was asked for cannot bear the label, if they cannot. */
function objectionTo(item: Labelled, query: Query): string | undefined {
  const { hypothesis } = query;
  const { conditions, unread, windows, proviso } = hypothesis;
  const { label, match } = item;
  const direct = match.matches.filter(isDirect);
  const deniesWider = match.matches.some(
    ({ stance, relation }) => stance === 'refutes' && relation === 'broader',
  );
  const affirms = match.matches.some(({ stance }) => stance === 'supports');
  if (label === 'contradicts' && meetsLimb(item, hypothesis)) return OPPOSITE;
  if (label === 'contradicts' && (deniesRest(item) || (deniesWider && !affirms))) return;
  if (!direct.length) {
    const isExact = ({ condition }: ConditionMatch) => {
      const asked = conditions[condition]!;
      if (asked.kind !== 'concept') return false;
      const { kind } = asked.concept;
      return kind === 'drug' || kind === 'disease' || (kind !== 'finding' && unread.length <= 2);
    };
    if (deniesWider) return OPPOSITE;
    if (label === 'entails' && spellsOut(item, query)) return;
    if (match.matches.some(({ obstacle }) => obstacle === 'noMore')) return OBSTACLES.noMore;
    const doubt = match.matches.find(({ obstacle }) => obstacle === 'uncertain');
    if (doubt && label === 'contradicts') return OBSTACLES.uncertain;
    // A blood thinner that was stopped was taken, and may have been the one asked for.
    const wasTaken = ({ stopped, stance }: ConditionMatch) => stopped && stance === 'open';
    return match.matches.some(label === 'entails' ? isExact : wasTaken) ? WIDER : undefined;
  }
  // "A basal cell carcinoma, his only cancer" names the general thing only for the sake of the exception.
  if (
    direct.some(({ obstacle }) => obstacle === 'excepted') &&
    direct.every((m) => m.obstacle || m.relation === 'same')
  ) {
    return label === 'entails' || direct.every(({ obstacle }) => obstacle) ? OBSTACLES.excepted : undefined;
  }
  const byValues = direct.every(({ relation }) => relation === 'value');
  if (byValues && truthIn(item, hypothesis) === (label === 'contradicts')) return OPPOSITE;
  if (
    byValues &&
    direct.every(({ stance, obstacle, quantity }) => stance === 'open' && !obstacle && quantity?.measure)
  )
    return 'its value does not settle it';
  const { text, analysis } = item.placed.sentence;
  if (label === 'entails' && direct.every(({ condition }) => omitsEvent(conditions[condition]!, text)))
    return 'names only the setting of what is asked';
  const said = stemsIn(text);
  // A disease is active unless the sentence says otherwise: "chronic" does not.
  if (!WORDING.settled.test(text) && !direct.some(({ historical }) => historical)) said.add('activ');
  const isPlain = unread.every(({ stem }) => said.has(stem)) && !proviso;
  const mayBeInside = (check?: WindowCheck) =>
    check?.satisfied ?? (check !== undefined && !analysis.times.length && !LONG_AGO.test(text));
  const objections = direct.map(({ obstacle, stance, relation, window }) => {
    if (obstacle) return OBSTACLES[obstacle];
    if (stance === 'open' && relation === 'narrower') return 'denies only one kind of it';
    const opposed =
      label === 'entails'
        ? stance === 'refutes'
        : stance === 'supports' &&
          (relation === 'value' || (isPlain && (!windows.length || mayBeInside(window))));
    return opposed ? OPPOSITE : undefined;
  });
  return objections.every(Boolean) ? objections[0] : undefined;
}

/** Where exact logic is sure, the model cannot overrule it. */
export function applyVetoes(item: Labelled, query: Query): void {
  if (!item.judgment) second(item, query.hypothesis);
  if (item.label === 'neutral') return;
  if (item.judgment) return expire(item, query);
  const objection = objectionTo(item, query);
  if (objection) setAside(item, 'cue', objection);
  else vetoByTime(item, query);
}
