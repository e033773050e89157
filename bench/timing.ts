/** In milliseconds. Other work on the machine disturbs processor time less than it does the clock. */
export interface Cost {
  clock: number;
  processor: number;
}

export async function costOf(work: () => unknown): Promise<Cost> {
  const [started, used] = [performance.now(), process.cpuUsage()];
  await work();
  const { user, system } = process.cpuUsage(used);
  return { clock: performance.now() - started, processor: (user + system) / 1000 };
}

const median = (values: number[]) => values.sort((a, b) => a - b)[values.length >> 1]!;

export const medianOf = (costs: readonly Cost[]): Cost => ({
  clock: median(costs.map(({ clock }) => clock)),
  processor: median(costs.map(({ processor }) => processor)),
});

export const peakMegabytes = (): number => Math.round(process.resourceUsage().maxRSS / 1000);
