export interface MenuItem {
  label: string;
  detail?: string;
  /** Neighbours with the same group stand under one heading. */
  group?: string;
  run: () => unknown;
}
