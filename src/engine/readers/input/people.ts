import type { Sex } from '../../../core/chart/types.ts';
import type { Day } from '../../../core/time/types.ts';
import type { PatientIdentifier, SourcePatient } from '../types.ts';

/** 8507 and 8532 are OMOP's concepts. */
const SEXES = new Map<string, Sex>([
  ...['m', 'male', 'man', '8507'].map((word): [string, Sex] => [word, 'male']),
  ...['f', 'female', 'woman', '8532'].map((word): [string, Sex] => [word, 'female']),
]);

/** Social security, licence, passport, account and visit numbers: often shared, borrowed or filled with nines. */
const UNFIT_TYPES = new Set(['SS', 'SB', 'DL', 'PPN', 'AN', 'VN', 'MB', 'SN']);
const UNFIT_SYSTEMS = /us-ssn$|^2\.16\.840\.1\.113883\.4\.(?:1|3\.\d+)$/;
const PLACEHOLDER = /^(?:unk|unknown|null|none|nan|n\/?a|\\n|""|[-?.]+)$/i;

export interface TypedIdentifier extends PatientIdentifier {
  /** A code of HL7's table 0203, such as MR. */
  type?: string | undefined;
}

interface Details {
  name?: string | undefined;
  birthDate?: Day | null;
  sex?: string | undefined;
}

export const isPlaceholder = (value: string): boolean => value === '' || PLACEHOLDER.test(value);

/** Null if no identifier is fit to tell patients apart. An OID is spelled the same from every format. */
export function sourcePatient(candidates: TypedIdentifier[], details: Details = {}): SourcePatient | null {
  const rank = ({ type, weak }: TypedIdentifier) => (weak ? 2 : type?.startsWith('MR') ? 0 : 1);
  const identifiers = candidates
    .toSorted((a, b) => rank(a) - rank(b))
    .filter(({ type = '' }) => !UNFIT_TYPES.has(type))
    .map(({ system, value, weak }) => ({
      system: system?.trim().replace(/^urn:oid:/, '') || null,
      value: value.trim().normalize('NFC'),
      ...(weak && { weak }),
    }))
    .filter(({ system, value }) => !isPlaceholder(value) && !UNFIT_SYSTEMS.test(system ?? ''));
  if (identifiers.length === 0) return null;
  const name = details.name?.replace(/\s+/g, ' ').trim();
  const sex = SEXES.get(details.sex?.trim().toLowerCase() ?? '');
  const { birthDate } = details;
  return { identifiers, ...(name && { name }), ...(birthDate && { birthDate }), ...(sex && { sex }) };
}
