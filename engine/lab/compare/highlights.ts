// For each group that differs, the one place to look at.
import { difference, inCell, type CellPlace, type Detail, type Field } from '../dump/index.ts';
import type { Answered } from './backend.ts';
import type { Cause } from './causes.ts';
import type { Comparison } from './compare.ts';
import type { Pair } from './explain.ts';
import { differencesOf } from './verdict.ts';

export interface Highlight extends Detail {
  group: string[];
  /** A backend of an earlier group, and the member of this one that differs from it. */
  pair: Pair;
  /** For each of the pair, those of its group that give this field and so show the same difference. */
  sides: [string[], string[]];
  field: Field;
  cause?: Cause;
}

/** The engine's group, then the others in the order of their causes. */
export function inOrderOfCause({
  groups,
  causes,
}: Pick<Comparison, 'groups' | 'causes'>): string[][] {
  const rank = (group: string[]): number => {
    const at = causes.findIndex(({ between }) => group.includes(between[1]));
    return at < 0 ? causes.length : at;
  };
  return [...groups.slice(0, 1), ...groups.slice(1).sort((a, b) => rank(a) - rank(b))];
}

/** It is the chosen cell if that differs, or else the cause's cell, or else the first difference. */
export function highlightsOf(
  comparison: Pick<Comparison, 'groups' | 'causes' | 'results' | 'options'>,
  chosen?: CellPlace | null,
): Highlight[] {
  const { results, options, causes } = comparison;
  const differences = differencesOf(results, comparison, options);
  return inOrderOfCause(comparison)
    .slice(1)
    .map((group) => {
      // A later member may have joined the group in fields that the first does not give.
      const name = group.find((each) => differences[each])!;
      const { from, fields, details, cells } = differences[name];
      const cause = causes.find(({ between }) => group.includes(between[1]));
      const cell = [chosen, cause?.cell]
        .map((place) => cells.find(({ row, col }) => row === place?.row && col === place.col))
        .find(Boolean);
      const detail = inCell([results[from] as Answered, results[name] as Answered], cell);
      const field = detail ? (cell!.field === 'text' ? 'text' : 'style') : fields[0];
      const shown = detail ?? details[0];
      const style = cells.find(({ row, col }) => row === shown.cell?.row && col === shown.cell.col);
      const differ = (a: string, b: string): boolean => {
        const found = difference(results[a] as Answered, results[b] as Answered, options);
        if (field !== 'style' || !style) return found.fields.includes(field);
        return found.cells.some(
          (each) => each.row === style.row && each.col === style.col && each.field === style.field,
        );
      };
      const others = comparison.groups.find((names) => names.includes(from))!;
      const sides: Highlight['sides'] = [
        others.filter((each) => differ(each, name)),
        group.filter((each) => differ(from, each)),
      ];
      return { group, pair: [from, name], sides, field, cause, ...shown };
    });
}
