import { expect, it } from 'vitest';
import { readConstraints } from '../../../src/core/quantities/read-constraints.ts';
import { readQuantities } from '../../../src/core/quantities/read-quantities.ts';
import { shown } from './shown.ts';

it.each([
  ['Marrow blasts 45%, peripheral blasts 3%', 'marrow-blasts 45; blood-blasts 3'],
  ['3% circulating blasts, marrow with 22% blasts', 'blood-blasts 3; marrow-blasts 22'],
  ['12% blasts in the blood and 60% blasts in the marrow', 'blood-blasts 12; marrow-blasts 60'],
  ['Blasts 45%', 'blasts 45'],
  ['IOP right eye 24, left eye 18', 'intraocular-pressure 24; intraocular-pressure 18'],
  ['IOP OD: 24 OS: 18', 'intraocular-pressure 24; intraocular-pressure 18'],
  ['IOP R 24 L 18', 'intraocular-pressure 24; intraocular-pressure 18'],
  ['Schirmer 3 mm OD, 4 mm OS', 'schirmer 3; schirmer 4'],
  ['Mean sleep latency 2.3 minutes, 4 SOREMPs', 'mean-sleep-latency 2.3; sleep-onset-rem 4'],
  ['PVR 6.2 WU', 'pulmonary-resistance 6.2'],
  ['PVR 80 by straight cath', 'residual-volume 80'],
  ['IgG4 240 mg/dL', 'igg4 240'],
  ['IgG 4 g/L', 'igg 4'],
  ['ACTH 250 mcg given', ''],
])('reads %j', (text, expected) => expect(shown(readQuantities(text))).toBe(expected));

it.each([
  ['<5% marrow blasts', 'marrow-blasts'],
  ['Peripheral blood blasts < 10%', 'blood-blasts'],
  ['≥20% blasts in bone marrow or peripheral blood', 'blasts'],
  ['Blood or marrow blasts ≥ 10%', 'blasts'],
  ['PVR ≥ 3 Wood units', 'pulmonary-resistance'],
])('finds the measure of %j', (text, measure) => expect(readConstraints(text)).toMatchObject([{ measure }]));

it.each([
  ['T-score worse than -2.5', -2.5],
  ['T-score worse than -3', -3],
  ['Mean deviation of -12 dB or worse', -12],
])('keeps the sign and the direction of %j', (text, value) =>
  expect(readConstraints(text)).toMatchObject([{ interval: { high: { value } } }]),
);
