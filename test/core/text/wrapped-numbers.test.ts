import { expect, it } from 'vitest';
import { splitNote } from '../../../src/core/text/split-note.ts';

const sentences = (note) => splitNote(note).sentences.map(({ text }) => text.replace(/\s+/g, ' '));

it('keeps a number that was wrapped onto the next line with its sentence', () => {
  expect(
    sentences('The core biopsy showed an invasive ductal carcinoma of grade\n3. Nodes were clear.'),
  ).toEqual(['The core biopsy showed an invasive ductal carcinoma of grade 3.', 'Nodes were clear.']);
});

it('still begins an item after an item that ends on such a word', () => {
  expect(sentences('1. Ductal carcinoma of the left breast, high grade\n2. Asthma')).toHaveLength(2);
});
