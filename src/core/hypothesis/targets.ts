import type { Terminology } from '../terminology/types.ts';

const ACRONYM = String.raw`[A-Z][\p{L}\d/-]*[\p{Lu}\dα]`;
const TARGET = String.raw`(?:[a-z][a-z -]+ \(${ACRONYM}\)|${ACRONYM})`;
const TARGETED = new RegExp(
  String.raw`\b(?<agent>(?:[Mm]onoclonal )?[Aa]ntibod(?:y|ies)|[Bb]iologic(?:s| agents?| therapy)?|[Aa]gents?|[Tt]herap(?:y|ies)|[Dd]rugs?) ` +
    String.raw`(?:(?:(?:that|which) )?(?:directly |specifically |selectively )?(?:target(?:s|ing)?|inhibit(?:s|ing)|block(?:s|ing))|(?:directed )?against) (?:the )?(?<targets>${TARGET}(?:(?:, |,? or )${TARGET})*)` +
    String.raw`(?: or its (?:receptor|ligand)| pathway)?`,
  'gu',
);

/** "An antibody against IL-5 or IgE" is not just any antibody: it becomes the classes that the terminology knows. */
export function withTargetsNamed(text: string, terminology: Terminology): string {
  // These are the patient's own antibodies.
  if (/\b(?:positive|negative|tit(?:er|re)s?|serum|circulating)\b[^,;.]{0,20}\bantibod/i.test(text))
    return text;
  const isDrugClass = (wording: string) =>
    terminology
      .match(wording)
      .some(
        ({ start, end, concept }) =>
          end - start === wording.length && terminology.concept(concept)!.kind === 'drug',
      );
  const short = text.replace(/\binterleukin(?: \(IL\))?[- ](?=\d)/gi, 'IL-');
  const named = short.replace(TARGETED, (words, agent: string, targets: string) => {
    const classes = [...targets.matchAll(new RegExp(ACRONYM, 'gu'))].map(([target]) => {
      const wordings = [`${target} inhibitor`, `anti-${target} antibody`];
      return (/antibod/i.test(agent) ? wordings.reverse() : wordings).find(isDrugClass);
    });
    return classes.includes(undefined) ? words : classes.join(' or ');
  });
  return named === short ? text : named.replace(/\b([Aa]) (?=IL-|anti-)/g, '$1n ');
}
