/** The one side of the body that a text names, if it names only one. */
export function sideOf(text: string): 'left' | 'right' | undefined {
  if (/\b(?:both|bilateral\w*|either)\b/i.test(text)) return undefined;
  const [left, right] = [
    /\bleft\b(?![- ](?:ventric|atri))/i.test(text),
    /\bright\b(?![- ](?:ventric|atri))/i.test(text),
  ];
  return left === right ? undefined : left ? 'left' : 'right';
}
