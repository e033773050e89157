import manifest from '../../../package.json' with { type: 'json' };
import type { Sex } from '../../core/chart/types.ts';
import type { Known } from '../../core/criteria/assess.ts';
import type { Brief } from '../../core/criteria/types.ts';
import type { Model } from '../../core/pipeline/model.ts';
import type { SentenceJudgment } from '../../core/pipeline/types.ts';
import type { Day } from '../../core/time/types.ts';
import { standingJudgments } from '../judgments/judgments.ts';
import { notesOf, type StoredNote } from '../notes/notes.ts';
import type { StoredPatient } from '../patients/patients.ts';
import type { Store } from '../store/store.ts';
import { stampOf } from '../trials/criteria.ts';
import type { Session } from '../workspace/session.ts';

/** Each entry, by its hypothesis, carries the stamp of all that it was worked out from. */
interface Content {
  sex: Sex | null;
  briefs: Record<string, [stamp: string, brief: Brief]>;
  /** The disease that the hypothesis asks for and the chart never mentions. */
  unmentioned: Record<string, [stamp: string, disease: string]>;
}

/** What exact logic found by itself holds whatever the model is taught later. */
export type Basis = 'logic' | 'model';

export interface Findings extends Known {
  unmentioned(hypothesis: string): string | undefined;
}

const modelStamps = new WeakMap<Model, string>();

function stampOfModel(model: Model): string {
  // The version names what was taught.
  if (!modelStamps.has(model)) modelStamps.set(model, stampOf(manifest.version, { ...model, taught: null }));
  return modelStamps.get(model)!;
}

/** The colon keeps a hypothesis such as "constructor" from meeting an object's own members. */
const keyOf = (hypothesis: string) => `:${hypothesis}`;

const hasJudgments = (store: Store, patient: number) =>
  Boolean(store.get('SELECT 1 FROM notes JOIN judgments ON note_id = notes.id WHERE patient = ?', patient));

/** What earlier screening found of one patient, as far as it still holds. It never loads the chart. */
export class Ledger implements Findings {
  readonly session: Session;
  readonly patient: StoredPatient;
  readonly asOf: Day;
  /** Later ones too, but none that is superseded. */
  readonly allNotes: StoredNote[];
  readonly notes: string[];
  readonly chartStamp: string;
  /** The one in force when the ledger was opened. All that is noted here must come from it. */
  readonly model: Model;
  /** Of the chart, the day, the model and the terminology, as they were when the ledger was opened. */
  readonly stamp: string;
  readonly #stamps: Record<Basis, string>;
  readonly #content: Content;
  #hasJudgments: boolean;
  #unsaved: Omit<Content, 'sex'> | undefined;

  constructor(session: Session, patient: StoredPatient, asOf: Day) {
    this.session = session;
    this.patient = patient;
    this.asOf = asOf;
    const { store } = session;
    this.allNotes = notesOf(store, patient.number).filter(({ superseded }) => !superseded);
    this.notes = this.allNotes.flatMap(({ id, date }) => (date === null || date <= asOf ? id : []));
    this.chartStamp = stampOf(
      this.allNotes.map(({ id, date }) => id + date),
      patient.birthDate,
      patient.sex,
    );
    // During an import, searches do without the embeddings of the newest notes.
    const importing = session.indexer.importsRunning > 0;
    const readings = session.readings.version();
    this.model = session.model();
    this.stamp = stampOf(this.chartStamp, asOf, importing, [stampOfModel(this.model), readings]);
    this.#stamps = {
      model: this.stamp,
      logic: stampOf(this.chartStamp, asOf, stampOfModel(session.learning.shipped()), readings),
    };
    this.#hasJudgments = hasJudgments(store, patient.number);
    this.#content = this.#load();
  }

  get sex(): Sex | null {
    return this.patient.sex ?? this.#content.sex;
  }

  briefOf(hypothesis: string): Brief | undefined {
    return this.#current(this.#content.briefs, hypothesis);
  }

  /** What was last found, even if that no longer holds. */
  lastFound(): Findings {
    const { asOf, sex, notes } = this;
    const { briefs, unmentioned } = this.#content;
    return {
      asOf,
      sex,
      notes,
      briefOf: (text) => briefs[keyOf(text)]?.[1],
      unmentioned: (text) => unmentioned[keyOf(text)]?.[1],
    };
  }

  unmentioned(hypothesis: string): string | undefined {
    return this.#current(this.#content.unmentioned, hypothesis);
  }

  /** The standing judgments of this chart's sentences. */
  judgmentsOn(hypothesis: string): SentenceJudgment[] {
    return this.#hasJudgments ? standingJudgments(this.session.store, this.patient.number, hypothesis) : [];
  }

  noteBrief(hypothesis: string, brief: Brief, basis: Basis): void {
    this.#note('briefs', hypothesis, brief, basis);
  }

  noteUnmentioned(hypothesis: string, disease: string): void {
    this.#note('unmentioned', hypothesis, disease, 'logic');
  }

  noteSex(sex: Sex | null): void {
    if (sex !== this.#content.sex) this.#markUnsaved();
    this.#content.sex = sex;
  }

  /** Has grids fetch this patient's row again, after a change that is stored elsewhere. */
  touch(): void {
    this.#markUnsaved();
    this.save();
  }

  /** Adds what is new to what is stored now, since another job may have written meanwhile. */
  save(): void {
    if (!this.#unsaved) return;
    const stored = this.#load();
    const content: Content = {
      sex: this.#content.sex,
      briefs: { ...stored.briefs, ...this.#unsaved.briefs },
      unmentioned: { ...stored.unmentioned, ...this.#unsaved.unmentioned },
    };
    this.session.store.run(
      'INSERT OR REPLACE INTO screening_briefs (patient, content) SELECT number, ? FROM patients WHERE number = ?',
      JSON.stringify(content),
      this.patient.number,
    );
    this.#unsaved = undefined;
  }

  #markUnsaved() {
    return (this.#unsaved ??= { briefs: {}, unmentioned: {} });
  }

  #note(part: 'briefs' | 'unmentioned', hypothesis: string, found: Brief | string, basis: Basis): void {
    // The chart's first judgment may have come during the search, which then counted it.
    this.#hasJudgments ||= hasJudgments(this.session.store, this.patient.number);
    const [key, entry] = [keyOf(hypothesis), [this.#stampsFor(hypothesis)[basis], found]];
    if (JSON.stringify(this.#content[part][key]) === JSON.stringify(entry)) return;
    for (const content of [this.#content, this.#markUnsaved()])
      Object.assign(content[part], { [key]: entry });
  }

  #current<Value>(entries: Record<string, [string, Value]>, hypothesis: string): Value | undefined {
    const entry = entries[keyOf(hypothesis)];
    return entry && Object.values(this.#stampsFor(hypothesis)).includes(entry[0]) ? entry[1] : undefined;
  }

  /** A judgment on a sentence outdates only its own hypothesis. */
  #stampsFor(hypothesis: string): Record<Basis, string> {
    const judgments = this.judgmentsOn(hypothesis);
    if (judgments.length === 0) return this.#stamps;
    const { logic, model } = this.#stamps;
    return { logic: stampOf(logic, judgments), model: stampOf(model, judgments) };
  }

  #load(): Content {
    const row = this.session.store.get<{ content: string }>(
      'SELECT content FROM screening_briefs WHERE patient = ?',
      this.patient.number,
    );
    return row ? (JSON.parse(row.content) as Content) : { sex: null, briefs: {}, unmentioned: {} };
  }
}
