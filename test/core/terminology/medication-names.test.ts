import { expect, it } from 'vitest';
import { names } from './built-in.ts';

it.each([
  ['ursodiol', 'Ursofalk 500 mg', 'Ocaliva'],
  ['ocular lubricant', 'hypromellose 0.3%', 'Xiidra'],
  ['saliva substitute', 'Biotene gel', 'Evoxac'],
  ['sialogogue', 'cevimeline', 'pilocarpine eye drops'],
  ['oxybate', 'Xywav', 'Sunosi'],
  ['mixed-salt oxybate', 'low-sodium oxybate', 'Xyrem'],
  ['omega-3 fatty acid', 'Vascepa', 'Lipantil'],
  ['fish oil', 'cod liver oil', 'Vascepa'],
  ['osmotic laxative', 'Laxido', 'Maalox'],
  ['antifungal', 'Brexafemme', 'Jublia'],
  ['nonsteroidal anti-inflammatory drug', 'Voltarol 50 mg', 'Voltarol Emulgel'],
  ['iron supplement', 'iron 325 mg', 'iron 45 mcg/dL'],
  ['folic acid', 'folate 1 mg', 'folate 4.2'],
  ['cyanocobalamin', 'B12 1000 mcg', 'B12 210'],
])('%s is named by "%s" but not by "%s"', (concept, member, other) => {
  expect([names(member, concept), names(other, concept)]).toEqual([true, false]);
});
