"""The same pipeline on scikit-learn, with learners of the same sizes.

Takes a simulated court's CSV file, and prints the gap between the top and bottom fifths.
"""

import csv
import sys
import warnings
from concurrent.futures import ProcessPoolExecutor

import numpy as np
from scipy import sparse
from scipy.optimize import nnls
from sklearn.ensemble import HistGradientBoostingRegressor, RandomForestRegressor
from sklearn.linear_model import LassoCV, RidgeCV
from sklearn.model_selection import KFold
from sklearn.neural_network import MLPRegressor
from threadpoolctl import threadpool_limits

warnings.simplefilter("ignore")
threadpool_limits(1)

with open(sys.argv[1], newline="") as file:
    rows = list(csv.DictReader(file))


def indicators(values):
    levels, codes = np.unique(values, return_inverse=True)
    return np.eye(len(levels), dtype=np.float32)[codes]


def feature(name):
    values = [row[name] for row in rows]
    if name not in ("stakes", "pages"):
        return indicators(values)
    numbers = np.array([float(value or "nan") for value in values])
    return indicators(np.digitize(numbers, np.nanquantile(numbers, [0.2, 0.4, 0.6, 0.8])))


outcomes = np.array([float(row["reversed"]) for row in rows])
seats = indicators([row[f"judge{seat}"] for seat in (1, 2, 3) for row in rows])
judges = seats.reshape(3, len(rows), -1).sum(axis=0)
strata = np.unique([row["region"] + row["year"] for row in rows], return_inverse=True)[1]
features = [feature(name) for name in ("kind", "stakes", "counsel", "district", "pages", "appellant")]
case_columns = np.hstack(features + [indicators(strata)])
folds = list(KFold(10, shuffle=True, random_state=0).split(outcomes))


def learners():
    return [
        RidgeCV(alphas=[10, 100, 1000, 10000]),
        HistGradientBoostingRegressor(
            max_iter=30, learning_rate=0.2, max_depth=3, early_stopping=False
        ),
        RandomForestRegressor(
            16, max_depth=7, min_samples_leaf=15, max_features=0.6, max_samples=0.5, random_state=0
        ),
        MLPRegressor((16,), batch_size=384, max_iter=2, learning_rate_init=0.02, random_state=0),
    ]


def held_out(designs, targets, training, held):
    return np.column_stack(
        [
            learner.fit(design[training], targets[training]).predict(design[held])
            for learner, design in zip(learners(), designs)
        ]
    )


def predict_from_cases(fold):
    return held_out([case_columns] * 4, outcomes - outcomes.mean(), *fold)


def interactions(panels, columns):
    return (panels[:, :, None] * columns[:, None, :]).reshape(len(panels), -1)


def screen(residuals, training):
    blocks = [sparse.csc_matrix(interactions(judges[training], one[training])) for one in features]
    lasso = LassoCV(cv=2, n_alphas=6, eps=0.2).fit(sparse.hstack(blocks), residuals[training])
    parts = np.split(lasso.coef_, np.cumsum([block.shape[1] for block in blocks])[:-1])
    sizes = np.array([np.abs(part).sum() for part in parts])
    return np.hstack([one for one, size in zip(features, sizes) if size >= sizes.max() / 2])


def rank_panels(residuals, fold):
    training, held = fold
    screened = screen(residuals, training)

    def designs(cases, panels):
        plain = np.hstack([judges[panels], screened[cases]])
        return [np.hstack([plain, interactions(judges[panels], screened[cases])])] + [plain] * 3

    own, targets = designs(training, training), residuals[training]
    inner = np.zeros((len(training), 4))
    for part, rest in KFold(2, shuffle=True, random_state=0).split(training):
        inner[rest] = held_out(own, targets, part, rest)
    weights = nnls(inner, targets)[0]
    used = [at for at in range(4) if weights[at] >= weights.sum() / 10]
    models = [learners()[at].fit(own[at], targets) for at in used]

    # Cases of one stratum with the same screened features share one contest of panels.
    contests = np.unique(np.column_stack([strata, screened])[held], axis=0, return_inverse=True)[1]
    quantiles = np.zeros(len(held))
    for stratum in np.unique(strata[held]):
        rivals = np.flatnonzero(strata == stratum)
        places = np.flatnonzero(strata[held] == stratum)
        _, firsts, contest_of = np.unique(contests[places], return_index=True, return_inverse=True)
        pairs = designs(np.repeat(held[places[firsts]], len(rivals)), np.tile(rivals, len(firsts)))
        scores = sum(weights[at] * model.predict(pairs[at]) for at, model in zip(used, models))
        scores = scores.reshape(len(firsts), -1)[contest_of]
        heard = scores[np.arange(len(places)), np.searchsorted(rivals, held[places])][:, None]
        quantiles[places] = (scores < heard).mean(axis=1) + (scores == heard).mean(axis=1) / 2
    return quantiles


if __name__ == "__main__":
    order = np.argsort(np.concatenate([held for _, held in folds]))
    with ProcessPoolExecutor() as pool:
        chances = np.vstack(list(pool.map(predict_from_cases, folds)))[order]
        centred = outcomes - outcomes.mean()
        residuals = centred - chances @ nnls(chances, centred)[0]
        quantiles = np.concatenate(list(pool.map(rank_panels, [residuals] * 10, folds)))[order]
    fifths = indicators(np.minimum(4, (5 * quantiles).astype(int)))[:, 1:]
    print(np.linalg.lstsq(np.hstack([fifths, indicators(strata)]), residuals, rcond=None)[0][3])
