import { Routes } from 'discord.js';
import { expect, onTestFinished, test, vi } from 'vitest';
import { TwoLaneRest } from '../../src/discord/rest.ts';

const ID = '100000000000000001';

test("interactions' edits are not paced and leave no handlers, while other requests are still paced", async () => {
  vi.useFakeTimers({ toFake: ['setInterval', 'clearInterval'] });
  onTestFinished(() => void vi.useRealTimers());
  const makeRequest = async () => Response.json({});
  const rest = new TwoLaneRest({ makeRequest, rejectOnRateLimit: () => true }).setToken('token');
  const sixty = (request) => Promise.all(Array.from({ length: 60 }, (_, index) => request(`token-${index}`)));

  await sixty((token) => rest.patch(Routes.webhookMessage(ID, token), { auth: false }));
  expect(rest.interactionLane.handlers.size).toBe(60);
  vi.advanceTimersByTime(5_000);
  expect(rest.interactionLane.handlers.size + rest.handlers.size).toBe(0);

  await expect(sixty(() => rest.post(Routes.channelMessages(ID)))).rejects.toMatchObject({ global: true });
});
