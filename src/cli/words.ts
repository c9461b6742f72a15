import { ENGLISH } from '../messages/locale.ts';
import { figure } from '../messages/text.ts';

// The command line speaks English alone.

export function grouped(count: number): string {
  return ENGLISH.plain(figure(count));
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${grouped(count)} ${count === 1 ? one : many}`;
}
