/** What the work costs. Unlike the clock, it leaves out waiting for a busy machine. */
export function processorMs(work: () => unknown) {
  const before = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1000;
}
