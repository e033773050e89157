import { basename } from 'node:path';
import { SaxesParser } from 'saxes';
import { ChartproofError } from '../../../contract/errors.ts';
import type { Label } from '../../../core/pipeline/types.ts';
import { finalJudgment } from '../../judgments/judged-notes.ts';
import { decodeText } from '../../readers/decode.ts';
import {
  createTreeBuilder,
  descendants,
  type Element,
  find,
  rawText,
} from '../../readers/documents/markup.ts';
import { readChosenFile } from '../../store/chosen-files.ts';
import type { IncomingNote, IncomingSet, LabelledNote } from './labelled-set.ts';

const WRITTEN: Record<Label, string> = {
  entails: 'ENTAILMENT',
  contradicts: 'CONTRADICTION',
  neutral: 'UNKNOWN',
};

/** The spellings of RTE-1 to RTE-5. */
const READ = new Map<string, Label>([
  ['ENTAILMENT', 'entails'],
  ['YES', 'entails'],
  ['TRUE', 'entails'],
  ['CONTRADICTION', 'contradicts'],
  ['UNKNOWN', 'neutral'],
  ['NEUTRAL', 'neutral'],
  ['NOENTAILMENT', 'neutral'],
  ['NONENTAILMENT', 'neutral'],
  ['NO', 'neutral'],
  ['FALSE', 'neutral'],
]);

/** XML 1.0 cannot hold most control characters, even escaped. A space keeps the length. */
const escaped = (text: string) =>
  text
    .replace(/(?![\t\n\r])[\p{Cc}\ufffe\uffff]/gu, ' ')
    .replace(/[&<>"\r]/g, (character) => `&#${character.charCodeAt(0)};`);

export function writeRte(labelled: readonly LabelledNote[]): string {
  let number = 0;
  const pairs = labelled.flatMap(({ note, hypothesis, pairs }) =>
    pairs.map(
      (pair) =>
        `  <pair id="${++number}" entailment="${WRITTEN[finalJudgment(pair).label]}" task="IR"` +
        ` patient="${escaped(note.patient)}" note="${escaped(note.id)}" start="${pair.start}" end="${pair.end}">\n` +
        `    <t>${escaped(note.text.slice(pair.start, pair.end))}</t>\n    <h>${escaped(hypothesis)}</h>\n  </pair>\n`,
    ),
  );
  return `<?xml version="1.0" encoding="UTF-8"?>\n<entailment-corpus offsets="utf-16">\n${pairs.join('')}</entailment-corpus>\n`;
}

const answerOf = ({ attributes }: Element) =>
  (attributes.entailment ?? attributes.value ?? '').toUpperCase().replace(/[^A-Z]/g, '');

/** Saxes never reads the DTD that these files name. */
export async function readRteLabels(path: string): Promise<IncomingSet> {
  const refusal = (reason: string) =>
    new ChartproofError('unreadable-file', `${path}: ${reason} Nothing was imported.`);
  const tree = createTreeBuilder();
  const parser = new SaxesParser();
  parser.on('opentag', ({ name, attributes }) => tree.open(name.toLowerCase(), attributes));
  parser.on('closetag', tree.close);
  parser.on('text', tree.text);
  parser.on('cdata', tree.text);
  parser.on('error', () => {
    throw refusal(`Line ${parser.line} is not well-formed XML. Give an RTE XML file, or a split's folder.`);
  });
  parser.write(decodeText(await readChosenFile(path)).trimStart()).close();

  const pairs = descendants(tree.root, ({ name }) => name === 'pair');
  if (pairs.length === 0) throw refusal('It has no <pair> elements, so it is not RTE XML.');
  // In the three-way key of RTE-3, NO stands beside UNKNOWN and means a contradiction.
  const threeWay = pairs.some((pair) => answerOf(pair) === 'UNKNOWN');
  const notes = new Map<string, IncomingNote>();
  let unlabelled = 0;
  for (const [at, pair] of pairs.entries()) {
    const { id = `${at + 1}`, patient, note, start, end } = pair.attributes;
    const [text, hypothesis] = [rawText(find(pair, 't')).trim(), rawText(find(pair, 'h')).trim()];
    if (!text || !hypothesis) throw refusal(`Pair ${id} lacks its <t> or its <h>.`);
    const answer = answerOf(pair);
    const label = threeWay && answer === 'NO' ? 'contradicts' : READ.get(answer);
    if (answer === '') unlabelled++;
    else if (!label) throw refusal(`Pair ${id} has the unknown answer "${answer.slice(0, 30)}".`);
    else {
      const key = JSON.stringify([patient, note, start, text]);
      const incoming = notes.get(key) ?? {
        original:
          note === undefined ? undefined : { id: note, span: { start: Number(start), end: Number(end) } },
        patient: patient || basename(path),
        name: `pair ${id}`,
        date: null,
        type: 'RTE text',
        text,
        parts: [{ start: 0, end: text.length }],
        labels: [],
      };
      incoming.labels.push({ hypothesis, part: 0, kind: label === 'neutral' ? 'rest' : 'label', label });
      notes.set(key, incoming);
    }
  }
  if (notes.size === 0) throw refusal('None of its pairs has an answer.');
  return {
    notes: [...notes.values()],
    skipped: unlabelled > 0 ? [`Pairs with no answer: ${unlabelled}.`] : [],
  };
}
