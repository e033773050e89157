import type { Cell } from '../../../contract/screening.ts';
import { lookOf } from '../../screening/looks.ts';
import { Alert, Ban, Check, Ellipsis, Minus, Question, Slash, User } from '../../ui/icons.ts';
import type { Icon, Tone } from '../../ui/types.ts';

/** From one cell's left edge to the next one's, in pixels. */
export const CELL_WIDTH = 30;

const circle = (radius: number) =>
  `m-${radius} 0a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0-${2 * radius} 0`;

// Each is drawn from the centre of its cell.
const TILE = 'm-6-11h12q5 0 5 5v12q0 5-5 5h-12q-5 0-5-5v-12q0-5 5-5';
const DOUBT = `m9-9${circle(4)}`;
const GLYPHS = new Map<Icon, string>([
  [Check, 'm-4.5 .5l3 3 6-6.5'],
  [Ban, `${circle(5.5)}m1.7-3.8l7.6 7.6`],
  [Question, `${circle(5.5)}m3.9-1.4a1.6 1.6 0 1 1 2.4 1.4l-.8 .8m0 2v.1`],
  [Alert, 'm0-5l5.6 9.8h-11.2zm0 3.8v2.2m0 1.8v.1'],
  [Minus, 'm-4 0h8'],
  [User, `m0-2.2${circle(2.6)}m-1.7 7a4.3 4.3 0 0 1 8.6 0`],
  [Slash, 'm-4.5 4.5l9-9'],
  [Ellipsis, 'm-4 0h.4m3.4 0h.4m3.4 0h.4'],
]);

interface Shape {
  tone: Tone;
  look: 'suggested' | 'judged' | 'blank';
  tiles: string;
  glyphs: string;
}

/** A row's cells as SVG paths, a pair for each colour: an icon element in every cell makes scrolling stutter. */
export function shapesOf(cells: readonly (Cell | undefined)[]): { shapes: Shape[]; doubts: string } {
  const shapes: Shape[] = [];
  let doubts = '';
  for (const [at, cell] of cells.entries()) {
    if (!cell) continue;
    const { tone, icon } = lookOf(cell);
    const look = cell.outcome === 'not-evaluated' ? 'blank' : cell.judged ? 'judged' : 'suggested';
    let shape = shapes.find((other) => other.tone === tone && other.look === look);
    if (!shape) shapes.push((shape = { tone, look, tiles: '', glyphs: '' }));
    const centre = `M${(at + 0.5) * CELL_WIDTH} ${CELL_WIDTH / 2}`;
    shape.tiles += centre + TILE;
    shape.glyphs += centre + GLYPHS.get(icon)!;
    if (cell.doubted) doubts += centre + DOUBT;
  }
  return { shapes, doubts };
}
