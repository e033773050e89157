import { childrenNamed, descendants, element, type Element, type Markup } from './markup.ts';
import { rowSentences, type Cell } from './table-sentences.ts';

const names = (list: string) => new Set(list.split(' '));
/** Struck-out text is what the author took back, so it must not become evidence. */
const UNSEEN = names('xml title script style template noscript svg del s strike');
const UNSEEN_STYLE = /display\s*:\s*none|line-through/i;
const PARAGRAPHS = names('p paragraph blockquote pre list ul ol dl hr section article');
const LINES = names('div dt dd tr td th caption header footer address center form fieldset');
const HEADINGS = names('h1 h2 h3 h4 h5 h6');
const LONGEST_CELL = 400;

/** Marks where a block needs a line or a paragraph to end, so that nested blocks add no empty lines. */
const [LINE, PARAGRAPH] = ['\uE000', '\uE001'];
const BREAKS = /[\uE000\uE001][\s\uE000\uE001]*/g;

function isUnseen({ name, attributes }: Element): boolean {
  const { hidden, revised, style = '' } = attributes;
  return UNSEEN.has(name) || hidden !== undefined || revised === 'delete' || UNSEEN_STYLE.test(style);
}

function settle(text: string): string {
  return text
    .replace(BREAKS, (run) => (run.includes(PARAGRAPH) ? PARAGRAPH : LINE))
    .split('\n')
    .map((line) => line.trim())
    .join('\n')
    .replace(/\n?\uE000/g, '\n')
    .replace(/\n?\uE001/g, '\n\n')
    .replace(
      /\s+/g,
      (run) => ['\n\n', '\n', ' '].find((gap) => run.replace(/[^\n]/g, '').startsWith(gap)) ?? ' ',
    )
    .trim();
}

/** On a line of its own with a colon, which is how the sentence splitter knows a heading. */
export function headingLine(title: string): string {
  return title.length > 70 || /[:.?!]$|: /.test(title) ? title : `${title}:`;
}

const isCell = ({ name }: Element): boolean => name === 'td' || name === 'th';

function cellOf(cell: Element, inHead: boolean): Cell {
  const span = (name: string) => Math.min(Math.max(Math.trunc(Number(cell.attributes[name])) || 1, 1), 100);
  const isHeader = inHead || cell.name === 'th';
  return { text: markupText(cell), isHeader, columns: span('colspan'), rows: span('rowspan') };
}

/** What stands between a table's cells, as all the rest of a page does when the table is never closed. */
function outsideCells(parent: Element, inRow = false): Element {
  const children = parent.children.flatMap((child): Markup | Markup[] => {
    if (typeof child === 'string') return child;
    return inRow && isCell(child) ? [] : outsideCells(child, inRow || child.name === 'tr');
  });
  return { ...parent, children };
}

function tableText(table: Element): string {
  const inHead = new Set(childrenNamed(table, 'thead').flatMap((head) => childrenNamed(head, 'tr')));
  const seen = descendants(table, (each) => each.name === 'tr' || isUnseen(each)).filter(
    (row) => !isUnseen(row),
  );
  const rows = seen.map((row) => descendants(row, isCell).map((cell) => cellOf(cell, inHead.has(row))));
  const cells = rows.flat();
  if (cells.length === 0) return render(element('div', table.children), false);
  const caption = childrenNamed(table, 'caption').map(markupText);
  // Letters are often laid out in a table, whose cells hold whole sections.
  const isLayout =
    !cells.some(({ isHeader }) => isHeader) &&
    (rows.every((row) => row.length < 2) || cells.some(({ text }) => text.length > LONGEST_CELL));
  const lines = isLayout ? cells.map(({ text }) => text) : rowSentences(rows);
  const rest = outsideCells(table).children.filter(
    (child) => typeof child === 'string' || child.name !== 'caption',
  );
  return PARAGRAPH + [...caption, ...lines, render(element('div', rest), false)].join(LINE) + PARAGRAPH;
}

function render(markup: Markup, keepLines: boolean): string {
  if (typeof markup === 'string') return keepLines ? markup : markup.replace(/\s+/g, ' ');
  if (isUnseen(markup)) return '';
  const { name, attributes, children } = markup;
  if (name === 'br') return '\n';
  // C-CDA has no blocks within a cell, so producers part them with an empty element.
  if (name === 'content' && children.length === 0) return ' ';
  // Without its box, an item that was left unticked would read as a finding.
  if (name === 'input' && /^(?:checkbox|radio)$/i.test(attributes.type ?? ''))
    return attributes.checked === undefined ? ' [ ] ' : ' [x] ';
  if (name === 'table') return tableText(markup);
  const preformatted = keepLines || name === 'pre' || /white-space\s*:\s*pre/i.test(attributes.style ?? '');
  const text = children.map((child) => render(child, preformatted)).join('');
  // Without the caret, 10⁹ would read as 109.
  if (name === 'sup' && /^-?\d+$/.test(text)) return `^${text}`;
  if (name === 'footnote') return ` (${text})`;
  if (name === 'li' || name === 'item')
    return settle(text) && `${LINE}- ${settle(text).replace(/^- /, '')}${LINE}`;
  if (HEADINGS.has(name)) return settle(text) && PARAGRAPH + headingLine(settle(text)) + LINE;
  if (PARAGRAPHS.has(name)) return PARAGRAPH + text + PARAGRAPH;
  return LINES.has(name) ? LINE + text + LINE : text;
}

/** The text as a reader would see it: headings and list items on their own lines, a table's row as a sentence. */
export function markupText(markup: Markup): string {
  return settle(render(markup, false));
}
