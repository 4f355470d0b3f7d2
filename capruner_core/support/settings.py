"""The base of every group of settings: a model's, a recipe's, the node's."""

from pydantic import BaseModel, ConfigDict, ValidationError
from typing_extensions import Self

from capruner_core.support.errors import InputError


class Settings(BaseModel):
    """Typed, immutable settings. A misspelt name is an error, not a silent default."""

    model_config = ConfigDict(frozen=True, extra="forbid", allow_inf_nan=False)

    @classmethod
    def parse(cls, document: object) -> Self:
        try:
            return cls.model_validate(document)
        except ValidationError as error:
            problems = [
                ": ".join(filter(None, [".".join(map(str, problem["loc"])), problem["msg"]]))
                for problem in error.errors()
            ]
            raise InputError("; ".join(problems)) from error
