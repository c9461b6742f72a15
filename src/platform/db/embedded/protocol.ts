import type { Results } from '@electric-sql/pglite';

export interface Query {
  readonly text: string;
  readonly params?: unknown[];
  readonly rowMode?: 'array' | 'object';
  /** Types whose values come back as Postgres wrote them. */
  readonly unparsed?: readonly string[];
  /** Whether to keep its plan for the next time. */
  readonly isReused?: boolean;
}

export type Request = Query | 'close';

/** Between threads an error would lose its SQLSTATE and Postgres's other fields, so it travels as a plain object. */
export interface Failure {
  readonly message: string;
  readonly code?: string;
}

/** Each query gets a `result` or a `failure`, in the order of asking. */
export type Report =
  | { readonly kind: 'result'; readonly result: Results }
  | { readonly kind: 'failure' | 'upkeep-failure'; readonly failure: Failure }
  | { readonly kind: 'crash'; readonly reason: string };
