import type { YAMLException } from 'js-yaml';
import type { OptionalText, Text } from '../../messages/text.ts';
import { onLine, withHint } from '../problem.ts';
import { say } from './messages.ts';

export const DEEPEST = 20;

/** The parser's diagnostics for the usual slips. Any other is quoted as it is. */
const FAULTS: Readonly<Record<string, Text>> = {
  'tab characters must not be used in indentation': say.tabs(),
  'deficient indentation': say.deficientIndentation(),
  'bad indentation of a mapping entry': say.badKeyIndentation(),
  'bad indentation of a sequence entry': say.badListIndentation(),
  'missed comma between flow collection entries': say.missedComma(),
  'unexpected end of the stream within a flow collection': say.endInBrackets(),
  'unexpected end of the stream within a single quoted scalar': say.endInSingleQuotes(),
  'unexpected end of the stream within a double quoted scalar': say.endInDoubleQuotes(),
};

/** Slips that can be seen on their own line, however much later the parser stumbles. */
const SLIPS = [
  [/^[ -]*(?:[\w-]+:)?\u00a0/, say.hardSpace()],
  [/^\s*\/[/*]/, say.slashes()],
  [/^```/, say.fence()],
] as const;

/** The parser names the rule that was broken, often a line late. Owners need the slip that broke it. */
export function syntaxMessage({ reason, mark }: YAMLException, text: string): Text {
  if (reason.includes('maxDepth')) return onLine((mark?.line ?? 0) + 1, say.tooDeep({ limit: DEEPEST }));
  const fault = FAULTS[reason] ?? say.otherFault({ diagnostic: reason });
  if (!mark) return fault;
  const lines = text.split('\n', mark.line + 1).map((line) => line.slice(0, 2_000));
  const before = lines.findLastIndex((line, index) => index < mark.line && /^\s*[^\s#]/.test(line));
  for (const index of [before, mark.line]) {
    if (/[{,] *[\w-]+: +#\w/.test(lines[index] ?? '')) return onLine(index + 1, say.comment());
  }
  for (const [pattern, slip] of SLIPS) {
    const index = lines.findIndex((line) => pattern.test(line));
    if (index !== -1) return onLine(index + 1, slip);
  }
  return onLine(mark.line + 1, withHint(fault, hintFor(reason, lines[mark.line] ?? '', before + 1)));
}

function hintFor(reason: string, line: string, lineBefore: number): OptionalText {
  if (reason.startsWith('tab')) return say.useSpaces();
  if (reason === 'deficient indentation' || reason.startsWith('unexpected end')) {
    return /^\s*[}\]]/.test(line) ? say.indentBracket() : say.mayBeUnclosed({ line: lineBefore });
  }
  if (/: .*: |: +[@`*%]/.test(line)) return say.needsQuotes();
  return reason.includes('indentation') && say.lineItUp();
}
