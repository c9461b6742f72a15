import { artUsage } from '../../src/features/art/api.ts';
import { example } from './catalogs.ts';
import { upload } from './files.ts';

export async function importer(bot) {
  const server = await bot.server(example('three-boxes'));
  const owner = server.join('Boss', { managesServer: true });
  const bring = (name, content, options = {}) => owner.run('admin import', { file: upload(name, content), ...options });
  return {
    server,
    owner,
    bring,
    apply: async (...given) => (await bring(...given)).press('Apply'),
    shop: async () => (await bot.game.server(server.id)).catalog.current,
    version: async () => (await bot.game.server(server.id)).catalogVersion,
    stored: async () => (await artUsage(bot.game, server.id)).pictures,
  };
}
