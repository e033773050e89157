import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { knownHeading } from '../../../src/core/text/section-kinds.ts';
import { LONGEST_SENTENCE } from '../../../src/core/text/sentences.ts';
import { splitNote } from '../../../src/core/text/split-note.ts';

const textsOf = (note) => splitNote(note).sentences.map(({ text }) => text);
const placesOf = (note) => splitNote(note).sentences.map(({ section }) => section);
const kindsOf = (note) => splitNote(note).sentences.map(({ sectionKind }) => sectionKind);

describe('sentences', () => {
  // "¦" marks each expected break.
  it.each([
    'Since last visit¦\n-2 seizures in May¦\n-no injuries¦\n-lamotrigine restarted',
    '1. Gout.¦ Rest.¦\n2) Anemia¦\n• iron',
    'Spleen without lesion¦\n\t \nSmall effusion on the left',
    'The film shows no\neffusion or collapse.',
    'No clip was left at [HOSPITAL].¦ Endoscopy\nlater showed a duodenal ulcer.¦ PPI begun.',
    'Immune to hepatitis A.¦ Treated with steroids +/- rituximab.¦ S. aureus grew in blood.',
    'Activating mutation found in codon 12 of KRAS',
    'Seen by Dr. J. Smith today.¦ Takes 2.5 mg p.o. daily, e.g. at night.¦ Has MS.¦ Walks well.',
    'Gout vs. Lyme arthritis.¦ Takes 5 mg.¦ Recheck soon.',
    'no fever.¦ eating well.¦ sleeps badly',
    'Has back pain.¦No weakness.',
    'Smoker? No¦\nStoma: No¦\nwalking aid: stick',
    'Smoker: no¦\ndrinks wine',
    'Smoker:\nNo',
    'Imp: ? pneumonia',
    'ramipril 10 mg by mouth once daily in the morning¦\nbisoprolol 5 mg by mouth daily¦\nsenna',
    'Sodium     139    135-145¦\npotassium  4.1    3.5-5.0¦\n| Urea | 5 |',
    'Comfortable¦\nwalking',
    'Denies:\n- cough\n- wheeze¦\nEats well.',
    'She came to clinic with two weeks of cough and was given a\ncourse of antibiotics by her own doctor, who also gave oral\nPrednisolone for wheeze.¦ Better now.',
  ])('%j', (marked) => {
    expect(textsOf(marked.replaceAll('¦', ''))).toEqual(marked.split('¦').map((text) => text.trim()));
  });

  it.each(['', '\n', ' \r\n\t', '\uFEFF', '-----'])('finds none in %j', (note) => {
    expect(splitNote(note)).toEqual({ sections: [], sentences: [] });
  });

  it('cuts a very long run between its clauses', () => {
    const texts = textsOf('aching in the left knee; '.repeat(100));
    expect(texts).toHaveLength(5);
    expect(texts.every((text) => text.length <= LONGEST_SENTENCE && text.endsWith(';'))).toBe(true);
  });
});

describe('sections', () => {
  it('leaves an empty section empty', () => {
    expect(kindsOf('ALLERGIES:\nMEDICATIONS:\nmetformin\nFAMILY HISTORY:\nDIAGNOSIS:\nMyeloma.')).toEqual([
      'medications',
      'assessment',
    ]);
  });

  it('nests after a preamble', () => {
    const note = 'Phone visit.\nREVIEW OF SYSTEMS:\n  Skin: itch.\nEXAM:\n  Skin: no rash.\nLungs: clear.';
    expect(placesOf(note)).toEqual([null, 'Review of systems > Skin', 'Exam > Skin', 'Exam > Lungs']);
    const [review] = splitNote(note).sections;
    expect(note.slice(review.start, review.end)).toBe('REVIEW OF SYSTEMS:\n  Skin: itch.');
  });

  it.each([
    ['FH: sister asthma; father gout\nHas diabetes.', ['family-history', 'other']],
    ['Allergies: none\n\nTakes aspirin.', ['allergies', 'other']],
    ['FAMILY HISTORY\nStroke.\nGout.\n\nHe has angina.', ['family-history', 'family-history', 'other']],
    ['ALLERGIES:\n- latex\n\n- codeine\n\nOn morphine.', ['allergies', 'allergies', 'other']],
    ['ALLERGIES\n\nMedication:\ncodeine', ['allergies']],
    ['HPI:\nCough.\n\nAlso wheeze.', ['history', 'history']],
    ['HPI: Cough. FH: asthma. Meds: none.', ['history', 'family-history', 'medications']],
    ['## Plan\nRest.\n**Social history:** smokes', ['plan', 'social-history']],
    ['Latex allergy: No\nTakes aspirin.', ['other', 'other']],
    ['Family history:\nMother: stroke\nFather: gout', ['family-history', 'family-history']],
  ])('%j', (note, kinds) => {
    expect(kindsOf(note)).toEqual(kinds);
  });

  it('keeps an inline label in its sentence', () => {
    expect(textsOf('Surgeries: none')).toEqual(['Surgeries: none']);
  });
});

describe('offsets', () => {
  it.each([
    ['Feels 🤒🤢 today. Has a rash.', 'Has a rash.'],
    ['MEDICATIONS:\r\n\r\nsenna\r\nramipril\r\n', 'ramipril'],
    ['\uFEFFALLERGIES:\nlatex', 'latex'],
  ])('select the original text of %j', (note, text) => {
    expect(splitNote(note).sentences.at(-1)).toMatchObject({
      text,
      start: note.indexOf(text),
      end: note.indexOf(text) + text.length,
    });
  });

  const pieces = [
    'PLAN:',
    'FH:',
    'Exam',
    'Skin:',
    'Denies:',
    'no',
    'Dr.',
    'pain.',
    'The',
    '1.',
    '-x',
    '?',
    '😀',
    'é'.repeat(300),
    ' ',
    '  ',
    '\t',
    '\n',
    '\r\n',
    '\n\n',
  ];
  const notes = fc.oneof(
    fc.string({ unit: 'binary' }),
    fc.array(fc.constantFrom(...pieces), { maxLength: 60, size: 'max' }).map((parts) => parts.join('')),
  );

  it('are ordered and exact, and leave out only headings and ruled lines', () => {
    fc.assert(
      fc.property(notes, (note) => {
        let position = 0;
        let leftOut = '';
        for (const { start, end, text } of splitNote(note).sentences) {
          expect(start).toBeGreaterThanOrEqual(position);
          expect(text).toBe(note.slice(start, end).trim());
          expect(text.length).toBeGreaterThan(0);
          expect(text.length).toBeLessThanOrEqual(LONGEST_SENTENCE);
          expect(text.isWellFormed()).toBe(true);
          leftOut += `${note.slice(position, start)}\n`;
          position = end;
        }
        const lost = (leftOut + note.slice(position))
          .split(/[\r\n:]|\s{2}|\t/)
          .filter((piece) => /\p{L}/u.test(piece));
        expect(lost.filter((piece) => !knownHeading(piece.replace(/^\s*1\./, '')))).toEqual([]);
      }),
      { seed: 11, numRuns: 1000 },
    );
  });

  it('do not depend on the kind of line ending', () => {
    fc.assert(
      fc.property(
        fc.array(fc.constantFrom(...pieces.filter((piece) => piece.length < 9 && piece !== '\r\n')), {
          maxLength: 60,
          size: 'max',
        }),
        (parts) => {
          const note = parts.join('');
          expect(textsOf(note.replaceAll('\n', '\r\n')).map((text) => text.replaceAll('\r', ''))).toEqual(
            textsOf(note),
          );
        },
      ),
      { seed: 13, numRuns: 300 },
    );
  });

  it.each(['a', 'a. ', ' ', 'and\n', 'FH: x. ', '*', '(', 'Skin:\n'])(
    'are found in linear time in a long run of %j',
    (piece) => {
      const note = `x ${piece.repeat(200_000 / piece.length)}y`;
      expect(splitNote(note).sentences.at(-1)?.end).toBe(note.length);
    },
  );
});

it('ends the diagnoses of a letter where its prose begins', () => {
  const { sentences } = splitNote('Diagnoses:\n1. Asthma\n\n2. Gout\n\nI saw him in clinic today.');
  expect(sentences.map(({ section }) => section)).toEqual(['Diagnoses', 'Diagnoses', null]);
});
