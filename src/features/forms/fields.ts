import { z } from 'zod';
import * as field from '../../catalog/fields.ts';
import { catalogFormat } from '../../catalog/format.ts';
import type { Path } from '../../catalog/problem.ts';
import { lazy } from '../../kernel/lazy.ts';

/** How a value is shown and entered. */
export type ValueKind =
  | 'text'
  | 'paragraph'
  | 'number'
  | 'flag'
  | 'choice'
  | 'role'
  | 'picture'
  | 'instant'
  | 'reference'
  | 'amounts'
  | 'words'
  | 'numbers'
  | 'references'
  | 'table';

interface Keyed {
  /** A list's entry has the key of its list. */
  readonly key: string;
  /** The key of the group or list that it is in. */
  readonly parent: string;
  readonly isRequired: boolean;
}

/** What fits in one input of a form. */
export interface Value extends Keyed {
  readonly kind: ValueKind;
  readonly schema: z.ZodType;
  readonly choices: readonly string[];
}

export interface Group extends Keyed {
  readonly kind: 'group';
  readonly fields: readonly Field[];
}

export interface List extends Keyed {
  readonly kind: 'list';
  readonly entry: Group;
}

export type Field = Value | Group | List;

/** It has one possible value. */
const FIXED_KEY = 'format';

/** `describe` makes a copy, which shares its definition. */
const NAMED_KINDS = new Map<unknown, ValueKind>([
  [field.description.def, 'paragraph'],
  [field.roleId.def, 'role'],
  [field.art.def, 'picture'],
  [field.instant.def, 'instant'],
  [field.id.def, 'reference'],
  [field.bundle.def, 'amounts'],
]);

const LIST_KINDS: Partial<Record<ValueKind, ValueKind>> = { text: 'words', number: 'numbers', reference: 'references' };

/** All values are strings to the reader, so it is their JSON type that tells numbers from text. */
export function firstTypeOf(schema: z.core.$ZodType): string {
  return String([z.globalRegistry.get(schema)?.type].flat()[0]);
}

function kindOf(schema: z.core.$ZodType): ValueKind | undefined {
  const named = NAMED_KINDS.get(schema._zod.def);
  if (named) return named;
  if (schema instanceof z.ZodBoolean) return 'flag';
  if (schema instanceof z.ZodEnum) return 'choice';
  if (schema instanceof z.ZodRecord) return 'table';
  if (schema instanceof z.ZodArray) return LIST_KINDS[kindOf(schema.element) ?? 'flag'];
  if (schema instanceof z.ZodUnion) return schema.options.map(kindOf).find((kind) => kind === 'amounts');
  if (['number', 'integer'].includes(firstTypeOf(schema))) return 'number';
  return schema._zod.def.type === 'string' ? 'text' : undefined;
}

export function groupOf(schema: z.ZodObject, keyed: Keyed = { key: 'shop', parent: '', isRequired: true }): Group {
  const keys = Object.entries(schema.shape).filter(([key]) => key !== FIXED_KEY);
  return { ...keyed, kind: 'group', fields: keys.map(([key, each]) => fieldOf(each, key, keyed.key)) };
}

function fieldOf(declared: z.ZodType, key: string, parent: string): Field {
  const schema = declared instanceof z.ZodOptional ? (declared.unwrap() as z.ZodType) : declared;
  const keyed = { key, parent, isRequired: schema === declared };
  if (schema instanceof z.ZodObject) return groupOf(schema, keyed);
  if (schema instanceof z.ZodArray && schema.element instanceof z.ZodObject) {
    return { ...keyed, kind: 'list', entry: groupOf(schema.element, { ...keyed, isRequired: false }) };
  }
  const kind = kindOf(schema);
  if (!kind) throw new Error(`No input can hold the catalog's key ${parent}.${key}`);
  return { ...keyed, kind, schema, choices: schema instanceof z.ZodEnum ? schema.options.map(String) : [] };
}

/** Every key of a catalog, read from its format. */
export const shopFields: () => Group = lazy(() => groupOf(catalogFormat));

export function isValue(each: Field): each is Value {
  return each.kind !== 'group' && each.kind !== 'list';
}

export function fieldAt(from: Field | undefined, path: Path): Field | undefined {
  return path.reduce((outer, step) => {
    if (outer?.kind === 'list') return typeof step === 'number' ? outer.entry : undefined;
    return outer?.kind === 'group' ? outer.fields.find(({ key }) => key === step) : undefined;
  }, from);
}

/** Whether its `id` is its own, where a prize's names something else. */
export function hasOwnId(group: Group): boolean {
  return ['id', 'name'].every((key) => fieldAt(group, [key]));
}
