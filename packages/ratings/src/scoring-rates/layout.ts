/**
 * Where each parameter sits in the fitter's vector. A team has a strength, (attack + defence) / 2, and a tempo,
 * (attack - defence) / 2. Teams differ far more in strength than in tempo, so each gets a prior of its own, and the
 * two are nearly uncorrelated, which speeds the fit.
 *
 *     supremacy = strength[home] - strength[away] + homeAdvantage / 2
 *     level     = baseRate + tempo[home] + tempo[away]
 *     log of the home rate = level + supremacy        log of the away rate = level - supremacy
 */
export class Layout {
  readonly baseRate: number = 0;
  readonly homeAdvantage: number = 1;

  constructor(
    readonly shapes: number,
    readonly covariates: number,
    readonly teams: number,
    readonly competitions: number,
  ) {}

  get size(): number {
    return this.strength(this.teams + this.competitions);
  }

  shape(index: number): number {
    return 2 + index;
  }

  coefficient(index: number): number {
    return 2 + this.shapes + index;
  }

  /** Competitions are numbered after the teams: each has the strength and tempo that are typical of it. */
  strength(teamOrCompetition: number): number {
    return 2 + this.shapes + this.covariates + 2 * teamOrCompetition;
  }

  tempo(teamOrCompetition: number): number {
    return this.strength(teamOrCompetition) + 1;
  }
}
