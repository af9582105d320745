import { area } from '../state/worker.ts';

export const keysApi = area<typeof import('../../worker/keys.area.ts')>('keys');
