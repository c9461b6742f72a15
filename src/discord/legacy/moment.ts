import { time } from 'discord.js';

/** The date and time in the reader's own zone, and how far off that is. */
export function moment(instant: Date): string {
  return `${time(instant, 'f')} (${time(instant, 'R')})`;
}
