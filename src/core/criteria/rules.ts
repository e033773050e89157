import rules from '../../../resources/rules/criteria.json' with { type: 'json' };

const { conditions, ...sources } = rules;

export const RULES = Object.fromEntries(
  Object.entries(sources).map(([name, source]) => [name, new RegExp(source, 'i')]),
) as Record<keyof typeof sources, RegExp>;

export const asksPerson = (text: string): boolean => RULES.person.test(text.replace(RULES.consentAsDate, ''));

/** Each captures a `condition` and a `requirement`. */
export const CONDITIONALS = conditions.map((source) => new RegExp(source, 'i'));
