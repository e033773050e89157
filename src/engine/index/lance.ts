export type Lance = typeof import('@lancedb/lancedb');

export function loadLance(): Promise<Lance> {
  // Read once, as LanceDB loads. Its warnings are about things that the index mends by itself.
  process.env.LANCEDB_LOG ??= 'off';
  // Its default read-ahead adds 250 MB to compacting a million rows, and saves no time.
  process.env.LANCE_DEFAULT_IO_BUFFER_SIZE ??= String(32 * 2 ** 20);
  return import('@lancedb/lancedb');
}

export async function connectTo(directory: string) {
  const { connect, Session } = await loadLance();
  // LanceDB's own default is 6 GB. A new session for each table that is opened also forgets a damaged one's files.
  return connect({ uri: directory, session: new Session(192n * 2n ** 20n, 32n * 2n ** 20n) });
}
