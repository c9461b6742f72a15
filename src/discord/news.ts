import type { Text } from '../messages/text.ts';
import type { Screen } from './screens/screen.ts';

/** What happened to a player while they were away. Only they may see it. */
export interface News {
  /** Up to 2,000 characters. */
  readonly text: Text;
  /** Runs once it has been delivered, so news may be told twice but is never lost. */
  markTold(): Promise<void>;
}

/** Above a private answer that will stay as it is. After any other, as a private message of its own. */
export function withNews(screen: Screen, { text, markTold }: News): Screen {
  const isPrivate = screen.audience !== 'channel' && screen.placement !== 'in-place';
  if (isPrivate && !screen.content && !screen.afterwards) return { ...screen, content: text, afterwards: markTold };
  return {
    ...screen,
    async afterwards(delivery) {
      await screen.afterwards?.(delivery);
      await delivery.followUp({ content: text, embeds: [] });
      await markTold();
    },
  };
}
