import { InvalidArgumentError } from 'commander';

export function discordId(text: string): string {
  if (!/^\d{1,20}$/.test(text)) throw new InvalidArgumentError('A Discord id is up to 20 digits.');
  return text;
}

export function printJson(value: unknown): void {
  console.log(JSON.stringify(value, null, 2));
}
