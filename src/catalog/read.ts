import { readFile } from 'node:fs/promises';
import { fileURLToPath } from 'node:url';
import { type Document, isNode, LineCounter, parseDocument } from 'yaml';
import { LIMITS } from '../core/limits.ts';
import { OperatorError, rootMessage } from '../core/operator-error.ts';
import type { CatalogDocument } from './format.ts';
import type { Path } from './problem.ts';
import { validateCatalog } from './validate.ts';

export const BUILT_IN_CATALOG: string = fileURLToPath(new URL('../../catalogs/raven-runner.yaml', import.meta.url));

export type Reading = { readonly document: CatalogDocument } | { readonly errors: readonly string[] };

/** Reads YAML or JSON. Each error names its line and entry. */
export function readCatalog(bytes: Uint8Array): Reading {
  if (bytes.length > LIMITS.catalogBytes) return { errors: ['the file is larger than the limit of 10 MiB'] };
  const lines = new LineCounter();
  let source: Document;
  let data: unknown;
  try {
    const text = new TextDecoder('utf-8', { fatal: true }).decode(bytes);
    source = parseDocument(text, {
      schema: 'failsafe',
      customTags: ['null', 'bool'],
      lineCounter: lines,
      prettyErrors: false,
    });
    if (source.errors.length > 0) {
      return { errors: source.errors.map((error) => `line ${lines.linePos(error.pos[0]).line}: ${error.message}`) };
    }
    data = source.toJS();
  } catch (error) {
    return { errors: [rootMessage(error)] };
  }
  const validation = validateCatalog(data);
  if ('document' in validation) return validation;
  return {
    errors: validation.problems.map(
      ({ path, message }) => `line ${lines.linePos(offsetOf(source, path)).line}: ${placeOf(source, path)}: ${message}`,
    ),
  };
}

export async function readCatalogFile(path: string): Promise<CatalogDocument> {
  const bytes = await readFile(path).catch((error: unknown) => {
    throw new OperatorError(`Cannot read the catalog: ${rootMessage(error)}`);
  });
  const reading = readCatalog(bytes);
  if ('errors' in reading) throw new OperatorError([`${path} is not a valid catalog:`, ...reading.errors].join('\n  '));
  return reading.document;
}

/** A missing key has no place in the file, so the entry around it stands for it. */
function offsetOf(source: Document, path: Path): number {
  const node = source.getIn(path, true);
  if (isNode(node) && node.range) return node.range[0];
  return path.length === 0 ? 0 : offsetOf(source, path.slice(0, -1));
}

/** `boxes.raven.odds`: entries go by their ids, which owners can search for. */
function placeOf(source: Document, path: Path): string {
  const steps = path.map((step, depth) =>
    typeof step === 'number' ? (source.getIn([...path.slice(0, depth + 1), 'id']) ?? `#${step + 1}`) : step,
  );
  return steps.join('.') || 'the catalog';
}
