import { z } from 'zod';
import { checkBoxNesting } from './checks/box-nesting.ts';
import { checkPity } from './checks/pity.ts';
import { checkUniqueIds } from './checks/unique-ids.ts';
import { compileDefinitions } from './compile/definitions.ts';
import { type CatalogDocument, catalogFormat } from './format.ts';
import { type Path, type Problem, type Report, unknownMessage } from './problem.ts';

export type Validation = { readonly document: CatalogDocument } | { readonly problems: readonly Problem[] };

const EXPECTED: Record<string, string> = {
  string: 'text or a number',
  boolean: 'true or false',
  array: 'a list',
  object: 'keys with values',
  record: 'keys with values',
};

/** Checks the shape of parsed data, then what its entries say of each other. */
export function validateCatalog(data: unknown): Validation {
  const shaped = catalogFormat.safeParse(data, { error: wording });
  if (!shaped.success) return { problems: shaped.error.issues.map(problemOf) };

  const problems: Problem[] = [];
  const report: Report = (path, message) => problems.push({ path, message });
  checkUniqueIds(shaped.data, report);
  checkBoxNesting(shaped.data, report);
  checkPity(shaped.data, compileDefinitions(shaped.data, report), report);
  return problems.length > 0 ? { problems } : { document: shaped.data };
}

function problemOf(issue: z.core.$ZodIssue): Problem {
  const key = issue.code === 'unrecognized_keys' ? issue.keys.slice(0, 1) : [];
  return { path: [...(issue.path as Path), ...key], message: issue.message };
}

function wording(issue: z.core.$ZodRawIssue): string | undefined {
  switch (issue.code) {
    case 'unrecognized_keys': {
      const known = issue.inst instanceof z.ZodObject ? Object.keys(issue.inst.shape) : [];
      return issue.keys.map((key) => unknownMessage('key', key, known)).join(' ');
    }
    case 'invalid_type':
      if (issue.input === undefined) return 'is missing';
      return issue.input === null ? 'has no value' : `must be ${EXPECTED[issue.expected] ?? issue.expected}`;
    case 'invalid_key':
      return issue.issues[0]?.message;
    case 'invalid_value':
      return `must be one of: ${issue.values.join(', ')}`;
    case 'too_big':
      return `is past the limit of ${issue.maximum.toLocaleString('en-US')}`;
    case 'too_small':
      return `needs at least ${issue.minimum}`;
    default:
      return undefined;
  }
}
