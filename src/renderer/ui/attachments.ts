/** The field that a screen or dialog starts in. */
export const focus = (element: HTMLElement): void => element.focus();

/** Scrolls a list to its row when that becomes the current one. */
export const keepInView =
  (current: boolean) =>
  (row: HTMLElement): void => {
    if (current) row.scrollIntoView({ block: 'nearest' });
  };
