import { expect, test } from 'vitest';

export function testCommands(bot, commands) {
  test('every command can still be given the options that it had', () => {
    for (const { path, options } of commands) {
      const current = bot.discord.commands.find((command) => command.path === path)?.options;
      expect(current, path).toBeDefined();
      for (const { name, type, choices = [] } of options) {
        const option = current.find((each) => each.name === name);
        expect(option?.type, `${path} ${name}`).toBe(type);
        if (option.choices) expect(option.choices.map(({ value }) => value)).toEqual(expect.arrayContaining(choices));
      }
      const requiredIn = (some) => some.filter(({ required }) => required).map(({ name }) => name);
      expect(requiredIn(options), path).toEqual(expect.arrayContaining(requiredIn(current)));
    }
  });
}
