import type {
  Annotation,
  CodeableConcept,
  Observation,
  ObservationComponent,
  Quantity,
} from '@medplum/fhirtypes';
import { plainUnit, resultLine } from '../input/result-line.ts';

/** SNOMED's tag for its hierarchy, which is no part of the name. */
const SEMANTIC_TAG =
  / \((?:disorder|finding|procedure|situation|substance|product|organism|event|person|regime\/therapy|qualifier value|morphologic abnormality|observable entity|physical object)\)$/;

export const withoutTag = (name = ''): string => name.trim().replace(SEMANTIC_TAG, '');

export function nameOf(concept: CodeableConcept | undefined): string {
  return withoutTag(concept?.text ?? concept?.coding?.find(({ display }) => display)?.display);
}

export const codeOf = (concept: CodeableConcept | undefined): string =>
  concept?.coding?.[0]?.code ?? concept?.text?.toLowerCase() ?? '';

/** A bare code is better than nothing: someone may know it, or search for it. */
export const nameOrCode = (concept: CodeableConcept | undefined): string =>
  nameOf(concept) || (codeOf(concept) && `code ${codeOf(concept)}`);

/** A date as far as it is known: a year, a month or a day. */
export const dated = (lead: string, timestamp: string | undefined): string =>
  timestamp ? `${lead} ${timestamp.slice(0, 10)}` : '';

export const sentence = (...parts: (string | undefined | false)[]): string =>
  `${parts.filter(Boolean).join(', ').replace(/\.$/, '')}.`;

export const comments = (notes: Annotation[] | undefined): string[] => notes?.map(({ text }) => text) ?? [];

function quantityText(quantity: Quantity | undefined): string {
  if (quantity?.value === undefined) return '';
  return `${quantity.comparator ?? ''}${quantity.value} ${plainUnit(quantity.unit ?? quantity.code ?? '')}`.trim();
}

function rangeText(range: { low?: Quantity; high?: Quantity; text?: string } | undefined): string {
  const [low, high] = [range?.low?.value, range?.high?.value];
  if (low !== undefined && high !== undefined) return `${low}-${high}`;
  return range?.text ?? (low !== undefined ? `>=${low}` : high !== undefined ? `<=${high}` : '');
}

function valueText(part: Observation | ObservationComponent): string {
  if (part.valueBoolean !== undefined) return part.valueBoolean ? 'yes' : 'no';
  if (part.valueRatio)
    return [part.valueRatio.numerator, part.valueRatio.denominator].map(quantityText).join(':');
  if (part.valueRange) return `${rangeText(part.valueRange)} ${part.valueRange.high?.unit ?? ''}`.trim();
  const plain =
    part.valueString ?? part.valueInteger ?? part.valueDateTime?.slice(0, 10) ?? part.valueTime ?? '';
  return quantityText(part.valueQuantity) || nameOrCode(part.valueCodeableConcept) || String(plain);
}

/** A line for the observation and for each of its components, leaving out those with no value. */
export function observationLines(observation: Observation): string[] {
  return [observation, ...(observation.component ?? [])].flatMap((part) => {
    const value = valueText(part);
    if (!value) return [];
    return resultLine({
      name: nameOrCode(part.code),
      value,
      range: rangeText(part.referenceRange?.[0]),
      flag: nameOf(part.interpretation?.[0]).toLowerCase() || codeOf(part.interpretation?.[0]),
      preliminary: observation.status === 'preliminary',
    });
  });
}
