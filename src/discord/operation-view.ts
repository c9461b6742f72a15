import type { Player, Server } from '../engine/game/player.ts';
import type { Operation, OperationKind } from '../engine/ledger/operation.ts';
import type { Bundle } from '../kernel/bundle.ts';
import type { Json } from '../kernel/json.ts';
import type { Locale } from '../messages/locale.ts';
import type { Text } from '../messages/text.ts';
import type { Screen } from './screens/screen.ts';

/** Who looks at one of their operations, and at which page of it. */
export interface Viewing {
  readonly player: Player;
  readonly playerName: string;
  readonly locale: Locale;
  readonly page: number;
  /** Their money just after it, when they are looking back. */
  readonly moneyThen?: Bundle;
}

/** How `/history` shows one kind of operation. */
export interface OperationView<Outcome extends Json = Json> {
  readonly kind: string;
  readonly emoji: string;
  /** What `/admin stats` calls the money that this kind makes or spends. */
  readonly inStats?: Text;
  /** Several in a row take one line, with all that they moved. For a kind that comes often, and moves few things. */
  readonly folds?: boolean;
  /** One line with no markdown, as it also goes on labels. */
  summary(operation: Operation<Outcome>, server: Pick<Server, 'catalog'>): Text;
  details?(operation: Operation<Outcome>, viewing: Viewing): Screen;
}

export function showOperation<Outcome extends Json>(
  kind: OperationKind<Outcome>,
  view: Omit<OperationView<Outcome>, 'kind'>,
): OperationView {
  return { kind: kind.name, ...view };
}
