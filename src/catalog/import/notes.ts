import { joined, type Text } from '../../messages/text.ts';
import { quoted } from '../problem.ts';
import { say as sayOfSheet } from '../sheet/messages.ts';
import { say } from './messages.ts';

/** What the owner should know of an import. A slip that recurs is told once, with its first case and a count. */
export class Notes {
  readonly #byKind = new Map<string, { first: Text; count: number }>();

  add(note: Text, kind: string = kindOf(note)): void {
    const earlier = this.#byKind.get(kind);
    if (earlier) earlier.count++;
    else this.#byKind.set(kind, { first: note, count: 1 });
  }

  inRow(row: number, problem: Text): void {
    this.add(sayOfSheet.inRow({ row, problem }), kindOf(problem));
  }

  inCell(row: number, heading: string, problem: Text): void {
    this.add(sayOfSheet.inCell({ row, column: quoted(heading), problem }), `${kindOf(problem)} ${heading}`);
  }

  all(): Text[] {
    return [...this.#byKind.values()].map(({ first, count }) =>
      joined([first, count > 1 && say.andMore({ count: count - 1 })], ' '),
    );
  }
}

function kindOf(note: Text): string {
  return typeof note === 'object' && note.kind === 'message' ? note.key : '';
}
