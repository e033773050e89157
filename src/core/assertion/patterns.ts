import named from '../../../resources/rules/assertion-patterns.json' with { type: 'json' };

const NAMED = new Map(Object.entries(named));

function spellOut(source: string): string {
  return source.replace(/(?<!\(\?)<([a-z]\w+)>/g, (_, name: string) => {
    const part = NAMED.get(name);
    if (part === undefined) throw new Error(`No pattern is named ${name}.`);
    return `(?:${spellOut(part)})`;
  });
}

/** A rule's regular expression, in which `<name>` stands for a pattern that several rules share. */
export const patternOf = (source: string, flags = ''): RegExp => new RegExp(spellOut(source), `i${flags}`);
