"""The pruners' names, apart from the pruners so that `capruner --help` need not load torch."""

from typing import Literal

PrunerName = Literal["extended", "capruner", "mst", "knn", "rule", "none"]
