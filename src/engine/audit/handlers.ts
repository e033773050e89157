import type { auditCalls } from '../../contract/audit.ts';
import type { Handlers } from '../context.ts';
import { csvText } from '../export/spreadsheet.ts';
import { writeChosenFile } from '../store/chosen-files.ts';
import { eventsInOrder, listEvents, verifyLog } from './log.ts';

const COLUMNS = ['number', 'time', 'user', 'action', 'details', 'hash'] as const;

export const auditHandlers: Handlers<typeof auditCalls> = {
  'audit.list': (input, { session }) => listEvents(session.store, input),

  'audit.choices'(_, { session: { store } }) {
    const values = (sql: string) => store.all<{ value: string }>(sql).map(({ value }) => value);
    return {
      users: values('SELECT DISTINCT user AS value FROM audit_events ORDER BY 1'),
      actions: values('SELECT DISTINCT action AS value FROM audit_events ORDER BY 1'),
    };
  },

  'audit.export'({ path, overwrite, ...filter }, { session: { store } }) {
    const events = eventsInOrder(store, filter);
    const rows = events.map((event) => COLUMNS.map((column) => event[column]));
    writeChosenFile(path, csvText([[...COLUMNS], ...rows]), overwrite, () =>
      store.audit('audit.exported', { events: events.length }),
    );
    return { events: events.length };
  },

  'audit.verify': ({ head }, { session }) => verifyLog(session.store, head),
};
