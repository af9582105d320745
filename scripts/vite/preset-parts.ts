import type { Plugin } from 'vite';
import { lessonFiles, presetFiles } from '../presets.ts';

const NAME = 'virtual:preset-parts';
const PRESETS_IN_A_PART = 12;

/** Cuts the presets into parts, so that a link fetches only the one with its preset. */
export function presetParts(): Plugin {
  const ids = [...lessonFiles, ...presetFiles].map(({ id }) => id).sort();
  const starts = [...ids.keys()].filter((at) => at % PRESETS_IN_A_PART === 0);

  // The last word names the part's file.
  function index(): string {
    const parts = starts.map(
      (at) => `{ first: '${ids[at]}', load: () => import('${NAME}/presets-${at}') }`,
    );
    return `export default [${parts.join()}];`;
  }

  function part(start: number): string {
    const own = ids.slice(start, start + PRESETS_IN_A_PART);
    // The second word of the query keeps these modules apart from those of the whole list.
    const imports = own.map((id, at) => `import text${at} from '/presets/${id}.vt?raw&part';`);
    const entries = own.map((id, at) => `['${id}', text${at}]`);
    return `${imports.join('')} export const texts = new Map([${entries.join()}]);`;
  }

  return {
    name: 'vtlab-preset-parts',
    resolveId: { filter: { id: new RegExp(`^${NAME}`) }, handler: (id) => `\0${id}` },
    load: {
      filter: { id: new RegExp(`^\0${NAME}`) },
      handler: (id) => (id.endsWith(NAME) ? index() : part(Number(id.split('-').at(-1)))),
    },
  };
}
