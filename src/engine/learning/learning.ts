import { setImmediate } from 'node:timers/promises';
import type { Topic } from '../../contract/events.ts';
import type { Thresholds } from '../../core/classifiers/calibrated.ts';
import { thresholdsOf } from '../../core/learning/apply.ts';
import { areEnough, f1On } from '../../core/learning/curve.ts';
import { refit, REFIT_SETTINGS } from '../../core/learning/refit.ts';
import { finish, stepThrough } from '../../core/learning/steps.ts';
import type { Taught } from '../../core/learning/taught.ts';
import type { Steps } from '../../core/learning/types.ts';
import type { Model } from '../../core/pipeline/model.ts';
import { systemNamed } from '../../core/pipeline/systems.ts';
import { explain } from '../failures.ts';
import { loadShippedModel } from '../models/default-model.ts';
import { Queue } from '../scheduling.ts';
import { readSettings } from '../settings/handlers.ts';
import type { Session } from '../workspace/session.ts';
import { learnLesson, newestLesson, staleSubjects } from './lessons.ts';
import { type Recipe, type TrainingData, TrainingRows } from './training-data.ts';
import { addVersion, currentVersion, findVersion, type StoredVersion } from './versions.ts';

type Change = Pick<StoredVersion, 'origin' | 'recipe' | 'paused' | 'restoredFrom'>;
type Fit = Pick<StoredVersion, 'data' | 'scores' | 'rows'> & { taught: Taught | undefined };

/** After a large exchange of judgments, a new one waits for at most so many charts to be read. */
const CHARTS_PER_REFIT = 10;

/** Keeps the model in force equal to what the judgments teach. All its long work gives way to a person's. */
export class Learning {
  readonly #session: Session;
  readonly #rows: TrainingRows;
  readonly #turns = new Queue();
  #shipped: Model | undefined;
  #model: Model | undefined;
  /** Grows whenever what is being fitted may have been deleted, or may be for another system. */
  #upsets = 0;
  #behind = true;
  #pass: Promise<void> | undefined;
  failure: string | null = null;

  constructor(session: Session) {
    this.#session = session;
    this.#rows = new TrainingRows(session.store);
    this.#catchUpInBackground();
  }

  get busy(): boolean {
    return this.#pass !== undefined;
  }

  shipped(): Model {
    const { resourcesDirectory, store } = this.#session;
    return (this.#shipped ??= loadShippedModel(resourcesDirectory, readSettings(store).system));
  }

  thresholds(): Thresholds {
    return thresholdsOf(systemNamed(this.shipped().system), this.shipped());
  }

  /** The one in force. The first call after unlocking refits it, unless the background has. */
  model(): Model {
    if (this.#model) return this.#model;
    const version = currentVersion(this.#session.store, this.shipped().version);
    return this.#enter(version, finish(this.#fit(version.recipe)));
  }

  version(): StoredVersion {
    this.model();
    return currentVersion(this.#session.store, this.shipped().version);
  }

  changed(topic: Topic): void {
    if (topic === 'settings' && readSettings(this.#session.store).system !== this.#shipped?.system) {
      this.#shipped = undefined;
      this.#drop();
    } else if (topic === 'patients') {
      this.#upsets++;
      const base = this.shipped().version;
      const { recipe, rows } = currentVersion(this.#session.store, base);
      if (this.#rows.count(base, recipe) !== rows) this.#drop();
    } else if (topic !== 'judgments') return;
    this.#behind = true;
    this.#catchUpInBackground();
  }

  /** Resolves when all that was saved before the call has been learned. */
  catchUp(): Promise<void> {
    if (!this.#pass && !this.#behind) return Promise.resolve();
    return (this.#pass ??= this.#learn());
  }

  /** Every lesson so far, with the self-training in force. */
  newestRecipe(): Recipe {
    const lessons = newestLesson(this.#session.store, this.shipped().version);
    return { ...this.version().recipe, lessons, settings: REFIT_SETTINGS };
  }

  data(recipe: Recipe): Promise<TrainingData> {
    return this.gently(this.#rows.load(this.shipped().version, recipe));
  }

  gently<Result>(steps: Steps<Result>, signal = this.#session.signal): Promise<Result> {
    return stepThrough(steps, () => this.#pause(signal));
  }

  restore(number: number): Promise<void> {
    return this.#publish(() => {
      const { recipe } = findVersion(this.#session.store, this.shipped().version, number);
      return { origin: 'restored', recipe, paused: true, restoredFrom: number };
    });
  }

  resume(): Promise<void> {
    return this.#publish(() => this.version().paused && this.#newest('resumed'));
  }

  /** Unless learning was paused meanwhile. */
  adoptSelfTraining(run: number): Promise<void> {
    return this.#publish(
      () => !this.version().paused && this.#newest('self-training', { selfTraining: run }),
    );
  }

  async settled(): Promise<void> {
    await this.#pass?.catch(() => {});
    await this.#turns.run(() => {});
  }

  #newest(origin: Change['origin'], more: Partial<Recipe> = {}): Change {
    return { origin, recipe: { ...this.newestRecipe(), ...more }, paused: false, restoredFrom: null };
  }

  #drop(): void {
    this.#upsets++;
    this.#model = undefined;
    this.#rows.forget();
  }

  /** In a command, a search waits for learning, so learning cannot wait for searches. */
  async #pause(signal: AbortSignal): Promise<void> {
    await (this.#session.background ? this.#session.priority.giveWay() : setImmediate());
    signal.throwIfAborted();
  }

  /** A failure shows in the state. */
  #catchUpInBackground(): void {
    if (this.#session.background) this.catchUp().catch(() => {});
  }

  async #learn(): Promise<void> {
    const session = this.#session;
    try {
      await this.#pause(session.signal);
      await this.#load();
      while (this.#behind) {
        const base = this.shipped().version;
        const stale = staleSubjects(session.store, base);
        this.#behind = stale.length > CHARTS_PER_REFIT;
        const upsets = this.#upsets;
        for (const subject of stale.slice(0, CHARTS_PER_REFIT)) {
          await this.#pause(session.signal);
          if (this.#upsets === upsets) await learnLesson(session, base, subject);
        }
        await this.#publish(() => {
          const [{ paused, recipe }, next] = [this.version(), this.#newest('judgments')];
          return !paused && next.recipe.lessons > recipe.lessons && next;
        });
      }
      this.failure = null;
    } catch (error) {
      this.#behind = true;
      this.failure = explain(error).message;
      throw error;
    } finally {
      this.#pass = undefined;
      if (!session.signal.aborted) session.changed('learning');
    }
  }

  /** What `model` does, without holding anything up. */
  async #load(): Promise<void> {
    if (this.#model) return;
    const upsets = this.#upsets;
    const version = currentVersion(this.#session.store, this.shipped().version);
    const fit = await this.gently(this.#fit(version.recipe));
    if (!this.#model && this.#upsets === upsets) this.#enter(version, fit);
  }

  /** A version that has lost some of its data is no longer that version, and must not bear its name. */
  #enter(version: StoredVersion, { taught, ...fit }: Fit): Model {
    const { recipe, paused, restoredFrom } = version;
    const { name } =
      fit.rows === version.rows
        ? version
        : addVersion(this.#session.store, this.shipped().version, {
            ...fit,
            origin: 'deletion',
            recipe,
            paused,
            restoredFrom,
          });
    return (this.#model = taught ? { ...this.shipped(), version: name, taught } : this.shipped());
  }

  /** One at a time. A fit that a deletion overtakes is made again. */
  #publish(plan: () => Change | false): Promise<void> {
    return this.#turns.run(async () => {
      for (let change = plan(); change; change = plan()) {
        const upsets = this.#upsets;
        const { taught, ...fit } = await this.gently(this.#fit(change.recipe));
        if (this.#upsets !== upsets) continue;
        this.#enter(addVersion(this.#session.store, this.shipped().version, { ...change, ...fit }), {
          ...fit,
          taught,
        });
        return this.#session.changed('model');
      }
    });
  }

  *#fit(recipe: Recipe): Steps<Fit> {
    const [base, thresholds] = [this.shipped().version, this.thresholds()];
    const rows = this.#rows.count(base, recipe);
    const { lessons, selfTaught, checks } = yield* this.#rows.load(base, recipe);
    const all = [...lessons, ...selfTaught];
    const taught = all.length > 0 ? yield* refit(all, recipe.settings) : undefined;
    const data = {
      labels: lessons.reduce((total, { labelled }) => total + labelled.length, 0),
      hypotheses: new Set(lessons.map(({ hypothesis }) => hypothesis)).size,
      selfLabels: selfTaught.length,
    };
    const scores = areEnough(checks)
      ? {
          setAside: checks.length,
          f1: f1On(checks, taught, thresholds),
          shippedF1: f1On(checks, undefined, thresholds),
        }
      : null;
    return { taught, data, scores, rows };
  }
}
