import rules from '../../../resources/rules/terminology.json' with { type: 'json' };
import { matchAt } from '../quantities/scan.ts';
import type { ConceptRecord } from './lexicon.ts';
import type { ConceptMatch } from './types.ts';
import type { Vocabulary } from './vocabulary.ts';

/** Concepts that no list could hold, because any disease can flare and any organ can bleed. */
const { flares, sited, tumourSites } = rules.compounds;
const REACH = 60;

const ANY_FLARE = /flare|exacerbation/i;
const FLARE_BEFORE = new RegExp(`\\b(?:${flares.before}) $`, 'i');
const FLARE_AFTER = new RegExp(flares.after, 'iy');
const TUMOUR = new RegExp(`${rules.malignant}|${rules.growth}`, 'i');
const FLARE_ID = /^(.+) exacerbation$/;

const SITED = sited.kinds.map((kind) => ({
  ...kind,
  noun: kind.nouns[0]!,
  wording: new RegExp(kind.wording, 'i'),
  unless: kind.unless ? new RegExp(kind.unless, 'i') : undefined,
}));
const SITED_ID = new RegExp(`^(${SITED.map(({ noun }) => noun).join('|')}) in (.+)`);
const SITE_LINK = new RegExp(`^(?:${sited.link})$`, 'i');
const NEXT_SITE = /^(?:,? (?:or|and|nor|and\/or) |, |\/)(?:the )?$/i;

const CARCINOMA = /(?:carcinoma|^cancer)$/;
const TUMOUR_SITES = tumourSites.map(({ organ, sites, link, heading, only }) => ({
  organ,
  only,
  before: new RegExp(`\\b(?:${sites}) $`, 'i'),
  after: new RegExp(
    `(?:${link ?? ' of'}) ?(?:(?:${rules.compounds.siteWords}) )*(?:${sites})\\b(?! of| canal| cavity| mucosa| (?:lymph )?node)`,
    'iy',
  ),
  heading: heading ? new RegExp(heading, 'i') : undefined,
}));

const lead = (text: string, start: number): string => text.slice(Math.max(0, start - REACH), start);

function flareOf(vocabulary: Vocabulary, disease: string): string | undefined {
  const record = vocabulary.record(disease);
  if (record?.kind !== 'disease' || TUMOUR.test(disease)) return undefined;
  if (ANY_FLARE.test([record.name, ...record.synonyms].join())) return undefined;
  const listed = vocabulary.find(`${record.name} exacerbation`) ?? vocabulary.find(`${record.name} flare`);
  return listed?.id ?? `${disease} exacerbation`;
}

/** The listed concept, under any wording of the site: "gastrointestinal bleeding". Or else a new one. */
function inSite(vocabulary: Vocabulary, { noun, nouns }: (typeof SITED)[number], site: string): string {
  const listed = [site, ...(vocabulary.record(site)?.synonyms ?? [])]
    .flatMap((wording) => nouns.map((each) => vocabulary.find(`${wording} ${each}`)))
    .find(Boolean);
  return listed?.id ?? `${noun} in ${site}`;
}

/** "Flare of Crohn's" and "IPF exacerbation". To have the disease is not to have a flare of it. */
export function matchFlares(vocabulary: Vocabulary, text: string, matches: ConceptMatch[]): ConceptMatch[] {
  if (!ANY_FLARE.test(text)) return [];
  return matches.flatMap(({ concept, start, end }) => {
    const ahead = FLARE_BEFORE.exec(lead(text, start))?.[0].length ?? 0;
    const behind = ahead > 0 ? 0 : (matchAt(FLARE_AFTER, text, end)?.[0].length ?? 0);
    const flare = ahead + behind > 0 && flareOf(vocabulary, concept);
    return flare ? { concept: flare, start: start - ahead, end: end + behind } : [];
  });
}

/** "SCC, skin of L dorsal forearm" and "adenocarcinoma of the distal esophagus", as their organ's tumour. */
export function matchTumours(vocabulary: Vocabulary, text: string, matches: ConceptMatch[]): ConceptMatch[] {
  return matches
    .filter(({ concept }) => CARCINOMA.test(concept))
    .flatMap(({ concept, start, end }) =>
      TUMOUR_SITES.flatMap(({ organ, before, after, heading, only }) => {
        if (only && only !== concept) return [];
        const behind = matchAt(after, text, end)?.[0].length ?? 0;
        const ahead = behind > 0 ? 0 : (before.exec(lead(text, start))?.[0].length ?? 0);
        if (ahead + behind === 0 && !heading?.test(text)) return [];
        const tumour = vocabulary.find(`${organ} ${concept}`);
        return tumour ? { concept: tumour.id, start: start - ahead, end: end + behind } : [];
      }),
    );
}

/**
 * "No thoracic metastasis" says nothing of the brain. Each site of a list becomes a concept, and the
 * nearest takes in the general word. `matches` are in text order.
 */
export function withSites(vocabulary: Vocabulary, text: string, matches: ConceptMatch[]): ConceptMatch[] {
  const result = [...matches];
  const isSite = (match?: ConceptMatch): match is ConceptMatch =>
    match !== undefined && vocabulary.record(match.concept)?.kind === 'anatomy';
  const between = (a: ConceptMatch, b: ConceptMatch): string =>
    text.slice(Math.min(a.end, b.end), Math.max(a.start, b.start));

  for (let at = result.length - 1; at >= 0; at--) {
    const general = result[at]!;
    const kind = SITED.find(({ concept }) => concept === general.concept);
    if (!kind?.wording.test(text.slice(general.start, general.end)) || kind.unless?.test(text)) continue;
    const [previous, next] = [result[at - 1], result[at + 1]];
    const follows = isSite(next) && SITE_LINK.test(between(general, next));
    if (!follows && !(isSite(previous) && between(previous, general) === ' ')) continue;

    const step = follows ? 1 : -1;
    const place = (site: ConceptMatch): ConceptMatch => ({
      ...site,
      concept: inSite(vocabulary, kind, site.concept),
    });
    const nearest = result[at + step]!;
    // Commas alone make no list.
    for (let from = at + 2 * step, each = from; ; each += step) {
      const site = result[each];
      const gap = isSite(site) ? between(site, matches[each - step]!) : '';
      if (!NEXT_SITE.test(gap)) break;
      if (gap === ', ' && (follows || from === at + 2 * step)) continue;
      for (; from !== each + step; from += step) result[from] = place(result[from]!);
    }
    const [start, end] = [Math.min(general.start, nearest.start), Math.max(general.end, nearest.end)];
    result[at + step] = { ...place(nearest), start, end };
    result.splice(at, 1);
  }
  return result;
}

/** The record of a flare, or of a metastasis or a bleed in one site, that the lexicon does not list. */
export function compoundRecord(vocabulary: Vocabulary, id: string): ConceptRecord | undefined {
  const disease = vocabulary.record(FLARE_ID.exec(id)?.[1] ?? '');
  const bare = { id, curated: false, synonyms: [] };
  if (disease?.kind === 'disease') {
    const wider = disease.curated ? disease.parents.flatMap((each) => flareOf(vocabulary, each) ?? []) : [];
    return { ...disease, ...bare, name: `${disease.name} exacerbation`, parents: [disease.id, ...wider] };
  }
  const [, noun, siteId = ''] = SITED_ID.exec(id) ?? [];
  const kind = SITED.find((each) => each.noun === noun);
  const site = vocabulary.lexicon.concepts.get(siteId);
  const general = kind && vocabulary.record(kind.concept);
  if (!general || site?.kind !== 'anatomy') return undefined;
  // A bleed "in the head" is inside it, which one in the mouth is not.
  const wider = site.parents
    .filter((parent) => !sited.notRegions.includes(parent))
    .map((parent) => inSite(vocabulary, kind, parent));
  return { ...general, ...bare, name: id, usuallyNoted: false, parents: [general.id, ...wider] };
}
