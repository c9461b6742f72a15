import type { Guild } from './standin/model.ts';

/** The playground's server. Its ids are fixed, so that what its players own is still theirs after a restart. */
export function demoGuild(): Guild {
  return {
    id: '200000000000000001',
    name: 'Ravenbox Playground',
    channels: [
      { id: '300000000000000001', name: 'loot' },
      { id: '300000000000000002', name: 'top-drops' },
      { id: '300000000000000003', name: 'admin-log' },
    ],
    roles: [
      { id: '400000000000000001', name: 'VIP', position: 1 },
      { id: '400000000000000002', name: 'Regular', position: 1 },
      { id: '400000000000000003', name: 'Legend', position: 1 },
    ],
    people: [
      { id: '500000000000000001', name: 'Player One', roleIds: [] },
      { id: '500000000000000002', name: 'Player Two', roleIds: [] },
      { id: '500000000000000003', name: 'Admin', managesServer: true, roleIds: [] },
    ],
    formerPeople: [],
  };
}
