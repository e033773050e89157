import type { CheckedInput } from '../../contract/api.ts';
import { ChartproofError } from '../../contract/errors.ts';
import { LABEL_FORMATS, type LabelExport, type LabelFormat } from '../../contract/labels.ts';
import { isDisputed } from '../../core/agreement/pairs.ts';
import type { Store } from '../store/store.ts';
import { judgedInScope } from './agreement.ts';
import { writeChosenFile, writeChosenFolder } from '../store/chosen-files.ts';
import { writeBrat } from './formats/brat.ts';
import { writeCsv } from './formats/csv.ts';
import { writeLabelStudio } from './formats/label-studio.ts';
import type { LabelledNote } from './formats/labelled-set.ts';
import { writeRte } from './formats/rte.ts';
import { writeSplit } from './formats/split.ts';

/** Each gives one file's content, or a folder's files by name. */
const WRITERS: Record<LabelFormat, (labelled: readonly LabelledNote[]) => string | Map<string, string>> = {
  split: writeSplit,
  csv: writeCsv,
  rte: writeRte,
  brat: writeBrat,
  'label-studio': writeLabelStudio,
};

const isPartlyJudged = ({ note, pairs }: LabelledNote) => pairs.length < note.sentences.length;

export function exportLabels(
  store: Store,
  { path, format, task, finishedOnly, overwrite }: CheckedInput<'labels.export'>,
): LabelExport {
  const labelled = judgedInScope(store, { task })
    .filter((judged): judged is LabelledNote => judged.note !== null && judged.pairs.length > 0)
    .filter((judged) => !finishedOnly || !isPartlyJudged(judged));
  if (labelled.length === 0)
    throw new ChartproofError(
      'not-found',
      `There are no ${finishedOnly ? 'finished notes' : 'labels'} to export.`,
    );
  const notes = [...new Set(labelled.map(({ note }) => note.number))];
  const pairs = labelled.flatMap((judged) => judged.pairs);

  const content = WRITERS[format](labelled);
  const audit = () =>
    store.audit('labels.exported', { format, encrypted: false, pairs: pairs.length, notes });
  if (typeof content === 'string') writeChosenFile(path, content, overwrite, audit);
  else writeChosenFolder(path, content, overwrite, audit);
  return {
    notes: notes.length,
    hypotheses: new Set(labelled.map(({ hypothesisId }) => hypothesisId)).size,
    pairs: pairs.length,
    disputed: pairs.filter(isDisputed).length,
    partlyJudged: labelled.filter(isPartlyJudged).length,
    offsets: LABEL_FORMATS[format].offsets,
  };
}
