/** Longer than any break within a season, and shorter than a season away. */
export const LONG_ABSENCE_DAYS = 200;

/**
 * Whether a team has been away so long that it returns as a newcomer. Others must have played meanwhile: a long close
 * season, or a pause for everyone, is nobody's absence.
 */
export function isLongAbsence(days: number, matchesMissed: number, teamCount: number): boolean {
  return days > LONG_ABSENCE_DAYS && matchesMissed >= Math.min(2 * teamCount, 100);
}
