import type { SearchResult } from '../../contract/search.ts';
import { placeSentences } from '../../core/chart/place-sentences.ts';
import { briefOf, hypothesesOf } from '../../core/criteria/assess.ts';
import { diseasesAsked, mayMention, pointsTo, settleByValues } from '../../core/criteria/first-pass.ts';
import type { Criterion } from '../../core/criteria/types.ts';
import { sexOf } from '../../core/matching/demographics.ts';
import { evaluate } from '../../core/pipeline/evaluate.ts';
import { standingJudgments } from '../judgments/judgments.ts';
import { glanceAt, understood } from '../search/glance.ts';
import { searchChart, searchContext } from '../search/search.ts';
import { keepingPairs } from './kept-pairs.ts';
import type { Basis, Ledger } from './ledger.ts';

/** Asks one chart what its ledger lacks, and notes the answers there. */
export class Screener {
  readonly ledger: Ledger;
  readonly #signal: AbortSignal;
  readonly #results = new Map<string, SearchResult>();

  constructor(ledger: Ledger, signal: AbortSignal) {
    this.ledger = ledger;
    this.#signal = signal;
  }

  /** The finding in full. Values that settle a measured hypothesis spare the model. */
  async search(text: string): Promise<SearchResult> {
    const known = this.#results.get(text);
    if (known) return known;
    const { session, patient, asOf, model } = this.ledger;
    const hypothesis = understood(session, text);
    const neural = keepingPairs(session, patient.number, text);
    let basis: Basis = 'model';
    const found = await searchChart(session, patient, text, asOf, this.#signal, async (_, chart, options) => {
      const settled = await settleByValues(hypothesis, chart, { ...options, model });
      basis = settled ? 'logic' : 'model';
      return settled ?? evaluate(text, chart, { ...options, model, neural });
    });
    const result = { ...found, modelVersion: model.version };
    this.#results.set(text, result);
    this.#noteSex();
    this.ledger.noteBrief(text, briefOf(result, hypothesis), basis);
    return result;
  }

  /** Notes the patient's sex, and whatever stated values settle. No neural model runs. */
  async readValues(criteria: readonly Criterion[]): Promise<void> {
    const { ledger } = this;
    const { session, patient, asOf, model } = ledger;
    const chart = session.charts.of(patient);
    this.#noteSex();
    const context = { ...searchContext(session, patient, asOf, this.#signal), model };
    for (const text of criteria.flatMap(({ wording }) => hypothesesOf(wording))) {
      if (ledger.briefOf(text)) continue;
      const hypothesis = understood(session, text);
      const judgments = standingJudgments(session.store, patient.number, text);
      const finding = await settleByValues(hypothesis, chart, { ...context, judgments });
      if (finding) ledger.noteBrief(text, briefOf(finding, hypothesis), 'logic');
    }
  }

  /** Notes where the chart holds nothing that could be the disease, unless a person has marked a sentence. */
  lookForDisease({ wording }: Criterion): void {
    const { session, patient } = this.ledger;
    for (const text of wording.hypotheses) {
      const glance = this.#glance(text);
      const disease = diseasesAsked(glance.hypothesis)[0]?.name;
      if (
        disease &&
        !mayMention(glance) &&
        standingJudgments(session.store, patient.number, text).length === 0
      )
        this.ledger.noteUnmentioned(text, disease);
    }
  }

  looksBarredBy({ kind, wording }: Criterion): boolean {
    return wording.hypotheses.some((text) => pointsTo(kind === 'exclusion', this.#glance(text)));
  }

  /** With every finding, since a trial that needs it may find the rest in the ledger and never load the chart. */
  #noteSex(): void {
    const { session, patient, asOf } = this.ledger;
    const chart = session.charts.of(patient);
    this.ledger.noteSex(sexOf(chart, placeSentences(chart, asOf)) ?? null);
  }

  #glance(text: string) {
    const { session, patient, asOf } = this.ledger;
    return glanceAt(session, patient, text, asOf);
  }
}
