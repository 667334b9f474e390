"""Times the peers that are installed. Reads the jobs as JSON on standard input, and prints seconds by job."""

import importlib.util
import json
import statistics
import sys
import time
from typing import Callable

import numpy as np

FIVE_YEARS = np.timedelta64(5 * 365, "D")
WEEK = np.timedelta64(7, "D")
BLOCK = 32768


def median_seconds(repeats: int, work: Callable[[], object]) -> float:
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        work()
        times.append(time.perf_counter() - start)
    return statistics.median(times)


def time_penaltyblog(jobs: dict) -> dict:
    from penaltyblog import models
    from penaltyblog.ratings import Elo

    def columns(rows: list) -> list:
        day, home, away, home_score, away_score = zip(*rows)
        return [np.array(day, "datetime64[D]"), *map(np.array, (home_score, away_score, home, away))]

    def fit(day: np.ndarray, *match: np.ndarray, family: type = models.DixonColesGoalModel) -> object:
        model = family(*match, np.exp((day - day[-1]).astype(float) * jobs["decayPerDay"]))
        model.fit()
        return model

    def walk() -> None:
        day, _, _, home, away = history
        stale = day[0]
        for index in np.flatnonzero(day >= np.datetime64(jobs["from"])):
            if day[index] >= stale:
                window = (day < day[index]) & (day >= day[index] - FIVE_YEARS)
                model, stale = fit(*(column[window] for column in history)), day[index] + WEEK
                known = set(model.teams)
            if home[index] in known and away[index] in known:  # It refuses unseen teams.
                model.predict(home[index], away[index]).home_draw_away

    def rate() -> None:
        ratings = Elo()
        for home, away, result in results:
            ratings.update_ratings(home, away, result)

    fitted, history = columns(jobs["fitted"]), columns(jobs["history"])
    results = [(home, away, 0 if x > y else 1 if x == y else 2) for _, home, away, x, y in jobs["history"]]
    families = {
        "fit": (models.DixonColesGoalModel, 21),
        "poisson": (models.PoissonGoalsModel, 21),
        "bivariate": (models.BivariatePoissonGoalModel, 7),
        "negativeBinomial": (models.NegativeBinomialGoalModel, 7),
        "zeroInflated": (models.ZeroInflatedPoissonGoalsModel, 7),
        "weibull": (models.WeibullCopulaGoalsModel, 3),
    }
    fits = {job: median_seconds(repeats, lambda: fit(*fitted, family=family)) for job, (family, repeats) in families.items()}
    return {**fits, "walk": median_seconds(3, walk), "elo": median_seconds(21, rate)}


def sort_keys(scored: np.ndarray, conceded: np.ndarray) -> np.ndarray:
    points = np.where(scored > conceded, 3, scored == conceded)
    return ((points << 20) + ((scored - conceded) << 10) + scored).astype(np.int32)


def alias_sampler(chances: np.ndarray, home_keys: np.ndarray, away_keys: np.ndarray) -> Callable:
    share, alias = chances * 256, np.arange(256)
    light, heavy = list(np.flatnonzero(share < 1)), list(np.flatnonzero(share >= 1))
    while light and heavy:
        column, donor = light.pop(), heavy.pop()
        alias[column] = donor
        share[donor] -= 1 - share[column]
        (light if share[donor] < 1 else heavy).append(donor)
    thresholds = np.clip(share * 2**32, 0, 2**32 - 1).astype(np.uint32)
    slots = np.stack([alias, np.arange(256)], 1).ravel()
    home_keys, away_keys = home_keys[slots], away_keys[slots]

    def draw(generator: np.random.BitGenerator) -> tuple:
        bits = generator.random_raw(BLOCK // 2).view(np.uint32)
        slot = (bits & 255).astype(np.intp)
        own = bits < thresholds.take(slot, mode="wrap")
        slot += slot
        slot += own
        return home_keys.take(slot, mode="wrap"), away_keys.take(slot, mode="wrap")

    return draw


def rounded_sampler(chances: np.ndarray, home_keys: np.ndarray, away_keys: np.ndarray) -> Callable:
    table = np.searchsorted(np.cumsum(chances), (np.arange(65536) + 0.5) / 65536).astype(np.uint8)

    def draw(generator: np.random.BitGenerator) -> tuple:
        score = table.take(generator.random_raw(BLOCK // 4).view(np.uint16), mode="wrap").astype(np.intp)
        return home_keys.take(score, mode="wrap"), away_keys.take(score, mode="wrap")

    return draw


def time_numpy(jobs: dict, sampler: Callable) -> float:
    """Tables are built outside the timing, and the time is scaled from whole blocks to the seasons asked for."""
    home_score, away_score = np.divmod(np.arange(256), 16)
    fixtures = []
    for home, away, grid in jobs["fixtures"]:
        chances = np.pad(np.array(grid), (0, 16))[:16, :16].ravel()
        draw = sampler(chances / chances.sum(), sort_keys(home_score, away_score), sort_keys(away_score, home_score))
        fixtures.append((home, away, draw))
    teams, generator = 1 + max(home for home, _, _ in fixtures), np.random.SFC64(1)

    def play_block() -> np.ndarray:
        keys = np.zeros((teams, BLOCK), np.int32)
        for home, away, draw in fixtures:
            home_keys, away_keys = draw(generator)
            keys[home] += home_keys
            keys[away] += away_keys
        return np.bincount((np.argsort(-keys.T) * teams + np.arange(teams)).ravel(), minlength=teams * teams)

    return median_seconds(15, play_block) * jobs["seasons"] / BLOCK


if __name__ == "__main__":
    asked = json.load(sys.stdin)
    seconds = {"simulation": time_numpy(asked, alias_sampler), "roundedSimulation": time_numpy(asked, rounded_sampler)}
    if importlib.util.find_spec("penaltyblog"):
        seconds.update(time_penaltyblog(asked))
    print(json.dumps(seconds))
