import { Argument, type Command } from 'commander';
import { counted } from '../../../contract/counted.ts';
import type { Agreement, Comparison, Disagreement, Figures, Scope } from '../../../contract/agreement.ts';
import { type Judgment, label } from '../../../contract/judgments.ts';
import { parseCount } from '../../arguments.ts';
import { answer, tell } from '../../output.ts';
import { withWorkspace, workspaceCommand, type WorkspaceOptions } from '../../workspace.ts';

const scoped = (command: Command) =>
  command
    .option('--task <name>', 'only the labels given in this task')
    .option('--people <name...>', "only these people's labels");

const figure = (value: number | null) => value?.toFixed(3) ?? 'undefined';

const figuresLine = ({ pairs, kappa, alpha, positive }: Figures) =>
  `${counted(pairs, 'pair')}, kappa ${figure(kappa)}, alpha ${figure(alpha)}, agreement on positives ${figure(positive)}`;

function comparisonLines(comparison: Comparison): string[] {
  const { people, confusion } = comparison;
  const row = (cells: (string | number)[]) => cells.map((cell) => String(cell).padStart(13)).join('');
  return [
    '',
    `${people[0]} (down) and ${people[1]} (across): ${figuresLine(comparison)}`,
    row(['', ...label.options]),
    ...label.options.map((given) => row([given, ...label.options.map((other) => confusion[given][other])])),
  ];
}

const agreementLines = (agreement: Agreement) =>
  agreement.pairs === 0
    ? ['No sentence has been judged by two people yet.']
    : [
        `${figuresLine(agreement)}.`,
        `${counted(agreement.disagreements, 'disagreement')}, ${agreement.open} without a ruling.`,
        ...agreement.comparisons.flatMap(comparisonLines),
        '',
        ...agreement.hypotheses.map((figures) => `${figures.hypothesis}: ${figuresLine(figures)}`),
      ];

export const agreementCommand = scoped(
  workspaceCommand('agreement', 'measure agreement over the pairs that two or more people judged'),
).action((options: WorkspaceOptions & Scope) =>
  withWorkspace(options, {}, async (engine) => {
    const agreement = await engine.call('agreement.get', options);
    answer(options.json, agreement, agreementLines(agreement));
  }),
);

const disagreementLines = ({
  hypothesis,
  patient,
  note,
  noteId,
  start,
  text,
  opinions,
  ruling,
}: Disagreement) => [
  `${hypothesis} (${patient}, ${note}; --note ${noteId} --start ${start})`,
  `  "${text}"`,
  `  ${opinions.map(({ author, label }) => `${author}: ${label}`).join('; ')}`,
  ruling ? `  Ruling by ${ruling.author}: ${ruling.label}` : '  No ruling yet.',
];

export const disagreementsCommand = scoped(
  workspaceCommand('disagreements', 'list the sentences on which people disagree'),
).action((options: WorkspaceOptions & Scope) =>
  withWorkspace(options, {}, async (engine) => {
    const found = await engine.call('agreement.disagreements', options);
    if (found.withheld > 0)
      tell(`${found.withheld} more are on notes that you have yet to finish in a blind task.`);
    const lines = found.disagreements.flatMap(disagreementLines);
    answer(options.json, found, lines.length > 0 ? lines : ['There are no disagreements.']);
  }),
);

export const ruleCommand = workspaceCommand('rule', 'settle a disagreement; the original labels stay')
  .argument('<hypothesis>')
  .addArgument(new Argument('<label>').choices(label.options))
  .requiredOption('--note <id>', "the disagreement's `noteId`")
  .requiredOption('--start <offset>', "the disagreement's `start`", parseCount)
  .option('--as <name>', 'the adjudicator (default: the user who last worked in the workspace)')
  .action(
    (
      hypothesis: string,
      given: Judgment['label'],
      options: WorkspaceOptions & { note: string; start: number; as?: string },
    ) =>
      withWorkspace(options, {}, async (engine) => {
        const { note: noteId, start, as: author } = options;
        const ruling = await engine.call('agreement.rule', {
          hypothesis,
          label: given,
          noteId,
          start,
          author,
        });
        answer(options.json, ruling, [`Ruled: ${ruling.label}, by ${ruling.author}.`]);
      }),
  );
