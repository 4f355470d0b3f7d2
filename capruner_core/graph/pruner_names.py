"""The pruners' names, apart from the pruners so that `capruner --help` need not load SciPy."""

from typing import Literal

PrunerName = Literal["extended", "capruner", "mst", "knn", "rule", "none"]
LearnedName = Literal["extended", "capruner"]  # those with an MLP of their own
