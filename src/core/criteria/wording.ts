import type { Sex } from '../chart/types.ts';
import type { Hypothesis } from '../hypothesis/types.ts';
import { WORDING } from '../hypothesis/wording.ts';
import { readWindows } from '../time/read-windows.ts';
import { capitalised, cohortTag } from './cohorts.ts';
import { asksPerson, CONDITIONALS, RULES } from './rules.ts';
import type { CriterionKind, ProtocolCriterion, Wording } from './types.ts';

type Read = (text: string) => Hypothesis;

const tidy = (text: string) =>
  text.replace(/\s+/g, ' ').replace(/^[\s,:]+|(?:[\s,;:]|\b(?:and|or)$)+$/gi, '');

/** The lead and the outermost items of a criterion's text, each with whatever is nested in it. */
function listOf(text: string): { lead: string; items: string[] } {
  const [lead = '', ...items] = text.split(/\n {2}\S+ /);
  return {
    lead,
    items: items.map((item) => item.replace(/\n +\S+ /g, ', ').replace(/[:;,],/g, (signs) => signs[0]!)),
  };
}

function operatorOf(lead: string, items: string[], kind: CriterionKind): Wording['operator'] | undefined {
  if (RULES.notAList.test(lead) || items.some((item) => /^note\b/i.test(item))) return undefined;
  if (RULES.allOf.test(lead)) return 'all';
  const joinedBy = (word: RegExp) => items.slice(0, -1).some((item) => word.test(item));
  const defined = RULES.definedBy.test(lead);
  // "Adequate organ function, including:" asks for every value.
  if (
    kind === 'inclusion' &&
    /\b(?:adequate|normal|acceptable)\b/i.test(lead) &&
    !/\b(?:one|any) of\b/i.test(lead)
  )
    return 'all';
  if (RULES.anyOf.test(lead) || joinedBy(/\bor$/i)) return 'any';
  if (joinedBy(/\band$/i)) return 'all';
  if (kind === 'exclusion') return defined || /\b(?:following|of:)/i.test(lead) ? 'any' : undefined;
  return defined && items.every((item) => /\d/.test(item)) ? 'all' : undefined;
}

/** The "screening" of "within 12 months before screening". */
const anchorAfter = (lead: string, at: number) =>
  /^(?: to| of)?(?: the| study)? (?:screening|enrol+ment|randomi[sz]ation|baseline|entry|consent)\b/i.exec(
    lead.slice(at),
  )?.[0] ?? '';

/** An item as a statement that stands alone: with the lead's words, or at least its time window. */
function standingAlone(item: string, lead: string): string {
  const [window] = readWindows(lead);
  const when = window ? lead.slice(window.start, window.end) + anchorAfter(lead, window.end) : '';
  const subject = RULES.definedBy.test(lead)
    ? ''
    : lead
        .replace(when, '')
        .replace(RULES.anyOf, '')
        .replace(RULES.allOf, '')
        .replace(/\b(?:the )?following\b/i, '');
  return tidy(`${tidy(subject)} ${tidy(item).replace(/\.$/, '')} ${readWindows(item).length ? '' : when}`);
}

/** What a chart can answer of the text: all of it, the clauses that ask nothing of a person, or nothing. */
function chartPart(text: string, kind: CriterionKind, read: Read): string {
  if (!asksPerson(text)) return text;
  const clauses = text.split(RULES[`${kind}Clauses`]);
  // An opinion asked at the start governs all that follows.
  const answerable = clauses.slice(0, clauses.findIndex(asksPerson)).join('; ');
  return answerable && read(answerable).conditions.some((condition) => condition.kind !== 'sex')
    ? answerable
    : '';
}

function sexNamed(text: string): Sex | null {
  const female = WORDING.female.test(text) || /\bWOCBP\b/.test(text);
  return female === WORDING.male.test(text) ? null : female ? 'female' : 'male';
}

const onlyPregnancy = (text: string) =>
  RULES.pregnancy.test(text) &&
  text.replace(new RegExp(`${RULES.pregnancy.source}|${RULES.aroundPregnancy.source}|\\W`, 'gi'), '') === '';

function conditionOf(text: string, kind: CriterionKind) {
  const { condition, requirement } =
    CONDITIONALS.map((pattern) => pattern.exec(text)?.groups).find(Boolean) ?? {};
  if (!condition || !requirement) {
    // A trial of pregnant women must not let a man through.
    const wanted = kind === 'inclusion' && !/\b(?:not?|non|negative)\b/i.test(text);
    return {
      text,
      appliesIf: null,
      appliesToSex: !wanted && onlyPregnancy(text) ? ('female' as const) : null,
    };
  }
  const sex = sexNamed(condition);
  // "Women of childbearing potential and men must…" is for both, and "…aged 18 to 45" is no condition at all.
  const forBoth = sex !== null && WORDING[sex === 'female' ? 'male' : 'female'].test(requirement);
  const demands =
    /\b(?:must|should|need|required?|agree|willing|negative|eligible|allowed|permitted|may)\b|^(?:if|for|in case)\b/i;
  if (forBoth || (kind === 'inclusion' && !demands.test(text)))
    return { text, appliesIf: null, appliesToSex: null };
  if (kind === 'exclusion') return { text, appliesIf: null, appliesToSex: sex };
  return { text: capitalised(requirement), appliesIf: capitalised(condition), appliesToSex: sex };
}

/** How a criterion is asked until a person rewords it. */
export function defaultWording({ kind, text, heading }: ProtocolCriterion, read: Read): Wording {
  const { lead, items } = listOf(text);
  const { text: opening, ...applies } = conditionOf(cohortTag(lead).rest, kind);
  const operator = items.length ? operatorOf(opening, items, kind) : undefined;
  // Under "Age:", the item "18 and over" says too little by itself.
  const topic =
    heading && /^(?:[\d<>≤≥]|at least|over|under).{0,20}$/i.test(opening) && !heading.includes(' ')
      ? `${heading} `
      : '';
  const statements = operator
    ? items.map((item) => standingAlone(item, opening))
    : [items.length ? `${tidy(opening)}: ${items.map(tidy).join(', ')}` : topic + opening];

  const unanswerable =
    /:$/.test(text) || (asksPerson(lead) && (operator !== undefined || !chartPart(lead, kind, read)));
  const answerable = statements.map((statement) => (unanswerable ? '' : chartPart(statement, kind, read)));
  const needsPerson = answerable.some((part, at) => part !== statements[at]);
  // With a limb missing, the rest could rule out a patient whom that limb lets in.
  const misleads = needsPerson && operator === (kind === 'inclusion' ? 'any' : 'all');
  return {
    hypotheses: misleads ? [] : answerable.filter(Boolean),
    operator: operator ?? 'all',
    needsPerson,
    ...applies,
  };
}
