import { mkdtempSync } from 'node:fs';
import { join } from 'node:path';
import { type CallName, calls, type Input, type Output } from '../../src/contract/api.ts';
import type { Job } from '../../src/contract/jobs.ts';
import type { Trial } from '../../src/contract/trials.ts';
import { handlers } from '../../src/engine/handlers.ts';
import type { Neural } from '../../src/engine/models/neural.ts';
import { Workspace } from '../../src/engine/workspace/workspace.ts';
import { type NoteFile, writeCharts } from '../charts.ts';
import { reusingEmbeddings, servicesWith } from '../services.ts';
import { type Cost, costOf } from '../timing.ts';

export interface Work extends Cost {
  pairs: number;
}

const AS_OF = '2026-06-01';

let [timing, pairsRead] = [false, 0];
const models = reusingEmbeddings(() => !timing);
const neural: Neural = {
  ...models,
  crossEncode(pairs) {
    pairsRead += pairs.length;
    return models.crossEncode(pairs);
  },
};

/** While it runs, all that is reused is what screening itself has stored. */
async function timed(work: () => Promise<unknown>): Promise<Work> {
  [timing, pairsRead] = [true, 0];
  const cost = await costOf(work);
  timing = false;
  return { ...cost, pairs: pairsRead };
}

async function call<Name extends CallName>(workspace: Workspace, name: Name, input: Input<Name>) {
  const context = { workspace, session: workspace.session };
  return (await handlers[name](calls[name].input.parse(input) as never, context)) as Output<Name>;
}

/** A workspace with one trial, driven through the engine's handlers. */
export class Clinic {
  readonly trial: Trial;
  readonly #workspace: Workspace;
  readonly #scratch: string;

  constructor(workspace: Workspace, trial: Trial, scratch: string) {
    this.#workspace = workspace;
    this.trial = trial;
    this.#scratch = scratch;
  }

  static async open(scratch: string, trialFile: string): Promise<Clinic> {
    const workspace = new Workspace(mkdtempSync(join(scratch, 'workspace-')), servicesWith(neural));
    await workspace.create('benchmark only', 'Benchmark');
    return new Clinic(
      workspace,
      await call(workspace, 'trials.add', { source: { path: trialFile } }),
      scratch,
    );
  }

  async add(charts: Record<string, NoteFile[]>): Promise<void> {
    const folder = mkdtempSync(join(this.#scratch, 'notes-'));
    writeCharts(folder, charts);
    await this.#finish(call(this.#workspace, 'import.start', { paths: [folder] }));
  }

  search(patient: string, hypotheses: string[]): Promise<Work> {
    return timed(async () => {
      for (const hypothesis of hypotheses)
        await call(this.#workspace, 'search.patient', { patient, hypothesis, asOf: AS_OF });
    });
  }

  screen(who: { patient?: string; fast?: boolean }): Promise<Work> {
    return timed(() =>
      this.#finish(call(this.#workspace, 'screening.start', { trial: this.trial.id, asOf: AS_OF, ...who })),
    );
  }

  async rows() {
    return (await call(this.#workspace, 'screening.grid', { trial: this.trial.id, asOf: AS_OF })).rows;
  }

  async editCriterion(): Promise<void> {
    const { id, text, wording } = this.trial.criteria.find(({ kind }) => kind === 'exclusion')!;
    const reworded = { ...wording, hypotheses: [`The patient has this: ${text}`] };
    await call(this.#workspace, 'trials.reword', { trial: this.trial.id, criterion: id, wording: reworded });
  }

  /** One judgment, and the model version that comes of it. */
  async teach(patient: string): Promise<void> {
    const hypothesis = 'The patient takes a statin';
    const found = await call(this.#workspace, 'search.patient', { patient, hypothesis, asOf: AS_OF });
    const { noteId, start } = found.neutral[0]!;
    await call(this.#workspace, 'judgments.add', {
      hypothesis,
      noteId,
      start,
      label: 'neutral',
      asOf: AS_OF,
    });
    await this.#workspace.session.learning.catchUp();
  }

  close(): Promise<unknown> {
    return this.#workspace.lock();
  }

  async #finish(starting: Promise<Job>): Promise<void> {
    const { id } = await starting;
    const { jobs } = this.#workspace.session;
    await jobs.settled();
    const { failure } = jobs.get(id);
    if (failure) throw new Error(failure.message);
  }
}
