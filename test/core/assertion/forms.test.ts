import { it } from 'vitest';
import { check } from './check-note.ts';

it.each([
  '{Hepatitis B surface antigen=negated} ........ Negative',
  '{Hepatitis C antibody=negated} .... Negative\n{Hepatitis B surface antigen} .... Positive',
  '{HIV=negated} . . . . Negative',
  '{Diabetes=negated}.......No\n{Asthma}.......Yes',
  'Still has {asthma}... No {fever=negated}.',
])('reads a dot leader as a colon: %s', check);

it.each([
  'Own {hip fracture=negated}, no. {Rheumatoid arthritis=negated}, no. {Gout}, yes.',
  '{Smoker=negated}, no\n{Diabetes}, yes\n{Asthma=negated}, no',
  '{Steroids=negated} - N',
  '{Asthma}, yes; {epilepsy=negated}, no; {gout}, yes',
  '{Asthma}, no admissions.',
  'Problems with {warfarin}, no.',
])('reads an answer after a comma: %s', check);

it.each([
  'Son mentions he is recovering from a {heart attack=otherPerson} and cannot drive her.',
  'His wife says she has {breast cancer=otherPerson}.',
  'Daughter reports that she had a {stroke=otherPerson} and cannot lift him.',
  'Son says he had a {stroke}.',
  'Her daughter says she has {diabetes}.',
  'His wife says she has noticed {jaundice}.',
  'Wife says she is giving {insulin} and watching him.',
])('tells an informant from the patient by their sexes: %s', check);

it.each([
  '{hCG qualitative NEGATIVE=negated}',
  '{Weaned=negated} her son last year.',
  'QRISK3 10-year risk: {stroke=hypothetical} 12%',
  'He has not taken a single tablet of {warfarin=negated}.',
  'No {ascitic fluid=uncertain} could be drained.',
])('%s', check);
