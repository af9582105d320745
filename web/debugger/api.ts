import type { Step } from '../../engine/lab/timeline/index.ts';
import { area } from '../state/worker.ts';

export const debug = area<typeof import('../../worker/debugger.area.ts')>('debugger');

const NUMBERS = new Intl.NumberFormat('en');

export const formatCount = (count: number): string => NUMBERS.format(count);

export const familyColour = (family: Step['family']): string => `var(--family-${family})`;
