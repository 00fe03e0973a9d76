/** A phone shows only part of the board at a time. */
export const bringInSight = (spot: string) => document.querySelector(`[data-spot="${spot}"]`)?.scrollIntoView({ block: "nearest" });
