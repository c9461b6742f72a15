import { withSubtitle } from './compile/namesakes.ts';
import { isKeyed, type Path, quoted, valueAt } from './problem.ts';

/** `The Raven › odds › rare`: for an owner who has no file before them, entries go by their names. */
export function placeByName(data: unknown, path: Path): string {
  const steps = path.map((step, depth) => {
    if (typeof step === 'string') return step;
    const entry = valueAt(data, path.slice(0, depth + 1));
    const { id, name = id, subtitle } = isKeyed(entry) ? entry : {};
    if (typeof name !== 'string' || name.trim() === '') return typeof id === 'string' ? id : `#${step + 1}`;
    return typeof subtitle === 'string' ? withSubtitle(name, subtitle) : name;
  });
  const isInEntry = typeof path[1] === 'number';
  return steps
    .slice(isInEntry ? 1 : 0)
    .map((step) => quoted(step).slice(1, -1))
    .join(' › ');
}

/** As YAML has it on one line. */
export function flowStyle(value: unknown): string {
  if (Array.isArray(value)) return `[${value.map(flowStyle).join(', ')}]`;
  if (!isKeyed(value)) return String(value).replaceAll('\n', ' ');
  return `{ ${Object.entries(value)
    .map(([key, inner]) => `${key}: ${flowStyle(inner)}`)
    .join(', ')} }`;
}
