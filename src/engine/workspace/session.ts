import type { Listener, Topic } from '../../contract/events.ts';
import type { LanguageResources } from '../../core/lexical/types.ts';
import type { Model } from '../../core/pipeline/model.ts';
import type { Terminology } from '../../core/terminology/types.ts';
import { addedEntries } from '../additions/additions.ts';
import { Disguise } from '../index/disguise.ts';
import { Indexer } from '../index/indexer.ts';
import { SearchIndex } from '../index/search-index.ts';
import { Jobs } from '../jobs/jobs.ts';
import { loadLanguage } from '../language/load.ts';
import { Learning } from '../learning/learning.ts';
import type { Neural } from '../models/neural.ts';
import { Readings } from '../notes/readings.ts';
import { Priority } from '../scheduling.ts';
import { Charts } from '../search/charts.ts';
import type { Store } from '../store/store.ts';
import { Pool } from '../teach/pool.ts';
import { loadTerminology } from '../terminology/load.ts';
import { layoutOf, type OpenFolder } from './folder.ts';

const HOUR_MS = 3_600_000;

/** What outlives any one workspace. */
export interface Services {
  resourcesDirectory: string;
  neural: Neural;
  emit: Listener;
  /** Whether the index catches up unasked. */
  background: boolean;
}

/** An unlocked workspace, from unlock to lock: all that a feature works with. */
export class Session {
  readonly folder: OpenFolder;
  readonly store: Store;
  readonly resourcesDirectory: string;
  readonly neural: Neural;
  readonly language: LanguageResources;
  readonly emit: Listener;
  readonly background: boolean;
  readonly priority = new Priority();
  readonly readings: Readings;
  readonly charts: Charts;
  readonly indexer: Indexer;
  readonly jobs: Jobs;
  readonly learning: Learning;
  readonly pool = new Pool();
  readonly #closing = new AbortController();
  /** Aborted when the workspace is being locked. */
  readonly signal = this.#closing.signal;
  readonly #lanes = new Map<string, AbortController>();
  #terminology: Terminology | undefined;
  #lastView = '';

  constructor(folder: OpenFolder, services: Services) {
    this.folder = folder;
    this.store = folder.store;
    this.resourcesDirectory = services.resourcesDirectory;
    this.neural = services.neural;
    this.language = loadLanguage(services.resourcesDirectory);
    this.emit = services.emit;
    this.background = services.background;
    const disguise = new Disguise(folder.dataKey);
    this.readings = new Readings(this.store, () => this.terminology(), disguise);
    this.charts = new Charts(this.store, this.readings);
    this.indexer = new Indexer(this, new SearchIndex(layoutOf(folder.directory).index, disguise));
    this.jobs = new Jobs(this.emit, this.signal);
    this.learning = new Learning(this);
  }

  /** The built-in one with the workspace's additions. */
  terminology(): Terminology {
    return (this.#terminology ??= loadTerminology(this.resourcesDirectory, addedEntries(this.store)));
  }

  /** The one that gives verdicts now. */
  model(): Model {
    return this.learning.model();
  }

  /** Call it after a change is committed: what was derived from the old state is dropped, and screens are told. */
  changed(topic: Topic): void {
    if (topic === 'terminology') this.#terminology = undefined;
    if (topic === 'terminology' || topic === 'patients') {
      this.charts.forget();
      this.indexer.catchUpInBackground();
    }
    if (topic === 'terminology' || topic === 'patients' || topic === 'settings') this.pool.forget();
    this.learning.changed(topic);
    this.emit({ type: 'changed', topic });
  }

  /** Audits a view of a chart, once for each visit and hour rather than for each search in it. */
  recordView(patient: number): void {
    const view = `${patient} ${Math.floor(Date.now() / HOUR_MS)} ${this.store.user}`;
    if (view !== this.#lastView) this.store.audit('chart.viewed', { patient });
    this.#lastView = view;
  }

  /** Cancels the work that last took this lane, and gives the signal for the new work. */
  takeLane(lane: string | undefined): AbortSignal {
    if (lane === undefined) return this.signal;
    const controller = new AbortController();
    this.#lanes.get(lane)?.abort();
    this.#lanes.set(lane, controller);
    return AbortSignal.any([controller.signal, this.signal]);
  }

  async close(): Promise<void> {
    this.#closing.abort();
    await this.jobs.settled();
    await this.priority.giveWay();
    await this.learning.settled();
    await this.indexer.settled();
    this.neural.forget();
    this.folder.close();
  }
}
