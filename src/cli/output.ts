import { SingleBar } from 'cli-progress';
import type { Progress } from '../contract/jobs.ts';

/** Notes and file names are not ours: their control characters must not steer the terminal or reorder its text. */
export const printable = (text: string): string =>
  text.replace(/[\t\r\n]+/g, ' ').replace(/[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu, '\ufffd');

export const tell = (...lines: string[]): void => console.error(lines.map(printable).join('\n'));

/** The command's one answer on standard output. */
export function answer(json: boolean | undefined, value: unknown, lines: string[]): void {
  console.log(json ? JSON.stringify(value, null, 2) : lines.map(printable).join('\n'));
}

/** Shows progress on standard error while the work runs, if that is a terminal. */
export async function withProgress<Result>(work: (report: (progress: Progress) => void) => Promise<Result>) {
  const bar = new SingleBar({ format: '{step} {bar} {count}', clearOnComplete: true, barsize: 24 });
  bar.start(1, 0, { step: '', count: '' });
  try {
    return await work(({ step, done, total }) => {
      bar.setTotal(total ?? 1);
      bar.update(total === null ? 0 : done, { step, count: total === null ? done : `${done}/${total}` });
    });
  } finally {
    bar.stop();
  }
}
