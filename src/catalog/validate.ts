import { Catalog } from './catalog.ts';
import { checkBoxNesting } from './checks/box-nesting.ts';
import { checkBoxSizes } from './checks/box-size.ts';
import { checkPity } from './checks/pity.ts';
import { checkUniqueIds } from './checks/unique-ids.ts';
import { compileDefinitions } from './compile/definitions.ts';
import { checkProfit } from './economy/profit.ts';
import type { CatalogDocument } from './format.ts';
import type { Keyed, Problem, Report } from './problem.ts';
import { salvage } from './salvage.ts';
import { checkShape, countProblems } from './shape.ts';

export interface Valid {
  readonly document: CatalogDocument;
  readonly catalog: Catalog;
}

export type Validation = Valid | { readonly problems: readonly Problem[] };

/**
 * Checks the shape of parsed data and what its entries say of each other, then the catalog as a whole. That last
 * step is left out when the data `hasGaps`, where cells of a sheet could not be read.
 */
export function validateCatalog(data: Keyed, hasGaps = false): Validation {
  const pastLimits = countProblems(data);
  if (pastLimits.length > 0) return { problems: pastLimits };
  const shaped = checkShape(data);
  if ('problems' in shaped) return { problems: [...shaped.problems, ...referenceProblemsOfMisshapen(data)] };

  const { document } = shaped;
  const problems: Problem[] = [];
  const report: Report = (path, message, _lacks, items) => problems.push({ path, message, items });
  const catalog = compileChecking(document, report);
  if (problems.length === 0 && !hasGaps && !document.allowProfit) checkProfit(catalog.current, report);
  return problems.length > 0 ? { problems } : { document, catalog };
}

function compileChecking(document: CatalogDocument, report: Report): Catalog {
  checkUniqueIds(document, report);
  checkBoxNesting(document, report);
  const definitions = compileDefinitions(document, report);
  checkPity(document, definitions, report);
  checkBoxSizes(definitions, report);
  return new Catalog(definitions);
}

function referenceProblemsOfMisshapen(data: Keyed): Problem[] {
  const salvaged = salvage(data);
  if (!salvaged) return [];
  const problems: Problem[] = [];
  compileChecking(salvaged.document, (path, message, lacks) => problems.push({ path, message, lacks }));
  return problems.filter((problem) => !salvaged.isFollowOn(problem));
}
