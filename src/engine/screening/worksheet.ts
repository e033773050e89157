import { sectionPath } from '../../contract/headings.ts';
import {
  DECISION_NAMES,
  type ReportedCriterion,
  type SignedDecision,
  type Worksheet,
} from '../../contract/screening.ts';
import type { EvidenceCard } from '../../contract/search.ts';
import { COMPARISON_WARNING, isComparison } from '../../contract/settings.ts';
import {
  CRITERION_KINDS,
  DOUBT_NAMES,
  EFFECT_NAMES,
  OUTCOME_NAMES,
  shortName,
  STATUS_NAMES,
} from '../../core/criteria/types.ts';
import STYLE from './worksheet-style.ts';

/** For each side. The rest are counted, and a signed decision stores them all. */
const MOST_QUOTES = 3;

const TABLE_TITLES = {
  inclusion: 'Inclusion criteria: each must be met',
  exclusion: 'Exclusion criteria: none may be met',
};

interface Markup {
  markup: string;
}
type Piece = Markup | string | number | false | null | undefined | Piece[];

function render(piece: Piece): string {
  if (Array.isArray(piece)) return piece.map(render).join('');
  if (typeof piece === 'string') return piece.replace(/[&<>"']/g, (sign) => `&#${sign.charCodeAt(0)};`);
  return typeof piece === 'number' ? String(piece) : piece ? piece.markup : '';
}

/** Escapes every value that is not itself markup. */
const html = (strings: TemplateStringsArray, ...pieces: Piece[]): Markup => ({
  markup: String.raw({ raw: strings }, ...pieces.map(render)),
});

const moment = (time: string) => `${time.slice(0, 16).replace('T', ' ')} UTC`;

function quotes(cards: EvidenceCard[], side: string): Piece {
  const distinct = cards.filter(
    ({ copyGroup }, at) =>
      copyGroup === null || cards.findIndex((card) => card.copyGroup === copyGroup) === at,
  );
  const shown = distinct.slice(0, MOST_QUOTES).map(({ text, date, note, section, judgedBy }) => {
    const place = [
      side,
      date ?? 'undated',
      note,
      section && sectionPath(section),
      judgedBy && `marked by ${judgedBy}`,
    ]
      .filter(Boolean)
      .join(' · ');
    return html`<p>“${text}”<br /><small>${place}</small></p>`;
  });
  const more = distinct.length - shown.length;
  return [shown, more > 0 && html`<p><small>and ${more} more ${side.toLowerCase()}</small></p>`];
}

function row(criterion: ReportedCriterion): Markup {
  const {
    text,
    wording,
    rewordedBy,
    outcome,
    effect,
    judgment,
    judged,
    suggested,
    doubts,
    evidence,
    missing,
  } = criterion;
  const asked =
    wording.hypotheses.join(wording.operator === 'all' ? ' AND ' : ' OR ') || 'a question for a person';
  const source = judged
    ? `${judgment!.author}, ${moment(judgment!.time)}`
    : outcome !== 'needs-person' && 'Model’s suggestion';
  const side = (label: string) => evidence.filter((card) => card.label === label);
  return html`<tr class="${effect}">
    <td>${shortName(criterion)}</td>
    <td>
      <p class="protocol">${text}</p>
      ${rewordedBy && html`<p><small>Reworded by ${rewordedBy} as: ${asked}</small></p>`}
    </td>
    <td>
      <p><strong>${OUTCOME_NAMES[outcome]}</strong><br />${EFFECT_NAMES[effect]}</p>
      <p><small>${source}</small></p>
      ${judged && outcome !== suggested && suggested !== 'needs-person' && html`<p><small>The model said: ${OUTCOME_NAMES[suggested]}</small></p>`}
    </td>
    <td>
      ${judgment?.comment && html`<p><strong>${judgment.author}:</strong> ${judgment.comment}</p>`}
      ${doubts.length > 0 && html`<p><strong>Judged “${OUTCOME_NAMES[judgment!.outcome]}” earlier, but ${doubts.map((doubt) => DOUBT_NAMES[doubt]).join(', and ')}.</strong></p>`}
      ${quotes(side('entails'), 'For')} ${quotes(side('contradicts'), 'Against')}
      ${missing.length > 0 && html`<p>Missing: ${missing.join('; ')}</p>`}
    </td>
  </tr>`;
}

function decisionBox(decision: SignedDecision | undefined, { status, eligibleFrom }: Worksheet): Markup {
  const waiting = eligibleFrom && html`<p>Barred only by time: may be eligible from ${eligibleFrom}.</p>`;
  if (!decision) {
    return html`<div class="box suggested">
      <p><strong>Not signed.</strong> The model suggests: ${STATUS_NAMES[status]}. This is no decision.</p>
      ${waiting}
    </div>`;
  }
  return html`<div class="box">
    <p>
      <strong>${DECISION_NAMES[decision.decision]}.</strong> Signed by ${decision.author},
      ${moment(decision.time)}.
    </p>
    ${decision.comment && html`<p class="protocol">${decision.comment}</p>`} ${waiting}
    ${decision.flags.length > 0 && html`<p><b>Needs another look:</b> ${decision.flags.join(' ')}</p>`}
  </div>`;
}

const WARNING_BOX = html`<div class="box warning">
  <p><strong>${COMPARISON_WARNING.headline}</strong></p>
  <p>${COMPARISON_WARNING.reason}</p>
</div>`;

/** A page that stands alone: it has no script, and loads nothing. */
export function worksheetHtml(worksheet: Worksheet, decision?: SignedDecision): string {
  const { trial, patient, asOf, modelVersion, cohort, criteria } = worksheet;
  const facts = Object.entries({
    Patient: patient.name,
    'Record number': patient.recordNumber,
    Born: patient.birthDate,
    'Newest note': patient.newestNote,
    'As of': asOf,
    'Protocol version': trial.version,
    Cohort: cohort,
    'Model version': modelVersion,
  });
  // A table's head is printed on every page, so a loose sheet still says whose it is, and keeps the warning.
  const comparison = isComparison(modelVersion);
  const whose = [patient.name, patient.recordNumber, `as of ${asOf}`].filter(Boolean).join(' · ');
  const tables = CRITERION_KINDS.map((kind) => {
    const rows = criteria.filter((criterion) => criterion.kind === kind).map(row);
    return (
      rows.length > 0 &&
      html`<h2>${TABLE_TITLES[kind]}</h2>
        <table>
          <colgroup>
            <col />
            <col />
            <col />
            <col />
          </colgroup>
          <thead>
            <tr>
              <th>No.</th>
              <th>Criterion</th>
              <th>Verdict</th>
              <th>Evidence <span class="whose">${whose}</span></th>
            </tr>
            ${
              comparison &&
              html`<tr>
                <td colspan="4"><b>${COMPARISON_WARNING.headline}</b></td>
              </tr>`
            }
          </thead>
          <tbody>
            ${rows}
          </tbody>
        </table>`
    );
  });
  return html`<!doctype html>
    <html lang="en">
      <head>
        <meta charset="utf-8" />
        <meta http-equiv="Content-Security-Policy" content="default-src 'none'; style-src 'unsafe-inline'" />
        <title>Eligibility worksheet</title>
        ${{ markup: `<style>${STYLE}</style>` }}
      </head>
      <body>
        <h1>Eligibility worksheet</h1>
        <p>${trial.title}${trial.registryId && ` (${trial.registryId})`}</p>
        <dl>
          ${facts.map(
            ([name, value]) =>
              value &&
              html`<dt>${name}</dt>
                <dd>${value}</dd>`,
          )}
        </dl>
        ${comparison && WARNING_BOX} ${decisionBox(decision, worksheet)} ${tables}
        <footer>
          Made with Chartproof from the notes that it held. A model’s suggestion can be wrong, and “No
          mention” means only that nothing was found.
        </footer>
      </body>
    </html>`.markup;
}
