export interface Result {
  name: string;
  /** With its unit. */
  value: string;
  range?: string | undefined;
  flag?: string | undefined;
  preliminary?: boolean;
}

/** HL7's table 0078, which FHIR shares. */
const FLAGS = new Map(
  Object.entries({
    ...{
      H: 'high',
      L: 'low',
      HH: 'critically high',
      LL: 'critically low',
      A: 'abnormal',
      AA: 'very abnormal',
    },
    ...{ N: '', S: 'susceptible', R: 'resistant', I: 'intermediate', POS: 'positive', NEG: 'negative' },
  }),
);

/** How LOINC's short names say "in blood": "Hgb Bld-mCnc", "Platelet # Bld Auto". */
const SHORT_SPECIMEN = / (?:(?:SerPl|Ser|Plas|Bld)-[a-z]Cnc|(?:#|V?Fr) Bld(?: Auto)?)\b/g;
const BRACKETED_UNIT = /\[(?:Hg|degF|[a-z]{2}_(?:av|us|i))\]/g;

/** LOINC's "Creatinine [Mass/volume] in Serum or Plasma" is "Creatinine". Any other specimen is kept. */
function plainName(name: string): string {
  return plainCodes(name)
    .replace(/ \[[^\]]{1,40}\]| by (?:Automated count|Auto)$/g, '')
    .replace(/ (?:in|of) (?:Serum, Plasma or Blood|Serum or Plasma|Serum|Plasma|Blood)$/, '')
    .replace(/^(.+) in Urine$/, 'Urine $1');
}

/** A coded result, worded as a laboratory's printed report would have it. */
export function resultLine({ name, value, range, flag = '', preliminary }: Result): string {
  const measured = [plainName(name), value].filter(Boolean).join(': ').replace(/\.$/, '');
  const remarks = [FLAGS.get(flag) ?? flag, preliminary && 'preliminary'].filter(Boolean);
  return `${[measured + (range ? ` (reference range ${range})` : ''), ...remarks].join(', ')}.`;
}

/** UCUM's codes as people write them: "10*3/uL" and "mm[Hg]" become "x10^3/uL" and "mmHg". */
export function plainUnit(unit: string): string {
  return unit
    .replace(/^10[*^]/, 'x10^')
    .replace(/\{1\.73_m2\}/, '1.73m2')
    .replace(/_(?:av|us|i)(?=\])/g, '')
    .replace('[degF]', '°F')
    .replace(/\{[^}]*\}|[[\]]/g, '')
    .replace(/\/$|^1$/, '');
}

/** Generated tables often show LOINC's short names and UCUM's codes as they are. */
export const plainCodes = (text: string): string =>
  text.replace(SHORT_SPECIMEN, '').replace(BRACKETED_UNIT, plainUnit);
