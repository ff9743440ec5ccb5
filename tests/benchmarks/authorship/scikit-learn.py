"""The peer: python3 scikit-learn.py KNOWN QUESTIONED. Prints as `meruit authorship --json` does."""
import json
import sys

from sklearn.feature_extraction.text import TfidfVectorizer
from sklearn.svm import LinearSVC

known, questioned = ([json.loads(line) for line in open(path)] for path in sys.argv[1:])
vectorizer = TfidfVectorizer(
    ngram_range=(1, 2),
    lowercase=False,
    token_pattern=r"\w+|[^\w\s]",
    sublinear_tf=True,
    max_features=15000,
)
model = LinearSVC(class_weight="balanced")
model.fit(vectorizer.fit_transform(row["text"] for row in known), [row["author"] for row in known])
scores = model.decision_function(vectorizer.transform(row["text"] for row in questioned))
ranked = [[{"author": model.classes_[at]} for at in (-row).argsort()] for row in scores]
print(json.dumps({"attributions": [{"candidates": candidates} for candidates in ranked]}))
