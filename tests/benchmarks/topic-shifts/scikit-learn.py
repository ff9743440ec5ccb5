"""The peers, on Meruit's own counts: python3 scikit-learn.py (svm | lda) COUNTS. Prints JSON."""
import json
import sys
import time

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.decomposition import LatentDirichletAllocation
from sklearn.feature_extraction.text import TfidfTransformer
from sklearn.model_selection import PredefinedSplit, cross_val_predict
from sklearn.pipeline import make_pipeline
from sklearn.svm import LinearSVC

peer, path = sys.argv[1:]
given = json.load(open(path))
counts = csr_matrix((given["values"], given["columns"], given["starts"]), dtype=float)


def accuracies(sublinear):
    model = make_pipeline(TfidfTransformer(sublinear_tf=sublinear), LinearSVC())
    folds = PredefinedSplit(given["folds"])
    return {
        label: np.mean(cross_val_predict(model, counts, given[label], cv=folds) == given[label])
        for label in ("region", "period")
    }


def seconds_a_pass(jobs):
    model = LatentDirichletAllocation(25, max_iter=given["passes"], n_jobs=jobs, random_state=1)
    # `fit` ends with one more E step, for the perplexity, so it is credited with a pass more.
    start = time.perf_counter()
    model.fit(counts)
    return (time.perf_counter() - start) / (given["passes"] + 1)


if peer == "svm":
    print(json.dumps([accuracies(False), accuracies(True)]))
else:
    print(json.dumps([seconds_a_pass(1), seconds_a_pass(-1)]))
